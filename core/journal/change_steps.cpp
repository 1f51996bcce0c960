#include "core/journal/change_steps.h"

#include "core/base/text.h"
#include "core/journal/change_moves.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/platform/system.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

/// What a step's path holds.
enum class StepState { Old, New, Other };

void flushTargetFolders(const ChangeRecord &record)
{
    for (const QString &folder : targetFolders(record))
        flushToDisk(folder);
}

/// Windows would remove a link to a folder even if that is full.
bool removeIfEmpty(const QString &folder)
{
    return isRealFolder(folder) && QDir().rmdir(folder);
}

void removeEmptyOnes(const QStringList &folders)
{
    for (const QString &folder : folders)
        removeIfEmpty(folder);
}

/// The listed folders go, and then each folder above a removed file that is left with nothing at all.
void removeEmptiedFolders(const ChangeRecord &record)
{
    beforeJournalWrite();
    removeEmptyOnes(record.removedFolders);
    for (const ChangeStep &step : record.steps) {
        if (!step.after.isEmpty())
            continue;
        QString folder = parentOf(step.path);
        while (folder != parentOf(folder) && (!QFileInfo::exists(folder) || removeIfEmpty(folder)))
            folder = parentOf(folder);
    }
}

Status applyStep(const ChangeRecord &record, qsizetype index)
{
    const ChangeStep &step = record.steps.at(index);
    if (step.after.isEmpty())
        return moveWhole(record, step.path, record.backupOf(index));
    if (isRealFolder(step.path)) {
        beforeJournalWrite();
        removeEmptyOnes(record.removedFolders);
    }
    return moveWhole(record, step.staged, step.path);
}

/// Whether the step takes the place of files that earlier steps remove. Until then those stand at its path.
bool followsRemovals(const ChangeRecord &record, const ChangeStep &step)
{
    const auto clearsTheWay = [&](const ChangeStep &other) {
        return other.after.isEmpty() && (other.path + u'/').startsWith(step.path + u'/');
    };
    return step.before.isEmpty() && std::ranges::any_of(record.steps, clearsTheWay);
}

Result<StepState> stateOfStep(const ChangeRecord &record, const ChangeStep &step, const DiskView &disk)
{
    const bool isVacant = disk.isVacant(step.path);
    if (isVacant && step.after.isEmpty())
        return disk.hasFileAbove(step.path) ? StepState::Other : StepState::New;
    const Result<QString> now = disk.fingerprintOf(step.path);
    if (!now)
        return now.error();
    if (*now == step.after)
        return StepState::New;
    const bool isOld = step.before.isEmpty() ? isVacant : *now == step.before;
    return isOld || followsRemovals(record, step) ? StepState::Old : StepState::Other;
}

bool hasSoundBackup(const ChangeRecord &record, qsizetype index)
{
    const QString backup = record.backupOf(index);
    // A relative link leads nowhere until it is back in its place.
    return QFileInfo(backup).isSymbolicLink() || fingerprint(backup).valueOr({}) == record.steps.at(index).before;
}

/// Whether the step must be reverted; an error if it cannot be.
Result<bool> needsReverting(const ChangeRecord &record, qsizetype index, const DiskView &disk)
{
    const ChangeStep &step = record.steps.at(index);
    const Result<StepState> state = stateOfStep(record, step, disk);
    if (!state)
        return state.error();
    const bool isWhole =
        record.phase == ChangeRecord::Phase::Applied || record.phase == ChangeRecord::Phase::UndoingGroup;
    if (*state == StepState::Old && !isWhole)
        return false;
    const Sentence nextStep = Tr::sentence("It is left as it is. Undo later changes first, or reinstall the package.");
    const QString path = nativePath(step.path);
    if (*state != StepState::New)
        return failure(Tr::sentence("%1 has changed since, perhaps by an update.").arg(path), nextStep);
    if (!step.before.isEmpty() && !hasSoundBackup(record, index))
        return failure(Tr::sentence("The backup of %1 is missing or damaged.").arg(path), nextStep);
    return true;
}

