#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/platform/process.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

class PatchesTest : public QObject
{
    Q_OBJECT

    static FixContext torchIn(const Scratch &scratch)
    {
        FixContext context = windowsContext();
        context.machine.pythons.first().torch.folder = scratch.path(u"site/torch"_s);
        context.machine.pythons.first().torch.includeFolder = scratch.path(u"include"_s);
        return context;
    }

    static void addRow(const char *name, const char *patch, const char *file, const char *before, const char *after)
    {
        QTest::newRow(name) << patch << file << QByteArray(before) << QByteArray(after);
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
    }

private slots:
    void patchesTorch_data()
    {
        addColumns();
        const char *allocator = "include/c10/cuda/CUDACachingAllocator.h";
        addRow("allocator", "patch-allocator-header", allocator,
               "// small \xE9\nStreamSegmentSize(int s, bool small)\n : is_small_pool(small) {}",
               "// small \xE9\nStreamSegmentSize(int s, bool small_)\n : is_small_pool(small_) {}");
        addRow("mixed line endings", "patch-allocator-header", allocator,
               "StreamSegmentSize(bool small)\r\n : is_small_pool(small) {}\n",
               "StreamSegmentSize(bool small_)\r\n : is_small_pool(small_) {}\n");
        addRow("autograd", "patch-autograd-header", "include/torch/csrc/dynamo/compiled_autograd.h",
               "T packed_type() {\r\n // x\r\n#if defined(_WIN32) && (defined(USE_CUDA) || defined(USE_ROCM))\r\n",
               "T packed_type() {\r\n // x\r\n#if defined(_WIN32)\r\n");
        addRow("ninja", "restore-ninja-command", "site/torch/utils/cpp_extension.py",
               "probe(['ninja', '--version'])\n    command = ['ninja', '--version']\n",
               "probe(['ninja', '--version'])\n    command = ['ninja', '-v']\n");
    }

    void patchesTorch()
    {
        QFETCH(QString, patch);
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const FreshHome home;
        const Scratch scratch;
        const FixInfo fix = fixNamed(patch);
        const FixContext context = torchIn(scratch);
        scratch.write(file, "something else\n");
        TW_VERIFY_CONTAINS(errorOf(applyFix(fix, context)), u"does not hold the text"_s);

        QVERIFY(makeHardLink(scratch.write(file, before), scratch.path(u"cache"_s)));
        TW_VERIFY_OK(applyFix(fix, context));
        QCOMPARE(scratch.read(file), after);
        QCOMPARE(scratch.read(u"cache"_s), before);
        QVERIFY(previewFix(fix, context)->alreadyApplied);
        QCOMPARE(applyFix(fix, context)->changeId, QString());
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(scratch.read(file), before);
        QCOMPARE(faultAtAnyStop(scratch.path(), [&] { return errorOf(applyFix(fix, context)); }), QString());
    }

    void previewsADiff()
    {
        const Scratch scratch;
        const QByteArray text = "1\n2\n3\n4\nStreamSegmentSize(bool small)\n: is_small_pool(small) {}\n7\n";
        const QString name = u"c10/cuda/CUDACachingAllocator.h"_s;
        scratch.write(u"include/"_s + name, text);
        const Result<FixPreview> preview = previewFix(fixNamed(u"patch-allocator-header"_s), torchIn(scratch));
        TW_VERIFY_OK(preview);
        QCOMPARE(preview->diff, u"--- a/%1\n+++ b/%1\n@@ -2,6 +2,6 @@\n 2\n 3\n 4\n"
                                "-StreamSegmentSize(bool small)\n-: is_small_pool(small) {}\n"
                                "+StreamSegmentSize(bool small_)\n+: is_small_pool(small_) {}\n 7\n"_s.arg(name));
        QCOMPARE(scratch.read(u"include/"_s + name), text);
    }

