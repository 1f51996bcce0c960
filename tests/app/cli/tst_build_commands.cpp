#include "core/platform/files.h"
#include "tests/support/package.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

#include <QProcess>

using namespace tw;
using namespace tw::test;

class BuildCommandsTest : public QObject
{
    Q_OBJECT

    CliRun run(const QStringList &arguments) const
    {
        return runCli(arguments + QStringList{u"--python"_s, m_shop->python, u"--json"_s});
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
    }

    void killDuringTheTestLeavesTheOldPackage_data()
    {
        QTest::addColumn<QStringList>("next");
        QTest::newRow("any command") << QStringList{u"history"_s};
        QTest::newRow("undo --last") << QStringList{u"undo"_s, u"--last"_s};
    }

    void killDuringTheTestLeavesTheOldPackage()
    {
        QFETCH(QStringList, next);
        const QStringList build{u"build"_s, writeDemoPackage(m_shop->scratch, u"demo"_s)};
        const CliRun first = run(build);
        TW_VERIFY_EXIT(first, 0);
        writeDemoPackage(
            m_shop->scratch, u"demo"_s,
            "import os, sys, time\nopen(os.path.join(sys.prefix, 'importing'), 'w').close()\ntime.sleep(20)", {},
            "2.0");
        QProcess killed;
        killed.start(builtProgram(u"torchwright-cli"_s), build + QStringList{u"--python"_s, m_shop->python});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_shop->scratch.path(u"venv/importing"_s)), 300'000);
        killed.kill();
        QVERIFY(killed.waitForFinished());

        const CliRun afterwards = runCli(next);
        TW_VERIFY_EXIT(afterwards, 0);
        const CliRun history = runCli({u"history"_s, u"--json"_s});
        QCOMPARE(history.at("/builds/0/outcome"), u"interrupted"_s);
        QCOMPARE(history.at("/builds/0/installChange"), QString());
        QCOMPARE(history.at("/changes/0/state"), u"rolled-back"_s);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"1"_s);
        TW_VERIFY_CONTAINS(runCli({u"report"_s}).output, u"had not passed its test");
    }

    void missingRequirementsAreNamedAndInstalledByOneFix()
    {
        m_shop->publish(u"first"_s);
        m_shop->publish(u"second"_s);
        const QString source = m_shop->writePackage(u"demo"_s);
        m_shop->scratch.write(u"demo/setup.cfg"_s, "[options]\ninstall_requires =\n  first\n  second\n");
        const CliRun built = run({u"build"_s, source});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(built.at("/ready"), u"false"_s);
        QCOMPARE(built.at("/missingRequirements/1"), u"second"_s);
        QCOMPARE(built.at("/nextSteps/0/id"), u"install-requirements"_s);
        const CliRun fixed = run({u"fix"_s, u"install-requirements"_s, u"--yes"_s});
        TW_VERIFY_EXIT(fixed, 0);
        QVERIFY(m_shop->isInstalled(u"first"_s) && m_shop->isInstalled(u"second"_s));
        QCOMPARE(run({u"build"_s, source}).at("/ready"), u"true"_s);
    }

    void resumeKeepsTheConsents()
    {
        const QString source = m_shop->writePackage(u"demo"_s, "1 / 0");
        const CliRun failed = run({u"build"_s, source, u"--no-install"_s});
        TW_VERIFY_EXIT(failed, 1);
        m_shop->writePackage(u"demo"_s);
        const CliRun resumed = run({u"build"_s, source, u"--resume"_s, failed.at("/id")});
        TW_VERIFY_EXIT(resumed, 0);
        QVERIFY(!m_shop->isInstalled(u"demo"_s));
    }

    void blockersValuesHoldNothingInternal()
    {
        m_shop->writeRecipe(u"demo"_s, {{"rules", Json::array({Json{{"buildRequires", {{"absent", ""}}}}})}});
        const CliRun blocked = run({u"build"_s, u"demo"_s});
        QCOMPARE(blocked.at("/causes/0/values"), uR"({"package":"absent"})"_s);
    }

    void rebuildGoesOnAfterAFailureAndIsUndoneAsOne()
    {
        for (const QString &name : {u"alpha"_s, u"beta"_s, u"gamma"_s}) {
            const CliRun built = run({u"build"_s, m_shop->writePackage(name)});
            TW_VERIFY_EXIT(built, 0);
            m_shop->breakInstalled(name);
        }
        TW_VERIFY_OK(removePath(m_shop->scratch.path(u"alpha"_s)));
        const CliRun rebuilt = run({u"check"_s, u"--rebuild"_s});
        TW_VERIFY_EXIT(rebuilt, 1);
        TW_VERIFY_CONTAINS(rebuilt.at("/rebuilt/0/summary"), u"no longer exists");
        QCOMPARE(m_shop->valueOf(u"beta"_s) + m_shop->valueOf(u"gamma"_s), u"11"_s);

        const CliRun undone = runCli({u"undo"_s, rebuilt.at("/change")});
        TW_VERIFY_EXIT(undone, 0);
        TW_VERIFY_CONTAINS(m_shop->valueOf(u"beta"_s), u"undefined symbol");
        TW_VERIFY_CONTAINS(m_shop->valueOf(u"gamma"_s), u"undefined symbol");
    }
};

TW_TEST(BuildCommandsTest)
#include "tst_build_commands.moc"
