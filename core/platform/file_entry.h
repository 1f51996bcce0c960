#pragma once

#include "core/base/result.h"

#include <QList>

#include <filesystem>

class QFile;

/// What walking, copying and removing a folder are built from. A name on Linux is any bytes. A QString cannot hold one
/// that is not UTF-8, and QDir ends a listing there, so these calls carry the system's own spelling of a path.
///
/// Linux uses std::filesystem. Windows uses Qt, which loses no name there, while MinGW's std::filesystem knows no
/// junctions and would delete through them.
namespace tw {

using ExactPath = std::filesystem::path;

ExactPath exactPath(const QString &path);

/// With forward slashes. Bytes that are not UTF-8 become U+FFFD.
QString readablePath(const ExactPath &path);

/// UTF-8 for a valid name, and else the name's own bytes.
QByteArray pathBytes(const ExactPath &path);

struct FileEntry
{
    enum class Kind { Missing, File, Folder, Other };

    ExactPath path;
    QString name;              ///< As readablePath() spells it.
    Kind kind = Kind::Missing; ///< For a link, that of its target.
    bool isLink = false;       ///< A symbolic link or a junction.

    bool isFile() const { return kind == Kind::File; }
    bool isFolder() const { return kind == Kind::Folder; }
    bool exists() const { return kind != Kind::Missing || isLink; }
};

FileEntry entryAt(const ExactPath &path);

/// All that is directly in a folder, in no particular order. A missing folder is empty.
Result<QList<FileEntry>> listEntries(const ExactPath &folder);

/// 0 for a file that has gone.
qint64 fileSize(const ExactPath &file);

/// Without links and dots; empty for a missing path.
ExactPath resolvedPath(const ExactPath &path);

Status openForReading(QFile &file, const ExactPath &path);

/// Makes one folder inside an existing one. It may be there already.
Status makeEntryFolder(const ExactPath &path);

/// The copy is writable, and is not flushed to the disk.
Status copyEntry(const ExactPath &file, const ExactPath &copy);

/// As movePath().
Status moveEntry(const ExactPath &from, const QString &to);

/// Lifts a read-only mark that would keep the entry, or what a folder holds, from being removed.
void allowRemoval(const FileEntry &entry);

/// Removes a file, a link or an empty folder.
bool removeEntry(const FileEntry &entry);

} // namespace tw
