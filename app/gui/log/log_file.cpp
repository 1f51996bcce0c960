#include "app/gui/log/log_file.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QFile>
#include <QSaveFile>
#include <QStringMatcher>
#include <QThread>

namespace tw::gui {
namespace {

constexpr qint64 logChunkSize = 256 << 10;

/// Finds the lines in bytes that arrive split anywhere.
class LineSplitter
{
public:
    QList<LineEnd> feed(const QByteArray &bytes)
    {
        QList<LineEnd> lines;
        qsizetype begin = 0;
        for (qsizetype end = 0; (end = bytes.indexOf('\n', begin)) >= 0; begin = end + 1) {
            keep(QByteArrayView(bytes).sliced(begin, end - begin));
            lines.emplaceBack(m_offset + end + 1, classifyLine(m_line));
            m_line.resize(0);
        }
        keep(QByteArrayView(bytes).sliced(begin));
        m_offset += bytes.size();
        return lines;
    }

    /// A last line without a line break.
    QList<LineEnd> finish() const
    {
        return m_line.isEmpty() ? QList<LineEnd>() : QList<LineEnd>{{m_offset, classifyLine(m_line)}};
    }

private:
    void keep(QByteArrayView part)
    {
        m_line += part.first(std::min(part.size(), qsizetype(longestShownLine) - m_line.size()));
    }

    QByteArray m_line;
    qint64 m_offset = 0;
};

/// `convert` gets the file piece by piece, and then an empty piece.
Status convertFile(const QString &path, const QString &target, const Task &task,
                   const std::function<QByteArray(const QByteArray &)> &convert)
{
    QFile in(path);
    if (!in.open(QIODevice::ReadOnly))
        return readError(in);
    QSaveFile out(target);
    if (!out.open(QIODevice::WriteOnly))
        return writeError(target, out.errorString());
    for (bool more = true; more;) {
        if (task.isCancelled())
            return cancelled();
        const QByteArray bytes = in.read(logChunkSize);
        more = !bytes.isEmpty();
        if (out.write(convert(bytes)) < 0)
            return writeError(target, out.errorString());
    }
    if (in.error() != QFile::NoError)
        return readError(in);
    if (!out.commit())
        return writeError(target, out.errorString());
    return Done{};
}

} // namespace

Status indexLog(const QString &path, const Cancellation &complete, const Task &task,
                const std::function<void(const QList<LineEnd> &)> &onLines)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return readError(file);
    LineSplitter splitter;
    while (!task.isCancelled()) {
        // Asked before reading, or lines written between the read and the question would be lost.
        const bool wasComplete = complete.isCancelled();
        const QByteArray bytes = file.read(logChunkSize);
        if (bytes.isEmpty() && wasComplete) {
            onLines(splitter.finish());
            return Done{};
        }
        if (!bytes.isEmpty())
            onLines(splitter.feed(bytes));
        if (bytes.size() < logChunkSize && !wasComplete)
            QThread::msleep(40);
    }
    return cancelled();
}

QList<int> searchLog(const QString &path, const QString &text, const Task &task)
{
    QList<int> found;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return found;
    const QStringMatcher matcher(text, Qt::CaseInsensitive);
    QByteArray buffer(logChunkSize, Qt::Uninitialized);
    int line = 0;
    for (qint64 size = 0; !task.isCancelled() && (size = file.readLine(buffer.data(), buffer.size())) > 0;) {
        const bool known = !found.isEmpty() && found.last() == line;
        if (!known && matcher.indexIn(QString::fromUtf8(buffer.constData(), size)) >= 0)
            found << line;
        if (buffer.at(size - 1) == '\n')
            ++line;
    }
    return found;
}

Result<QString> readLogRanges(const QString &path, const QList<ByteRange> &ranges)
{
    constexpr qint64 limit = 16 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return readError(file);
    QByteArray bytes;
    for (const ByteRange &range : ranges) {
        if (bytes.size() + range.end - range.begin > limit)
            return badInput(Tr::tr("That is too much text to copy."), Tr::tr("Save the log as a file instead."));
        file.seek(range.begin);
        bytes += file.read(range.end - range.begin);
    }
    return QString::fromUtf8(bytes);
}

Status copyLog(const QString &path, const QString &target, const Task &task)
{
    return convertFile(path, target, task, [](const QByteArray &bytes) { return bytes; });
}

Status transcodeLog(const QString &path, const LogEncoding &encoding, const QString &target, const Task &task)
{
    LogTranscoder transcoder(encoding);
    return convertFile(path, target, task, [&transcoder](const QByteArray &bytes) {
        return bytes.isEmpty() ? transcoder.finish() : transcoder.feed(bytes);
    });
}

} // namespace tw::gui
