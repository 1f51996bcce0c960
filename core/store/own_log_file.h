#pragma once

#include "core/base/result.h"

/// The two files of Torchwright's own log, which several running copies share.
namespace tw {

/// Neither file grows beyond this.
constexpr qint64 ownLogFileLimit = qint64(256) << 10;

/// Adds whole lines, at most half the limit at a time. A full file first takes the place of the older one.
Status appendToOwnLog(const QString &folder, const QByteArray &lines);

/// The lines of both files, oldest first.
Result<QByteArray> readOwnLogFiles(const QString &folder);

} // namespace tw
