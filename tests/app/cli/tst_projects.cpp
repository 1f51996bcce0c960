#include "core/platform/files.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class ProjectsTest : public QObject
{
    Q_OBJECT

private slots:
    void setupAsksFirstAndIsUndone()
    {
        Workshop shop;
        shop.publish(u"addict"_s);
        const QString project = writeFiles(shop.scratch, u"demo"_s, u"requirements.txt=Addict|run.py=import addict"_s);
        const auto setup = [&](const QStringList &options) {
            return runCli(QStringList{u"setup"_s, project, u"--python"_s, shop.python, u"--json"_s} + options);
        };
        const CliRun listed = setup({u"--dry-run"_s});
        TW_VERIFY_EXIT(listed, 0);
        QCOMPARE(listed.at("/items/0/name"), u"addict");
        QCOMPARE(listed.at("/items/0/action"), u"install");
        QVERIFY(listed.json()["items"][0]["path"].is_null() && listed.json()["change"].is_null());
        for (const QStringList &refused : {QStringList(), QStringList{u"--yes"_s, u"--dry-run"_s},
                                           QStringList{u"--yes"_s, u"--fix"_s, u"reduce-jobs"_s}})
            QCOMPARE(setup(refused).exitCode, 2);
        QVERIFY(!shop.isInstalled(u"addict"_s));

        const CliRun done = setup({u"--yes"_s});
        TW_VERIFY_EXIT(done, 0);
        QCOMPARE(done.at("/items/0/outcome"), u"succeeded");
        QCOMPARE(done.at("/loads/0/loads"), u"true");
        const CliRun again = setup({u"--yes"_s});
        QCOMPARE(again.at("/items/0/action"), u"keep");
        QVERIFY(again.json()["succeeded"] == true && again.json()["change"].is_null());
        QCOMPARE(runCli({u"undo"_s, done.at("/change")}).exitCode, 0);
        QVERIFY(!shop.isInstalled(u"addict"_s));
    }

    void runHandsOnInputArgumentsAndTheExitCode()
    {
        const QString code = u"import os, sys; print(input(), os.environ['MAX_JOBS'], sys.argv[1:]); sys.exit(7)"_s;
        const CliRun run = runCli({u"run"_s, u"--python"_s, plainPython(), u"--jobs"_s, u"3"_s, u"--"_s, u"python"_s,
                                   u"-c"_s, code, u"--json"_s, u"a & b"_s},
                                  "typed\n");
        TW_VERIFY_EXIT(run, 7);
        QCOMPARE(run.output.trimmed(), u"typed 3 ['--json', 'a & b']");
    }

    void runPassesATerminationOn()
    {
        if (onWindows)
            QSKIP("Windows has no such signal.");
        const QString code = u"import os, time; time.sleep(1); os.kill(os.getppid(), 15); time.sleep(60)"_s;
        QCOMPARE(runCli({u"run"_s, u"--python"_s, plainPython(), u"--"_s, u"python"_s, u"-c"_s, code}).exitCode, 143);
    }

    void runNamesAProgramThatIsNotThere()
    {
        const CliRun run = runCli({u"run"_s, u"--python"_s, plainPython(), u"--"_s, u"no-such-program"_s});
        TW_VERIFY_EXIT(run, 2);
        TW_VERIFY_CONTAINS(run.errors, u"no-such-program was not found");
        QCOMPARE(runCli({u"run"_s, u"--python"_s, plainPython()}).exitCode, 2);
    }
};

TW_TEST(ProjectsTest)
#include "tst_projects.moc"
