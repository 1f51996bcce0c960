#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/knowledge/cause_file.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/core/diagnosis/log_variants.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringEncoder>

#include <algorithm>

using namespace tw;
using namespace tw::test;

/// Holds every built-in cause file to docs/causes.md.
class CausesTest : public QObject
{
    Q_OBJECT

    struct Sample
    {
        QString cause;
        QStringList lines;
    };

    static QStringList builtInIds()
    {
        QStringList ids;
        for (const QString &path : filesIn(u":/causes"_s, u"*.json"_s))
            ids << QFileInfo(path).baseName();
        return ids;
    }

    static void addCauseRows()
    {
        QTest::addColumn<QString>("id");
        for (const QString &id : builtInIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    static void addCodePageRows()
    {
        QTest::addColumn<QString>("codePage");
        for (const QString &codePage : legacyCodePages())
            QTest::newRow(qPrintable(codePage)) << codePage;
    }

    static QString pathOf(const QString &id) { return u":/causes/%1.json"_s.arg(id); }

    static Json listOf(const QString &id, const char *key)
    {
        return valueOrAbort(readJsonFile(pathOf(id))).value(key, Json::array());
    }

    static QList<QStringList> logsOf(const QString &id, const char *key)
    {
        QList<QStringList> logs;
        for (const Json &log : listOf(id, key)) {
            logs.emplace_back();
            for (const Json &line : log)
                logs.last() << QString::fromStdString(line.get<std::string>());
        }
        return logs;
    }

    static QList<Sample> allSamples()
    {
        QList<Sample> samples;
        for (const QString &id : builtInIds()) {
            for (const QStringList &lines : logsOf(id, "samples"))
                samples.append({.cause = id, .lines = lines});
        }
        return samples;
    }

    static QString idOfRule(const QString &id, int index) { return u"%1-rule-%2"_s.arg(id).arg(index); }

    /// The built-in causes, and beside them one for each of their rules, which has only that rule.
    static Knowledge withEachRuleApart()
    {
        const FreshHome home;
        for (const QString &id : builtInIds()) {
            int index = 0;
            for (const Json &rule : listOf(id, "rules")) {
                const QString ruleId = idOfRule(id, index++);
                const Json cause{{"format", 1},
                                 {"id", ruleId.toStdString()},
                                 {"title", "One rule"},
                                 {"explanation", "It stands alone."},
                                 {"rules", Json::array({rule})}};
                writeOrAbort(dataPath(u"causes/%1.json"_s.arg(ruleId)), jsonBytes(cause));
            }
        }
        return Knowledge::load();
    }

    /// The ids of the rules that find their cause in one of its samples.
    const QStringList &rulesWithASample(const QString &id)
    {
        if (!m_rulesApart)
            m_rulesApart = withEachRuleApart();
        if (!m_rulesWithASample.contains(id)) {
            for (const QStringList &sample : logsOf(id, "samples"))
                m_rulesWithASample[id] << causeIdsOf(diagnosed(*m_rulesApart, plainLog(sample)));
        }
        return m_rulesWithASample[id];
    }

    /// A file says that only the words tell its cause by listing the sample, with "?" for them, as a near miss.
    static bool needsItsLetters(const Sample &sample)
    {
        static const QRegularExpression lettersAndGaps(u"[^!-~]|\\?"_s);
        const auto rest = [](const QStringList &lines) { return lines.join(u' ').remove(lettersAndGaps); };
        return std::ranges::any_of(logsOf(sample.cause, "nearMisses"),
                                   [&](const QStringList &miss) { return rest(miss) == rest(sample.lines); });
    }

    /// Whether one of the cause's patterns begins with "^", which a log without line breaks cannot satisfy.
    static bool looksAtLineStarts(const QString &id) { return jsonBytes(listOf(id, "rules")).contains("\"^"); }

    static QString describeChange(const Sample &sample, const Finding &found)
    {
        return u"%1 became [%2]: %3"_s.arg(sample.cause, found.id, sample.lines.first().left(120));
    }

    static QString causesAsText(const Diagnosis &diagnosis)
    {
        return QString::fromUtf8(jsonBytes(diagnosisToJson(diagnosis).at("causes")));
    }

    Finding firstFindingIn(const QByteArray &log) const { return diagnosed(m_knowledge, log).causes.value(0); }

    Knowledge m_knowledge;
    std::optional<Knowledge> m_rulesApart;
    QMap<QString, QStringList> m_rulesWithASample;

private slots:
    void initTestCase() { m_knowledge = Knowledge::load(); }

    void everyFileLoadsAndEveryFixExists() { QCOMPARE(m_knowledge.problems().join(u'\n'), QString()); }

    void logSignsAreValid()
    {
        const QString path = u":/log-signs.json"_s;
        TW_VERIFY_OK(parseLogSigns(readFile(path).valueOr({}), path, PatternCheck::Now));
    }

    void isWellFormed_data() { addCauseRows(); }

    void isWellFormed()
    {
        QFETCH(QString, id);
        const Result<Cause> cause = parseCause(readFile(pathOf(id)).valueOr({}), id, PatternCheck::Now);
        TW_VERIFY_OK(cause);
        QCOMPARE(cause->id, id);
        QCOMPARE(placeholdersOf(cause->title + cause->explanation), QStringList());
        for (const QString &other : cause->outranks)
            QVERIFY2(m_knowledge.causeIds().contains(other), qPrintable(other));
    }

    void everyRuleHasASample_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("index");
        for (const QString &id : builtInIds()) {
            const int count = int(listOf(id, "rules").size());
            for (int index = 0; index < count; ++index)
                QTest::addRow("%s rules[%d]", qPrintable(id), index) << id << index;
        }
    }

    void everyRuleHasASample()
    {
        QFETCH(QString, id);
        QFETCH(int, index);
        QVERIFY2(rulesWithASample(id).contains(idOfRule(id, index)),
                 ("No sample of its file matches " + listOf(id, "rules").at(index).dump()).c_str());
    }

    void samplesGiveItAndNearMissesDoNot_data() { addCauseRows(); }

    void samplesGiveItAndNearMissesDoNot()
    {
        QFETCH(QString, id);
        QStringList faults;
        for (const QStringList &sample : logsOf(id, "samples")) {
            const QStringList found = causeIdsOf(diagnosed(m_knowledge, plainLog(sample)));
            if (found.value(0) != id)
                faults << u"sample gave [%1]: %2"_s.arg(found.join(u' '), sample.first());
        }
        for (const QStringList &miss : logsOf(id, "nearMisses")) {
            if (causeIdsOf(diagnosed(m_knowledge, plainLog(miss))).contains(id))
                faults << u"near miss gave it: "_s + miss.first();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void samplesSurvive_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < logVariants().size(); ++index)
            QTest::newRow(logVariants().at(index).name) << index;
    }

    void samplesSurvive()
    {
        QFETCH(int, index);
        const LogVariant variant = logVariants().at(index);
        QStringList faults;
        for (const Sample &sample : allSamples()) {
            const Finding found = firstFindingIn(variant.make(sample.lines));
            if (found.id == sample.cause)
                continue;
            const bool needsLineBreaks = sample.lines.size() > 1 && looksAtLineStarts(sample.cause);
            const bool admitsIt = found.id.isEmpty() || found.id == incompleteCauseId || found.id == unknownCauseId;
            if (!variant.losesLineBreaks || !needsLineBreaks || !admitsIt)
                faults << describeChange(sample, found);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void samplesSurviveLostLetters_data() { addCodePageRows(); }

    void samplesSurviveLostLetters()
    {
        QFETCH(QString, codePage);
        if (!canWriteCodePage(codePage))
            QSKIP("This Qt was built without ICU.");
        QStringList faults;
        bool triedAny = false;
        for (const Sample &sample : allSamples()) {
            const std::optional<QByteArray> log = savedInCodePage(sample.lines, codePage);
            if (!log)
                continue;
            triedAny = true;
            const Finding found = firstFindingIn(*log);
            if (found.id == sample.cause)
                continue;
            if (found.id.isEmpty() || found.confidence != Confidence::Possible || !needsItsLetters(sample))
                faults << describeChange(sample, found);
        }
        QVERIFY2(triedAny, "No sample is in a language of this code page.");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aNamedCodePageLosesNothing_data() { addCodePageRows(); }

    void aNamedCodePageLosesNothing()
    {
        QFETCH(QString, codePage);
        if (!canWriteCodePage(codePage))
            QSKIP("This Qt was built without ICU.");
        const Result<LogEncoding> encoding = logEncodingNamed(codePage);
        TW_VERIFY_OK(encoding);
        for (const Sample &sample : allSamples()) {
            std::optional<QByteArray> log = savedInCodePage(sample.lines, codePage);
            if (!log)
                continue;
            QBuffer device(&*log);
            QVERIFY(device.open(QIODevice::ReadOnly));
            const Result<Diagnosis> named = diagnoseDevice(device, sample.cause, *encoding, m_knowledge);
            TW_VERIFY_OK(named);
            QVERIFY(!named->lostLetters);
            QCOMPARE(causesAsText(*named), causesAsText(diagnosed(m_knowledge, plainLog(sample.lines))));
        }
    }

    /// Read as UTF-8, such a log keeps its ASCII, and each other letter turns into any two bytes, even a line break.
    void utf16WithoutAMarkNeverMisleads()
    {
        QStringList faults;
        for (const Sample &sample : allSamples()) {
            const QString text = sample.lines.join(u"\r\n");
            const Finding found = firstFindingIn(QStringEncoder(QStringEncoder::Utf16LE).encode(text));
            const bool isAscii = text.toUtf8().size() == text.size();
            if (found.id != sample.cause && (isAscii || found.confidence == Confidence::Certain))
                faults << describeChange(sample, found);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

TW_TEST(CausesTest)
#include "tst_causes.moc"
