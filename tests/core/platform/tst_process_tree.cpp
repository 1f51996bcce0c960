#include "core/platform/system.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

using namespace tw;
using namespace tw::test;

/// No process outlives the run that started it, nor Torchwright.
class ProcessTreeTest : public QObject
{
    Q_OBJECT

    /// Python's arguments for a program whose descendant keeps a connection to `port` for as long as it lives.
    /// `kind` says how that descendant is started.
    static QStringList starter(const QString &kind, const QString &port)
    {
        const QString script = uR"(
import subprocess, sys, time
kind, port = sys.argv[1:]
holder = [sys.executable, '-c', 'import socket; socket.create_connection(("127.0.0.1", %s)).recv(1)' % port]
if kind == 'daemon':
    holder = [sys.executable, '-c', 'import subprocess; subprocess.Popen(%r, start_new_session=True)' % holder]
subprocess.Popen(holder, start_new_session=kind == 'own session')
time.sleep(600)
)"_s;
        return {u"-c"_s, script, kind, port};
    }

    static bool endsSoon(QTcpSocket *connection)
    {
        return connection->state() == QTcpSocket::UnconnectedState || connection->waitForDisconnected(patience);
    }

    static constexpr int patience = 60'000;

private slots:
    /// Torchwright's part in the next test, which starts this program again.
    void victim()
    {
        const QString port = qEnvironmentVariable("VICTIM_PORT");
        if (port.isEmpty())
            QSKIP("Only endsWithTorchwright() runs this.");
        runProcess({.program = plainPython(), .arguments = starter(qEnvironmentVariable("VICTIM_KIND"), port)});
    }

    void endsWithTorchwright_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("a grandchild, SIGKILL") << "plain" << 9;
        QTest::newRow("a grandchild, SIGUSR1") << "plain" << 10;
        QTest::newRow("a grandchild in its own session") << "own session" << 9;
        QTest::newRow("a daemon whose parent has ended") << "daemon" << 9;
    }

    void endsWithTorchwright()
    {
        QFETCH(QString, kind);
        QFETCH(int, signalNumber);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const ScopedVariable port("VICTIM_PORT", QString::number(server.serverPort()));
        const ScopedVariable startedAs("VICTIM_KIND", kind);
        QProcess torchwright;
        torchwright.start(QCoreApplication::applicationFilePath(), {u"process_tree"_s, u"victim"_s});
        QVERIFY(server.waitForNewConnection(patience));

        const QString kill = u"import os; os.kill(%1, %2)"_s.arg(torchwright.processId()).arg(signalNumber);
        QCOMPARE(evaluate(plainPython(), kill), QString());
        QVERIFY(torchwright.waitForFinished(patience));
        QVERIFY(endsSoon(server.nextPendingConnection()));
    }

    void daemonEndsWithTheRun()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        RunOptions options;
        options.onOutput = [&](const QByteArray &) {
            if (server.waitForNewConnection(0))
                options.cancellation.cancel();
        };
        const Command command{.program = plainPython(),
                              .arguments = starter(u"daemon"_s, QString::number(server.serverPort()))};
        QCOMPARE(runProcess(command, options).end, RunResult::End::Cancelled);
        QVERIFY(endsSoon(server.nextPendingConnection()));
    }

    void crashIsToldFromAnExit_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("crashed");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("exit code 11") << "os._exit(11)" << false << 11;
        QTest::newRow("SIGSEGV") << "os.kill(os.getpid(), 11)" << true << 11;
        QTest::newRow("SIGKILL") << "os.kill(os.getpid(), 9)" << true << 9;
        QTest::newRow("SIGTERM to its whole group") << "os.killpg(0, 15)" << true << 15;
    }

    void crashIsToldFromAnExit()
    {
        if (onWindows)
            QSKIP("Windows has no signals.");
        QFETCH(QString, code);
        const RunResult run = runProcess({.program = plainPython(), .arguments = {u"-c"_s, u"import os; "_s + code}});
        QTEST(run.end == RunResult::End::Crashed, "crashed");
        QTEST(run.exitCode, "exitCode");
    }
};

TW_TEST(ProcessTreeTest)
#include "tst_process_tree.moc"
