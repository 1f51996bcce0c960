#include "core/log/log_text.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace tw;

namespace {

struct LegacyLine
{
    const char *name;
    const char *hex;
    QStringView text;
};

QList<LegacyLine> legacyLines()
{
    return {
        {"Western", "4461746569206b616e6e206e69636874206765f666666e65742077657264656e",
         u"Datei kann nicht geöffnet werden"},
        {"French", "4c652066696368696572207370e963696669e92065737420696e74726f757661626c652e",
         u"Le fichier spécifié est introuvable."},
        {"Western console", "556e67816c7469676573205a65696368656e2c20477294e165206765846e64657274",
         u"Ungültiges Zeichen, Größe geändert"},
        {"Cyrillic", "cde520f3e4e0e5f2f1ff20ede0e9f2e820f3eae0e7e0ededfbe920f4e0e9eb",
         u"Не удается найти указанный файл"},
        {"Cyrillic console", "8da520e3a4a0a5e2e1ef20aee2aae0ebe2ec20e4a0a9ab20a2aaabeee7a5ada8a5",
         u"Не удается открыть файл включение"},
        {"Simplified Chinese", "cedeb7a8b4f2bfaab0fcc0a8cec4bcfe", u"无法打开包括文件"},
        {"Traditional Chinese", "a874b2cea7e4a4a3a8ecabfca977aabac0c9aed7a143", u"系統找不到指定的檔案。"},
        {"Japanese", "837483408343838b82f08a4a82af82dc82b982f18142", u"ファイルを開けません。"},
        {"Korean", "c6f7c7d420c6c4c0cfc0bb20bfad20bcf620bef8bdc0b4cfb4d92e", u"포함 파일을 열 수 없습니다."},
    };
}

QByteArray wide(QStringView text, QStringConverter::Encoding encoding = QStringConverter::Utf16LE)
{
    return QStringEncoder(encoding).encode(text);
}

QByteArray transcoded(const QByteArray &bytes)
{
    LogTranscoder transcoder;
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
        QTest::newRow("UTF-16 without") << wide(two) << two;
        QTest::newRow("UTF-16 from a blank line on") << wide(u"\r\nword 上\r\n") << u"\nword 上\n"_s;
        QTest::newRow("big-endian") << "\xFE\xFF"_ba + wide(two, QStringConverter::Utf16BE) << two;
        QTest::newRow("PowerShell appended") << "start\r\n"_ba + wide(two) << u"start\n"_s + two;
        QTest::newRow("cmd appended") << wide(two) + "running build_ext\r\nok\r\n"_ba
                                      << two + u"running build_ext\nok\n"_s;
        QTest::newRow("colours") << "\x1b[1;31merror\x1b[0m\x1b[K: x\x1b(B\n"_ba << u"error: x\n"_s;
        QTest::newRow("a link") << "\x1b]8;;file:///a\x1b\\a.cu\x1b]8;;\a\n"_ba << u"a.cu\n"_s;
        QTest::newRow("pasted colours") << u"←[31merror←[0m ←[a]\n"_s.toUtf8() << u"error ←[a]\n"_s;
        QTest::newRow("two encodings in a line")
            << u"C:\\项目\\a.cu: "_s.toUtf8() + QByteArray::fromHex("cedeb7a8b4f2bfaa")
            << u"C:\\项目\\a.cu: 无法打开\n"_s;
        const QString longLine = u"a"_s + u"文"_s.repeated(50000) + u'\n';
        QTest::newRow("a line of several pieces") << longLine.toUtf8() << longLine;
    }

    void givesCleanUtf8()
    {
        QFETCH(QByteArray, bytes);
        QTEST(QString::fromUtf8(transcoded(bytes)), "text");
    }

    void codePageIsFoundAfterAnyOther()
    {
        for (const LegacyLine &first : legacyLines()) {
            for (const LegacyLine &second : legacyLines()) {
                const QByteArray bytes = QByteArray::fromHex(first.hex) + "\nC1083: " + QByteArray::fromHex(second.hex);
                QCOMPARE(QString::fromUtf8(transcoded(bytes)), u"%1\nC1083: %2\n"_s.arg(first.text, second.text));
            }
        }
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
