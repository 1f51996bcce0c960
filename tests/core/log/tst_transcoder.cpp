#include "core/log/log_text.h"
#include "core/platform/codepage.h"
#include "core/platform/system.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace tw;

namespace {

struct LegacyLine
{
    const char *encoding;
    const char *hex;
    QStringView text;
};

QList<LegacyLine> legacyLines()
{
    return {
        {"windows-1252", "4461746569206b616e6e206e69636874206765f666666e65742077657264656e",
         u"Datei kann nicht geöffnet werden"},
        {"latin1", "4c652066696368696572207370e963696669e92065737420696e74726f757661626c652e",
         u"Le fichier spécifié est introuvable."},
        {"cp850", "556e67816c7469676573205a65696368656e2c20477294e165206765846e64657274",
         u"Ungültiges Zeichen, Größe geändert"},
        {"CP1251", "cde520f3e4e0e5f2f1ff20ede0e9f2e820f3eae0e7e0ededfbe920f4e0e9eb",
         u"Не удается найти указанный файл"},
        {"866", "8da520e3a4a0a5e2e1ef20aee2aae0ebe2ec20e4a0a9ab20a2aaabeee7a5ada8a5",
         u"Не удается открыть файл включение"},
        {"GBK", "cedeb7a8b4f2bfaab0fcc0a8cec4bcfe", u"无法打开包括文件"},
        {"big5", "a874b2cea7e4a4a3a8ecabfca977aabac0c9aed7a143", u"系統找不到指定的檔案。"},
        {"Shift_JIS", "837483408343838b82f08a4a82af82dc82b982f18142", u"ファイルを開けません。"},
        {"cp852", "6288a564", u"błąd"},
        {"ISO-8859-2", "62b3b164", u"błąd"},
        {"cp1254", "616c74fd", u"altı"},
        {"koi8-r", "c6c1cacc", u"файл"},
        {"gb18030", "cec481308436", u"文¥"},
        {"euc-kr", "c6f7c7d420c6c4c0cfc0bb20bfad20bcf620bef8bdc0b4cfb4d92e", u"포함 파일을 열 수 없습니다."},
    };
}

QByteArray wide(QStringView text, QStringConverter::Encoding encoding = QStringConverter::Utf16LE)
{
    return QStringEncoder(encoding).encode(text);
}

QByteArray transcoded(const QByteArray &bytes, const LogEncoding &encoding = {})
{
    LogTranscoder transcoder(encoding);
    const QByteArray start = transcoder.feed(bytes);
    return start + transcoder.finish();
}

} // namespace

