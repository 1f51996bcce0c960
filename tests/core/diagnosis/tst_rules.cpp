#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/core/diagnosis/log_variants.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// The cause format, tried with a user's own files.
class RulesTest : public QObject
{
    Q_OBJECT

    /// `fields` has single quotes for double ones.
    static QByteArray causeFile(const QByteArray &id, const QByteArray &fields)
    {
        QByteArray file = "{'format': 1, 'id': '" + id + "', 'title': 'Mine', 'explanation': 'Why.', " + fields + "}";
        return file.replace('\'', '"');
    }

    static Knowledge knowledgeWith(const QByteArrayList &files)
    {
        const FreshHome home;
        for (qsizetype i = 0; i < files.size(); ++i) {
            if (!writeFileAtomically(dataPath(u"causes/file%1.json"_s.arg(i)), files[i]))
                return {};
        }
        return Knowledge::load();
    }

    Knowledge m_knowledge;

private slots:
    void initTestCase()
    {
        const auto cause = [](const char *id, const QByteArray &rule, const QByteArray &rest = {}) {
            const QByteArray confidence = rule.contains("confidence") ? "" : ", 'confidence': 'likely'";
            return causeFile(id, rest + "'rules': [{" + rule + confidence + "}]");
        };
        m_knowledge = knowledgeWith({
            cause("plain", "'match': 'plain \\u0027fault\\u0027 in a/b'"),
            cause("sure", "'match': 'sure fault', 'confidence': 'certain'"),
            cause("root", "'match': 'root fault'", "'outranks': ['sure'], "),
            cause("guess", "'match': 'guess fault', 'confidence': 'possible'", "'outranks': ['sure'], "),
            cause("unless", "'match': 'unless fault', 'unless': 'harmless'"),
            cause("near", "'match': 'near fault', 'near': [{'match': '^clue$', 'before': 2, 'after': 0}]"),
            cause("far", "'match': 'far fault', 'notNear': [{'match': 'clue', 'before': 0, 'after': 1}]"),
            cause("with", "'match': 'with fault', 'with': ['first clue'], 'without': ['second clue']"),
            cause("when", "'match': 'when fault', 'when': {'cuda': '>=13'}"),
            cause("needs", "'match': 'needs fault', 'requires': {'cuda': '>=13'}"),
            cause("warned", "'match': 'warned fault', 'needsFailure': true, 'confidence': 'certain'"),
            cause("last", "'match': 'last fault', 'fallback': true"),
            cause("gap", "'match': 'gap fault.{0,80}clue', 'confidence': 'certain'"),
            cause("slow", "'match': 'slow fault (a+)+b'"),
            cause("group", "'match': 'group fault (?<count>[0-9]+)', 'when': {'count': '>=5'}"),
            cause("value", "'match': 'value fault (?<name>[a-z]+)'",
                  "'details': [{'text': '{name} in {cuda}.'}, {'text': 'Old.', 'when': {'cuda': '<12'}}], "
                  "'fixes': [{'id': 'pin-package', 'values': {'package': '{name}', 'version': '{cuda}'}}, "
                  "{'id': 'switch-cuda', 'when': {'cuda': '<12'}}, 'rerun-verbose'], "),
        });
        QCOMPARE(m_knowledge.problems().filter(u"file"_s), QStringList());
    }

