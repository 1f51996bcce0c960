#pragma once

#include <QString>

namespace tw {

/// The hunks of a unified diff, with each line's own bytes and line ending. Empty when the two are the same.
QByteArray unifiedHunks(const QByteArray &before, const QByteArray &after);

/// The same with the header that `git apply` needs. `path` is relative, with forward slashes.
QByteArray fileDiff(const QString &path, const QByteArray &before, const QByteArray &after);

} // namespace tw
