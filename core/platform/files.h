#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"

#include <QStringList>

class QFile;

namespace tw {

/// Paths are held with forward slashes. This is the spelling for the user and for other programs.
QString nativePath(const QString &path);

/// An absolute, clean path from what a user typed or pasted: surrounding spaces and quotes are dropped.
QString pathFromUser(const QString &text);

constexpr qint64 defaultReadLimit = qint64(64) << 20;

/// A whole file or Qt resource. A file over `limit` bytes is refused unread.
Result<QByteArray> readFile(const QString &path, qint64 limit = defaultReadLimit);
Result<Json> readJsonFile(const QString &path);

/// Writes a new file beside `path`, flushes it to the disk and renames it into place, creating missing folders.
/// A kill leaves the old or the new content, and other hard links to the old file keep the old content.
Status writeFileAtomically(const QString &path, const QByteArray &bytes);

Status makeFolder(const QString &path);

/// Removes a file or a folder with its content, never following links. A missing path is no failure.
Status removePath(const QString &path);

/// The error for a file that could not be opened or read.
Error readError(const QFile &file);
Error readError(const QString &path, const QString &reason);

/// The error for a write to `path` that failed with `reason`. A full disk is named as such.
Error writeError(const QString &path, const Sentence &reason);
Error writeError(const QString &path, const QString &reason);

Error diskFullError(const QString &path);
bool isDiskFull(const QString &path);

/// Free bytes on the drive that holds `path` or would hold it; -1 when unknown.
qint64 freeSpace(const QString &path);

/// The bytes of a file, or of all files under a folder.
qint64 sizeOnDisk(const QString &path);

/// The files directly in `folder` that match the wildcard, as full paths sorted by name. A name that is not
/// valid Unicode is left out here and below; entriesIn() in folders.h gives those too.
QStringList filesIn(const QString &folder, const QString &wildcard);

/// The folders directly in `folder`, as full paths sorted by name.
QStringList foldersIn(const QString &folder);

/// SHA-256 in lower-case hexadecimal.
QString sha256(QByteArrayView bytes);
Result<QString> sha256OfFile(const QString &path);

} // namespace tw
