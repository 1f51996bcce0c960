#include "core/journal/reversal.h"

#include "core/base/text.h"
#include "core/journal/change_moves.h"
#include "core/journal/change_steps.h"
#include "core/journal/journal_lock.h"
#include "core/platform/files.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

/// A change, and the steps of it that are checked and ready to be reverted.
struct Reversal
{
    ChangeRecord record;
    QList<qsizetype> steps;
};

/// Errors of this kind may pass, as with an unplugged drive or an unreadable file, so recovery tries again later.
bool mayPass(const Error &error)
{
    return error.kind == Error::Kind::BadInput;
}

/// Clears what a kill left beside the targets.
Status prepareToSettle(const ChangeRecord &record)
{
    for (const QString &folder : targetFolders(record) + QStringList{record.folder}) {
        if (const QString drive = folder.section(u'/', 0, 0) + u'/'; !QFileInfo::exists(drive))
            return badInput(Tr::sentence("%1 does not exist.").arg(nativePath(drive)));
    }
    return removeTransitFolders(record);
}

/// Checks each change against the disk as the newer ones will leave it.
Result<QList<Reversal>> planReversals(const QList<ChangeRecord> &records, const Task &task)
{
    QList<Reversal> reversals;
    DiskView disk;
    for (const ChangeRecord &record : records) {
        if (!record.change.undoable) {
            return failure(
                Tr::sentence("\"%1\" cannot be undone: Torchwright has no backup for it.").arg(record.title()),
                Tr::sentence("Other changes can be undone one by one. The history lists them."));
        }
        const Result<QList<qsizetype>> steps = stepsToRevert(record, disk, task);
        if (!steps)
            return steps.error();
        reversals << Reversal{.record = record, .steps = *steps};
    }
    return reversals;
}

Status checkAllUnlocked(const QList<Reversal> &reversals)
{
    for (const Reversal &reversal : reversals) {
        if (Status unlocked = checkUnlocked(reversal.record.steps); !unlocked)
            return unlocked;
    }
    return Done{};
}

Status revertAndClose(ChangeRecord &record, const QList<qsizetype> &steps)
{
    using enum ChangeRecord::Phase;
    disownChange(record.change.id);
    if (Status reverted = revertSteps(record, steps); !reverted)
        return reverted;
    if (Status removed = removeChangeFolder(record); !removed)
        return removed;
    return enterPhase(record, record.phase == Undoing ? Undone : RolledBack);
}

Status undoEach(QList<Reversal> &reversals)
{
    for (Reversal &reversal : reversals) {
        if (Status saved = enterPhase(reversal.record, ChangeRecord::Phase::Undoing); !saved)
            return saved;
        if (Status reverted = revertAndClose(reversal.record, reversal.steps); !reverted)
            return reverted;
    }
    return Done{};
}

/// The user has repaired or updated the files since, and old ones among them would do harm. So the change stands.
Error leaveApplied(ChangeRecord &record, const Error &reason)
{
    const Status saved = enterPhase(record, ChangeRecord::Phase::Applied);
    return saved ? reason : saved.error();
}

Status finishGroupUndo(ChangeRecord &oldest)
{
    Result<QList<ChangeRecord>> members = loadChangeGroup(oldest.change.group);
    if (!members)
        return members.error();
    members->removeIf([](const ChangeRecord &member) { return !member.isInEffect(); });
    for (const ChangeRecord &member : std::as_const(*members)) {
        if (Status prepared = prepareToSettle(member); !prepared)
            return prepared;
    }
    Result<QList<Reversal>> reversals = planReversals(*members, {});
    if (!reversals)
        return mayPass(reversals.error()) ? reversals.error() : leaveApplied(oldest, reversals.error());
    if (Status unlocked = checkAllUnlocked(*reversals); !unlocked)
        return unlocked;
    return undoEach(*reversals);
}

Status recoverChange(ChangeRecord &record)
{
    if (record.phase == ChangeRecord::Phase::Staging)
        return dropStaged(record);
    return record.phase == ChangeRecord::Phase::UndoingGroup ? finishGroupUndo(record) : settleChange(record);
}

