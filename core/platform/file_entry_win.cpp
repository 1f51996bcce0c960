#include "core/platform/file_entry.h"

#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QDir>
#include <QDirIterator>

namespace tw {
namespace {

FileEntry describeEntry(const QFileInfo &info)
{
    FileEntry entry{.path = exactPath(info.filePath()), .name = info.fileName()};
    entry.isLink = info.isSymbolicLink() || info.isJunction();
    // Qt follows a .lnk file, which to every other program is a plain file.
    if (info.isShortcut() || info.isFile())
        entry.kind = FileEntry::Kind::File;
    else if (info.isDir())
        entry.kind = FileEntry::Kind::Folder;
    else if (info.exists())
        entry.kind = FileEntry::Kind::Other;
    return entry;
}

void makeWritable(const QString &path)
{
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadOwner | QFile::WriteOwner | QFile::WriteUser);
}

} // namespace

ExactPath exactPath(const QString &path)
{
    return path.toStdWString();
}

QString readablePath(const ExactPath &path)
{
    return QDir::fromNativeSeparators(QString::fromStdWString(path.native()));
}

QByteArray pathBytes(const ExactPath &path)
{
    return readablePath(path).toUtf8();
}

FileEntry entryAt(const ExactPath &path)
{
    return describeEntry(QFileInfo(readablePath(path)));
}

Result<QList<FileEntry>> listEntries(const ExactPath &folder)
{
    QList<FileEntry> entries;
    QDirIterator next(readablePath(folder), QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    while (next.hasNext())
        entries << describeEntry(next.nextFileInfo());
    return entries;
}

qint64 fileSize(const ExactPath &file)
{
    return QFileInfo(readablePath(file)).size();
}

ExactPath resolvedPath(const ExactPath &path)
{
    return exactPath(QFileInfo(readablePath(path)).canonicalFilePath());
}

Status openForReading(QFile &file, const ExactPath &path)
{
    file.setFileName(readablePath(path));
    if (!file.open(QIODevice::ReadOnly))
        return readError(file);
    return Done{};
}

Status makeEntryFolder(const ExactPath &path)
{
    return makeFolder(readablePath(path));
}

Status copyEntry(const ExactPath &file, const ExactPath &copy)
{
    QFile original(readablePath(file));
    if (!original.copy(readablePath(copy)))
        return writeError(readablePath(copy), original.errorString());
    makeWritable(readablePath(copy));
    return Done{};
}

Status moveEntry(const ExactPath &from, const QString &to)
{
    return movePath(readablePath(from), to);
}

void allowRemoval(const FileEntry &entry)
{
    if (!entry.isLink)
        makeWritable(readablePath(entry.path));
}

bool removeEntry(const FileEntry &entry)
{
    const QString path = readablePath(entry.path);
    return QFile::remove(path) || QDir().rmdir(path);
}

} // namespace tw
