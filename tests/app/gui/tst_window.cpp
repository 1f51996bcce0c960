#include "app/gui/advice/fix_review.h"
#include "app/gui/kit/theme.h"
#include "core/platform/files.h"
#include "core/project/guide.h"
#include "core/store/store.h"
#include "tests/app/gui-support/driver.h"

#include <QAccessible>

#include <QScrollArea>
#include <QScrollBar>

using namespace tw;
using namespace tw::test;

class WindowTest : public QObject
{
    Q_OBJECT

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << u"en"_s;
        QTest::newRow("German") << u"de"_s;
    }

    /// Every control on show has a name for a screen reader and is reached by Tab, and no page is cut off.
    static void verifyUsable(Driver &user)
    {
        TW_STEP(user, settles());
        QTest::qWait(20);
        QSet<const QWidget *> reached;
        for (int press = 0; press < 60; ++press) {
            QTest::keyClick(&user.window(), Qt::Key_Tab);
            reached << user.window().focusWidget();
        }
        for (QWidget *widget : user.window().findChildren<QWidget *>()) {
            if (const auto *area = qobject_cast<QScrollArea *>(widget); area && area->isVisible())
                QCOMPARE(area->horizontalScrollBar()->maximum(), 0);
            if (!widget->isVisible() || !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus))
                continue;
            const QByteArray name = widget->objectName().toUtf8();
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     name.constData());
            // Of a set of options Tab reaches one, and the arrow keys the rest.
            QVERIFY2(reached.contains(widget) || widget->property("autoExclusive").toBool(), name.constData());
        }
    }

private slots:
    void checkMySetupFindsThatTorchIsMissing_data() { addLanguages(); }

    void checkMySetupFindsThatTorchIsMissing()
    {
        QFETCH(QString, language);
        Driver user(settingsFor(plainPython(), language));
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, find(u"verdict"_s));
        TW_STEP(user, sees(Tr::tr("Some things need fixing.")));
        QVERIFY(!user.has(u"part:python/showFix"_s));
        TW_STEP(user, click(u"part:torch/showFix"_s));
        TW_STEP(user, find(u"cause:torch-missing"_s));
        user.screenshot(u"check-no-torch-"_s + language);
    }

    void everyGuideComesToAnEnd_data() { addLanguages(); }

    void everyGuideComesToAnEnd()
    {
        QFETCH(QString, language);
        Driver user(settingsFor(plainPython(), language));
        int answers = 0;
        for (const Symptom &symptom : listSymptoms()) {
            TW_STEP(user, click(u"guide:"_s + symptom.id));
            TW_STEP(user, sees(symptom.title));
            while (QTest::qWaitFor([&] { return user.has(u"answer"_s) || user.has(u"conclusion"_s); }, 90'000)
                   && user.has(u"answer"_s)) {
                ++answers;
                TW_STEP(user, click(u"answer"_s));
            }
            QVERIFY2(user.has(u"conclusion"_s), qPrintable(symptom.id));
            user.screenshot(u"guide-%1-%2"_s.arg(symptom.id, language));
            TW_STEP(user, click(u"goHome"_s));
        }
        QVERIFY(answers > 0);
    }

    void fixWithALicenceNeedsConsent()
    {
        Driver user(settingsFor(plainPython()));
        FixOffer offer;
        offer.fix.scope = FixInfo::Scope::Disk;
        offer.preview =
            FixPreview{u"Downloads a toolkit."_s, {}, {}, u"Example Licence"_s, u"https://example.org/licence"_s};
        int agreed = 0;
        const auto review = [&] { gui::reviewFix(&user.window(), offer, {}, u"Go"_s, [&agreed] { ++agreed; }); };
        review();
        TW_STEP(user, sees(u"Example Licence"_s));
        QVERIFY(!user.has(u"agree"_s));
        TW_STEP(user, click(u"licence"_s));
        user.screenshot(u"licence"_s);
        TW_STEP(user, click(u"cancel"_s));
        QCOMPARE(agreed, 0);
        review();
        TW_STEP(user, click(u"licence"_s));
        TW_STEP(user, click(u"agree"_s));
        QCOMPARE(agreed, 1);
    }

    void pagesSuitASmallScreenAndTheKeyboard_data()
    {
        addLanguages();
        QTest::newRow("Russian") << u"ru"_s;
    }

    void pagesSuitASmallScreenAndTheKeyboard()
    {
        QFETCH(QString, language);
        Driver user(settingsFor(plainPython(), language));
        // What is left of 1920 by 1080 at 200 %.
        user.window().resize(960, 500);
        const QStringList tour{u"goChanges"_s, u"goStorage"_s, u"goSettings"_s, u"goHome"_s, u"explain"_s,
                               u"goHome"_s,    u"check"_s,     u"goHome"_s,     u"build"_s,  u"recipe:sageattention"_s,
                               u"next"_s,      u"next"_s,      u"next"_s};
        int stop = 0;
        for (const QString &name : tour) {
            TW_STEP(user, click(name));
            verifyUsable(user);
            user.screenshot(u"small-%1-%2"_s.arg(language).arg(++stop));
            QVERIFY2(user.window().minimumSizeHint().width() <= 960, qPrintable(name));
        }
    }

    void droppedFolderFindsItsPython()
    {
        Driver user(settingsFor({}));
        user.dropFile(QFileInfo(plainPython()).absolutePath());
        TW_STEP(user, find(u"verdict"_s));
        QTRY_COMPARE(QFileInfo(loadSettings()->python).absolutePath(), QFileInfo(plainPython()).absolutePath());
    }

    void folderWithoutPythonKeepsTheChoice()
    {
        const Scratch scratch;
        Driver user(settingsFor(plainPython()));
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, find(u"verdict"_s));
        user.dropFile(scratch.path());
        TW_STEP(user, find(u"error"_s));
        TW_VERIFY_CONTAINS(user.text(), nativePath(scratch.path()));
        TW_STEP(user, sees(nativePath(plainPython())));
    }

    void languageAndThemeAreRemembered()
    {
        Driver user(settingsFor(plainPython()));
        TW_STEP(user, pick(u"theme"_s, u"dark"_s));
        TW_STEP(user, pick(u"language"_s, u"de"_s));
        TW_STEP(user, sees(u"Was möchten Sie tun?"_s));
        gui::applyTheme(u"light"_s);
        user.restart();
        QVERIFY(gui::isDarkTheme());
        QCOMPARE(loadSettings()->language, u"de");
    }

    void damagedSettingsAreNamed()
    {
        Driver user(settingsFor(plainPython()));
        TW_VERIFY_OK(
            writeFileAtomically(dataPath(u"settings.json"_s), R"({"format": "torchwright-settings", "version": 99})"));
        user.restart();
        TW_STEP(user, sees(u"settings.json"_s));
    }
};

TW_TEST(WindowTest)
#include "tst_window.moc"
