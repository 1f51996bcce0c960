#include "core/base/json.h"
#include "core/base/language.h"
#include "core/platform/files.h"
#include "core/store/settings.h"
#include "core/store/store.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace tw;
using namespace tw::test;

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void settingsOfVersion1Open_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = uR"({"format": "torchwright-settings", "version": 1, "python": "C:/测试/python.exe"})"_s;
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-8 with a BOM") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
    }

    void settingsOfVersion1Open()
    {
        QFETCH(QByteArray, bytes);
        const FreshHome home;
        writeOrAbort(dataPath(u"settings.json"_s), bytes);
        QCOMPARE(loadSettings().valueOr({}).python, u"C:/测试/python.exe");
    }

    void newerFileIsNeverOverwritten()
    {
        const FreshHome home;
        const QByteArray newer = R"({"format": "torchwright-settings", "version": 2})";
        writeOrAbort(dataPath(u"settings.json"_s), newer);
        TW_VERIFY_CONTAINS(loadSettings().error().message, u"newer");
        QVERIFY(!saveSettings({}));
        QCOMPARE(readFile(dataPath(u"settings.json"_s)).valueOr({}), newer);
    }

    void damagedFileIsKept()
    {
        const FreshHome home;
        writeOrAbort(dataPath(u"settings.json"_s), "{\"pyth");
        TW_VERIFY_CONTAINS(loadSettings().error().message, u"settings.json is damaged");
        TW_VERIFY_OK(saveSettings({u"de"_s}));
        QCOMPARE(loadSettings().valueOr({}).language, u"de");
        QCOMPARE(readFile(filesIn(dataPath(), u"*.damaged-*"_s).value(0)).valueOr({}), "{\"pyth");
    }

    void refusesWhatIsTooLargeOrTooDeep()
    {
        const Scratch scratch;
        QVERIFY(readFile(scratch.write(u"a"_s, "1234"), 4));
        TW_VERIFY_CONTAINS(readFile(scratch.path(u"a"_s), 3).error().message, u"larger than the limit");
        TW_VERIFY_CONTAINS(parseJson("["_ba.repeated(10'000) + "]"_ba.repeated(10'000), u"a"_s).error().message,
                           u"too deeply");
    }

    void picksTheSystemsLanguage_data()
    {
        QTest::addColumn<QString>("preferred");
        QTest::addColumn<QString>("language");
        QTest::newRow("a region") << "de-AT"
                                  << "de";
        QTest::newRow("Hong Kong") << "zh-HK"
                                   << "zh_TW";
        QTest::newRow("Singapore") << "zh-Hans-SG"
                                   << "zh_CN";
        QTest::newRow("the second choice") << "ca-ES es-ES"
                                           << "es";
        QTest::newRow("English first") << "en-GB ru-RU"
                                       << "en";
        QTest::newRow("none") << "fi-FI"
                              << "en";
    }

    void picksTheSystemsLanguage()
    {
        QFETCH(QString, preferred);
        QTEST(bestLanguage(preferred.split(u' ')), "language");
    }
};

TW_TEST(StoreTest)
#include "tst_store.moc"