class TranscoderTest : public QObject
{
    Q_OBJECT

private slots:
    void givesCleanUtf8_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const QString two = u"one 上 line\ntwo\n"_s;
        QTest::newRow("no last line end") << "a\nb"_ba << u"a\nb\n"_s;
        QTest::newRow("CRLF") << "a\r\n\r\nb\r\n"_ba << u"a\n\nb\n"_s;
        QTest::newRow("bare CR") << "a\r\rb\r"_ba << u"a\n\nb\n"_s;
        QTest::newRow("CRLF converted twice") << "a\r\r\nb\r\r\n"_ba << u"a\nb\n"_s;
        QTest::newRow("UTF-8 with a mark") << "\xEF\xBB\xBF"_ba + two.toUtf8() << two;
        QTest::newRow("UTF-16 with a mark") << "\xFF\xFE"_ba + wide(two) << two;
        QTest::newRow("UTF-16 without keeps its ASCII") << wide(u"\r\n\x1b[31mone\r\ntwo") << u"\none\ntwo\n"_s;
        QTest::newRow("big-endian") << "\xFE\xFF"_ba + wide(two, QStringConverter::Utf16BE) << two;
        QTest::newRow("PowerShell appended") << "start\r\n"_ba + wide(u"more\r\n") << u"start\nmore\n"_s;
        QTest::newRow("control characters") << "a\0b\x01\tc\n"_ba << u"ab\tc\n"_s;
        QTest::newRow("colours") << "\x1b[1;31merror\x1b[0m\x1b[K: x\x1b(B\n"_ba << u"error: x\n"_s;
        QTest::newRow("a link") << "\x1b]8;;file:///a\x1b\\a.cu\x1b]8;;\a\n"_ba << u"a.cu\n"_s;
        QTest::newRow("pasted colours") << u"←[31merror←[0m ←[a]\n"_s.toUtf8() << u"error ←[a]\n"_s;
        QTest::newRow("no code page is guessed") << "ge\366ffnet \xE4\nb"_ba << u"ge\uFFFDffnet \uFFFD\nb\n"_s;
        const QString longLine = u"a"_s + u"文"_s.repeated(50000) + u'\n';
        QTest::newRow("a line of several pieces") << longLine.toUtf8() << longLine;
    }

    void givesCleanUtf8()
    {
        QFETCH(QByteArray, bytes);
        QTEST(QString::fromUtf8(transcoded(bytes)), "text");
    }

    void readsANamedEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        for (const LegacyLine &line : legacyLines())
            QTest::newRow(line.encoding) << QByteArray::fromHex(line.hex) << line.text.toString();
        QTest::newRow("utf-16le") << wide(u"上 Ошибка 😀") << u"上 Ошибка 😀"_s;
        QTest::newRow("65001") << u"上"_s.toUtf8() << u"上"_s;
    }

    void readsANamedEncoding()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        constexpr int gb18030 = 54936;
        if (onWindows && QTest::currentDataTag() == "gb18030"_ba && !decodeCodePage({}, gb18030))
            QSKIP("Wine lacks this code page.");
        const Result<LogEncoding> encoding = logEncodingNamed(QString::fromLatin1(QTest::currentDataTag()));
        TW_VERIFY_OK(encoding);
        LogTranscoder transcoder(*encoding);
        QByteArray output;
        for (const char &byte : std::as_const(bytes))
            output += transcoder.feed({&byte, 1});
        QCOMPARE(QString::fromUtf8(output + transcoder.finish()), text + u'\n');
        QVERIFY(!transcoder.lostLetters());
    }

    void everyOfferedNameIsKnown()
    {
        for (const QString &name : usualEncodingNames())
            TW_VERIFY_OK(logEncodingNamed(name));
    }

    void anUnknownNameIsBadInput()
    {
        // Page 1200 is UTF-16, and 37 is EBCDIC.
        for (const QString &name : {u"klingon"_s, QString(), u"cp999"_s, u"cp1200"_s, u"cp037"_s}) {
            const Result<LogEncoding> encoding = logEncodingNamed(name);
            QVERIFY2(!encoding && encoding.error().kind == Error::Kind::BadInput, qPrintable(name));
            TW_VERIFY_CONTAINS(encoding.error().nextStep, u"cp1251"_s);
        }
    }

    void tellsOfLostLetters_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("lost");
        QTest::newRow("UTF-8") << u"Größe\n"_s.toUtf8() << false;
        QTest::newRow("lost before it reached us") << u"Gr\uFFFD\n"_s.toUtf8() << false;
        QTest::newRow("UTF-16 with a mark") << "\xFF\xFE"_ba + wide(u"Größe") << false;
        QTest::newRow("a code page") << "Gr\xF6\n and more\n"_ba << true;
        QTest::newRow("in the last byte") << "Gr\xE4"_ba << true;
        QTest::newRow("UTF-16 without a mark, which is valid UTF-8") << wide(u"a: Ошибка") << true;
    }

    void tellsOfLostLetters()
    {
        QFETCH(QByteArray, bytes);
        LogTranscoder transcoder;
        transcoder.feed(bytes);
        transcoder.finish();
        QTEST(transcoder.lostLetters(), "lost");
    }

    void anySplitGivesTheSameLines()
    {
        QByteArrayList parts{"plain text of some length",
                             "\n",
                             "\r",
                             "\r\n",
                             "\x1b[31m",
                             "\xFF\xFE",
                             "\0"_ba,
                             wide(u"wide 上\r\n"),
                             u"文é"_s.toUtf8()};
        for (const LegacyLine &line : legacyLines())
            parts << QByteArray::fromHex(line.hex);
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes;
            for (int i = 0; i < 12; ++i)
                bytes += parts[random.bounded(parts.size())].repeated(round % 100 == 0 && i == 5 ? 9000 : 1);
            LogTranscoder transcoder;
            QByteArray text;
            for (qsizetype at = 0, size = 0; at < bytes.size(); at += size) {
                size = 1 + random.bounded(bytes.size() / 20 + 1);
                text += transcoder.feed(bytes.mid(at, size));
            }
            text += transcoder.finish();
            QCOMPARE(text, transcoded(bytes));
            QVERIFY(text.isValidUtf8());
        }
    }

    void aLineComesOutAsSoonAsItEnds()
    {
        LogTranscoder transcoder;
        QCOMPARE(transcoder.feed("[1/2] c"), QByteArray());
        QCOMPARE(transcoder.feed("l\r"), "[1/2] cl\n"_ba);
        QCOMPARE(transcoder.feed("\n[2/2]"), QByteArray());
    }

    void tellsTextFromOtherFiles()
    {
        QVERIFY(looksLikeText("\x1b[31merror\x1b[0m\r\n"));
        QVERIFY(looksLikeText(wide(u"Ошибка: не удается открыть файл a.cu\r\n")));
        QVERIFY(looksLikeText("start\r\n"_ba + wide(u"appended by PowerShell")));
        QVERIFY(looksLikeText(wide(u"a.cu(3): error C1083: 无法打开包括文件\r\n")));
        QVERIFY(looksLikeText(QByteArray::fromHex("cedeb7a8b4f2bfaab0fcc0a8cec4bcfe")));
        QVERIFY(!looksLikeText("PK\x03\x04 and so on"));
        QVERIFY(!looksLikeText(QByteArray(500, '\0')));
        QByteArray noise(4000, '\0');
        QRandomGenerator random(1);
        for (char &byte : noise)
            byte = char(random.bounded(256));
        QVERIFY(!looksLikeText(noise));
    }
};

TW_TEST(TranscoderTest)
#include "tst_transcoder.moc"
