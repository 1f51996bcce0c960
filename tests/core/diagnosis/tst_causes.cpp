#include "core/base/json.h"
#include "core/knowledge/cause_file.h"
#include "core/platform/files.h"
#include "tests/core/diagnosis/log_variants.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace tw;
using namespace tw::test;

/// Holds every built-in cause file to docs/causes.md.
class CausesTest : public QObject
{
    Q_OBJECT

    static void addCauseRows()
    {
        QTest::addColumn<QString>("id");
        for (const QString &path : filesIn(u":/causes"_s, u"*.json"_s))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << QFileInfo(path).baseName();
    }

    static QString pathOf(const QString &id) { return u":/causes/%1.json"_s.arg(id); }

    static QList<QStringList> logsOf(const QString &id, const char *key)
    {
        QList<QStringList> logs;
        for (const Json &log : readJsonFile(pathOf(id)).valueOr(Json::object()).value(key, Json::array())) {
            logs.emplace_back();
            for (const Json &line : log)
                logs.last() << QString::fromStdString(line.get<std::string>());
        }
        return logs;
    }

    Knowledge m_knowledge;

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
        QVERIFY2(cause->rules.empty() || !logsOf(id, "samples").isEmpty(), "A cause with rules needs a sample.");
        for (const QString &other : cause->outranks)
            QVERIFY2(m_knowledge.causeIds().contains(other), qPrintable(other));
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
        qsizetype count = 0;
        for (const QString &id : m_knowledge.causeIds()) {
            for (const QStringList &sample : logsOf(id, "samples")) {
                ++count;
                const QString first = causeIdsOf(diagnosed(m_knowledge, variant.make(sample))).value(0);
                if (first != id)
                    faults << u"%1 became [%2]: %3"_s.arg(id, first, sample.first().left(80));
            }
        }
        // A few rules depend on what stands alone on a line, which such a log no longer shows.
        QVERIFY2(faults.size() <= (variant.losesLineBreaks ? count / 50 : 0), qPrintable(faults.join(u'\n')));
    }
};

TW_TEST(CausesTest)
#include "tst_causes.moc"
