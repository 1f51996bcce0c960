#include "core/build/storage.h"

#include "core/build/record.h"
#include "core/build/work_folder.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/store/store.h"

namespace tw {
namespace {

QList<StorageItem> storageKinds()
{
    return {{u"work"_s, Tr::tr("Build folders"), Tr::tr("A failed build then starts again from its first file.")},
            {u"wheels"_s, Tr::tr("Wheels"),
             Tr::tr("Installed packages stay. Installing one again means compiling it again.")},
            {u"logs"_s, Tr::tr("Build logs"), Tr::tr("Past builds keep their diagnosis, without the log.")},
            {u"downloads"_s, Tr::tr("Downloads"), Tr::tr("They are downloaded again when needed.")},
            {u"toolkits"_s, Tr::tr("Private CUDA toolkits"), Tr::tr("They are downloaded again when needed.")},
            {u"torch"_s, Tr::tr("Copies of torch"), Tr::tr("PyTorch may no longer offer an old nightly build.")},
            {u"backups"_s, Tr::tr("Backups"), Tr::tr("Past changes can then no longer be undone.")}};
}

/// The paths that belong to an item, without those that a running build may use.
QStringList storagePaths(const QString &id, const QList<BuildRecord> &builds)
{
    QStringList paths;
    bool anyRunning = false;
    for (const BuildRecord &build : builds) {
        if (build.outcome == BuildRecord::Outcome::Running)
            anyRunning = true;
        else if (id == u"wheels" || id == u"logs")
            paths += filesIn(buildFolder(build.id), id == u"wheels" ? u"*.whl*"_s : u"*.log"_s);
        else if (id == u"work" && isWorkFolder(build.workFolder))
            paths << build.workFolder;
    }
    if (!anyRunning && (id == u"work" || id == u"downloads" || id == u"toolkits" || id == u"torch"))
        paths += foldersIn(dataPath(id)) + filesIn(dataPath(id), u"*"_s);
    paths.removeDuplicates();
    return paths;
}

qint64 storageBytes(const QString &id, const QList<BuildRecord> &builds)
{
    qint64 bytes = id == u"backups" ? backupBytes() : 0;
    for (const QString &path : storagePaths(id, builds))
        bytes += sizeOnDisk(path);
    return bytes;
}

} // namespace

QList<StorageItem> measureStorage()
{
    const QList<BuildRecord> builds = listBuilds().builds;
    QList<StorageItem> items = storageKinds();
    for (StorageItem &item : items)
        item.bytes = storageBytes(item.id, builds);
    return items;
}

Result<qint64> clearStorage(const QString &id)
{
    QStringList ids;
    for (const StorageItem &item : storageKinds())
        ids << item.id;
    if (!ids.contains(id))
        return badInput(Tr::tr("There is no storage item %1.").arg(id),
                        Tr::tr("Choose one of: %1.").arg(ids.join(u", "_s)));
    const QList<BuildRecord> builds = listBuilds().builds;
    const qint64 before = storageBytes(id, builds);
    if (const Status discarded = id == u"backups" ? discardBackups() : Done{}; !discarded)
        return discarded.error();
    for (const QString &path : storagePaths(id, builds)) {
        if (const Status removed = isWorkFolder(path) ? removeWorkFolder(path) : removePath(path); !removed)
            return removed.error();
    }
    return before - storageBytes(id, builds);
}

} // namespace tw
