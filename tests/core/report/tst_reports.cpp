#include "core/base/logging.h"
#include "core/report/report.h"
#include "core/store/own_log.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

Q_DECLARE_METATYPE(tw::ReportFormat)

class ReportsTest : public QObject
{
    Q_OBJECT

    static QByteArray failure()
    {
        return "C:/Users/kestrel/torch/include/c10/cuda/CUDACachingAllocator.h(99): error: invalid combination of type specifiers\n"
               "    StreamSegmentSize(cudaStream_t s, bool char, size_t sz)\n";
    }

    Report reportOf(const QByteArray &log) const
    {
        return openLogOrReport(m_scratch.write(u"build.log"_s, log), m_scratch.path(), m_knowledge).valueOr({});
    }

    QString render(const Report &report, ReportFormat format, bool fullLog = false) const
    {
        return renderReport(report, {.format = format, .fullLog = fullLog}, m_knowledge).valueOr({});
    }

    static void addFormats()
    {
        QTest::addColumn<ReportFormat>("format");
        QTest::newRow("Markdown") << ReportFormat::Markdown;
        QTest::newRow("HTML") << ReportFormat::Html;
        QTest::newRow("JSON") << ReportFormat::Json;
    }

    Scratch m_scratch;
    Knowledge m_knowledge = Knowledge::load();

private slots:
    void tellsOfABuildWithoutPersonalDetails_data() { addFormats(); }

    void tellsOfABuildWithoutPersonalDetails()
    {
        QFETCH(ReportFormat, format);
        const Report logged = reportOf(failure());
        BuildRecord record;
        record.name = u"demo"_s;
        record.source = u"https://kestrel:hunter2@example.org/demo.git"_s;
        record.outcome = BuildRecord::Outcome::Failed;
        record.machine.msvc = {{u"14.44.35207"_s}};
        record.machine.pythons = {{u"C:/Users/kestrel/venv/python.exe"_s, u"3.12.10"_s}};
        Attempt attempt;
        attempt.fixes = {u"define-lean-and-mean"_s};
        attempt.environment = attempt.choices.adjustments.setVariables = {{u"INDEX_TOKEN"_s, u"hunter2"_s}};
        attempt.commands = {u"python -m pip wheel"_s};
        attempt.log = logged.log;
        attempt.diagnosis = logged.diagnosis;
        record.attempts = {attempt};
        const QString text = render(reportOfBuild(record), format);
        for (const QStringView part :
             std::initializer_list<QStringView>{u"windows-small-macro", u"invalid combination", u"define-lean-and-mean",
                                                u"14.44.35207", u"3.12.10", u"pip wheel"})
            TW_VERIFY_CONTAINS(text, part);
        QVERIFY2(!text.contains(u"kestrel") && !text.contains(u"hunter2"), qPrintable(text));
    }

    void canBeDiagnosedAgain_data() { addFormats(); }

    void canBeDiagnosedAgain()
    {
        QFETCH(ReportFormat, format);
        const QByteArray hostile = "```` </pre><script>alert(1)</script> &amp; <!-- torchwright-log -->\n";
        const QString text = render(reportOf(hostile + failure()), format, true);
        const Report reopened = reportOf(text.toUtf8().replace("\n", "\r\n"));
        QCOMPARE(reopened.diagnosis.causes.value(0).id, u"windows-small-macro");
        QCOMPARE(reopened.diagnosis.causes.value(0).evidence.value(0).line, 2);
        QVERIFY(m_scratch.read(u"report.log"_s).startsWith(hostile));
    }

    void keepsACauseThatNoLogShows_data() { addFormats(); }

    void keepsACauseThatNoLogShows()
    {
        QFETCH(ReportFormat, format);
        Report report;
        report.diagnosis.causes = {{u"torch-cpu-only"_s, Confidence::Certain}};
        QCOMPARE(reportOf(render(report, format).toUtf8()).diagnosis.causes.value(0).id, u"torch-cpu-only");
    }

    void textStaysText()
    {
        Report report = reportOf("error: <img src=x>\n```\n</details>\n");
        report.build = BuildRecord{};
        report.build->name = u"<b>[x](y)|`@all`"_s;
        const QString html = render(report, ReportFormat::Html);
        TW_VERIFY_CONTAINS(html, u"&lt;img src=x&gt;");
        QVERIFY2(!html.contains(u"<img") && !html.contains(u"<b>"), qPrintable(html));
        const QString markdown = render(report, ReportFormat::Markdown);
        TW_VERIFY_CONTAINS(markdown, uR"(## &lt;b&gt;\[x\](y)&#124;&#96;&#64;all&#96;)");
        TW_VERIFY_CONTAINS(markdown, u"````text\nerror: <img src=x>\n```\n</details>\n````\n");
    }

