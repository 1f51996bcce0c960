#include "core/storage/storage.h"

#include "core/base/logging.h"
#include "core/journal/journal.h"
#include "core/platform/folders.h"
#include "core/storage/leftovers.h"
#include "core/store/own_folder.h"

namespace tw {
namespace {

struct StorageKind
{
    StorageItem item;
    /// Null for the backups, which the journal measures and clears.
    Leftovers (*find)(const QList<BuildRecord> &builds) = nullptr;
};

QList<StorageKind> storageKinds()
{
    const QString downloadedAgain = Tr::tr("They are downloaded again when needed.");
    const auto item = [](const QString &id, const QString &label, const QString &consequence) {
        return StorageItem{.id = id, .label = label, .consequence = consequence};
    };
    return {
        {.item =
             item(u"work"_s, Tr::tr("Build folders"), Tr::tr("A failed build then starts again from its first file.")),
         .find = leftWorkFolders},
        {.item = item(u"wheels"_s, Tr::tr("Wheels"),
                      Tr::tr("Installed packages stay. Installing one again means compiling it again.")),
         .find = leftWheels},
        {.item = item(u"logs"_s, Tr::tr("Build logs"), Tr::tr("Past builds keep their diagnosis, without the log.")),
         .find = leftLogs},
        {.item = item(u"downloads"_s, Tr::tr("Downloads"), downloadedAgain), .find = leftDownloads},
        {.item = item(u"toolkits"_s, Tr::tr("Private compilers and tools"), downloadedAgain), .find = leftToolkits},
        {.item =
             item(u"torch"_s, Tr::tr("Copies of torch"), Tr::tr("PyTorch may no longer offer an old nightly build.")),
         .find = leftTorchCopies},
        {.item = item(u"backups"_s, Tr::tr("Backups"), Tr::tr("Past changes can then no longer be undone."))}};
}

qint64 storageBytes(const StorageKind &kind, const QList<BuildRecord> &builds)
{
    if (!kind.find)
        return backupBytes();
    qint64 bytes = 0;
    const Leftovers leftovers = kind.find(builds);
    for (const FileEntry &entry : leftovers.removable + leftovers.journalled)
        bytes += treeSize(entry);
    return bytes;
}

/// Goes on after a failure, and gives the first.
Status removeLeftovers(const Leftovers &leftovers)
{
    QList<Error> errors;
    for (const QString &change : leftovers.changes) {
        if (const Result<Change> undone = undoChange(change); !undone)
            errors << undone.error();
    }
    for (const FileEntry &entry : leftovers.removable) {
        if (const Status removed = isOwnFolder(entry) ? removeOwnFolder(entry) : removeTree(entry); !removed)
            errors << removed.error();
    }
    for (const Error &further : errors.mid(1))
        logDroppedError(further);
    return errors.isEmpty() ? Status(Done{}) : errors.first();
}

} // namespace

QList<StorageItem> measureStorage()
{
    const QList<BuildRecord> builds = listBuilds().builds;
    QList<StorageItem> items;
    for (const StorageKind &kind : storageKinds()) {
        items << kind.item;
        items.last().bytes = storageBytes(kind, builds);
    }
    return items;
}

Result<qint64> clearStorage(const QString &id)
{
    const QList<StorageKind> kinds = storageKinds();
    QStringList ids;
    for (const StorageKind &kind : kinds)
        ids << kind.item.id;
    if (!ids.contains(id)) {
        return badInput(Tr::sentence("There is no storage item %1.").arg(id),
                        Tr::sentence("Choose one of: %1.").arg(ids.join(u", "_s)));
    }
    const StorageKind &kind = kinds.at(ids.indexOf(id));
    const QList<BuildRecord> builds = listBuilds().builds;
    const qint64 before = storageBytes(kind, builds);
    if (const Status cleared = kind.find ? removeLeftovers(kind.find(builds)) : discardBackups(); !cleared)
        return cleared.error();
    const qint64 freed = before - storageBytes(kind, builds);
    if (freed > 0)
        qCInfo(storeLog).noquote() << "Cleared" << freed << "bytes of" << id;
    return freed;
}

} // namespace tw
