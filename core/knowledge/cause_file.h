#pragma once

#include "core/base/result.h"
#include "core/knowledge/cause.h"

namespace tw {

/// Compiling every pattern would take longer than a usual diagnosis, so the built-in ones are left to the tests.
enum class PatternCheck { Now, Never };

/// `origin` names the file in the error.
Result<Cause> parseCause(const QByteArray &bytes, const QString &origin, PatternCheck check);
Result<FixFile> parseFix(const QByteArray &bytes, const QString &origin);
Result<LogSigns> parseLogSigns(const QByteArray &bytes, const QString &origin, PatternCheck check);

} // namespace tw
