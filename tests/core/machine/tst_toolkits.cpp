#include "core/base/json.h"
#include "core/base/language.h"
#include "core/machine/machine_json.h"
#include "core/platform/files.h"
#include "tests/core/machine/stand_in_host.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class ToolkitsTest : public QObject
{
    Q_OBJECT

private slots:
    void everySourceIsSearchedOnce()
    {
        StandInHost pc;
        const ScopedVariable home("TORCHWRIGHT_HOME", pc.folder.path(u"data"_s));
        const QString usual = pc.addToolkit(u"ProgramFiles/NVIDIA GPU Computing Toolkit/CUDA/v11.8"_s, "11.8");
        const QString key = u"HKLM/SOFTWARE/NVIDIA Corporation/GPU Computing Toolkit/CUDA/"_s;
        pc.setRegistry(key + u"v11.8/InstallDir"_s, nativePath(usual + u'/'));
        pc.setRegistry(key + u"v12.1/InstallDir"_s, pc.addToolkit(u"registered"_s, "12.1"));
        pc.addToolkit(u"data/toolkits/cuda-12.8"_s, "12.8");
        pc.addToolkit(u"env/Library"_s, "12.6");
        pc.touch({u"env/conda-meta/history"_s});
        QProcessEnvironment &variables = pc.host.environment;
        variables.insert(u"CONDA_PREFIX"_s, pc.folder.path(u"env"_s));
        variables.insert(u"CUDA_HOME"_s, u'"' + usual + u"\\bin\""_s);
        variables.insert(u"CUDA_PATH_V12_4"_s, pc.addToolkit(u"variable"_s, "12.4"));
        variables.insert(u"PATH"_s, u"relative;"_s + pc.addToolkit(u"path"_s, "13.0") + u"\\bin"_s);
        const QString pointed = pc.addToolkit(u"site-packages/nvidia/cu13"_s, "13.2");

        QStringList found;
        for (const CudaToolkit &toolkit : pc.detect({.cudaFolders = {pointed + u"/bin/nvcc.exe"_s}}).cuda)
            found << toolkit.version + u' ' + toolkit.origin;
        QCOMPARE(found.join(u", "_s),
                 u"13.2 pip, 12.6 conda, 12.8 private, 11.8 system, 12.4 system, 12.1 system, 13.0 system"_s);
    }

    void brokenToolkitsHideNoOther()
    {
        StandInHost pc;
        const QString root = u"ProgramFiles/NVIDIA GPU Computing Toolkit/CUDA/"_s;
        pc.touch({root + u"v11.6/bin/cudnn64_8.dll"_s});
        pc.addTool(root + u"v11.7/bin/nvcc.exe"_s, hanging());
        pc.addTool(root + u"v11.8/bin/nvcc.exe"_s, answering("hello"));
        pc.addToolkit(root + u"v12.8"_s, "12.8");
        const QList<CudaToolkit> toolkits = pc.detect().cuda;
        QCOMPARE(toolkits.size(), 4);
        TW_VERIFY_CONTAINS(toolkits[0].problem, u"nvcc.exe does not exist");
        TW_VERIFY_CONTAINS(toolkits[1].problem, u"did not answer in time");
        TW_VERIFY_CONTAINS(toolkits[2].problem, u"cannot be read");
        QCOMPARE(toolkits[3].problem, QString());
        QCOMPARE(toolkits[3].architectures, (QStringList{u"7.5"_s, u"12.0"_s}));
    }

    void aSavedProblemIsReadInTodaysLanguage()
    {
        StandInHost pc;
        pc.touch({u"ProgramFiles/NVIDIA GPU Computing Toolkit/CUDA/v11.6/bin/cudnn64_8.dll"_s});
        installLanguage(u"de"_s);
        const Machine german = pc.detect();
        installLanguage(u"en"_s);
        QVERIFY(!german.cuda.first().problem.contains(u"does not exist"));
        const Machine read = valueOrAbort(machineFromJson(machineToJson(german), {}));
        TW_VERIFY_CONTAINS(read.cuda.first().problem, u"nvcc.exe does not exist");
    }

    void extraFolders_data()
    {
        QTest::addColumn<bool>("windows");
        QTest::addColumn<QString>("include");
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("extra");
        const auto row = [](const char *name, bool windows, const QString &include, const QString &files,
                            const QString &extra) {
            QTest::newRow(name) << windows << include << files.split(u' ') << extra;
        };
        row("installer 12", true, u"include"_s, u"include/thrust/complex.h lib/x64/cudart.lib"_s, u"|"_s);
        row("installer 13", true, u"include"_s, u"include/cccl/thrust/complex.h lib/x64/cudart.lib"_s,
            u"k/include/cccl|"_s);
        row("conda 12 on Windows", true, u"include"_s, u"include/targets/x64/thrust/complex.h lib/cudart.lib"_s,
            u"k/include/targets/x64|k/lib"_s);
        row("conda 13 on Linux", false, u"targets/x/include"_s,
            u"targets/x/include/cccl/thrust/complex.h targets/x/lib/libcudart.so lib/libcudart.so"_s,
            u"k/targets/x/include k/targets/x/include/cccl|k/targets/x/lib"_s);
        row("installer on Linux", false, u"include"_s,
            u"include/thrust/complex.h lib64/libcudart.so targets/x/lib/libcudart.so"_s, u"|"_s);
    }

    void extraFolders()
    {
        QFETCH(bool, windows);
        QFETCH(QString, include);
        QFETCH(QStringList, files);
        StandInHost pc(windows);
        const QString home = pc.addToolkit(u"k"_s, "12.8", include);
        for (const QString &file : files)
            pc.touch({u"k/"_s + file});
        const CudaToolkit toolkit = pc.detect({.cudaFolders = {home}}).cuda.first();
        QCOMPARE(toolkit.path, home);
        QTEST(QString(pc.relative(toolkit.includeFolders).join(u' ') + u'|'
                      + pc.relative(toolkit.libraryFolders).join(u' ')),
              "extra");
        QCOMPARE(toolkit.missingHeaders, (QStringList{u"cublas_v2.h"_s, u"cusparse.h"_s, u"cusolverDn.h"_s}));
    }

    void noticesAMissingNvrtc_data()
    {
        QTest::addColumn<bool>("windows");
        QTest::addColumn<QString>("include");
        QTest::newRow("NVIDIA's installer") << true << u"include"_s;
        QTest::newRow("conda on Linux") << false << u"targets/x/include"_s;
    }

    void noticesAMissingNvrtc()
    {
        QFETCH(bool, windows);
        QFETCH(QString, include);
        StandInHost pc(windows);
        const QString home = pc.addToolkit(u"k"_s, "12.8", include);
        const auto missing = [&] { return pc.detect({.cudaFolders = {home}}).cuda.first().missingLibraries; };
        QVERIFY(missing().contains(u"libnvrtc"_s));
        pc.touch({u"k/%1/nvrtc.h"_s.arg(include)});
        QVERIFY(!missing().contains(u"libnvrtc"_s));
    }

    void boundsComeFromHeaders_data()
    {
        QTest::addColumn<QByteArray>("directive");
        QTest::addColumn<bool>("rejects");
        QTest::newRow("a message") << "pragma message(\"old\")"_ba << false;
        QTest::newRow("an error") << "error \\\r\nold"_ba << true;
    }

    void boundsComeFromHeaders()
    {
        QFETCH(QByteArray, directive);
        StandInHost pc;
        const QString home = pc.addToolkit(u"k"_s, "13.2");
        pc.touch({u"k/include/cccl/thrust/complex.h"_s});
        pc.folder.write(u"k/include/crt/host_config.h"_s,
                        "#if __GNUC__ > 15\r\n#endif\r\n/* _MSC_VER < 1910 || _MSC_VER >= 1950 */\r\n"
                        "#if _MSC_VER < 1920 || _MSC_VER >= 1960\r\n#endif\r\n");
        pc.folder.write(u"k/include/cccl/cuda/std/__cccl/preprocessor.h"_s,
                        "#if !defined(CCCL_IGNORE_MSVC_TRADITIONAL_PREPROCESSOR_WARNING)\r\n#   " + directive);
        const CudaToolkit toolkit = pc.detect({.cudaFolders = {home}}).cuda.first();
        QCOMPARE((QList{toolkit.minMsvc, toolkit.maxMsvc, toolkit.maxGcc}), (QList{1920, 1959, 15}));
        QVERIFY(toolkit.rejectsTraditionalPreprocessor.has_value());
        QTEST(*toolkit.rejectsTraditionalPreprocessor, "rejects");
    }

    void linksLeadToOneToolkit()
    {
        if (onWindows)
            QSKIP("Windows has no symbolic links for ordinary users.");
        StandInHost pc(false);
        const QString home = pc.addToolkit(u"cuda-12.8"_s, "12.8");
        pc.touch({u"tools/bin/other"_s});
        QVERIFY(QFile::link(home, pc.folder.path(u"cuda"_s)));
        QVERIFY(QFile::link(home + u"/bin/nvcc"_s, pc.folder.path(u"tools/bin/nvcc"_s)));
        pc.touch({u"local/bin/nvcc.profile"_s});
        QVERIFY(QFile::link(home + u"/bin/nvcc"_s, pc.folder.path(u"local/bin/nvcc"_s)));
        pc.host.environment.insert(u"CUDA_HOME"_s, pc.folder.path(u"cuda"_s));
        pc.host.environment.insert(u"PATH"_s, pc.folder.path(u"local/bin"_s));
        const Machine machine = pc.detect({.cudaFolders = {pc.folder.path(u"tools"_s)}});
        QCOMPARE(pc.relative(each(machine.cuda, &CudaToolkit::path)), QStringList{u"cuda-12.8"_s});
    }

    void aScriptThatStartsNvccIsNoFurtherToolkit()
    {
        if (onWindows)
            QSKIP("Only Linux has such scripts.");
        StandInHost pc(false);
        const QString home = pc.addToolkit(u"cuda-13.0"_s, "13.0");
        pc.addToolkit(u"local"_s, "13.0");
        const QString script =
            pc.folder.write(u"local/bin/nvcc"_s, "#!/bin/sh\nexec \"" + home.toUtf8() + "/bin/nvcc\" \"$@\"\n");
        const Machine machine = pc.detect({.cudaFolders = {home, script}});
        QCOMPARE(pc.relative(each(machine.cuda, &CudaToolkit::path)), QStringList{u"cuda-13.0"_s});
    }

    void spellingsLeadToOneToolkit()
    {
        StandInHost pc;
        const QString home = pc.addToolkit(u"cuda/v12.8"_s, "12.8");
        pc.touch({u"cuda/v11.8/bin/cudnn64_8.dll"_s});
        QProcessEnvironment &variables = pc.host.environment;
        variables.insert(u"CUDA_HOME"_s, home);
        variables.insert(u"CUDA_PATH"_s, pc.folder.path(u"CUDA/V12.8"_s));
        variables.insert(u"CUDA_PATH_V11_8"_s, pc.folder.path(u"cuda/v11.8"_s));
        variables.insert(u"CUDA_PATH_V12_8"_s, home + u"\\..\\v12.8\\"_s);
        if (!onWindows && QFile::link(pc.folder.path(u"cuda/v11.8"_s), pc.folder.path(u"linked"_s)))
            variables.insert(u"CUDA_PATH_V11_9"_s, pc.folder.path(u"linked"_s));
        QCOMPARE(pc.relative(each(pc.detect().cuda, &CudaToolkit::path)).join(u' '), u"cuda/v12.8 cuda/v11.8");
    }

    void gpus_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("expected");
        QTest::newRow("two cards") << "RTX 5090, 596.02, 32607, 12.0\r\nGTX 1060, 6GB, 596.02, 6144, 6.1\r\n"_ba << 0
                                   << u"RTX 5090/596.02/31.8/12.0;GTX 1060, 6GB/596.02/6/6.1;"_s;
        QTest::newRow("values not available")
            << "GB10, 580.95.05, [N/A], 12.1\n"_ba << 0 << u"GB10/580.95.05/0/12.1;"_s;
        QTest::newRow("one card has failed")
            << "Unable to determine the device handle\nA, 570.65, 8192, 8.6\n"_ba << 15 << u"A/570.65/8/8.6;"_s;
        QTest::newRow("no card") << "No devices were found\n"_ba << 6 << QString();
        QTest::newRow("a broken driver") << "NVIDIA-SMI has failed\n"_ba << 9 << u"gpus"_s;
    }

    void gpus()
    {
        QFETCH(QByteArray, output);
        QFETCH(int, exitCode);
        StandInHost pc;
        pc.addTool(u"SystemRoot/System32/nvidia-smi.exe"_s, answering(output, exitCode));
        const Machine machine = pc.detect();
        QString found = machine.unknown.join(u' ');
        for (const Gpu &gpu : machine.gpus)
            found += u"%1/%2/%3/%4;"_s.arg(gpu.name, gpu.driver, QString::number(gpu.memoryGiB), gpu.computeCapability);
        QTEST(found, "expected");
        QCOMPARE(machine.problems.size(), machine.unknown.size());
        QVERIFY(machine.cuda.isEmpty());
    }

    void oldDriverIsAskedAgain()
    {
        StandInHost pc;
        pc.addTool(u"ProgramFiles/NVIDIA Corporation/NVSMI/nvidia-smi.exe"_s, [](const Command &command) {
            return command.arguments.first().contains(u"compute_cap")
                       ? exited("Field \"compute_cap\" is not a valid field to query.\r\n", 2)
                       : exited("GTX 1080, 456.71, 8192\r\n");
        });
        QCOMPARE(each(pc.detect().gpus, &Gpu::driver), QStringList{u"456.71"_s});
    }

    void linuxCompilers()
    {
        if (onWindows)
            QSKIP("A Windows path cannot stand in a Linux PATH.");
        StandInHost pc(false);
        pc.addTool(u"bin/g++"_s, answering("g++ (Debian 12.2.0-14) 12.2.0\nCopyright (C) 2022\n"));
        pc.addTool(u"bin/g++-11"_s, hanging());
        pc.addTool(u"bin/g++-15"_s, answering("g++-15 (GCC) 15.1.1 20250521 (Red Hat 15.1.1-2)\n"));
        pc.addTool(u"bin/clang++"_s, answering("Debian clang version 14.0.6\n"));
        pc.host.environment.insert(u"PATH"_s, pc.folder.path(u"bin"_s));
        pc.host.environment.insert(u"CXX"_s, u"g++-15"_s);
        const Machine machine = pc.detect({.python = plainPython()});
        QCOMPARE(each(machine.compilers, &HostCompiler::version).join(u' '), u"15.1.1 12.2.0 14.0.6"_s);
        QCOMPARE(each(machine.compilers, &HostCompiler::name).join(u' '), u"gcc gcc clang"_s);
        TW_VERIFY_CONTAINS(machine.problems.join(u' '), u"g++-11 did not answer");
    }
};

TW_TEST(ToolkitsTest)
#include "tst_toolkits.moc"
