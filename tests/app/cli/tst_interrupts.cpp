#include "core/platform/system.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// A command that waits for something which never comes must still end on a signal.
class InterruptsTest : public QObject
{
    Q_OBJECT

    /// usage: SIGNAL WAIT PROGRAM ARGUMENT...    Prints the program's exit code, or "hangs".
    static QString interrupter()
    {
        return uR"py(
import contextlib, os, pty, signal, subprocess, sys, time
name, wait, *command = sys.argv[1:]
os.mkfifo("fifo")
typing, terminal = pty.openpty()
reading, writing = os.pipe()
if wait == "reader":
    os.set_blocking(writing, False)
    with contextlib.suppress(BlockingIOError):
        while True:
            os.write(writing, b"x")
    os.set_blocking(writing, True)
process = subprocess.Popen(command, stdin=terminal if wait == "question" else subprocess.PIPE, stdout=writing,
                           stderr=subprocess.PIPE)

def waits():
    with open(f"/proc/{process.pid}/status") as file:
        status = dict(line.split(":", 1) for line in file)
    return "S" in status["State"] and int(status["SigCgt"], 16) >> (signal.SIGTERM - 1) & 1

asked = b""
while wait == "question" and b"[y/N]" not in asked:
    asked += process.stderr.read(1) or sys.exit(f"no question came: {asked}")
while process.poll() is None and not waits():
    time.sleep(0.05)
if process.poll() is not None:
    sys.exit("it did not wait")
process.send_signal(getattr(signal, name))
try:
    print(process.wait(60))
except subprocess.TimeoutExpired:
    process.kill()
    print("hangs")
)py"_s;
    }

private slots:
    void endsOnASignal_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::addColumn<QString>("wait");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("exitCode");
        for (const char *signal : {"SIGINT", "SIGTERM"}) {
            const auto row = [&](const char *wait, const char *line, const char *exitCode) {
                QTest::addRow("%s, %s", signal, line) << signal << wait << line << exitCode;
            };
            row("input", "diagnose -", "1");
            row("input", "report --log -", "1");
            row("writer", "diagnose fifo", "1");
            row("question", "fix install-package --python PYTHON --value package=einops", "2");
            row("reader", "storage", "0");
        }
    }

    void endsOnASignal()
    {
        if (onWindows)
            QSKIP("Windows has no signals.");
        QFETCH(QString, signal);
        QFETCH(QString, wait);
        QFETCH(QString, line);
        const FreshHome home;
        const Scratch scratch;
        QStringList arguments = line.split(u' ');
        if (arguments.contains(u"PYTHON"))
            arguments.replaceInStrings(u"PYTHON"_s, makeVenv(scratch.path(u"venv"_s)));
        const QStringList start{u"-c"_s, interrupter(), signal, wait, builtProgram(u"torchwright-cli"_s)};
        QTEST(runOrAbort({plainPython(), start + arguments, scratch.path()}).trimmed(), "exitCode");
    }
};

TW_TEST(InterruptsTest)
#include "tst_interrupts.moc"
