#include "core/base/json.h"
#include "core/knowledge/knowledge_data.h"
#include "core/log/normal_form.h"
#include "core/platform/files.h"
#include "core/search/prefilter.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <set>

using namespace tw;

class PrefilterTest : public QObject
{
    Q_OBJECT

    static std::vector<const LineTest *> builtInTests()
    {
        const Knowledge::Data &knowledge = Knowledge::builtIn().data();
        const LogSigns &signs = knowledge.signs;
        std::vector<const LineTest *> tests;
        const auto addAll = [&](const std::vector<LineTest> &more) {
            for (const LineTest &test : more)
                tests.push_back(&test);
        };
        for (const auto &entry : knowledge.causes) {
            for (const Rule &rule : entry.second.rules) {
                tests.push_back(&rule.line);
                addAll(rule.with);
                addAll(rule.without);
            }
        }
        for (const auto *list : {&signs.errors, &signs.footers, &signs.successes, &signs.starts})
            addAll(*list);
        for (const LogSigns::FactSource &source : signs.facts)
            tests.push_back(&source.line);
        return tests;
    }

    static QStringList sampleLines()
    {
        QStringList lines;
        for (const QString &path : filesIn(u":/causes"_s, u"*.json"_s)) {
            const Json cause = readJsonFile(path).valueOr(Json::object());
            for (const char *key : {"samples", "nearMisses"}) {
                for (const Json &line : cause.value(key, Json::array()).flatten()) {
                    if (line.is_string())
                        lines << QString::fromStdString(line.get<std::string>());
                }
            }
        }
        lines.removeDuplicates();
        return lines;
    }

    static std::set<int> idsPassed(const Prefilter &prefilter, const QByteArray &skeleton)
    {
        const QByteArray padding(Prefilter::padding, ' ');
        std::set<int> ids;
        prefilter.scan(padding + skeleton + padding, [&](int literal, qsizetype) {
            ids.insert(prefilter.idsOf(literal).begin(), prefilter.idsOf(literal).end());
        });
        return ids;
    }

private slots:
    void dropsNoSampleThatABuiltInPatternMatches()
    {
        const std::vector<const LineTest *> tests = builtInTests();
        std::vector<Prefilter::Entry> entries;
        for (int id = 0; id < int(tests.size()); ++id) {
            for (const LiteralNeeds &needs : tests[id]->literals)
                entries.push_back({.id = id, .needs = needs});
        }
        const QStringList lines = sampleLines();
        // With a sample of the log, the prefilter chooses other literals.
        const Prefilter general(entries, {});
        const Prefilter adapted(entries, skeletonOf(lines.join(u' ')));
        qsizetype matches = 0;
        for (const QString &line : lines) {
            const QString normal = normalForm(line);
            const QByteArray skeleton = skeletonOf(line);
            const std::set<int> passedByGeneral = idsPassed(general, skeleton);
            const std::set<int> passedByAdapted = idsPassed(adapted, skeleton);
            for (int id = 0; id < int(tests.size()); ++id) {
                if (!tests[id]->match.match(normal).hasMatch())
                    continue;
                ++matches;
                QVERIFY2(passedByGeneral.contains(id) && passedByAdapted.contains(id)
                             && holdsLiterals(skeleton, tests[id]->literals),
                         qPrintable(tests[id]->match.pattern() + u" on "_s + line));
            }
        }
        QVERIFY(matches > qsizetype(tests.size()));
    }

    void passesWhatMatchesAndDropsTheRest_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("matching");
        QTest::addColumn<QString>("other");
        const auto row = [](const char *pattern, const char *matching, const char *other) {
            QTest::newRow(pattern) << pattern << matching << other;
        };
        row(R"(C1083.{0,80}'cuda\.h')", "C1083: 'cuda.h'", "C1083: 'omp.h'");
        row("No module\\s+named ['\"]?torch", "No module named torch", "No module named numpy");
        row("colours? wrong", "colour wrong", "colours right");
        row("(?<tool>nvcc|cicc) died", "cicc died", "ptxas died");
        row("(?:nvcc|.) died(?: twice)?", "x died", "nvcc twice");
        row("Program (?:is not|n.est)", "Program n'est", "Program Files is not");
        row("(?<!fatal )error(?! none)", "error", "fatal none");
        row(R"(abc[x|)(]def\x41ghi\p{Lu}jkl{0,2})", "abc|defAghiZjk", "abc|def");
        row(R"(error C\d{4}|error E\d?)", "error E", "error Cat");
    }

    void passesWhatMatchesAndDropsTheRest()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, matching);
        QFETCH(QString, other);
        QVERIFY(matching.contains(QRegularExpression(pattern)));
        QVERIFY(holdsLiterals(skeletonOf(matching), requiredLiterals(pattern)));
        QVERIFY(!holdsLiterals(skeletonOf(other), requiredLiterals(pattern)));
    }

    void aPatternThatNeedsNoWordHasNoLiterals()
    {
        QVERIFY(requiredLiterals(u"word|.+").isEmpty());
        QVERIFY(requiredLiterals(u"(?x) word # comment").isEmpty());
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
            const Prefilter prefilter(entries, text);
            prefilter.scan(text, [&](int literal, qsizetype at) {
                for (const int id : prefilter.idsOf(literal))
                    found.emplace(id, at);
            });
            QVERIFY(found == expected);
        }
    }
};

TW_TEST(PrefilterTest)
#include "tst_prefilter.moc"
