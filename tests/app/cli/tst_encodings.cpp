#include "tests/support/programs.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class EncodingsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_log = "a.cu(3): fatal error C1083: " + QByteArray::fromHex("cedeb7a8b4f2bfaa")
                             + ": 'Python.h': No such file or directory\r\n";
    const QString m_words = u"无法打开"_s;
    Scratch m_scratch;
    QString m_file = m_scratch.write(u"chinese.log"_s, m_log);

private slots:
    void lostLettersAreToldWithTheRemedy()
    {
        const CliRun json = runCli({u"diagnose"_s, m_file, u"--json"_s});
        QCOMPARE(json.at("/causes/0/id"), u"python-headers-missing");
        QVERIFY(json.json().value("lostLetters", false));
        TW_VERIFY_CONTAINS(json.at("/notes/0"), u"--encoding");
        TW_VERIFY_CONTAINS(runCli({u"diagnose"_s, m_file}).output, u"--encoding");
        TW_VERIFY_CONTAINS(runCli({u"report"_s, u"--log"_s, m_file}).errors, u"--encoding");
    }

    void aNamedEncodingBringsThemBack()
    {
        for (const QString &source : {m_file, u"-"_s}) {
            const CliRun run = runCli({u"diagnose"_s, source, u"--encoding"_s, u"gbk"_s, u"--json"_s}, m_log);
            TW_VERIFY_CONTAINS(run.at("/causes/0/evidence/0/text"), m_words);
            QVERIFY(!run.json().contains("lostLetters") && !run.json().contains("notes"));
        }
    }

    void aReportHoldsTheDecodedLog()
    {
        const CliRun run = runCli({u"report"_s, u"--log"_s, m_file, u"--encoding=cp936"_s, u"--format=json"_s});
        TW_VERIFY_CONTAINS(run.at("/log"), m_words);
    }

    void anUnknownNameIsRefused()
    {
        const CliRun run = runCli({u"diagnose"_s, m_file, u"--encoding"_s, u"klingon"_s});
        TW_VERIFY_EXIT(run, 2);
        TW_VERIFY_CONTAINS(run.errors, u"klingon");
        TW_VERIFY_CONTAINS(run.errors, u"Shift_JIS");
    }
};

TW_TEST(EncodingsTest)
#include "tst_encodings.moc"
