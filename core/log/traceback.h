#pragma once

#include "core/log/log_lines.h"

#include <QStringList>

// Python's tracebacks in a log. Those that Python chains to each other count as one.

namespace tw {

/// Where the last traceback of the range begins; 0 if it has none.
qint64 lastTracebackStart(const LogLines &lines, LineRange range);

/// The line with the exception of the first traceback of the range, or else the range's last line.
qint64 firstTracebackEnd(const LogLines &lines, LineRange range);

/// The files of the calls that led to the exception in `line`, outermost first and with forward slashes. They stand
/// just above it, or in an error report just below.
QStringList filesOfTraceback(const LogLines &lines, LineRange range, qint64 line);

} // namespace tw
