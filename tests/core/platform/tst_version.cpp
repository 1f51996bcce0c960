#include "core/base/version.h"
#include "tests/support/suite.h"

using namespace tw;

class VersionTest : public QObject
{
    Q_OBJECT

private slots:
    void condition_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<bool>("met");
        QTest::newRow("inside a range") << "2.10.0+cu128"
                                        << ">=2.10,<2.12" << true;
        QTest::newRow("numbers, not text") << "2.9.1"
                                           << ">=2.10" << false;
        QTest::newRow("a nightly counts as its release") << "2.12.0.dev20260301"
                                                         << "<2.12" << false;
        QTest::newRow("to the clause's precision") << "12.9.1"
                                                   << "<=12.9" << true;
        QTest::newRow("a patch is not above its minor") << "12.9.1"
                                                        << ">12.9" << false;
        QTest::newRow("a word") << "windows"
                                << "windows" << true;
        QTest::newRow("not a word") << "linux"
                                    << "!=windows" << true;
        QTest::newRow("a word has no order") << "cpu"
                                             << ">=12" << false;
        QTest::newRow("either") << "13.0"
                                << "==11.8|>=13" << true;
    }

    void condition()
    {
        QFETCH(QString, value);
        QFETCH(QString, condition);
        QTEST(meetsCondition(value, condition), "met");
    }

    void unknownFactIsNeitherTrueNorFalse()
    {
        const Facts facts{{u"cuda"_s, u"12.8"_s}};
        QCOMPARE(meetsConditions(facts, {{u"cuda"_s, u">=12"_s}}), Truth::Yes);
        QCOMPARE(meetsConditions(facts, {{u"cuda"_s, u">=12"_s}, {u"torch"_s, u">=2"_s}}), Truth::Unknown);
        QCOMPARE(meetsConditions(facts, {{u"cuda"_s, u">=13"_s}, {u"torch"_s, u">=2"_s}}), Truth::No);
    }
};

TW_TEST(VersionTest)
#include "tst_version.moc"