bool needsRecovery(const ChangeRecord &record)
{
    using enum ChangeRecord::Phase;
    if (record.phase == Provisional)
        return ownerOfChange(record.change.id) == ChangeOwner::Nobody;
    return record.phase != Applied && record.phase != Undone && record.phase != RolledBack;
}

QString recoveryReport(ChangeRecord::Phase found, const QString &title, const Status &outcome)
{
    using enum ChangeRecord::Phase;
    if (!outcome && found == Provisional) {
        return Tr::tr("\"%1\" was interrupted before it was tested, and cannot be taken back: %2")
            .arg(title, outcome.error().text());
    }
    if (!outcome)
        return Tr::tr("\"%1\" was interrupted, and cannot be taken back: %2").arg(title, outcome.error().text());
    if (found == Provisional)
        return Tr::tr("\"%1\" was interrupted before it was tested, so it was taken back.").arg(title);
    if (found == Undoing || found == UndoingGroup)
        return Tr::tr("The undo of \"%1\" was interrupted, and is now finished.").arg(title);
    return Tr::tr("\"%1\" was interrupted. Everything is as it was before.").arg(title);
}

} // namespace

Result<QList<ChangeRecord>> loadChangeGroup(const QString &group)
{
    QList<ChangeRecord> members;
    const QByteArray quoted = '"' + group.toUtf8() + '"';
    for (const QString &id : changeRecordIds()) {
        if (!readFile(changeRecordPath(id)).valueOr({}).contains(quoted))
            continue;
        const Result<ChangeRecord> record = loadChangeRecord(id);
        if (!record)
            return record.error();
        if (record->change.group == group)
            members << *record;
    }
    return members;
}

Status undoRecords(const QList<ChangeRecord> &records, const Task &task)
{
    Result<QList<Reversal>> reversals = planReversals(records, task);
    if (!reversals)
        return reversals.error();
    if (Status unlocked = checkAllUnlocked(*reversals); !unlocked)
        return unlocked;
    // This one write decides for the whole group. The mark is on the oldest change, and so stays until the end.
    if (reversals->size() > 1) {
        if (Status saved = enterPhase(reversals->last().record, ChangeRecord::Phase::UndoingGroup); !saved)
            return saved;
    }
    return undoEach(*reversals);
}

Status dropStaged(const ChangeRecord &record)
{
    if (Status removed = removeChangeFolder(record); !removed)
        return removed;
    return removeChangeRecord(record);
}

Status settleChange(ChangeRecord &record)
{
    if (Status prepared = prepareToSettle(record); !prepared)
        return prepared;
    // A provisional change is whole, and the user's program may have loaded it. It can wait, or be undone later.
    const bool isWhole = record.phase == ChangeRecord::Phase::Provisional;
    if (const Status unlocked = isWhole ? checkUnlocked(record.steps) : Done{}; !unlocked)
        return unlocked.error();
    DiskView disk;
    const Result<QList<qsizetype>> steps = stepsToRevert(record, disk, {});
    if (steps)
        return revertAndClose(record, *steps);
    if (mayPass(steps.error()))
        return steps.error();
    record.change.undoable = isWhole;
    return leaveApplied(record, steps.error());
}

bool hasUnfinishedChanges()
{
    return !std::ranges::all_of(changeRecordIds(), isFinishedChange);
}

QStringList recoverChanges()
{
    QStringList report;
    for (const QString &id : changeRecordIds()) {
        if (isFinishedChange(id))
            continue;
        // The history names the records that cannot be read.
        Result<ChangeRecord> record = loadChangeRecord(id);
        if (!record || !needsRecovery(*record))
            continue;
        const ChangeRecord::Phase found = record->phase;
        const Status outcome = recoverChange(*record);
        // Not every caller can show the report.
        outcome.logIfFailed();
        report << recoveryReport(found, record->change.title, outcome);
    }
    return report;
}

void recoverChanges(const Task &task)
{
    for (const QString &line : recoverChanges())
        task.report(line);
}

} // namespace tw
