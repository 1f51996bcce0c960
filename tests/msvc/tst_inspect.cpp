#include "core/platform/files.h"
#include "tests/msvc/ground.h"
#include "tests/support/text_rows.h"

namespace tw::test {

/// Published Windows wheels against real torch. Each verdict is held against what the loader then does.
class InspectTest : public QObject
{
    Q_OBJECT

    static CliRun inspected(const QString &target)
    {
        return runCli({u"inspect"_s, target, u"--python"_s, pythonWithTorch(u"2.10"_s), u"--json"_s});
    }

    static bool loads(const QString &preparation, const QString &arguments)
    {
        const QString code =
            u"import ctypes; ctypes.windll.kernel32.SetErrorMode(0x8003); %1; ctypes.CDLL(%2); print(1)"_s;
        return evaluate(pythonWithTorch(u"2.10"_s), code.arg(preparation, arguments)) == u"1";
    }

private slots:
    void aPublishedWheel_data()
    {
        textColumns({"name", "file", "cause", "missing", "words"});
        row("for this torch", "torchvision-*", "torchvision/_C.pyd", "", "[]", "");
        row("for another torch", "torchaudio-*", "torchaudio/lib/libtorchaudio.pyd", "torch-abi-mismatch", "@c10@@",
            ".dll lacks");
        row("for another CUDA", "cumm_cu126-*", "cumm/core_cc.cp313-win_amd64.pyd", "dll-load-failed",
            "cudart64_12.dll", "built for CUDA 12, and your torch has CUDA 13");
    }

    void aPublishedWheel()
    {
        QFETCH(QString, name);
        QFETCH(QString, file);
        QFETCH(QString, cause);
        QFETCH(QString, missing);
        QFETCH(QString, words);
        const GroundUser user({});
        const QString wheel = filesIn(groundPath(u"published"_s), name).value(0);
        const CliRun run = inspected(wheel);
        TW_VERIFY_EXIT(run, cause.isEmpty() ? 0 : 1);
        QCOMPARE(run.at("/causes/0/id"), cause);
        TW_VERIFY_CONTAINS(run.at("/missing"), missing);
        TW_VERIFY_CONTAINS(run.output, words);

        const Scratch scratch;
        runOrAbort({pythonWithTorch(u"2.10"_s), {u"-m"_s, u"zipfile"_s, u"-e"_s, wheel, scratch.path()}});
        QCOMPARE(inspected(scratch.path(file)).at("/causes/0/id"), cause);
        // Wine loads a file that lacks only symbols, and fails when one of them is called.
        if (cause != u"torch-abi-mismatch")
            QCOMPARE(loads(u"import torch"_s, u"r'%1'"_s.arg(nativePath(scratch.path(file)))), cause.isEmpty());
    }

    void torchItselfFits()
    {
        const GroundUser user({});
        const CliRun run = inspected(u"torch"_s);
        TW_VERIFY_EXIT(run, 0);
    }

    void anOlderOpenMpOnPath()
    {
        const GroundUser user({});
        const QString library = groundPath(u"published/uses-openmp.dll"_s);
        const QString path = qEnvironmentVariable("PATH");
        const QString newer = nativePath(groundPath(u"torch-2.10/Lib/site-packages/torch/lib"_s));
        {
            const ScopedVariable good("PATH", newer + u';' + path);
            QCOMPARE(inspected(library).at("/fits"), u"true");
        }
        const ScopedVariable spoilt("PATH", nativePath(groundPath(u"published/old-openmp;"_s)) + newer + u';' + path);
        const CliRun run = inspected(library);
        QCOMPARE(run.at("/causes/0/id"), u"openmp-dll-conflict");
        QCOMPARE(run.at("/missing/0"), u"__kmpc_masked");
        TW_VERIFY_CONTAINS(run.at("/causes/0/evidence/0/text"),
                           u"old-openmp\\libiomp5md.dll lacks. That copy is loaded because its folder is on PATH.");
    }
};

TW_TEST(InspectTest)

} // namespace tw::test

#include "tst_inspect.moc"
