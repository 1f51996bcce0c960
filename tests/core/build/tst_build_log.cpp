#include "core/build/build_log.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class BuildLogTest : public QObject
{
    Q_OBJECT

private slots:
    void countsFiles_data()
    {
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<int>("done");
        QTest::addColumn<int>("total");
        const QByteArray several = "  [0/5] files to compile, extension by extension\r\n";
        QTest::newRow("before the first file") << "  [0/12] files to compile\n"_ba << 0 << 12;
        QTest::newRow("CMake looks at its globs") << "[0/12] files to compile\n[0/2] Re-checking\n"_ba << 0 << 12;
        QTest::newRow("ninja knows better") << "[0/12] files to compile\n[1/3] nvcc\n"_ba << 1 << 3;
        QTest::newRow("one run after another") << QByteArray(several + "[1/2] a\n[2/2] b\n[1/3] c\n") << 3 << 5;
        QTest::newRow("runs side by side") << QByteArray(several + "[1/2] a\n[1/3] c\n") << 2 << 5;
        QTest::newRow("more than announced") << QByteArray(several + "[1/1] a\n[1/6] b\n") << 2 << 7;
    }

    void countsFiles()
    {
        QFETCH(QByteArray, printed);
        FileCount count;
        for (const QByteArray &line : printed.split('\n'))
            count.read(line, 0);
        QTEST(count.done(), "done");
        QTEST(count.total(), "total");
    }

    void reportsTheTotalWithoutWaitingForMoreOutput()
    {
        BuildProgress last;
        BuildObserver observer;
        observer.onProgress = [&](const BuildProgress &progress) { last = progress; };
        BuildLog log(Knowledge::builtIn(), {}, observer);
        log.enter(Stage::Compile);
        QVERIFY(log.run({plainPython(), {u"-c"_s, u"print('[0/9] files to compile')"_s}}).succeeded());
        QCOMPARE(last.total, 9);
        QCOMPARE(last.done, 0);
    }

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
