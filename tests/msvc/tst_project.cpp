#include "core/platform/files.h"
#include "tests/msvc/ground.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

namespace tw::test {

/// A whole project, with the real compiler.
class ProjectTest : public QObject
{
    Q_OBJECT

private slots:
    void itsPartIsBuiltAndItsProgramCompilesAsItRuns()
    {
        const GroundUser user({u"13.0"_s});
        const Scratch scratch;
        const QString python = pythonWithTorch(u"2.10"_s);
        const QString project = writeFiles(
            scratch, u"paper"_s,
            u"requirements.txt=torch>=1.8|train.py=import torch\nfrom ops import use|ops/use.py=from . import torchwright_trial|"
            "first.c=int main(void) { return 0; }"_s);
        for (const QString &name : {u"setup.py"_s, u"trial.cu"_s})
            scratch.write(u"paper/ops/"_s + name, Knowledge::builtIn().document(u"trial/"_s + name));
        const CliRun run =
            runCli({u"setup"_s, project, u"--python"_s, python, u"--arch"_s, u"8.6"_s, u"--yes"_s, u"--json"_s});
        TW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.at("/items/0/action"), u"build-in-place");
        QCOMPARE(run.at("/loads/0/loads"), u"true");
        QCOMPARE(runCli({u"undo"_s, run.at("/change")}).exitCode, 0);
        QCOMPARE(filesIn(project + u"/ops"_s, u"*.pyd"_s), QStringList());

        const QString compile =
            u"import os, subprocess, sys; os.chdir(sys.argv[1]); exit(subprocess.call('cl first.c'))"_s;
        const CliRun started =
            runCli({u"run"_s, u"--python"_s, python, u"--"_s, u"python"_s, u"-c"_s, compile, project});
        TW_VERIFY_EXIT(started, 0);
        QVERIFY(QFile::exists(project + u"/first.exe"_s));
    }
};

TW_TEST(ProjectTest)

} // namespace tw::test

#include "tst_project.moc"