    void causes_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("causes");
        const auto row = [](const char *log, const char *causes) {
            QTest::newRow(log) << QString::fromUtf8(log).replace(u'|', u'\n') << QString::fromUtf8(causes);
        };
        row("PLAIN \t ‘fault’ in a\\\\b", "plain");
        row("unless fault|sure fault|guess fault", "sure unless guess");
        row("sure fault|root fault", "root");
        row("harmless unless fault", "");
        row("[1/3] harmless [2/3] unless fault [3/3] done", "unless");
        row("clue||other|near fault", "near");
        row("clue|other|other|near fault", "");
        row("near fault|clue", "");
        row("1>clue|2>other|2>other|1>near fault", "near");
        row("far fault|clue", "");
        row("far fault|other|clue", "far");
        row("with fault", "");
        row("with fault|first clue", "with");
        row("second clue|with fault|first clue", "");
        row("when fault|needs fault", "when");
        row("when fault|needs fault|CUDA/v13.0/bin", "when needs");
        row("when fault|needs fault|CUDA/v12.9/bin", "");
        row("group fault 1|group fault 2", "");
        row("group fault 1|group fault 2|group fault 3|group fault 4|group fault 5", "group");
        row("warned fault", "");
        row("warned fault|ninja: build stopped", "warned");
        row("warned fault|guess fault|ninja: build stopped", "guess warned");
        row("last fault|ninja: build stopped", "last");
        row("last fault|KeyError: 'flavour'", "unknown");
        row("last fault|guess fault", "guess");
        row("gap fault [1/2] clue [2/2] root fault", "root gap");
        row("slow fault aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa! b|sure fault", "sure");
    }

    void causes()
    {
        QFETCH(QString, log);
        QTEST(causeIdsOf(diagnosed(m_knowledge, log.toUtf8())).join(u' '), "causes");
    }

    void everyPatternIsGuardedAndGivingUpIsTold_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::newRow("match") << "'match': 'zebra (a+)+;'"_ba;
        QTest::newRow("unless") << "'match': 'zebra', 'unless': '(a+)+;'"_ba;
        QTest::newRow("near") << "'match': 'zebra', 'near': [{'match': '(a+)+;', 'before': 60, 'after': 60}]"_ba;
        QTest::newRow("notNear") << "'match': 'zebra', 'notNear': [{'match': '(a+)+;', 'before': 60, 'after': 60}]"_ba;
        QTest::newRow("with") << "'match': 'zebra', 'with': ['zebra (a+)+;']"_ba;
        QTest::newRow("without") << "'match': 'horse', 'without': ['zebra (a+)+;']"_ba;
    }

    void everyPatternIsGuardedAndGivingUpIsTold()
    {
        QFETCH(QByteArray, rule);
        const Knowledge knowledge =
            knowledgeWith({causeFile("slow", "'rules': [{" + rule + ", 'confidence': 'likely'}]")});
        const QByteArray line = "zebra " + "a"_ba.repeated(60) + "! ;\n";
        const Diagnosis diagnosis =
            diagnosed(knowledge, "start\n" + line.repeated(2000) + "OSError: [Errno 28] No space left on device\n");
        QCOMPARE(causeIdsOf(diagnosis), QStringList{u"disk-full"_s});
        QCOMPARE(diagnosis.skimmedFrom, 2);
    }

    void aRealErrorIsFoundAmongNearMisses_data()
    {
        QTest::addColumn<QByteArray>("nearMiss");
        QTest::addColumn<int>("percent");
        for (const int percent : {0, 80, 100}) {
            QTest::addRow("wrong order, at %d%%", percent) << "clue, then gap fault\n"_ba << percent;
            QTest::addRow("another rule's neighbour is missing, at %d%%", percent) << "near fault\n"_ba << percent;
        }
    }

    void aRealErrorIsFoundAmongNearMisses()
    {
        QFETCH(QByteArray, nearMiss);
        QFETCH(int, percent);
        constexpr int lines = 40'000;
        // Few enough for the quick check to reach them all.
        const QByteArray group =
            nearMiss + "copying one more of the many harmless files of this package\n"_ba.repeated(4);
        const int before = lines * percent / 100;
        const Diagnosis diagnosis =
            diagnosed(m_knowledge, group.repeated(before) + "gap fault and clue\n" + group.repeated(lines - before));
        QCOMPARE(causeIdsOf(diagnosis), QStringList{u"gap"_s});
        QCOMPARE(diagnosis.causes.first().evidence.first().line, 5 * before + 1);
        QVERIFY(diagnosis.skimmedFrom > 0);
    }

    void skimmingDoesNotDependOnHowTheLogArrives()
    {
        const QByteArray log = "near fault\n"_ba.repeated(400'000);
        Diagnoser diagnoser(m_knowledge);
        for (qsizetype at = 0; at < log.size(); at += 100'003) {
            diagnoser.feed(log.mid(at, 100'003));
            diagnoser.current();
        }
        const qint64 skimmedFrom = diagnoser.finish().skimmedFrom;
        QVERIFY(skimmedFrom > 0);
        QCOMPARE(skimmedFrom, diagnosed(m_knowledge, log).skimmedFrom);
    }

    void detailsAndFixesFollowTheFacts()
    {
        const Finding finding = diagnosed(m_knowledge, "value fault warp").causes.value(0);
        const CauseText vague = m_knowledge.describe(finding);
        QCOMPARE(vague.details, QStringList());
        QCOMPARE(vague.fixes.size(), 2);
        QCOMPARE(vague.fixes.first().id, u"switch-cuda"_s);
        const CauseText exact = m_knowledge.describe(finding, {{u"cuda"_s, u"12.8"_s}});
        QCOMPARE(exact.details, QStringList{u"warp in 12.8."_s});
        QCOMPARE(exact.fixes.size(), 2);
        QCOMPARE(exact.fixes.first().values, Facts({{u"package"_s, u"warp"_s}, {u"version"_s, u"12.8"_s}}));
        QCOMPARE(m_knowledge.describe({u"gone"_s}).title, u"gone"_s);
    }

    void brokenFilesAreNamedAndSkipped()
    {
        const QList<std::pair<QByteArray, QString>> files{
            {"{", u"not valid JSON"_s},
            {"{\"format\": 2}", u"newer"_s},
            {causeFile("../up", "'rules': []"), u"\"id\""_s},
            {causeFile("broken", "'rule': []"), u"\"rule\" is not known"_s},
            {causeFile("broken", "'fixes': [3]"), u"\"fixes\""_s},
            {causeFile("broken", "'rules': [{'match': 'open(', 'confidence': 'likely'}]"), u"valid pattern"_s},
            {causeFile("broken", "'rules': [{'match': 'word|.+', 'confidence': 'likely'}]"), u"plain word"_s},
            {causeFile("broken", "'rules': [{'match': 'word', 'confidence': 'sure'}]"), u"rules[0].confidence"_s}};
        QByteArrayList contents;
        for (const auto &file : files)
            contents << file.first;
        const Knowledge knowledge = knowledgeWith(contents);
        for (qsizetype i = 0; i < files.size(); ++i)
            TW_VERIFY_CONTAINS(knowledge.problems().filter(u"file%1.json"_s.arg(i)).value(0), files[i].second);
        QVERIFY(!knowledge.causeIds().contains(u"broken"_s));
    }

    void ownCauseReplacesTheBuiltInOneAndLosesOnlyItsUnknownFix()
    {
        const Knowledge knowledge = knowledgeWith({causeFile("disk-full", "'fixes': ['wish', 'reduce-jobs']")});
        const CauseText text = knowledge.describe({u"disk-full"_s});
        QCOMPARE(text.title, u"Mine"_s);
        QCOMPARE(text.fixes.size(), 1);
        TW_VERIFY_CONTAINS(knowledge.problems().join(u' '), u"wish"_s);
    }
};

TW_TEST(RulesTest)
#include "tst_rules.moc"
