#include "core/base/language.h"
#include "core/build/builder.h"
#include "core/report/report.h"
#include "tests/support/http_server.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

using namespace tw;
using namespace tw::test;

/// An English report does not show which language its build was made in.
class ReportLanguageTest : public QObject
{
    Q_OBJECT

    /// Without the log, whose lines are what they were.
    static QString reportText(const BuildRecord &record, ReportFormat format, bool english = true)
    {
        Report report = reportOfBuild(record);
        report.log.clear();
        return valueOrAbort(renderReport(report, {.format = format, .english = english}, Knowledge::builtIn()));
    }

private slots:
    void buildMadeInGerman_data()
    {
        QTest::addColumn<bool>("isBlocked");
        QTest::addColumn<QString>("english");
        QTest::newRow("a blocker") << true << "This Python has no torch";
        QTest::newRow("an error") << false << "the server answered 404";
    }

    void buildMadeInGerman()
    {
        QFETCH(bool, isBlocked);
        QFETCH(QString, english);
        const FreshHome home;
        const HttpServer server;
        BuildRequest request{.source = isBlocked ? u"fused-ssim"_s : server.address(u"/demo.zip"_s),
                             .python = plainPython()};
        request.choices.architectures = {u"8.6"_s};

        installLanguage(u"de"_s);
        const auto backToEnglish = qScopeGuard([] { installLanguage(u"en"_s); });
        const BuildRecord fresh = valueOrAbort(runBuild(request, Knowledge::builtIn()));
        const BuildRecord loaded = valueOrAbort(loadBuild(fresh.id));
        QVERIFY(!reportText(loaded, ReportFormat::Json, false).contains(english));
        const QString ofFresh = reportText(fresh, ReportFormat::Markdown);
        const QString ofLoaded = reportText(loaded, ReportFormat::Json);

        installLanguage(u"en"_s);
        TW_VERIFY_CONTAINS(ofFresh, english);
        TW_VERIFY_CONTAINS(ofLoaded, english);
        QCOMPARE(ofLoaded, reportText(valueOrAbort(loadBuild(fresh.id)), ReportFormat::Json));
    }

    void machineDetectedInGerman()
    {
        const Sentence problem = Tr::sentence("%1 does not exist.").arg(u"C:/Users/kestrel/nvcc.exe"_s);
        installLanguage(u"de"_s);
        const auto backToEnglish = qScopeGuard([] { installLanguage(u"en"_s); });
        BuildRecord record;
        record.machine.cuda = {{.problem = problem.text()}};
        record.machine.problemSources.insert(problem.text(), problem);
        const QString text = reportText(record, ReportFormat::Json);
        TW_VERIFY_CONTAINS(text, u"C:/Users/[user]/nvcc.exe does not exist.");
        QVERIFY2(!text.contains(u"kestrel"), qPrintable(text));
    }
};

TW_TEST(ReportLanguageTest)
#include "tst_report_language.moc"
