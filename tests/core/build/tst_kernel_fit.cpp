#include "core/build/kernel_fit.h"
#include "tests/support/programs.h"
#include "tests/support/stand_in_binary.h"
#include "tests/support/text_rows.h"
#include "tests/support/zip.h"

using namespace tw;
using namespace tw::test;

class KernelFitTest : public QObject
{
    Q_OBJECT

    static CompiledPackage inspected(const Files &files)
    {
        const Scratch scratch;
        const QString wheel = scratch.write(u"demo-1-py3-none-any.whl"_s, wheelBytes(u"demo"_s, u"1"_s, files));
        return valueOrAbort(inspectWheel(plainPython(), wheel, {}));
    }

private slots:
    void whichGpusRunIt_data()
    {
        textColumns({"code", "gpus"});
        row("machine code", "sm_86", "8.6 8.9");
        row("PTX", "compute_89", "8.9 9.0 10.0 10.3 12.0 12.1");
        row("one architecture", "sm_100a", "10.0");
        row("PTX for one architecture", "compute_90a", "9.0");
        row("a family", "sm_120f", "12.0 12.1");
        row("PTX for a family", "compute_100f", "10.0 10.3");
        row("several", "sm_75 sm_121", "7.5 12.1");
    }

    void whichGpusRunIt()
    {
        QFETCH(QString, code);
        QStringList gpus = u"7.5 8.0 8.6 8.9 9.0 10.0 10.3 12.0 12.1"_s.split(u' ');
        gpus.removeIf([&](const QString &gpu) { return !gpuCodeRunsOn(code.split(u' '), gpu); });
        QTEST(gpus.join(u' '), "gpus");
    }

    void headersAreReadAcrossTheChunksOfAFile()
    {
        const QStringList targets{u"compute_90a"_s, u"sm_120f"_s, u"sm_86"_s};
        constexpr qsizetype chunk = 1 << 22;
        Files files;
        for (const int before : {12, 20, 50, 100})
            files.insert(u"demo/%1.dll"_s.arg(before), standInKernels(targets, chunk - before));
        const CompiledPackage package = inspected(files);
        QCOMPARE(package.binaries.size(), files.size());
        for (const CompiledFile &binary : package.binaries)
            QCOMPARE(binary.gpuCode, targets);
    }

    void onlyAPackageWithNothingForTheGpuFails_data()
    {
        textColumns({"gpus", "verdict"});
        row("one file is for it", "8.9", "runs: These of its files hold code only for other GPUs: demo/hopper.dll.");
        row("each file is for one", "8.6 9.0", "runs: ");
        row("one of two GPUs", "7.5 9.0",
            "runs: It holds no code for a GPU of architecture 7.5, only for sm_80, sm_90a.");
        row("none is for it", "12.0",
            "fails: It holds no code for a GPU of architecture 12.0, only for sm_80, sm_90a.");
        row("no GPU is known", "", "runs: ");
    }

    void onlyAPackageWithNothingForTheGpuFails()
    {
        QFETCH(QString, gpus);
        CompiledPackage package = inspected({{u"demo/ampere.dll"_s, standInKernels({u"sm_80"_s})},
                                             {u"demo/hopper.dll"_s, standInKernels({u"sm_90a"_s})},
                                             {u"demo/cut.dll"_s, standInKernels({u"sm_120"_s}).left(40)}});
        const KernelFit fit = judgeKernels(package, gpus.split(u' ', Qt::SkipEmptyParts));
        QTEST(QString((fit.runs ? u"runs: "_s : u"fails: "_s) + fit.remark.text()), "verdict");
    }
};

TW_TEST(KernelFitTest)
#include "tst_kernel_fit.moc"
