#include "core/report/redactor.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class RedactionTest : public QObject
{
    Q_OBJECT

    static QString redacted(const QString &text)
    {
        Redactor redactor;
        redactor.learn(text);
        return redactor.redact(text);
    }

private slots:
    void removes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("backslashes") << R"(C:\Users\kestrel\AppData)"
                                     << R"(C:\Users\[user]\AppData)";
        QTest::newRow("doubled") << R"('c:\\users\\Kestrel\\a.py')"
                                 << R"('c:\\users\\[user]\\a.py')";
        QTest::newRow("slashes") << "-IC:/Users/kestrel/inc -IC:/x"
                                 << "-IC:/Users/[user]/inc -IC:/x";
        QTest::newRow("a space") << R"(D:\Users\Red Kestrel\x)"
                                 << R"(D:\Users\[user]\x)";
        QTest::newRow("ninja's escapes") << R"(C$:\Users\Red$ Kestrel\x)"
                                         << R"(C$:\Users\[user]\x)";
        QTest::newRow("8.3") << R"(C:\Users\KESTRE~1\Temp)"
                             << R"(C:\Users\[user]\Temp)";
        QTest::newRow("Chinese") << R"(C:\Users\红隼\x by 红隼)"
                                 << R"(C:\Users\[user]\x by [user])";
        QTest::newRow("a prompt") << R"(PS C:\Users\kestrel> pip list)"
                                  << R"(PS C:\Users\[user]> pip list)";
        QTest::newRow("at the end") << R"(cd C:\Users\kestrel)"
                                    << R"(cd C:\Users\[user])";
        QTest::newRow("a URL") << "file:///C%3A%5CUsers%5CRed%20Kestrel%5Cx"
                               << "file:///C%3A%5CUsers%5C[user]%5Cx";
        QTest::newRow("WSL") << "/mnt/c/Users/kestrel/x"
                             << "/mnt/c/Users/[user]/x";
        QTest::newRow("Linux, and elsewhere") << "/home/kestrel/x /tmp/pip-of-kestrel"
                                              << "/home/[user]/x /tmp/pip-of-[user]";
        QTest::newRow("a shell prompt") << "(ai) kestrel@perch:~/x$ ping perch"
                                        << "(ai) [user]@[host]:~/x$ ping [host]";
        QTest::newRow("variables") << "USERNAME=kestrel COMPUTERNAME=PERCH"
                                   << "USERNAME=[user] COMPUTERNAME=[host]";
        QTest::newRow("a default PC name") << "on DESKTOP-4F7K2QX"
                                           << "on [host]";
        QTest::newRow("a share") << R"(at \\perch\models)"
                                 << R"(at \\[host]\models)";
        QTest::newRow("e-mail") << "<red.kestrel+ai@example.org>"
                                << "<[removed]>";
        QTest::newRow("URL password") << "https://me:p@ss@example.org/x"
                                      << "https://[removed]@example.org/x";
        QTest::newRow("URL token") << "https://example.org/?a=1&access_token=abc&b=2"
                                   << "https://example.org/?a=1&access_token=[removed]&b=2";
        QTest::newRow("secret variable") << "set HF_TOKEN=abc123"
                                         << "set HF_TOKEN=[removed]";
        QTest::newRow("secret in a dict") << "{'DB_PASSWORD': 'two words'}"
                                          << "{'DB_PASSWORD': [removed]}";
        QTest::newRow("a bare token") << u"use ghp_"_s + QString(36, u'a') << "use [removed]";
        QTest::newRow("a header") << "Authorization: Bearer abc.def"
                                  << "Authorization: Bearer [removed]";
    }

    void removes()
    {
        QFETCH(QString, text);
        QTEST(redacted(text), "expected");
    }

    void keeps_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a mangled name") << "LNK2001: ??$data_ptr@J@TensorBase@at@@QEBAPEAJXZ";
        QTest::newRow("a git address") << "git@github.com:owner/project.git git+https://example.org/a.git@v1.2";
        QTest::newRow("a compiler's token") << "error C2589: '(': illegal token on right side of '::'";
        QTest::newRow("doubled backslashes") << R"('C:\\Program Files\\NVIDIA\\bin\\nvcc.exe' ['build\\temp\\a.obj'])";
        QTest::newRow("gencode") << "-gencode=arch=compute_86,code=sm_86";
    }

    void keeps()
    {
        QFETCH(QString, text);
        QCOMPARE(redacted(text), text);
    }

    void knowsThisMachinesNames()
    {
        const ScopedVariable user("USERNAME", u"merlin"_s);
        const ScopedVariable host("COMPUTERNAME", u"EYRIE"_s);
        QCOMPARE(redacted(u"D:/Merlin/ai on eyrie"_s), u"D:/[user]/ai on [host]");
        QVERIFY(!redacted(QDir::homePath() + u"/x"_s).contains(QDir::homePath()));
    }
};

TW_TEST(RedactionTest)
#include "tst_redaction.moc"
