#include "tests/support/programs.h"
#include "tests/support/real_torch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class GpuListsTest : public QObject
{
    Q_OBJECT

    /// Two of the sample's modules hold no code for 8.6, on purpose.
    static CliRun build(const RealTorch &torch, const QStringList &options = {})
    {
        return runCli(QStringList{u"build"_s, sourcePath(u"tests/real/gpu-lists"_s), u"--python"_s, torch.python(),
                                  u"--arch"_s, u"8.6"_s, u"--no-install"_s, u"--json"_s}
                      + options);
    }

private slots:
    void compilesEachFileForWhatItNeeds_data()
    {
        QTest::addColumn<QString>("noNinja");
        QTest::newRow("with ninja") << u"0"_s;
        QTest::newRow("without ninja") << u"1"_s;
    }

    void compilesEachFileForWhatItNeeds()
    {
        QFETCH(QString, noNinja);
        const FreshHome home;
        const RealTorch torch;
        const ScopedVariable ninja("NO_NINJA", noNinja);
        const CliRun built = build(torch);
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(
            runOrAbort({torch.python(), {sourcePath(u"tests/real/gpu-lists/compiled_for.py"_s), built.at("/wheel")}})
                .simplified(),
            u"many=800 outdated=860 overwritten=860 picky=900 special=900");
        QCOMPARE(built.errors.count(u"sm_35 sm_75 sm_80 sm_87 sm_90, it was given sm_86."_s), 1);
        if (noNinja == u"0") {
            TW_VERIFY_CONTAINS(built.errors, u"[0/6] files to compile");
            TW_VERIFY_CONTAINS(built.errors, u"[7/7] ");
        }
    }

    void leavesOutPythonsOwnDebugInformation()
    {
        const FreshHome home;
        const RealTorch torch;
        const Scratch scratch;
        scratch.write(u"plain/asked.cpp"_s, "int asked() { return 1; }");
        scratch.write(u"plain/unasked.cpp"_s, "int unasked() { return 1; }");
        scratch.write(u"plain/setup.py"_s,
                      "import sysconfig\nsysconfig.get_config_vars()['CFLAGS'] += ' -g'\n"
                      "from setuptools import Extension, setup\nfrom torch.utils.cpp_extension import BuildExtension\n"
                      "setup(name='plain', version='1', cmdclass={'build_ext': BuildExtension}, ext_modules=[\n"
                      "  Extension('asked', ['asked.cpp'], extra_compile_args=['-g']),\n"
                      "  Extension('unasked', ['unasked.cpp'])])");
        const CliRun built = runCli({u"build"_s, scratch.path(u"plain"_s), u"--python"_s, torch.python(), u"--arch"_s,
                                     u"8.6"_s, u"--no-install"_s, u"--json"_s});
        TW_VERIFY_EXIT(built, 0);
        const QString code = u"import zipfile; z = zipfile.ZipFile(r'%1'); "
                             "print(*(n.split('.')[0] for n in z.namelist() if b'.debug_info' in z.read(n)))"_s;
        QCOMPARE(evaluate(torch.python(), code.arg(built.at("/wheel"))), u"asked");
    }

    void leavesTheListsAloneWithoutPrecautions()
    {
        const FreshHome home;
        const RealTorch torch;
        const CliRun built = build(torch, {u"--no-precautions"_s});
        TW_VERIFY_EXIT(built, 1);
        TW_VERIFY_CONTAINS(built.errors, u"Unsupported gpu architecture 'compute_35'");
    }
};

TW_TEST(GpuListsTest)
#include "tst_gpu_lists.moc"
