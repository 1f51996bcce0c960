#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/knowledge/knowledge.h"

namespace tw {

/// Calls `onLines` with whole lines of the log at `path`, transcoded, a batch at a time.
Status readLogLines(const QString &path, const Task &task, const std::function<Status(const QString &)> &onLines);
Status readLogLines(const QString &path, const LogEncoding &encoding, const Task &task,
                    const std::function<Status(const QString &)> &onLines);

/// The log's start, the lines around the evidence and its end, in at most `limit` characters. Gaps are marked.
/// With `whole`, a log that fits is given whole, and one that does not fills the limit. It lacks the knowledge's
/// private sections.
Result<QString> excerptOfLog(const QString &path, const Diagnosis &diagnosis, bool whole, qsizetype limit,
                             const Task &task, const Knowledge &knowledge = Knowledge::builtIn());

/// Cuts a long line at a space, so that no name or token is left half there and unrecognisable.
QString shortenedLine(const QString &line, qsizetype limit);

} // namespace tw
