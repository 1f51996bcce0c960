#include "core/base/text.h"
#include "core/journal/change_steps.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

QStringList deepestFirst(const QSet<QString> &folders)
{
    QStringList sorted = folders.values();
    std::sort(sorted.rbegin(), sorted.rend());
    return sorted;
}

/// Removals come first, since they may clear the way. No target comes twice, unless a folder follows a removed file.
QList<Replacement> inWorkingOrder(const QList<Replacement> &replacements)
{
    QHash<QString, QString> lastStaged;
    for (const Replacement &replacement : replacements) {
        if (!replacement.staged.isEmpty())
            lastStaged.insert(replacement.target, replacement.staged);
    }
    QList<Replacement> removals;
    QList<Replacement> additions;
    for (const Replacement &replacement : replacements) {
        const QString winner = lastStaged.value(replacement.target);
        if (replacement.staged.isEmpty() && (winner.isEmpty() || QFileInfo(winner).isDir()))
            removals << replacement;
        else if (replacement.staged == winner)
            additions << replacement;
    }
    return removals + additions;
}

bool isInTheWay(const Replacement &replacement, const DiskView &disk)
{
    const bool bringsFolder = QFileInfo(replacement.staged).isDir();
    if (QFileInfo(replacement.target).isDir())
        return replacement.staged.isEmpty() || bringsFolder || !disk.isVacant(replacement.target);
    return bringsFolder && !disk.isVacant(replacement.target);
}

/// Adds the step, unless it would change nothing.
Status planStep(ChangeRecord &record, const Replacement &replacement, DiskView &disk)
{
    const QString &target = replacement.target;
    if (isInTheWay(replacement, disk)) {
        return failure(Tr::sentence("%1 is in the way.").arg(nativePath(target)),
                       Tr::sentence("Move it elsewhere and try again."));
    }
    const Result<QString> before = disk.isVacant(target) ? QString() : disk.fingerprintOf(target);
    if (!before)
        return before.error();
    const Result<QString> after = replacement.staged.isEmpty() ? QString() : fingerprint(replacement.staged);
    if (!after)
        return after.error();
    if (*before == *after)
        return Done{};
    record.steps << ChangeStep{.path = target, .before = *before, .after = *after, .staged = replacement.staged};
    if (after->isEmpty())
        disk.remove(target);
    else
        disk.putFile(target, *after);
    return Done{};
}

/// The folders that give way to a file, and those that lose their last one.
QStringList vacatedFolders(const QList<ChangeStep> &steps, const DiskView &disk, const QString &beside)
{
    QStringList vacated;
    QSet<QString> losingFiles;
    for (const ChangeStep &step : steps) {
        if (isRealFolder(step.path))
            vacated << step.path;
        else if (step.after.isEmpty() && !isPythonCache(step.path))
            losingFiles << parentOf(step.path);
    }
    for (const QString &folder : std::as_const(losingFiles)) {
        if (!(beside + u'/').startsWith(folder + u'/') && isRealFolder(folder) && disk.isVacant(folder))
            vacated << folder;
    }
    return vacated;
}

/// Python would import a folder that stays behind as a package, and pip would list an empty .dist-info. So what is
/// left in one goes too: empty folders and Python's caches.
Status planFolderRemovals(ChangeRecord &record, DiskView &disk, const QString &beside)
{
    QSet<QString> folders;
    for (const QString &vacated : vacatedFolders(record.steps, disk, beside)) {
        if (folders.contains(vacated))
            continue;
        for (const QString &entry : entriesUnder(vacated) + QStringList{vacated}) {
            if (isRealFolder(entry))
                folders << entry;
            else if (Status planned = planStep(record, {.target = entry}, disk); !planned)
                return planned;
        }
    }
    record.removedFolders = deepestFirst(folders);
    return Done{};
}

QStringList missingParents(const QList<ChangeStep> &steps)
{
    QSet<QString> missing;
    for (const ChangeStep &step : steps) {
        for (QString folder = parentOf(step.path); !missing.contains(folder) && !QFileInfo(folder).isDir();
             folder = parentOf(folder))
            missing << folder;
    }
    return deepestFirst(missing);
}

void flushStaged(const QString &staged)
{
    for (const QString &file : QFileInfo(staged).isDir() ? filesUnder(staged) : QStringList{staged})
        flushToDisk(file);
}

} // namespace

Status planSteps(ChangeRecord &record, const QList<Replacement> &replacements, const QString &beside, const Task &task)
{
    const QList<Replacement> ordered = inWorkingOrder(replacements);
    DiskView disk;
    qint64 done = 0;
    for (const Replacement &replacement : ordered) {
        if (task.isCancelled())
            return cancelled();
        task.report(Tr::tr("Checking files"), done++, ordered.size());
        const qsizetype earlierSteps = record.steps.size();
        if (Status planned = planStep(record, replacement, disk); !planned)
            return planned;
        if (record.steps.size() > earlierSteps && !replacement.staged.isEmpty())
            flushStaged(replacement.staged);
    }
    if (Status planned = planFolderRemovals(record, disk, beside); !planned)
        return planned;
    // Old caches go first, and so come back last, after their sources.
    std::stable_partition(record.steps.begin(), record.steps.end(),
                          [](const ChangeStep &step) { return isPythonCache(step.path) && !step.before.isEmpty(); });
    record.madeFolders = missingParents(record.steps);
    return checkUnlocked(record.steps);
}

} // namespace tw
