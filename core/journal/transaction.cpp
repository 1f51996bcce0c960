#include "core/journal/transaction.h"

#include "core/base/text.h"
#include "core/journal/change_folder.h"
#include "core/journal/journal_lock.h"
#include "core/journal/reversal.h"
#include "core/platform/files.h"

#include <QDir>

namespace tw {
namespace {

ChangeRecord newChangeRecord(Change change, const QString &beside)
{
    change.id = newChangeId();
    change.time = QDateTime::currentDateTimeUtc();
    return {.change = change, .folder = usualChangeFolder(change.id, beside)};
}

/// Saves the record with a folder that leaves the stager its `room`. The record names each folder before it is made.
Status beginChange(ChangeRecord &record, const QString &beside, qsizetype room)
{
    const qsizetype excess = record.stagingFolder().size() - room;
    if (excess <= 0)
        return saveChangeRecord(record);
    for (const QString &folder : shortChangeFolders(record.change.id, beside, record.folder.size() - excess)) {
        record.folder = folder;
        if (Status saved = saveChangeRecord(record); !saved)
            return saved;
        beforeJournalWrite();
        if (QDir().mkdir(folder))
            return Done{};
    }
    removeChangeRecord(record).logIfFailed();
    return pathsTooLong(beside);
}

Status stageChange(ChangeRecord &record, const QString &beside, const Stager &stage, const Task &task)
{
    beforeJournalWrite();
    if (Status made = makeFolder(record.stagingFolder()); !made)
        return made;
    const Result<QList<Replacement>> replacements = stage(record.stagingFolder(), record.change);
    if (!replacements)
        return replacements.error();
    if (Status planned = planSteps(record, *replacements, beside, task); !planned)
        return planned;
    if (record.change.paths.isEmpty()) {
        for (const ChangeStep &step : std::as_const(record.steps))
            record.change.paths << step.path;
    }
    return enterPhase(record, ChangeRecord::Phase::Applying);
}

Status commitChange(ChangeRecord record, const Task &task)
{
    if (Status applied = applySteps(record, task); !applied)
        return applied;
    beforeJournalWrite();
    if (Status removed = record.needsBackups() ? removePath(record.stagingFolder()) : removeChangeFolder(record);
        !removed)
        return removed;
    if (!record.change.provisional)
        return enterPhase(record, ChangeRecord::Phase::Applied);
    if (Status owned = ownChange(record.change.id); !owned)
        return owned;
    return enterPhase(record, ChangeRecord::Phase::Provisional);
}

} // namespace

Result<QString> makeChange(Change change, const QString &beside, const Stager &stage, const Task &task, qsizetype room)
{
    JournalLock lock;
    if (const Status locked = lock.wait(task); !locked)
        return locked.error();
    recoverChanges(task);
    ChangeRecord record = newChangeRecord(std::move(change), beside);
    if (const Status begun = beginChange(record, beside, room); !begun)
        return begun.error();
    if (const Status staged = stageChange(record, beside, stage, task); !staged) {
        // What cannot be removed now is left to the next recovery.
        dropStaged(record).logIfFailed();
        return staged.error();
    }
    const Status committed = commitChange(record, task);
    if (committed)
        return record.change.id;
    if (const Status settled = settleChange(record); !settled) {
        return failure(Sentence::joined({committed.error().messageSentence(), settled.error().messageSentence()}),
                       Tr::sentence("Close other programs and restart Torchwright, which then takes the change back."));
    }
    return committed.error();
}

Result<QString> recordForeignChange(Change change)
{
    change.undoable = false;
    ChangeRecord record = newChangeRecord(std::move(change), {});
    if (const Status saved = enterPhase(record, ChangeRecord::Phase::Applied); !saved)
        return saved.error();
    return record.change.id;
}

Status withdrawForeignChange(const QString &id)
{
    const Result<ChangeRecord> record = loadChangeRecord(id);
    return record ? removeChangeRecord(*record) : record.error();
}

} // namespace tw