    void patchesSource_data()
    {
        addColumns();
        addRow("standard", "cxx-standard", "setup.py", "['-O3', '-std=c++14', \"/std:c++17\", '-std=c++20']\r\n",
               "['-O3', '-DSTANDARD_FROM_TORCH', \"-DSTANDARD_FROM_TORCH\", '-std=c++20']\r\n");
        addRow("standard in CMake", "cxx-standard", "CMakeLists.txt", "set(CMAKE_CUDA_STANDARD 14)",
               "set(CMAKE_CUDA_STANDARD 17)");
        addRow("warnings", "gcc-flags", "setup.py", "['-Xcompiler', '-Wno-float-conversion', '-W3', '-Wl,-s']",
               "['-Xcompiler', '-DGCC_FLAG_REMOVED', '-W3', '-Wl,-s']");
        addRow("flags in a dict", "msvc-flags-for-nvcc", "setup.py",
               "{'nvcc': ['-O3', '/bigobj', '-Xcompiler', '/MD', '/Zm1000'], 'cxx': ['/O2']}",
               "{'nvcc': ['-O3', '-Xcompiler=/bigobj', '-Xcompiler', '/MD', '-Xcompiler=/Zm1000'], 'cxx': ['/O2']}");
        addRow("flags over several lines", "msvc-flags-for-nvcc", "setup.py",
               "cxx = ['/O2']\nnvcc_flags = [\n  '-Xcompiler',\n  '/MD',\n  \"/bigobj\",\n]\nx = ['/W3']\n",
               "cxx = ['/O2']\nnvcc_flags = [\n  '-Xcompiler',\n  '/MD',\n  \"-Xcompiler=/bigobj\",\n]\nx = ['/W3']\n");
        addRow("a flag appended", "msvc-flags-for-nvcc", "setup.py", "args['nvcc'].append('/utf-8')",
               "args['nvcc'].append('-Xcompiler=/utf-8')");
        addRow("a path map", "path-map", "setup.py", "['-Xcompiler', f\"/pathmap:{torch_dir}=torch\", '/O2']",
               "['-Xcompiler', \"-DPATH_MAP_REMOVED\", '/O2']");
        addRow("ninja switched off", "use-ninja", "setup.py", "with_options(use_ninja=False, verbose=False)",
               "with_options(use_ninja=True, verbose=False)");
        addRow("ninja switched off in a dict", "use-ninja", "setup.py", "kwargs['use_ninja'] = False",
               "kwargs['use_ninja'] = True");
        addRow("long", "long-to-int64", "src/a.cu",
               "long *p = t.data_ptr<long>(); // long\nunsigned long a; long long b; long int c = f(\"long\");",
               "int64_t *p = t.data_ptr<int64_t>(); // long\nunsigned long a; long long b; int64_t c = f(\"long\");");
        addRow("constexpr", "static-constexpr", "switch.h", "  constexpr bool NAME = true; \\\r\nconstexpr int a = 1;",
               "  static constexpr bool NAME = true; \\\r\nconstexpr int a = 1;");
        addRow("torch's names", "removed-torch-api", "a.cpp",
               "AT_CHECK(x.type().is_cuda());\nAT_DISPATCH_ALL_TYPES(x.type(), \"f\", g(at::zeros(1, x.type())));\n"
               "AT_DISPATCH_ALL_TYPES(\n  y.type(), \"f\",",
               "TORCH_CHECK(x.is_cuda());\nAT_DISPATCH_ALL_TYPES(x.scalar_type(), \"f\", g(at::zeros(1, x.type())));\n"
               "AT_DISPATCH_ALL_TYPES(\n  y.scalar_type(), \"f\",");
        addRow(
            "CUB's names", "removed-cub-api", "a.cu",
            "r.Reduce(x, cub::Max()); ::cub::Sum add; cub::DeviceReduce::Min(a); mine::cub::Min{};",
            "r.Reduce(x, ::cuda::maximum<>()); ::cuda::std::plus<> add; cub::DeviceReduce::Min(a); mine::cub::Min{};");
        addRow("spellings", "posix-spellings", "a.cuh",
               "if (a and not b or c) { uint d; uint3 e; } // this and that;\n__asm__ __volatile__(\"or a or b;\");",
               "if (a && !b || c) { unsigned d; uint3 e; } // this and that;\nasm volatile(\"or a or b;\");");
    }

    void patchesSource()
    {
        QFETCH(QString, patch);
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Scratch scratch;
        scratch.write(file, "something else\n");
        scratch.write(u"third_party/"_s + file, before);
        TW_VERIFY_CONTAINS(errorOf(patchSource(patch, scratch.path())), u"finds nothing"_s);
        scratch.write(file, before);
        for (int turn = 0; turn < 2; ++turn) {
            TW_VERIFY_OK(patchSource(patch, scratch.path()));
            QCOMPARE(scratch.read(file), after);
        }
        QCOMPARE(scratch.read(u"third_party/"_s + file), before);
    }

    void patchedHeaderCompilesDespiteTheMacro()
    {
        const QString compiler = QStandardPaths::findExecutable(u"g++"_s);
        if (compiler.isEmpty())
            QSKIP("There is no g++.");
        const FreshHome home;
        const Scratch scratch;
        const QString header = scratch.write(u"include/c10/cuda/CUDACachingAllocator.h"_s,
                                             "struct StreamSegmentSize {\n  bool is_small_pool;\n"
                                             "  StreamSegmentSize(bool small) : is_small_pool(small) {}\n};\n");
        const Command compile{compiler, {u"-fsyntax-only"_s, u"-Dsmall=char"_s, header}};
        QVERIFY(!runProcess(compile).succeeded());
        TW_VERIFY_OK(applyFix(fixNamed(u"patch-allocator-header"_s), torchIn(scratch)));
        QVERIFY(runProcess(compile).succeeded());
    }

    void refusesAnUnknownPatch() { TW_VERIFY_CONTAINS(errorOf(patchSource(u"../downloads"_s, {})), u"no patch"_s); }
};

TW_TEST(PatchesTest)
#include "tst_patches.moc"
