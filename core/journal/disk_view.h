#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace tw {

/// Every file under `folder`, sorted.
QStringList filesUnder(const QString &folder);

/// Everything under `folder`: files, links and folders. A folder comes before its content.
QStringList entriesUnder(const QString &folder);

/// The SHA-256 of a file, or of a folder's names and files without Python's caches. Empty where nothing is.
Result<QString> fingerprint(const QString &path);

QString parentOf(const QString &path);

/// A folder, and not a link to one.
bool isRealFolder(const QString &path);

/// A file in `__pycache__`. Python writes these whenever it likes, so they never count as a change.
bool isPythonCache(const QString &path);

/// The disk as it will be after steps that are not taken yet. Later steps are checked against this, so that a change
/// or an undo can be refused before its first write.
class DiskView
{
public:
    /// Pretends that `path` is a file with that fingerprint.
    void putFile(const QString &path, const QString &hash);
    /// Pretends that the file or folder at `path` is gone.
    void remove(const QString &path);

    Result<QString> fingerprintOf(const QString &path) const;
    /// Whether nothing is at `path` but, at most, empty folders and Python's caches.
    bool isVacant(const QString &path) const;
    /// Whether a file stands where `path` needs a folder.
    bool hasFileAbove(const QString &path) const;

private:
    bool isFile(const QString &path) const;
    QStringList pretendedFilesUnder(const QString &folder) const;

    QMap<QString, QString> m_hashes; ///< By path; empty for what is gone.
};

} // namespace tw
