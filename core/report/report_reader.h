#pragma once

#include "core/log/encoding.h"
#include "core/report/report.h"

namespace tw {

/// openLogOrReport() for a file whose encoding the user has named.
Result<Report> openLogOrReport(const QString &path, const LogEncoding &encoding, const QString &scratchFolder,
                               const Knowledge &knowledge, const Facts &known = {}, const Task &task = {});

} // namespace tw
