#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/log/log_text.h"

#include <QList>

// The blocking work on a log file, for worker threads.

namespace tw::gui {

/// Where a line ends in its file, after its line break, and what kind it is. A million of them take 8 MB.
class LineEnd
{
public:
    LineEnd(qint64 offset, LineKind kind) : m_bits(offset << 8 | qint64(kind)) {}

    qint64 offset() const { return m_bits >> 8; }
    LineKind kind() const { return LineKind(m_bits & 0xff); }

private:
    qint64 m_bits;
};

struct ByteRange
{
    qint64 begin = 0;
    qint64 end = 0;
};

/// No more of a line than this is shown or judged.
constexpr qint64 longestShownLine = 16000;

/// Reads a UTF-8 log and hands over its lines in batches. At the file's end it waits for more, until `complete`.
Status indexLog(const QString &path, const Cancellation &complete, const Task &task,
                const std::function<void(const QList<LineEnd> &)> &onLines);

/// The lines, from 0, that hold `text` in any case.
QList<int> searchLog(const QString &path, const QString &text, const Task &task);

/// Refuses more than a clipboard can sensibly hold.
Result<QString> readLogRanges(const QString &path, const QList<ByteRange> &ranges);

Status copyLog(const QString &path, const QString &target, const Task &task);

/// Copies a log to UTF-8, keeping the line numbers of its evidence.
Status transcodeLog(const QString &path, const LogEncoding &encoding, const QString &target, const Task &task);

} // namespace tw::gui
