#include "core/store/own_log.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/password_filter.h"
#include "core/store/own_log_file.h"
#include "core/store/store.h"

#include <QDateTime>

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace tw {
namespace {

constexpr qsizetype longestLogMessage = 2000;
constexpr qsizetype mostWaitingBytes = ownLogFileLimit / 2;

QString levelName(QtMsgType level)
{
    switch (level) {
    case QtDebugMsg:
        return u"debug"_s;
    case QtInfoMsg:
        return u"info"_s;
    case QtWarningMsg:
        return u"warning"_s;
    case QtCriticalMsg:
    case QtFatalMsg:
        break;
    }
    return u"error"_s;
}

/// 2026-03-01T08:15:30.207Z 4711 warning torchwright.error: Dropped at builder.cpp:127: ...
QByteArray logLineOf(QtMsgType level, const QString &category, const QString &message)
{
    QString text = withoutPasswords(message.simplified());
    // At a space, since redaction would not know half a secret.
    if (text.size() > longestLogMessage)
        text = text.left(text.lastIndexOf(u' ', longestLogMessage) + 1) + u"[...]"_s;
    const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    const QString process = QString::number(QCoreApplication::applicationPid());
    return u"%1 %2 %3 %4: %5\n"_s.arg(time, process, levelName(level), category, text).toUtf8();
}

/// Takes lines from any thread, and writes them on its own.
class OwnLogWriter
{
public:
    ~OwnLogWriter()
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_ending = true;
        }
        m_changed.notify_all();
        if (m_thread.joinable())
            m_thread.join();
    }

    void add(const QByteArray &line, bool startsFile)
    {
        const std::scoped_lock lock(m_mutex);
        // A complaint about writing the log must not cause more writing.
        if (std::this_thread::get_id() == m_thread.get_id())
            return;
        m_waiting += line;
        if (const qsizetype excess = m_waiting.size() - mostWaitingBytes; excess > 0)
            m_waiting.remove(0, m_waiting.indexOf('\n', excess) + 1);
        if (startsFile && !m_thread.joinable())
            m_thread = std::thread([this] { writeUntilTheEnd(); });
        m_changed.notify_all();
    }

    /// Waits a moment for what is on its way, and gives the lines that stay in memory.
    QByteArray flush()
    {
        std::unique_lock lock(m_mutex);
        if (m_thread.joinable())
            m_changed.wait_for(lock, std::chrono::seconds(2), [this] { return m_waiting.isEmpty() && !m_writing; });
        return m_waiting;
    }

private:
    void writeUntilTheEnd()
    {
        std::unique_lock lock(m_mutex);
        for (;;) {
            m_changed.wait(lock, [this] { return m_ending || !m_waiting.isEmpty(); });
            if (m_waiting.isEmpty())
                return;
            const QByteArray lines = std::exchange(m_waiting, {});
            m_writing = true;
            lock.unlock();
            // There is nowhere left to report this failure.
            appendToOwnLog(m_folder, lines).valueOrQuietly({});
            lock.lock();
            m_writing = false;
            m_changed.notify_all();
        }
    }

    const QString m_folder = dataPath();
    std::mutex m_mutex;
    std::condition_variable m_changed;
    QByteArray m_waiting;
    bool m_writing = false;
    bool m_ending = false;
    std::thread m_thread;
};

/// Qt's message handler is a plain function, so it finds the writer here.
struct InstalledLog
{
    std::mutex mutex;
    std::shared_ptr<OwnLogWriter> writer;
    QtMessageHandler formerHandler = nullptr;
};

InstalledLog &installedLog()
{
    static InstalledLog installed;
    return installed;
}

std::shared_ptr<OwnLogWriter> installedWriter()
{
    const std::scoped_lock lock(installedLog().mutex);
    return installedLog().writer;
}

void handleLogMessage(QtMsgType level, const QMessageLogContext &context, const QString &message)
{
    const QString category = QString::fromLatin1(context.category);
    const bool isOwn = category.startsWith(u"torchwright.");
    const std::shared_ptr<OwnLogWriter> writer = installedWriter();
    if (writer && (isOwn || (level != QtDebugMsg && level != QtInfoMsg))) {
        writer->add(logLineOf(level, category, message), level != QtDebugMsg);
        // Qt aborts as soon as this returns.
        if (level == QtFatalMsg)
            writer->flush();
    }
    if (!isOwn && installedLog().formerHandler)
        installedLog().formerHandler(level, context, message);
}

} // namespace

OwnLog::OwnLog()
{
    installedLog().writer = std::make_shared<OwnLogWriter>();
    installedLog().formerHandler = qInstallMessageHandler(handleLogMessage);
    QLoggingCategory::setFilterRules(u"torchwright.*=true"_s);
    qCDebug(appLog).noquote() << "Torchwright " TORCHWRIGHT_VERSION " started:"
                              << QCoreApplication::arguments().join(u' ');
}

OwnLog::~OwnLog()
{
    qCDebug(appLog) << "Ended";
    QLoggingCategory::setFilterRules({});
    qInstallMessageHandler(installedLog().formerHandler);
    // The writer finishes when this copy goes, after the lock has been given up.
    std::shared_ptr<OwnLogWriter> writer;
    const std::scoped_lock lock(installedLog().mutex);
    writer.swap(installedLog().writer);
}

Result<QString> readOwnLog()
{
    const std::shared_ptr<OwnLogWriter> writer = installedWriter();
    const QByteArray unwritten = writer ? writer->flush() : QByteArray();
    const Result<QByteArray> written = readOwnLogFiles(dataPath());
    if (!written)
        return written.error();
    return QString::fromUtf8(*written + unwritten);
}

} // namespace tw
