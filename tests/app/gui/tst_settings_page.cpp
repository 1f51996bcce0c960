#include "core/store/network_settings.h"
#include "tests/app/gui-support/driver.h"
#include "tests/support/mirrors.h"

#include <QLineEdit>

using namespace tw;
using namespace tw::test;

class SettingsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void savesAndHidesThePassword()
    {
        const PlainNetwork network;
        Driver user(settingsFor(plainPython()));
        TW_STEP(user, click(u"goSettings"_s));
        TW_STEP(user, find(u"proxyAddress"_s));
        user.screenshot(u"settings"_s);
        TW_STEP(user, type(u"proxyAddress"_s, u"me:madeUp@gate.invalid:1"_s));
        TW_STEP(user, click(u"saveSettings"_s));
        TW_STEP(user, sees(u"Saved"_s));
        QCOMPARE(networkRoute().proxy.address.password(), u"madeUp");

        user.restart();
        TW_STEP(user, click(u"goSettings"_s));
        TW_STEP(user, type(u"mirror:huggingFace"_s, u"https://hf.invalid/"_s));
        QCOMPARE(user.find<QLineEdit>(u"proxyAddress"_s)->text(), u"http://me:***@gate.invalid:1");
        TW_STEP(user, click(u"saveSettings"_s));
        TW_STEP(user, sees(u"Saved"_s));
        QCOMPARE(valueOrAbort(loadProxyChoice()).address.password(), u"madeUp");
        QCOMPARE(valueOrAbort(loadMirrors()), (Facts{{u"huggingFace"_s, u"https://hf.invalid"_s}}));
    }

    void emptyAddressIsRefused()
    {
        const PlainNetwork network;
        Driver user(settingsFor(plainPython()));
        TW_STEP(user, click(u"goSettings"_s));
        TW_STEP(user, click(u"proxyOwn"_s));
        TW_STEP(user, click(u"saveSettings"_s));
        TW_STEP(user, sees(u"not the address of an HTTP proxy"_s));
    }

    void testsEachService()
    {
        const PlainNetwork network;
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        Driver user(settingsFor(plainPython()));
        useMirror(serveEveryService(server));
        user.restart();
        TW_STEP(user, click(u"goSettings"_s));
        TW_STEP(user, type(u"mirror:torchIndex"_s, server.address(u"/mistyped"_s)));
        TW_STEP(user, click(u"testConnection"_s));
        TW_STEP(user, find(u"failed:PyTorch"_s));
        QVERIFY(user.has(u"reached:PyPI"_s) && user.has(u"reached:NVIDIA"_s));
        user.screenshot(u"settings-tested"_s);
    }

    void variableKeepsTheDataFolder()
    {
        const Scratch scratch;
        Driver user(settingsFor(plainPython()));
        TW_STEP(user, click(u"goSettings"_s));
        TW_STEP(user, click(u"changeDataFolder"_s));
        TW_STEP(user, chooseFile(scratch.path()));
        TW_STEP(user, sees(u"TORCHWRIGHT_HOME"_s));
    }
};

TW_TEST(SettingsPageTest)
#include "tst_settings_page.moc"
