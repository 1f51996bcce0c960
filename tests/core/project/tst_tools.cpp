#include "core/platform/files.h"
#include "core/project/tools.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class ToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void aLauncherStartsTheApplicationWithTheToolsAndIsUndone()
    {
        const Scratch scratch;
        const QString report = u"import os, sys; print(os.environ['MAX_JOBS'], sys.argv[1:])"_s;
        const QString comfyUi = writeStandInComfyUi(scratch, u"main.py="_s + report);
        scratch.write(u"run_nvidia_gpu.bat"_s, "@echo %MAX_JOBS% ['%1']\r\n");
        const FixContext context{.machine = valueOrAbort(detectFor(plainPython())), .choices = {.jobs = 7}};
        const ToolsLauncher launcher =
            planLauncher(valueOrAbort(planTools(context)), valueOrAbort(locateTarget(context.knowledge, comfyUi)));
        QCOMPARE(launcher.path,
                 scratch.path(onWindows ? u"run_nvidia_gpu_with_tools.bat"_s : u"ComfyUI/start_with_tools.sh"_s));
        const QString change = valueOrAbort(writeLauncher(launcher));
        Command start{.program = launcher.path, .arguments = {u"--fast"_s}};
        if (onWindows)
            start = {.program = u"cmd.exe"_s,
                     .arguments = {u"/c"_s, u"run_nvidia_gpu_with_tools.bat"_s, u"--fast"_s},
                     .workingFolder = scratch.path()};
        QCOMPARE(runOrAbort(start).trimmed(), u"7 ['--fast']");
        TW_VERIFY_OK(undoChange(change));
        QVERIFY(!QFile::exists(launcher.path));
    }
};

TW_TEST(ToolsTest)
#include "tst_tools.moc"
