#include "core/build/record.h"

#include "core/base/json.h"
#include "core/build/record_json.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr StoredFormat buildFormat{.name = "torchwright-build", .version = 2};

QString recordPath(const QString &id)
{
    return buildFolder(id) + u"/build.json"_s;
}

Result<BuildRecord> readRecord(const QString &id)
{
    const Result<Json> json = loadStored(recordPath(id), buildFormat);
    if (!json)
        return json.error();
    return readStoredBuild(*json, id, nativePath(recordPath(id)));
}

/// Recovery rolls back an installation whose test was cut short, but only the journal knows whether it has.
void markInterrupted(BuildRecord &record)
{
    record.outcome = BuildRecord::Outcome::Interrupted;
    const auto isTakenBack = [&](const Change &change) {
        return change.id == record.installChange && change.state != Change::State::Applied;
    };
    if (!record.installChange.isEmpty() && std::ranges::any_of(listChanges().changes, isTakenBack))
        record.installChange.clear();
}

} // namespace

QString buildFolder(const QString &id)
{
    return dataPath(u"builds/"_s + id);
}

std::unique_ptr<QLockFile> claimBuild(const QString &id)
{
    auto lock = std::make_unique<QLockFile>(buildFolder(id) + u"/running.lock"_s);
    // A build may take hours: only a lock whose process has gone is stale.
    lock->setStaleLockTime(0);
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError)
        return nullptr;
    return lock;
}

Status saveBuild(const BuildRecord &record)
{
    return saveStored(recordPath(record.id), buildFormat, storedBuild(record));
}

Result<BuildRecord> loadBuild(const QString &id)
{
    if (id.isEmpty()) {
        const BuildHistory history = listBuilds();
        if (history.builds.isEmpty())
            return badInput(Tr::sentence("There is no build yet."),
                            Tr::sentence("Build a package first, or choose a log."));
        return history.builds.first();
    }
    if (!isRecordId(id) || !QFileInfo::exists(recordPath(id)))
        return badInput(Tr::sentence("There is no build %1.").arg(id), Tr::sentence("The history lists the builds."));
    Result<BuildRecord> record = readRecord(id);
    if (!record || record->outcome != BuildRecord::Outcome::Running)
        return record;
    if (const auto claim = claimBuild(id)) {
        // It may have ended between the read and the claim.
        record = readRecord(id);
        if (record && record->outcome == BuildRecord::Outcome::Running)
            markInterrupted(*record);
    }
    return record;
}

BuildHistory listBuilds()
{
    BuildHistory history;
    for (const QString &folder : foldersIn(dataPath(u"builds"_s))) {
        const QString id = QFileInfo(folder).fileName();
        if (!QFileInfo::exists(recordPath(id)))
            continue;
        if (const Result<BuildRecord> record = loadBuild(id))
            history.builds.prepend(*record);
        else
            history.problems << record.error().text();
    }
    return history;
}

} // namespace tw
