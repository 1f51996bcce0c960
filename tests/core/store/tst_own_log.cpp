#include "core/base/language.h"
#include "core/base/logging.h"
#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/store/own_log.h"
#include "core/store/store.h"
#include "tests/support/http_server.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

#include <array>
#include <thread>

using namespace tw;
using namespace tw::test;

class OwnLogTest : public QObject
{
    Q_OBJECT

    static constexpr int threadCount = 4;
    static constexpr int entriesPerThread = 100;

    /// The file's text after `work` has run in a program with a log.
    static QString fileAfter(const std::function<void()> &work)
    {
        {
            const OwnLog log;
            work();
        }
        return QString::fromUtf8(readFile(dataPath(u"torchwright.log"_s)).valueOrQuietly({}));
    }

    static void writeAMegabyte()
    {
        for (int round = 0; round < 20; ++round) {
            const OwnLog log;
            for (int line = 0; line < 50; ++line)
                qCInfo(appLog) << "round" << round << u"x"_s.repeated(1000);
        }
    }

    static Result<int> failed() { return failure(Tr::sentence("%1 does not exist.").arg(u"thing"_s)); }

private slots:
    void droppedErrorIsLoggedWithItsPlace()
    {
        const FreshHome home;
        const int line = __LINE__ + 1;
        const QString text = fileAfter([] { QCOMPARE(failed().valueOr(7), 7); });
        QVERIFY2(text.startsWith(u"torchwright-log 1\n"), qPrintable(text));
        TW_VERIFY_CONTAINS(
            text, u" warning torchwright.error: Dropped at tst_own_log.cpp:%1: thing does not exist.\n"_s.arg(line));
    }

    void errorsAreLoggedInEnglish()
    {
        const FreshHome home;
        installLanguage(u"de"_s);
        const Error error = failed().error();
        const QString text = fileAfter([&] { logShownError(error); });
        installLanguage(u"en"_s);
        QVERIFY(!error.message.contains(u"does not exist"));
        TW_VERIFY_CONTAINS(text, u"Shown: thing does not exist.");
    }

    void lookingWritesNothing()
    {
        const FreshHome home;
        fileAfter([] {
            runProcess({.program = plainPython(), .arguments = {u"-c"_s, u"raise SystemExit(3)"_s}});
            QCOMPARE(failed().valueOrQuietly(7), 7);
            Status(cancelled()).logIfFailed();
            logShownError(badInput(u"a typing mistake"_s));
        });
        QCOMPARE(filesIn(dataPath(), u"*"_s), QStringList());
    }

    void aDownloadBringsWhatCameBefore()
    {
        const FreshHome home;
        HttpServer server;
        server.serve(u"/file"_s, "12345"_ba);
        const QString text = fileAfter([&] {
            runProcess({.program = plainPython(), .arguments = {u"-c"_s, u"raise SystemExit(3)"_s}});
            TW_VERIFY_OK(httpGet(server.url(u"/file?signature=hunter2"_s), {}));
        });
        TW_VERIFY_CONTAINS(text, u"-c raise SystemExit(3)\n");
        TW_VERIFY_CONTAINS(text, u"exit code 3\n");
        TW_VERIFY_CONTAINS(text, u"/file after 5 bytes: status 200\n");
        QVERIFY(!text.contains(u"hunter2"));
    }

    void staysSmallAndKeepsTheNewest()
    {
        const FreshHome home;
        writeAMegabyte();
        QVERIFY(sizeOnDisk(dataPath()) <= 512 * 1024);
        const QString text = valueOrAbort(readOwnLog());
        QVERIFY(text.contains(u"round 15 ") && text.contains(u"round 19 ") && !text.contains(u"round 0 "));
    }

    void foreignFileIsLeftAlone_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("logs");
        QTest::newRow("the user's notes") << "torchwright.log"
                                          << "my notes\n"_ba << false;
        QTest::newRow("an empty file") << "torchwright.log"
                                       << ""_ba << false;
        QTest::newRow("a newer format") << "torchwright.log"
                                        << "torchwright-log 10\n"_ba << false;
        QTest::newRow("under the older file's name") << "torchwright.1.log"
                                                     << "my notes\n"_ba << true;
    }

    void foreignFileIsLeftAlone()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const FreshHome home;
        writeOrAbort(dataPath(name), bytes);
        writeAMegabyte();
        QCOMPARE(valueOrAbort(readFile(dataPath(name))), bytes);
        QTEST(readOwnLog().valueOrQuietly({}).contains(u"round 19 "), "logs");
    }

    /// One of the programs of the next test.
    void writer()
    {
        if (!qEnvironmentVariableIsSet("SHARED_HOME"))
            QSKIP("Only severalProgramsShareItInSilence() runs this.");
        const ScopedVariable home("TORCHWRIGHT_HOME", qEnvironmentVariable("SHARED_HOME"));
        qCWarning(appLog) << "entry before there is a log";
        const OwnLog log;
        std::array<std::thread, threadCount> threads;
        for (std::thread &thread : threads) {
            thread = std::thread([] {
                for (int number = 0; number < entriesPerThread; ++number)
                    qCWarning(appLog) << "entry\nof two lines";
            });
        }
        for (std::thread &thread : threads)
            thread.join();
    }

    void severalProgramsShareItInSilence()
    {
        const FreshHome home;
        const ScopedVariable shared("SHARED_HOME", home.path());
        std::array<QProcess, 3> programs;
        for (QProcess &program : programs) {
            program.setProcessChannelMode(QProcess::MergedChannels);
            program.start(QCoreApplication::applicationFilePath(), {u"own_log"_s, u"writer"_s});
        }
        for (QProcess &program : programs) {
            QVERIFY(program.waitForFinished(-1) && program.exitCode() == 0);
            QVERIFY(!program.readAll().contains("entry"));
        }
        static const QRegularExpression whole(uR"(^\S+Z \d+ warning torchwright\.app: entry of two lines$)"_s);
        QCOMPARE(valueOrAbort(readOwnLog()).split(u'\n').filter(whole).size(),
                 qsizetype(programs.size()) * threadCount * entriesPerThread);
    }
};

TW_TEST(OwnLogTest)
#include "tst_own_log.moc"
