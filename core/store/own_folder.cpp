#include "core/store/own_folder.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/folders.h"

#include <QFile>

namespace tw {
namespace {

constexpr auto ownFolderMark = ".torchwright-work";

} // namespace

Status claimFolder(const QString &folder)
{
    const FileEntry entry = entryAt(exactPath(folder));
    if (isOwnFolder(entry))
        return Done{};
    const Result<QList<FileEntry>> held = listEntries(entry.path);
    if (!held)
        return held.error();
    if (entry.isLink || !held->isEmpty()) {
        return failure(Tr::sentence("%1 is in the way.").arg(nativePath(folder)),
                       Tr::sentence("Move it elsewhere and try again."));
    }
    if (Status made = makeFolder(folder); !made)
        return made;
    QFile mark(readablePath(entry.path / ownFolderMark));
    if (!mark.open(QIODevice::WriteOnly))
        return writeError(mark.fileName(), mark.errorString());
    return Done{};
}

bool isOwnFolder(const FileEntry &folder)
{
    return folder.isFolder() && !folder.isLink && entryAt(folder.path / ownFolderMark).isFile();
}

Status removeOwnFolder(const FileEntry &folder)
{
    if (!isOwnFolder(folder))
        return Done{};
    const Result<QList<FileEntry>> entries = listEntries(folder.path);
    if (!entries)
        return entries.error();
    for (const FileEntry &entry : *entries) {
        if (entry.name == QLatin1String(ownFolderMark))
            continue;
        if (Status removed = removeTree(entry); !removed)
            return removed;
    }
    return removeTree(folder);
}

} // namespace tw
