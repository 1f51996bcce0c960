#include "core/journal/change_folder.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDir>
#include <QStorageInfo>

namespace tw {
namespace {

QString driveOf(const QString &folder)
{
    return QStorageInfo(QFileInfo(folder).canonicalFilePath()).rootPath();
}

QString changeFolderIn(const QDir &parent, const QString &id)
{
    return parent.filePath(u".torchwright-"_s + id);
}

} // namespace

QString usualChangeFolder(const QString &id, const QString &beside)
{
    const bool sameDrive = !QFileInfo::exists(beside) || driveOf(beside) == driveOf(dataPath());
    return sameDrive ? dataPath(u"backups/"_s + id) : changeFolderIn(beside, id);
}

QStringList shortChangeFolders(const QString &id, const QString &beside, qsizetype length)
{
    const QString nearest = QFileInfo::exists(beside) ? beside : dataPath();
    const QString drive = driveOf(nearest);
    QStringList folders;
    for (const QString &start : {nearest, dataPath()}) {
        QDir parent(QFileInfo(start).canonicalFilePath());
        do {
            if (const QString folder = changeFolderIn(parent, id);
                folder.size() <= length && driveOf(parent.path()) == drive)
                folders << folder;
        } while (!parent.isRoot() && parent.cdUp());
    }
    folders.removeDuplicates();
    return folders;
}

QString presentChangeFolder(const QString &id, const QString &stored)
{
    if (!QDir::isAbsolutePath(stored))
        return {};
    if (stored.endsWith(u"/backups/"_s + id))
        return dataPath(u"backups/"_s + id);
    return stored.endsWith(u"/.torchwright-"_s + id) ? stored : QString();
}

Error pathsTooLong(const QString &folder)
{
    return failure(
        Tr::sentence("Some file paths in %1 would be too long for Windows, so nothing was changed.")
            .arg(nativePath(folder)),
        Tr::sentence(
            "Use a Python whose folder has a shorter path, or switch on the Windows setting LongPathsEnabled."));
}

} // namespace tw