/// Python takes a cache for current when the source has the same size and second.
void removeCachesOf(const QString &source)
{
    const QString folder = parentOf(source) + u"/__pycache__"_s;
    for (const QString &cache : filesIn(folder, QFileInfo(source).completeBaseName() + u".*.pyc"_s))
        QFile::remove(cache);
    removeIfEmpty(folder);
}

Status revertStep(const ChangeRecord &record, qsizetype index)
{
    const ChangeStep &step = record.steps.at(index);
    const QString backup = record.backupOf(index);
    if (isPythonCache(step.path) && !QFileInfo::exists(step.before.isEmpty() ? step.path : backup))
        return Done{};
    if (step.path.endsWith(u".py"_s))
        removeCachesOf(step.path);
    if (step.before.isEmpty())
        return discardAtStep(record, index);
    // The folder that took the old file's place has lost its files by now.
    if (isRealFolder(step.path)) {
        if (Status discarded = discardAtStep(record, index); !discarded)
            return discarded;
    }
    return moveWhole(record, backup, step.path);
}

} // namespace

Status checkUnlocked(const QList<ChangeStep> &steps)
{
    for (const ChangeStep &step : steps) {
        if (QFileInfo(step.path).isFile() && isFileLocked(step.path)) {
            return failure(
                Tr::sentence("A running program uses %1, so nothing was changed.").arg(nativePath(step.path)),
                Tr::sentence("Close ComfyUI and every other program that runs this Python, and try again."));
        }
    }
    return Done{};
}

Status applySteps(const ChangeRecord &record, const Task &task)
{
    // A file that is replaced gets its backup first, so that its own name never stands empty.
    for (qsizetype index = 0; index < record.steps.size(); ++index) {
        const ChangeStep &step = record.steps.at(index);
        if (step.before.isEmpty() || step.after.isEmpty())
            continue;
        if (Status kept = keepCopy(record, step.path, record.backupOf(index)); !kept)
            return kept;
    }
    flushToDisk(parentOf(record.backupOf(0)));
    for (qsizetype index = 0; index < record.steps.size(); ++index) {
        task.report(Tr::tr("Putting files in place"), index, record.steps.size());
        if (task.isCancelled())
            return cancelled();
        if (Status applied = applyStep(record, index); !applied)
            return applied;
    }
    removeEmptiedFolders(record);
    flushTargetFolders(record);
    return Done{};
}

Result<QList<qsizetype>> stepsToRevert(const ChangeRecord &record, DiskView &disk, const Task &task)
{
    QList<qsizetype> steps;
    for (qsizetype index = record.steps.size() - 1; index >= 0; --index) {
        if (task.isCancelled())
            return cancelled();
        task.report(Tr::tr("Checking files"), record.steps.size() - 1 - index, record.steps.size());
        const ChangeStep &step = record.steps.at(index);
        if (isPythonCache(step.path)) {
            steps << index;
            continue;
        }
        const Result<bool> needed = needsReverting(record, index, disk);
        if (!needed)
            return needed.error();
        if (!*needed)
            continue;
        steps << index;
        if (step.before.isEmpty())
            disk.remove(step.path);
        else
            disk.putFile(step.path, step.before);
    }
    return steps;
}

Status revertSteps(const ChangeRecord &record, const QList<qsizetype> &steps)
{
    for (const qsizetype index : steps) {
        if (Status reverted = revertStep(record, index); !reverted)
            return reverted;
    }
    beforeJournalWrite();
    removeEmptyOnes(record.madeFolders);
    // An empty folder whose place is taken by now is no reason to fail an undo.
    for (const QString &folder : record.removedFolders)
        makeFolder(folder).logIfFailed();
    flushTargetFolders(record);
    return Done{};
}

} // namespace tw
