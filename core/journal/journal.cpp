#include "core/journal/journal.h"

#include "core/base/text.h"
#include "core/journal/change_folder.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDir>
#include <QLockFile>
#include <QThread>

namespace tw {
namespace {

using Phase = ChangeRecord::Phase;

constexpr QLatin1String newFiles("/new");

/// Lets one change run at a time, across threads and copies of the program.
class JournalLock
{
public:
    // Age alone never breaks a lock that a live process holds. It frees one whose owner died before it wrote its id.
    JournalLock() { m_file.setStaleLockTime(std::chrono::seconds(2)); }

    bool tryLock() { return m_file.tryLock(0); }

    Status wait(const Task &task)
    {
        if (Status made = makeFolder(dataPath(u"journal"_s)); !made)
            return made;
        while (!tryLock()) {
            if (m_file.error() != QLockFile::LockFailedError)
                return writeError(m_file.fileName(), Tr::tr("the file cannot be created"));
            if (task.isCancelled())
                return cancelled();
            task.report(Tr::tr("Waiting for another change to end"));
            QThread::msleep(20);
        }
        return Done{};
    }

private:
    QLockFile m_file{dataPath(u"journal/lock"_s)};
};

Status enterPhase(ChangeRecord &record, Phase phase)
{
    record.phase = phase;
    return saveChangeRecord(record);
}

Status removeStaged(const QString &path)
{
    beforeJournalWrite();
    return removePath(path);
}

/// Nothing outside its own folder has changed yet, so it leaves no trace.
Status dropStaged(const ChangeRecord &record)
{
    if (Status removed = removeStaged(record.folder); !removed)
        return removed;
    return removeChangeRecord(record);
}

Status revertAndClose(ChangeRecord &record, const QList<qsizetype> &steps)
{
    if (Status reverted = revertSteps(record, steps); !reverted)
        return reverted;
    if (Status removed = removeStaged(record.folder); !removed)
        return removed;
    return enterPhase(record, record.phase == Phase::Undoing ? Phase::Undone : Phase::RolledBack);
}

/// Brings a change that stopped half-way, in either direction, to its old state.
Status settle(ChangeRecord &record)
{
    // An unplugged drive or an unreadable file may be back at the next start.
    if (const QString drive = record.folder.section(u'/', 0, 0) + u'/'; !QFileInfo::exists(drive))
        return failure(Tr::tr("%1 does not exist.").arg(nativePath(drive)));
    const Result<QList<qsizetype>> steps = stepsToRevert(record, true, {});
    if (steps)
        return revertAndClose(record, *steps);
    if (steps.error().kind == Error::Kind::BadInput)
        return steps.error();
    // The user has repaired or updated these files since, and old ones among them would do harm.
    record.change.undoable = false;
    const Status saved = enterPhase(record, Phase::Applied);
    return saved ? steps.error() : saved.error();
}

QStringList recoverUnderLock()
{
    QStringList report;
    for (ChangeRecord &record : loadChangeRecords()) {
        const Phase phase = record.phase;
        if (phase != Phase::Staging && phase != Phase::Applying && phase != Phase::Undoing)
            continue;
        const Status settled = phase == Phase::Staging ? dropStaged(record) : settle(record);
        const QString &title = record.change.title;
        if (!settled)
            report << Tr::tr("\"%1\" was interrupted, and cannot be taken back: %2").arg(title, settled.error().text());
        else if (phase == Phase::Undoing)
            report << Tr::tr("The undo of \"%1\" was interrupted, and is now finished.").arg(title);
        else
            report << Tr::tr("\"%1\" was interrupted. Everything is as it was before.").arg(title);
    }
    return report;
}

ChangeRecord newChangeRecord(Change change, const QString &beside)
{
    change.id = newRecordId();
    change.time = QDateTime::currentDateTimeUtc();
    return {change, Phase::Staging, usualChangeFolder(change.id, beside)};
}

/// Saves the record with a folder that leaves the stager its `room`. The record names each folder before it is made.
Status beginChange(ChangeRecord &record, const QString &beside, qsizetype room)
{
    const qsizetype length = room - newFiles.size();
    if (record.folder.size() <= length)
        return saveChangeRecord(record);
    for (const QString &folder : shortChangeFolders(record.change.id, beside, length)) {
        record.folder = folder;
        if (Status saved = saveChangeRecord(record); !saved)
            return saved;
        beforeJournalWrite();
        if (QDir().mkdir(folder))
            return Done{};
    }
    std::ignore = removeChangeRecord(record);
    return pathsTooLong(beside);
}

Result<QStringList> stageChange(ChangeRecord &record, const Stager &stage, const Task &task)
{
    const QString folder = record.folder + newFiles;
    beforeJournalWrite();
    if (const Status made = makeFolder(folder); !made)
        return made.error();
    const Result<QList<Replacement>> replacements = stage(folder, record.change);
    if (!replacements)
        return replacements.error();
    Result<QStringList> staged = planSteps(record, *replacements, task);
    if (!staged)
        return staged;
    if (record.change.paths.isEmpty()) {
        for (const ChangeStep &step : std::as_const(record.steps))
            record.change.paths << step.path;
    }
    if (const Status saved = enterPhase(record, Phase::Applying); !saved)
        return saved.error();
    return staged;
}

bool needsBackups(const ChangeRecord &record)
{
    return std::any_of(record.steps.begin(), record.steps.end(),
                       [](const ChangeStep &step) { return !step.before.isEmpty(); });
}

Status commitChange(ChangeRecord record, const QStringList &staged, const Task &task)
{
    if (Status applied = applySteps(record, staged, task); !applied)
        return applied;
    if (Status removed = removeStaged(needsBackups(record) ? record.folder + newFiles : record.folder); !removed)
        return removed;
    return enterPhase(record, Phase::Applied);
}

Result<ChangeRecord> findChangeRecord(const QString &id)
{
    QStringList problems;
    for (const ChangeRecord &record : loadChangeRecords(&problems)) {
        if (id.isEmpty() ? record.phase == Phase::Applied && record.change.undoable : record.change.id == id)
            return record;
    }
    if (id.isEmpty())
        return badInput(Tr::tr("There is no change to undo."));
    if (const QStringList own = problems.filter(id + u".json"_s); !own.isEmpty())
        return failure(own.first());
    return badInput(Tr::tr("There is no change \"%1\".").arg(id), Tr::tr("The history lists all changes."));
}

} // namespace

Result<QString> makeChange(Change change, const QString &beside, const Stager &stage, const Task &task, qsizetype room)
{
    JournalLock lock;
    if (const Status locked = lock.wait(task); !locked)
        return locked.error();
    recoverUnderLock();
    ChangeRecord record = newChangeRecord(std::move(change), beside);
    if (const Status begun = beginChange(record, beside, room); !begun)
        return begun.error();
    const Result<QStringList> staged = stageChange(record, stage, task);
    if (!staged) {
        // What cannot be removed now is left to the next recovery.
        std::ignore = dropStaged(record);
        return staged.error();
    }
    const Status committed = commitChange(record, *staged, task);
    if (committed)
        return record.change.id;
    if (const Status settled = settle(record); !settled) {
        return failure(committed.error().message + u' ' + settled.error().message,
                       Tr::tr("Close other programs and restart Torchwright, which then takes the change back."));
    }
    return committed.error();
}

Result<QString> recordForeignChange(Change change)
{
    change.undoable = false;
    ChangeRecord record = newChangeRecord(std::move(change), {});
    if (const Status saved = enterPhase(record, Phase::Applied); !saved)
        return saved.error();
    return record.change.id;
}

Status withdrawForeignChange(const QString &id)
{
    const Result<ChangeRecord> record = findChangeRecord(id);
    return record ? removeChangeRecord(*record) : record.error();
}

QStringList recoverJournal()
{
    if (!QFileInfo::exists(dataPath(u"journal"_s)))
        return {};
    // A copy that holds the lock has recovered already.
    JournalLock lock;
    return lock.tryLock() ? recoverUnderLock() : QStringList();
}

ChangeList listChanges()
{
    ChangeList list;
    for (const ChangeRecord &record : loadChangeRecords(&list.problems)) {
        if (record.phase != Phase::Staging)
            list.changes << changeOf(record);
    }
    return list;
}

Result<Change> undoChange(const QString &id, const Task &task)
{
    JournalLock lock;
    if (const Status locked = lock.wait(task); !locked)
        return locked.error();
    recoverUnderLock();
    Result<ChangeRecord> record = findChangeRecord(id);
    if (!record)
        return record.error();
    const QString title = record->change.title;
    if (record->phase == Phase::Undone || record->phase == Phase::RolledBack)
        return badInput(Tr::tr("\"%1\" is already undone.").arg(title));
    if (!record->change.undoable)
        return failure(Tr::tr("\"%1\" cannot be undone: Torchwright has no backup for it.").arg(title));
    const Result<QList<qsizetype>> steps = stepsToRevert(*record, record->phase != Phase::Applied, task);
    if (!steps)
        return steps.error();
    if (const Status unlocked = checkUnlocked(record->steps); !unlocked)
        return unlocked.error();
    if (const Status saved = enterPhase(*record, Phase::Undoing); !saved)
        return saved.error();
    if (const Status reverted = revertAndClose(*record, *steps); !reverted)
        return reverted.error();
    return changeOf(*record);
}

qint64 backupBytes()
{
    qint64 bytes = 0;
    for (const ChangeRecord &record : loadChangeRecords()) {
        if (record.phase == Phase::Applied)
            bytes += sizeOnDisk(record.folder);
    }
    return bytes;
}

Status discardBackups()
{
    JournalLock lock;
    if (Status locked = lock.wait({}); !locked)
        return locked;
    recoverUnderLock();
    for (ChangeRecord &record : loadChangeRecords()) {
        if (record.phase != Phase::Applied || !needsBackups(record))
            continue;
        record.change.undoable = false;
        if (Status saved = saveChangeRecord(record); !saved)
            return saved;
        if (Status removed = removeStaged(record.folder); !removed)
            return removed;
    }
    return Done{};
}

} // namespace tw
