#include "core/platform/folders.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace tw {
namespace {

QStringList pathsIn(const QString &folder, const QString &wildcard, FileEntry::Kind kind)
{
    QStringList names;
    const QDir directory(folder);
    if (folder.startsWith(u':')) {
        // Only Qt can list its resources.
        names = directory.entryList({wildcard}, kind == FileEntry::Kind::File ? QDir::Files : QDir::Dirs, QDir::Name);
    } else if (!folder.isEmpty()) {
        const auto pattern = QRegularExpression::fromWildcard(wildcard, Qt::CaseInsensitive);
        // Detection looks into many folders that are not the user's to read.
        for (const FileEntry &entry : entriesIn(exactPath(folder)).valueOrQuietly({})) {
            const bool canBeSpelt = exactPath(entry.name) == entry.path.filename();
            if (entry.kind == kind && canBeSpelt && (wildcard == u"*" || entry.name.contains(pattern)))
                names << entry.name;
        }
    }
    for (QString &name : names)
        name = directory.filePath(name);
    return names;
}

} // namespace

Result<QList<FileEntry>> entriesIn(const ExactPath &folder)
{
    const auto byName = [](const FileEntry &one, const FileEntry &other) {
        return std::tie(one.name, one.path) < std::tie(other.name, other.path);
    };
    Result<QList<FileEntry>> entries = listEntries(folder);
    if (entries)
        std::sort(entries->begin(), entries->end(), byName);
    return entries;
}

QStringList filesIn(const QString &folder, const QString &wildcard)
{
    return pathsIn(folder, wildcard, FileEntry::Kind::File);
}

QStringList foldersIn(const QString &folder)
{
    return pathsIn(folder, u"*"_s, FileEntry::Kind::Folder);
}

Status removeTree(const FileEntry &entry)
{
    if (!entry.exists())
        return Done{};
    if (entry.isFolder() && !entry.isLink) {
        allowRemoval(entry);
        for (const FileEntry &inner : listEntries(entry.path).valueOr({})) {
            if (Status removed = removeTree(inner); !removed)
                return removed;
        }
    }
    if (removeEntry(entry))
        return Done{};
    // Windows refuses to delete a read-only file, and git marks its objects so.
    allowRemoval(entry);
    if (removeEntry(entry))
        return Done{};
    return failure(Tr::sentence("%1 cannot be removed.").arg(nativePath(readablePath(entry.path))),
                   Tr::sentence("Close the programs that use it and try again."));
}

Status removePath(const QString &path)
{
    // With a last slash, a link would pass for the folder that it leads to.
    const QString plain = path.endsWith(u'/') ? QDir::cleanPath(path) : path;
    return path.isEmpty() ? Done{} : removeTree(entryAt(exactPath(plain)));
}

qint64 treeSize(const FileEntry &entry)
{
    if (!entry.isFolder())
        return entry.isFile() ? fileSize(entry.path) : 0;
    qint64 total = 0;
    for (const FileEntry &inner : listEntries(entry.path).valueOr({}))
        total += inner.isLink ? 0 : treeSize(inner);
    return total;
}

qint64 sizeOnDisk(const QString &path)
{
    return treeSize(entryAt(exactPath(path)));
}

} // namespace tw
