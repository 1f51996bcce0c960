#include "core/build/record.h"
#include "core/platform/files.h"
#include "tests/app/gui-support/driver.h"
#include "tests/support/programs.h"

#include <QPlainTextEdit>

using namespace tw;
using namespace tw::test;

class WizardTest : public QObject
{
    Q_OBJECT

    /// A pure-Python package whose build runs `statements` first. Each has its own folder, since an earlier window's
    /// job may still be reading the last one, and Windows does not replace an open file.
    QString package(const QByteArray &statements = {})
    {
        const QString folder = u"package-%1"_s.arg(++m_packages);
        m_scratch.write(folder + u"/tiny_sample.py"_s, "ANSWER = 42\n");
        m_scratch.write(folder + u"/setup.py"_s,
                        "from setuptools import setup\n" + statements
                            + "\nsetup(name='tiny-sample', version='1.0', py_modules=['tiny_sample'])\n");
        return m_scratch.path(folder);
    }

    bool isInstalled() const { return runProcess({m_python, {u"-c"_s, u"import tiny_sample"_s}}).succeeded(); }

    static void build(Driver &user, const QString &source)
    {
        TW_STEP(user, click(u"build"_s));
        user.dropFile(source);
        for (int step = 0; step < 4; ++step)
            TW_STEP(user, click(u"next"_s));
    }

    Scratch m_scratch;
    QString m_python;
    int m_packages = 0;

private slots:
    void initTestCase() { m_python = makeVenv(m_scratch.path(u"venv"_s)); }

    void buildsInstallsAndUndoes_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << u"en"_s;
        QTest::newRow("German") << u"de"_s;
    }

    void buildsInstallsAndUndoes()
    {
        QFETCH(QString, language);
        Driver user(settingsFor(m_python, language));
        build(user, package());
        TW_STEP(user, find(u"success"_s));
        QVERIFY(isInstalled());

        user.restart();
        TW_STEP(user, click(u"recentBuild"_s));
        TW_STEP(user, find(u"success"_s));

        TW_STEP(user, click(u"goChanges"_s));
        TW_STEP(user, click(u"undo"_s));
        TW_STEP(user, click(u"yes"_s));
        TW_STEP(user, find(u"changesPage"_s));
        QVERIFY(!isInstalled());

        const QString wheel = loadBuild({})->wheel;
        QVERIFY(QFileInfo::exists(wheel));
        TW_STEP(user, click(u"goStorage"_s));
        TW_STEP(user, click(u"storage:wheels/clear"_s));
        TW_STEP(user, click(u"yes"_s));
        QTRY_VERIFY(!QFileInfo::exists(wheel));
    }

    void stoppingAndClosingAskFirst()
    {
        Driver user(settingsFor(m_python));
        build(user, package("import time; time.sleep(600)"));
        TW_STEP(user, sees(stageLabel(Stage::Compile)));
        QVERIFY(!user.window().close());
        TW_STEP(user, click(u"no"_s));
        TW_STEP(user, click(u"goHome"_s));
        TW_STEP(user, click(u"runningBuild"_s));
        TW_STEP(user, click(u"cancelBuild"_s));
        TW_STEP(user, click(u"yes"_s));
        TW_STEP(user, find(u"retry"_s));
        QCOMPARE(loadBuild({})->outcome, BuildRecord::Outcome::Cancelled);
        QVERIFY(!isInstalled());
    }

    void folderWithNothingToBuildCannotGoOn()
    {
        const Scratch empty;
        Driver user(settingsFor(m_python));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, click(u"recipe:torchvision"_s));
        TW_STEP(user, type(u"source"_s, empty.path()));
        TW_STEP(user, sees(nativePath(empty.path())));
        QVERIFY(!user.has(u"next"_s));
    }

    void reviewNamesBlockersAndExportsTheCommands()
    {
        Driver user(settingsFor(m_python));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, type(u"source"_s, u"FUSED-ssim"_s));
        for (int step = 0; step < 3; ++step)
            TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"cause:torch-missing"_s));
        user.screenshot(u"blocked"_s);

        TW_STEP(user, click(u"showCommands"_s));
        const QString shown = user.find<QPlainTextEdit>(u"commands"_s)->toPlainText();
        TW_VERIFY_CONTAINS(shown, u"--no-build-isolation");
        TW_STEP(user, click(u"exportScript"_s));
        TW_STEP(user, chooseFile(m_scratch.path(u"script.txt"_s)));
        QTRY_COMPARE(QString::fromUtf8(m_scratch.read(u"script.txt"_s)).remove(u'\r').trimmed(), shown);
    }
};

TW_TEST(WizardTest)
#include "tst_wizard.moc"
