#include "core/platform/codepage.h"
#include "tests/support/suite.h"

using namespace tw;

class CodePageTest : public QObject
{
    Q_OBJECT

private slots:
    void decodes_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("text");
        QTest::newRow("Western") << 1252 << "6ff66680"_ba << u"oöf€"_s;
        QTest::newRow("Cyrillic console") << 866 << "e4a0a9ab"_ba << u"файл"_s;
        QTest::newRow("Chinese") << 936 << "cec4bcfe"_ba << u"文件"_s;
        QTest::newRow("Japanese, with a backslash") << 932 << "955c5c"_ba << u"表\\"_s;
        QTest::newRow("Korean") << 949 << "c6c4c0cf"_ba << u"파일"_s;
        QTest::newRow("nothing") << 936 << QByteArray() << QString();
    }

    void decodes()
    {
        QFETCH(int, page);
        QFETCH(QByteArray, hex);
        QTEST(decodeCodePage(QByteArray::fromHex(hex), page).value_or(DecodedText{.text = u"refused"_s}).text, "text");
    }

    void tellsWhatItCannotDecode()
    {
        QVERIFY(!decodeCodePage("whole \xCE\xC4", 936).value().lostLetters);
        const DecodedText half = decodeCodePage("half \xCE", 936).value();
        QVERIFY(half.lostLetters && half.text.startsWith(u"half "));
        QVERIFY(!decodeCodePage("text", 4));
    }
};

TW_TEST(CodePageTest)
#include "tst_codepage.moc"
