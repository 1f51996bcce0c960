#include "core/log/normal_form.h"
#include "core/search/prefilter.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <set>

using namespace tw;

class PrefilterTest : public QObject
{
    Q_OBJECT

private slots:
    void literals_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("needs");
        const auto row = [](const char *pattern, const char *needs) {
            QTest::newRow(pattern) << QString::fromUtf8(pattern) << QString::fromUtf8(needs);
        };
        row(R"(C1083.{0,80}'cuda\.h')", "c1083 & cuda.h");
        row("No module\\s+named ['\"]?torch", "nomodulenamedtorch");
        row("colours? wrong", "colour & wrong");
        row("first|second", "first; second");
        row("(?<tool>nvcc|cicc) died", "nvcc,cicc & nvccdied,ciccdied");
        row("(?:nvcc|.) died(?: twice)?", "died");
        row("(?<!fatal )error(?! none)", "error");
        row(R"(abc[x|)(]def\x41ghi\p{Lu}jkl{0,2})", "abc & def & ghi");
        row(R"(error C\d{4}|error D[1-8]|error E\d?|error F[1-])", "errorc#; errord#; errore; errorf");
        row("word|.+", "");
        row("(?x) word # comment", "");
    }

    void literals()
    {
        QFETCH(QString, pattern);
        QByteArrayList alternatives;
        for (const LiteralNeeds &needs : requiredLiterals(pattern)) {
            QByteArrayList choices;
            for (const LiteralChoice &choice : needs) {
                QByteArrayList literals;
                for (const Literal &literal : choice)
                    literals << literal.skeleton + (literal.next == Literal::Next::Digit ? "#" : "");
                choices << literals.join(',');
            }
            alternatives << choices.join(" & ");
        }
        QTEST(QString::fromUtf8(alternatives.join("; ")), "needs");
    }

    void aScopeIsNoLabel()
    {
        const Literal literal = requiredLiterals(u"error: ").first().first().first();
        QVERIFY(literal.isAt(skeletonOf(u"error: expected"), 0));
        QVERIFY(literal.isAt(skeletonOf(u"error: '::size' is unknown"), 0));
        QVERIFY(!literal.isAt(skeletonOf(u"Error::what"), 0));
    }

    void skeletonSurvivesNormalising()
    {
        const QString text = u" \t‘Ошибка’  “É”\u00a0C:\\\\a\\B "_s;
        QCOMPARE(normalForm(text), u"'Ошибка' \"É\" C:/a/B"_s);
        QCOMPARE(skeletonOf(normalForm(text).toLower()), skeletonOf(text));
    }

    void skeletonOfAWholeIsThatOfItsCharacters()
    {
        QString text;
        QByteArray expected;
        for (char16_t unit = 0; unit < 0x500; ++unit) {
            text += QChar(unit);
            expected += skeletonOf(text.last(1));
        }
        QCOMPARE(skeletonOf(text), expected);
        // Pieces of each length take each of the routines, and their ends.
        for (qsizetype size = 2; size < 130; ++size) {
            QByteArray joined;
            for (qsizetype at = 0; at < text.size(); at += size)
                joined += skeletonOf(text.mid(at, size));
            QCOMPARE(joined, expected);
        }
    }

    void findsWhatAPlainSearchFinds()
    {
        QRandomGenerator random(7);
        const auto letters = [&](int count) {
            QByteArray text;
            while (text.size() < count)
                text += char('a' + random.bounded(3));
            return text;
        };
        const QByteArray padding(Prefilter::padding, ' ');
        for (int round = 0; round < 50; ++round) {
            const QByteArray text = padding + letters(200 + round) + padding;
            std::vector<Prefilter::Entry> entries;
            std::set<std::pair<int, qsizetype>> expected;
            for (int id = 0; id < 12; ++id) {
                const QByteArray literal = letters(int(shortestLiteral) + id / 2);
                entries.push_back({id, {LiteralChoice{Literal{literal}}}});
                for (qsizetype at = text.indexOf(literal); at >= 0; at = text.indexOf(literal, at + 1))
                    expected.emplace(id, at);
            }
            std::set<std::pair<int, qsizetype>> found;
            Prefilter(entries, text).scan(text, [&](int id, qsizetype at) { found.emplace(id, at); });
            QVERIFY(found == expected);
        }
    }
};

TW_TEST(PrefilterTest)
#include "tst_prefilter.moc"