    void markdownFitsAnIssueAndKeepsTheEvidence_data()
    {
        QTest::addColumn<QByteArray>("filler");
        QTest::newRow("many lines") << "copying a file of the package\n"_ba.repeated(5000);
        QTest::newRow("long lines") << ("-Ifolder "_ba.repeated(3000) + '\n').repeated(8);
        QTest::newRow("lines that grow when redacted") << "/home/a /home/b /home/c\n"_ba.repeated(3000);
        QTest::newRow("backticks") << "`"_ba.repeated(30'000) + '\n';
    }

    void markdownFitsAnIssueAndKeepsTheEvidence()
    {
        QFETCH(QByteArray, filler);
        const QString text =
            render(reportOf(filler + failure() + filler + "the very end\n"), ReportFormat::Markdown, true);
        QVERIFY(text.size() < 65'000);
        TW_VERIFY_CONTAINS(text.section(u"torchwright-log"_s, 1), u"invalid combination");
        TW_VERIFY_CONTAINS(text, u"the very end");
    }

    void attachedLogIsRedacted()
    {
        const QString log = m_scratch.write(u"whole.log"_s, "built by kestrel\r\n" + failure());
        TW_VERIFY_OK(saveRedactedLog(log, m_scratch.path(u"shared.log"_s)));
        QCOMPARE(m_scratch.read(u"shared.log"_s), "built by [user]\n" + failure().replace("kestrel", "[user]"));
    }

    void attachedLogIsRefused_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("message");
        QTest::newRow("there is none") << QString() << "has no log";
        QTest::newRow("it has been cleared") << m_scratch.path(u"gone.log"_s) << "does not exist";
        QTest::newRow("it is the target") << m_scratch.path(u"target.log"_s) << "its own log";
    }

    void attachedLogIsRefused()
    {
        QFETCH(QString, log);
        QFETCH(QString, message);
        const Status saved = saveLogOfReport({.log = log}, m_scratch.write(u"target.log"_s, failure()), m_knowledge);
        QVERIFY(!saved);
        TW_VERIFY_CONTAINS(saved.error().message, message);
        QCOMPARE(m_scratch.read(u"target.log"_s), failure());
    }

    void usersPatternsAndStyleApply()
    {
        const Scratch folder;
        folder.write(u"redaction.json"_s, R"({"format": 1, "secrets": ["StreamSegment[A-Za-z]+"]})");
        folder.write(u"report.css"_s, "p { color: teal }");
        const Knowledge knowledge = m_knowledge.withFolder(folder.path());
        const Report report = reportOf(failure());
        const QString html = valueOrAbort(renderReport(report, {.format = ReportFormat::Html}, knowledge));
        TW_VERIFY_CONTAINS(html, u"color: teal");
        QVERIFY2(!html.contains(u"StreamSegment"), qPrintable(html));
        TW_VERIFY_OK(saveLogOfReport(report, folder.path(u"new/shared.log"_s), knowledge));
        QVERIFY(folder.read(u"new/shared.log"_s).contains("[removed](cudaStream_t"));
    }

    void tellsOfTorchwrightItself_data() { addFormats(); }

    void tellsOfTorchwrightItself()
    {
        QFETCH(ReportFormat, format);
        const FreshHome home;
        TW_VERIFY_CONTAINS(render(reportOfTorchwright(), format), QString::fromLatin1(qVersion()));

        const OwnLog log;
        for (int line = 0; line < 100; ++line)
            qCInfo(appLog).noquote() << u"filler "_s.repeated(150);
        qCWarning(appLog) << "C:/Users/kestrel/x cannot fetch https://bot:hunter2@example.org/demo.git";
        const QString text = render(reportOfTorchwright(), format);
        TW_VERIFY_CONTAINS(text, u"C:/Users/[user]/x cannot fetch https://example.org/demo.git");
        QVERIFY(format != ReportFormat::Markdown || text.size() < 65'000);
    }

    void newIssuePageGetsTheTitle()
    {
        Report report;
        QVERIFY(!newIssueUrl(report, m_knowledge).isValid());
        report.build = BuildRecord{};
        report.build->name = u"a&b"_s;
        report.build->outcome = BuildRecord::Outcome::Failed;
        report.build->issuesUrl = u"https://example.org/issues/new"_s;
        QCOMPARE(newIssueUrl(report, m_knowledge).toEncoded(),
                 "https://example.org/issues/new?title=a%26b%3A%20Failed");
    }
};

TW_TEST(ReportsTest)
#include "tst_reports.moc"
