#include "tests/app/gui-support/driver.h"
#include "tests/support/workshop.h"

#include <QPushButton>

#include "core/build/source_changes.h"
#include "core/platform/files.h"
#include <algorithm>

using namespace tw;
using namespace tw::test;

/// The window carries out what the user saw and agreed to.
class RetriesTest : public QObject
{
    Q_OBJECT

    static void openNewestBuild(Driver &user)
    {
        user.restart();
        TW_STEP(user, click(u"recentBuild"_s));
    }

private slots:
    void fixOfASecondCauseInstallsItsOwnPackage()
    {
        Workshop shop;
        Driver user(settingsFor(shop.python));
        shop.publishNewerThanInstalled(u"first"_s);
        shop.publishNewerThanInstalled(u"second"_s);
        const Json rule = {{"buildRequires", {{"first>=1", ""}, {"second>=1", ""}}}};
        shop.writeRecipe(u"demo"_s, {{"rules", Json::array({rule})}});
        buildOrAbort(shop.request(shop.writePackage(u"demo"_s)));
        openNewestBuild(user);
        TW_STEP(user, find(u"fix"_s));
        TW_STEP(user, click(u"otherCauses"_s));
        const QList<QPushButton *> fixes = user.find(u"diagnosis"_s)->findChildren<QPushButton *>(u"fix"_s);
        QCOMPARE(fixes.size(), 2);
        fixes.last()->click();
        TW_STEP(user, sees(u"second"_s));
        TW_STEP(user, click(u"agree"_s));
        TW_STEP(user, find(u"retry"_s));
        QVERIFY(shop.isInstalled(u"second"_s));
        QVERIFY(!shop.isInstalled(u"first"_s));
    }

    void aPackageIsReadyOnlyWithItsRequirements()
    {
        Workshop shop;
        Driver user(settingsFor(shop.python));
        shop.publish(u"first"_s);
        shop.publish(u"second"_s);
        const QString source = shop.writePackage(u"demo"_s);
        shop.scratch.write(u"demo/setup.cfg"_s, "[options]\ninstall_requires =\n  first\n  second\n");
        buildOrAbort(shop.request(source));
        openNewestBuild(user);
        TW_STEP(user, sees(u"demo needs one more step"_s));
        TW_STEP(user, find(u"offer:install-requirements/fix"_s));
        user.screenshot(u"requirements"_s);
        TW_STEP(user, click(u"offer:install-requirements/fix"_s));
        TW_STEP(user, find(u"agree"_s));
        user.screenshot(u"requirements-preview"_s);
        TW_STEP(user, click(u"agree"_s));
        TW_STEP(user, sees(u"Installed: first"_s));
        QVERIFY(shop.isInstalled(u"first"_s) && shop.isInstalled(u"second"_s));
        openNewestBuild(user);
        TW_STEP(user, sees(u"demo is ready"_s));
    }

    void retryFromHomeKeepsInstallOff()
    {
        const Workshop shop;
        Driver user(settingsFor(shop.python));
        buildOrAbort({.source = shop.writePackage(u"demo"_s, "1 / 0"), .python = shop.python, .install = false});
        shop.writePackage(u"demo"_s);
        openNewestBuild(user);
        TW_STEP(user, click(u"retry"_s));
        TW_STEP(user, find(u"success"_s));
        QVERIFY(!shop.isInstalled(u"demo"_s));
    }

    void changesToTheSourceCanBeSaved()
    {
        const Workshop shop;
        Driver user(settingsFor(shop.python));
        const BuildRecord record = buildOrAbort(shop.request(shop.writePackage(u"demo"_s)));
        TW_VERIFY_OK(keepSourceChanges(record.id, "diff\n"));
        openNewestBuild(user);
        TW_STEP(user, click(u"savePatch"_s));
        TW_STEP(user, chooseFile(shop.scratch.path(u"a.patch"_s)));
        QTRY_COMPARE(readFile(shop.scratch.path(u"a.patch"_s)).valueOrQuietly({}), "diff\n");
    }

    void planThatChangedIsReviewedAgain()
    {
        const Workshop shop;
        Driver user(settingsFor(shop.python));
        TW_STEP(user, click(u"build"_s));
        user.dropFile(shop.writePackage(u"demo"_s));
        for (int step = 0; step < 3; ++step)
            TW_STEP(user, click(u"next"_s));
        TW_STEP(user, sees(u"Ready to build"_s));
        shop.writePackage(u"demo"_s, "__import__('torch')");
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, sees(u"no longer the one that you reviewed"_s));
        user.screenshot(u"plan-changed"_s);
        QVERIFY(listBuilds().builds.isEmpty());
        TW_STEP(user, click(u"back"_s));
        TW_STEP(user, find(u"cause:torch-missing"_s));
    }

    void rebuildAllShowsEveryResultAndIsUndoneAsOne()
    {
        const Workshop shop;
        Driver user(settingsFor(shop.python));
        const QStringList names{u"alpha"_s, u"beta"_s, u"gamma"_s};
        for (const QString &name : names) {
            buildOrAbort(shop.request(shop.writePackage(name)));
            shop.breakInstalled(name);
        }
        shop.writePackage(u"alpha"_s, "1 / 0");
        user.restart();
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, click(u"rebuildAll"_s));
        TW_STEP(user, sees(u"alpha needs a fix"_s));
        user.screenshot(u"queue"_s);
        TW_STEP(user, click(u"result:gamma"_s));
        TW_STEP(user, sees(u"gamma is ready"_s));
        QVERIFY(!user.has(u"retry"_s));

        TW_STEP(user, click(u"goChanges"_s));
        TW_STEP(user, find(u"undoGroup"_s));
        user.screenshot(u"group"_s);
        TW_STEP(user, click(u"undoGroup"_s));
        TW_STEP(user, click(u"yes"_s));
        TW_STEP(user, find(u"changesPage"_s));
        for (const QString &name : names)
            TW_VERIFY_CONTAINS(shop.valueOf(name), u"undefined symbol");
    }

    void detectionThatIsRunningDoesNotStandForANewOne()
    {
        if (onWindows)
            QSKIP("The toolkit's stand-in is a shell script.");
        const FreshHome home;
        const Workshop shop;
        const QString nvcc = shop.scratch.write(u"cuda/bin/nvcc"_s,
                                                "#!/bin/sh\necho 'Cuda compilation tools, release 12.4, V12.4.131'\n");
        QVERIFY(QFile::setPermissions(nvcc, QFile::ReadOwner | QFile::ExeOwner));
        const QString toolkit = shop.scratch.path(u"cuda"_s);

        gui::Session session;
        session.choosePython(shop.python);
        session.changeSettings([&](Settings &settings) { settings.cudaFolders << toolkit; });
        session.detect();
        QTRY_VERIFY_WITH_TIMEOUT(session.machine(), 90'000);
        const QList<CudaToolkit> found = session.machine()->cuda;
        QVERIFY(std::ranges::any_of(found, [&](const CudaToolkit &one) { return one.path == toolkit; }));
    }
};

TW_TEST(RetriesTest)
#include "tst_retries.moc"
