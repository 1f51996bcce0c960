#include "core/build/build_log.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class BuildLogTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheToolsInTheirCodePage_data()
    {
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<QString>("onDisk");
        QTest::newRow("straight from the compiler") << "Ung\x81ltig"_ba << u"Ungültig"_s;
        QTest::newRow("escaped by pip") << R"(Ung\x81ltig)"_ba << uR"(Ung\x81ltig)"_s;
        QTest::newRow("from Python") << u"Ungültig"_s.toUtf8() << u"Ungültig"_s;
    }

    void readsTheToolsInTheirCodePage()
    {
        QFETCH(QByteArray, printed);
        QFETCH(QString, onDisk);
        const QByteArray start = R"(C:\Users\xcao\a.cu(3): error C2999: )";
        const Scratch scratch;
        scratch.write(u"printed"_s, start + printed);
        BuildLog log(Knowledge::load(), {}, {}, 850);
        TW_VERIFY_OK(log.open(scratch.path(u"build.log"_s)));
        const QString print = u"import sys; sys.stdout.buffer.write(open('printed', 'rb').read())"_s;
        QVERIFY(log.run({plainPython(), {u"-c"_s, print}, scratch.path()}).succeeded());
        TW_VERIFY_CONTAINS(QString::fromUtf8(scratch.read(u"build.log"_s)), QString::fromUtf8(start) + onDisk);
        QCOMPARE(log.diagnoseFailure().causes.value(0).evidence.value(0).text,
                 QString::fromUtf8(start) + u"Ungültig"_s);
    }
};

TW_TEST(BuildLogTest)
#include "tst_build_log.moc"
