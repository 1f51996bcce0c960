#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/support/package.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class OwnLogCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void lookingWritesNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("doctor") << QStringList{u"doctor"_s, u"--python"_s, plainPython()};
        QTest::newRow("plan") << QStringList{u"plan"_s, u"gsplat"_s, u"--python"_s, plainPython()};
        QTest::newRow("history") << QStringList{u"history"_s};
        QTest::newRow("storage") << QStringList{u"storage"_s};
        QTest::newRow("a report about itself") << QStringList{u"report"_s, u"--self"_s};
        QTest::newRow("bad input") << QStringList{u"diagnose"_s, u"no-such-file"_s};
    }

    void lookingWritesNothing()
    {
        QFETCH(QStringList, arguments);
        const FreshHome home;
        runCli(arguments);
        QCOMPARE(readFile(dataPath(u"torchwright.log"_s)).valueOrQuietly({}), QByteArray());
        QCOMPARE(filesIn(dataPath(), u"*"_s) + foldersIn(dataPath()), QStringList());
    }

    void reportTellsOfAnEarlierCommand()
    {
        const FreshHome home;
        const Scratch scratch;
        const CliRun build =
            runCli({u"build"_s, writeDemoPackage(scratch, u"demo"_s), u"--python"_s, plainPython(), u"--no-install"_s});
        TW_VERIFY_EXIT(build, 0);
        QVERIFY2(!build.all().contains("torchwright.process"), build.all().constData());
        const CliRun report = runCli({u"report"_s, u"--self"_s, u"--format"_s, u"json"_s});
        TW_VERIFY_EXIT(report, 0);
        TW_VERIFY_CONTAINS(report.at("/log"), u"pip wheel");
        QVERIFY2(!report.at("/log").contains(u"Dropped"), qPrintable(report.at("/log")));
    }

    void wholeLogIsSavedRedacted()
    {
        const Scratch scratch;
        const QString log = scratch.write(u"build.log"_s, "/home/kestrel/a.cpp:1:1: error: oops\n");
        const CliRun run = runCli({u"report"_s, u"--log"_s, log, u"--save-log"_s, scratch.path(u"shared.log"_s)});
        TW_VERIFY_EXIT(run, 0);
        QCOMPARE(scratch.read(u"shared.log"_s), "/home/[user]/a.cpp:1:1: error: oops\n");
    }
};

TW_TEST(OwnLogCommandsTest)
#include "tst_own_log.moc"
