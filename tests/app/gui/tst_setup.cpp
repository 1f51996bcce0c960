#include "core/platform/files.h"
#include "tests/app/gui-support/driver.h"
#include "tests/support/projects.h"

#include <QClipboard>
#include <QLineEdit>

using namespace tw;
using namespace tw::test;

class SetupTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedComfyUiIsRepairedWithItsOwnPython()
    {
        Workshop shop;
        shop.publish(u"trimesh"_s);
        shop.publish(u"librosa"_s);
        const Scratch applications(u"AI"_s);
        const QString comfyUi = writeStandInComfyUi(
            applications,
            u"custom_nodes/MeshPaint/__init__.py=import trimesh|custom_nodes/BeatSync/__init__.py=import librosa|"
            "custom_nodes/BeatSync/requirements.txt=librosa|custom_nodes/FastVideo/__init__.py=def f():\n import sageattention|"
            "user/comfyui.log=Cannot import custom_nodes/MeshPaint module for custom nodes: No module named 'trimesh'\n"
            "Cannot import custom_nodes/BeatSync module for custom nodes: No module named 'librosa'\n"
            "Import times for custom nodes:\n 0.1 seconds: custom_nodes/FastVideo\n"_s);
        const QString python = makeVenv(comfyUi + u"/venv"_s);
        Driver user(settingsFor(plainPython()));
        user.dropFile(comfyUi);
        TW_STEP(user, find(u"item:trimesh"_s));
        TW_STEP(user, click(u"testLoading"_s));
        TW_VERIFY_CONTAINS(user.text(), u"For MeshPaint");
        user.screenshot(u"setup"_s);
        TW_STEP(user, click(u"startSetup"_s));
        TW_STEP(user, sees(u"Everything is installed, and it loads."_s));
        TW_STEP(user, settles());
        user.screenshot(u"setup-done"_s);
        QCOMPARE(evaluate(python, u"import trimesh; print(trimesh.VALUE)"_s), u"published");

        TW_STEP(user, click(u"launcher"_s));
        TW_STEP(user, find(u"launcherDialog"_s));
        user.screenshot(u"setup-launcher"_s);
        TW_STEP(user, click(u"launcherDialog/cancel"_s));
        TW_STEP(user, click(u"undoSetup"_s));
        TW_STEP(user, click(u"yes"_s));
        TW_STEP(user, sees(u"Packages to get: 2."_s));
    }

    void aFailureIsFixedAfterARestart()
    {
        Workshop shop;
        shop.publish(u"addict"_s);
        const QString setup = u"import os, setuptools\nif os.environ['MAX_JOBS'] != '1':\n"
                              " exit('a.cu(1): fatal error C1060: compiler is out of heap space')\n"
                              "setuptools.setup(name='heavy', py_modules=['heavy'])"_s;
        const QString project = writeFiles(shop.scratch, u"paper"_s,
                                           u"requirements.txt=addict\n./ops|ops/heavy.py=|ops/setup.py="_s + setup);
        Driver user(settingsFor(shop.python));
        TW_STEP(user, click(u"setup"_s));
        user.screenshot(u"setup-choose"_s);
        Setup listed = valueOrAbort(
            planSetup({.target = project, .python = shop.python, .choices = {.jobs = 2}}, Knowledge::builtIn()));
        listed.items.last().request.autoFix = false;
        QVERIFY(!runSetup(listed, Knowledge::builtIn()).succeeded());
        user.restart();
        TW_STEP(user, find(u"goOn"_s));
        user.screenshot(u"setup-unfinished"_s);
        TW_STEP(user, click(u"goOn"_s));
        TW_STEP(user, find(u"item:heavy/offer:reduce-jobs/fix"_s));
        user.screenshot(u"setup-failed"_s);
        TW_STEP(user, click(u"item:heavy/offer:reduce-jobs/fix"_s));
        TW_STEP(user, find(u"setupDone"_s));
        QVERIFY(shop.isInstalled(u"heavy"_s));
    }

    void homeTakesAPastedCommandAndTheWizardForgetsIt()
    {
        Driver user(settingsFor(plainPython()));
        TW_STEP(user, find(u"setup"_s));
        QApplication::clipboard()->setText(u"pip install diso"_s);
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        QTest::keySequence(&user.window(), QKeySequence::Paste);
        TW_STEP(user, find(u"recipe:diso"_s));
        TW_STEP(user, find(u"next"_s));
        TW_STEP(user, click(u"goHome"_s));
        TW_STEP(user, click(u"build"_s));
        QCOMPARE(user.find<QLineEdit>(u"source"_s)->text(), QString());
        QVERIFY(!user.has(u"next"_s));
    }
};

TW_TEST(SetupTest)
#include "tst_setup.moc"
