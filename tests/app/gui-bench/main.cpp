// Measures the window: bench-window open|live FOLDER, or bench-window start.

#include "app/gui/log/log_panel.h"
#include "app/gui/pages/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <cstdio>

using namespace tw;
using namespace tw::gui;

namespace {

constexpr int totalLines = 1'000'000;
constexpr int linesPerSecond = 50'000;

/// The longest time for which the UI thread handled no events.
class StallMeter
{
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_clock.start();
        m_timer.start(1);
    }

    qint64 longest() const { return std::max(m_longest, m_clock.elapsed()); }

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

/// Like a compiler's output: mostly warnings and notes, some long commands, and an error in every thousand lines.
QByteArray sampleLines(int first, int count)
{
    QByteArray bytes;
    for (int line = first; line < first + count; ++line) {
        const QByteArray place = "C:\\work\\csrc\\kernel" + QByteArray::number(line) + ".cu(17): ";
        if (line % 1000 == 999)
            bytes += place + "error C2065: 'stride': undeclared identifier\n";
        else if (line % 20 == 0)
            bytes +=
                "[3/72] nvcc" + QByteArray(" -IC:\\python\\Lib\\site-packages\\torch\\include").repeated(20) + '\n';
        else if (line % 2 == 0)
            bytes += place + "warning C4244: 'argument': conversion from 'int64_t' to 'int', possible loss of data\n";
        else
            bytes += place + "note: see reference to function template instantiation being compiled\n";
    }
    return bytes;
}

/// `paced` writes at linesPerSecond.
void writeLog(const QString &path, bool paced)
{
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        qFatal("%s", qPrintable(file.errorString()));
    constexpr int batch = 500;
    QElapsedTimer clock;
    clock.start();
    for (int line = 0; line < totalLines; line += batch) {
        while (paced && clock.elapsed() < qint64(line) * 1000 / linesPerSecond)
            QThread::msleep(1);
        file.write(sampleLines(line, batch));
    }
}

void waitUntil(const std::function<bool()> &condition)
{
    QEventLoop loop;
    QDeadlineTimer deadline(std::chrono::minutes(2));
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (deadline.hasExpired())
            qFatal("The window did not get there.");
        if (condition())
            loop.quit();
    });
    poll.start(5);
    loop.exec();
}

long long peakMegabytes()
{
    QFile status(u"/proc/self/status"_s);
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:")).simplified().split(' ').value(1).toLongLong() / 1024;
}

void measureLog(const QString &folder, bool live)
{
    const QString path = folder + u"/bench.log"_s;
    if (QFile file(path); !file.open(QIODevice::WriteOnly))
        qFatal("%s", qPrintable(file.errorString()));
    if (!live)
        writeLog(path, false);
    applyTheme(u"light"_s);
    LogPanel panel;
    panel.resize(1200, 720);
    panel.show();
    QTest::qWait(500);
    auto *view = panel.findChild<LogView *>();

    const StallMeter stalls;
    QElapsedTimer clock;
    clock.start();
    const std::unique_ptr<QThread> writer(QThread::create(writeLog, path, true));
    if (live)
        writer->start();
    panel.open(path, live);
    waitUntil([&] { return view->rowCount() == totalLines; });
    const long long readTime = clock.restart();
    writer->wait();

    panel.findChild<QLineEdit *>()->setText(u"KERNEL999998."_s);
    waitUntil([&] { return view->currentLine() == totalLines - 2; });
    const long long searchTime = clock.elapsed();
    int jumps = 0;
    waitUntil([&] {
        view->verticalScrollBar()->setValue(jumps * (totalLines / 200));
        return ++jumps == 200;
    });
    std::printf("%s: all lines shown after %lld ms, search %lld ms, longest stall %lld ms, peak memory %lld MB\n",
                live ? "1,000,000 lines arriving at 50,000 a second" : "1,000,000 lines on disk", readTime, searchTime,
                static_cast<long long>(stalls.longest()), peakMegabytes());
}

/// Prints the time of day in nanoseconds once Home is painted. The caller knows when the process began.
void measureStart()
{
    MainWindow window;
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window did not open.");
    window.repaint();
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    std::printf("%lld\n", static_cast<long long>(std::chrono::nanoseconds(now).count()));
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() == 3)
        measureLog(arguments.at(2), arguments.at(1) == u"live");
    else
        measureStart();
}
