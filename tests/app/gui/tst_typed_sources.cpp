#include "tests/app/gui-support/driver.h"
#include "tests/support/mirrors.h"
#include "tests/support/workshop.h"

#include <QPlainTextEdit>

using namespace tw;
using namespace tw::test;

class TypedSourcesTest : public QObject
{
    Q_OBJECT

    static void goToReview(Driver &user)
    {
        for (int step = 0; step < 3; ++step)
            TW_STEP(user, click(u"next"_s));
    }

private slots:
    void nameIsLookedUpOnlyOnRequest()
    {
        Workshop shop;
        shop.publish(u"sheep"_s);
        shop.server.serve(u"/pypi/sheep/json"_s, "{'info': {'summary': 'Counts <b>sheep</b>', 'author': 'A. Stranger', "
                                                 "'home_page': 'https://example.org/sheep'}}"_ba.replace('\'', '"'));
        Driver user(settingsFor(shop.python));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, type(u"source"_s, u"python.exe -m pip install --user --no-deps sheep"_s));
        TW_STEP(user, find(u"lookUp"_s));
        user.screenshot(u"look-up"_s);
        QVERIFY(shop.server.requests().isEmpty());
        QVERIFY(!user.has(u"next"_s));
        TW_STEP(user, click(u"lookUp"_s));
        TW_STEP(user, sees(u"A. Stranger"_s));
        user.screenshot(u"whose-project"_s);
        goToReview(user);
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"success"_s));
        QCOMPARE(shop.valueOf(u"sheep"_s), u"published"_s);
    }

    void droppedWheelIsJudged()
    {
        const Workshop shop;
        const QByteArray bytes = wheelBytes(u"sheep"_s, u"1.0"_s, {{u"sheep.py"_s, "VALUE = 7"}});
        Driver user(settingsFor(shop.python));
        user.dropFile(shop.scratch.write(u"sheep-1.0-cp27-cp27m-win32.whl"_s, bytes));
        goToReview(user);
        TW_STEP(user, find(u"cause:wheel-not-supported"_s));
        user.screenshot(u"wheel-misfit"_s);
        QVERIFY(!user.has(u"next"_s));
        QVERIFY(!user.has(u"fix"_s));

        user.dropFile(shop.scratch.write(u"sheep-1.0-py3-none-any.whl"_s, bytes));
        TW_STEP(user, sees(u"py3-none-any"_s));
        goToReview(user);
        TW_STEP(user, sees(u"Ready to install"_s));
        user.screenshot(u"wheel-fits"_s);
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"success"_s));
        QCOMPARE(shop.valueOf(u"sheep"_s), u"7"_s);
    }

    void unseenSourceIsBuiltWithTheUsersVariables()
    {
        Workshop shop;
        shop.writePackage(u"sheep"_s, "os.environ['FLOCK']");
        shop.server.serve(u"/sheep.zip"_s, zipBytes({{u"top/lib/setup.py"_s, shop.scratch.read(u"sheep/setup.py"_s)}}));
        Driver user(settingsFor(shop.python));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, type(u"source"_s, shop.server.address(u"/sheep.zip"_s)));
        goToReview(user);
        TW_STEP(user, sees(u"Ready to fetch the source"_s));
        TW_STEP(user, click(u"advanced"_s));
        TW_STEP(user, find(u"variables"_s));
        user.find<QPlainTextEdit>(u"variables"_s)->setPlainText(u"FLOCK"_s);
        TW_STEP(user, sees(u"does not set a variable"_s));
        user.find<QPlainTextEdit>(u"variables"_s)->setPlainText(u"set \"OTHER=1\"\n$env:FLOCK = 'a b'\n"_s);
        TW_STEP(user, find(u"next"_s));
        user.screenshot(u"unseen-source"_s);
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"success"_s));
        QCOMPARE(shop.valueOf(u"sheep"_s), u"a b"_s);
    }
};

TW_TEST(TypedSourcesTest)
#include "tst_typed_sources.moc"
