#include "core/journal/change_steps.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/platform/system.h"

#include <QDir>
#include <QDirIterator>
#include <QSet>

namespace tw {
namespace {

constexpr QLatin1String pythonCache("/__pycache__");

QString parentOf(const QString &path)
{
    return QFileInfo(path).absolutePath();
}

/// Python writes these whenever it likes, so they never count as a change.
bool isPythonCache(const QString &path)
{
    return parentOf(path).endsWith(pythonCache);
}

Status journalMove(const QString &from, const QString &to)
{
    beforeJournalWrite();
    if (Status made = makeFolder(parentOf(to)); !made)
        return made;
    return movePath(from, to);
}

void flushParents(const QList<ChangeStep> &steps)
{
    QSet<QString> parents;
    for (const ChangeStep &step : steps)
        parents << parentOf(step.path);
    for (const QString &parent : parents)
        flushToDisk(parent);
}

/// A second name keeps the old file, so that its own name never stands empty.
Status keepOldFile(const QString &path, const QString &backup)
{
    beforeJournalWrite();
    if (Status made = makeFolder(parentOf(backup)); !made)
        return made;
    if (makeHardLink(path, backup))
        return Done{};
    QFile file(path);
    if (!file.copy(backup))
        return writeError(backup, file.errorString());
    flushToDisk(backup);
    return Done{};
}

/// Python would import an empty folder as a package, and pip would list an empty .dist-info.
void removeEmptiedFolders(const ChangeRecord &record)
{
    for (const ChangeStep &step : record.steps) {
        QString folder = parentOf(step.path);
        while (step.after.isEmpty() && QDir().rmdir(folder))
            folder = parentOf(folder);
    }
}

QStringList missingParents(const QList<ChangeStep> &steps)
{
    QSet<QString> missing;
    for (const ChangeStep &step : steps) {
        for (QString folder = parentOf(step.path); !missing.contains(folder) && !QFileInfo::exists(folder);
             folder = parentOf(folder))
            missing << folder;
    }
    QStringList deepestFirst = missing.values();
    std::sort(deepestFirst.rbegin(), deepestFirst.rend());
    return deepestFirst;
}

Result<ChangeStep> planStep(const Replacement &replacement)
{
    const QFileInfo target(replacement.target);
    if (target.isDir() || (target.exists() && QFileInfo(replacement.staged).isDir())) {
        return failure(Tr::tr("%1 is in the way.").arg(nativePath(replacement.target)),
                       Tr::tr("Move it elsewhere and try again."));
    }
    const Result<QString> before = fingerprint(replacement.target);
    const Result<QString> after = fingerprint(replacement.staged);
    if (!before || !after)
        return (before ? after : before).error();
    return ChangeStep{replacement.target, *before, *after};
}

Status revertStep(const ChangeRecord &record, qsizetype index)
{
    const ChangeStep &step = record.steps.at(index);
    // Python takes a cache for current when the source has the same size and second.
    if (step.path.endsWith(u".py"_s)) {
        const QString wildcard = QFileInfo(step.path).completeBaseName() + u".*.pyc"_s;
        for (const QString &cache : filesIn(parentOf(step.path) + pythonCache, wildcard))
            QFile::remove(cache);
        QDir().rmdir(parentOf(step.path) + pythonCache);
    }
    if (step.before.isEmpty())
        return journalMove(step.path, record.folder + u"/undone/"_s + QString::number(index));
    return journalMove(record.backupOf(index), step.path);
}

} // namespace

QStringList filesUnder(const QString &folder)
{
    QStringList files;
    for (QDirIterator all(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); all.hasNext();)
        files << all.next();
    files.sort();
    return files;
}

Result<QString> fingerprint(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isDir())
        return info.exists() ? sha256OfFile(path) : QString();
    QByteArray listing;
    for (const QString &file : filesUnder(path)) {
        if (isPythonCache(file))
            continue;
        const Result<QString> hash = sha256OfFile(file);
        if (!hash)
            return hash.error();
        listing += (*hash + file.mid(path.size()) + u'\n').toUtf8();
    }
    return sha256(listing);
}

Status checkUnlocked(const QList<ChangeStep> &steps)
{
    for (const ChangeStep &step : steps) {
        if (QFileInfo(step.path).isFile() && isFileLocked(step.path)) {
            return failure(Tr::tr("A running program uses %1, so nothing was changed.").arg(nativePath(step.path)),
                           Tr::tr("Close ComfyUI and every other program that runs this Python, and try again."));
        }
    }
    return Done{};
}

Result<QStringList> planSteps(ChangeRecord &record, const QList<Replacement> &replacements, const Task &task)
{
    // Caches go first, and so come back last, after their sources.
    QList<Replacement> ordered = replacements;
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const Replacement &replacement) { return isPythonCache(replacement.target); });
    QStringList staged;
    qint64 done = 0;
    for (const Replacement &replacement : ordered) {
        if (task.isCancelled())
            return cancelled();
        task.report(Tr::tr("Checking files"), done++, ordered.size());
        const Result<ChangeStep> step = planStep(replacement);
        if (!step)
            return step.error();
        if (step->before == step->after)
            continue;
        record.steps << *step;
        staged << replacement.staged;
        const bool isFolder = QFileInfo(replacement.staged).isDir();
        for (const QString &file : isFolder ? filesUnder(replacement.staged) : QStringList{replacement.staged})
            flushToDisk(file);
    }
    if (const Status unlocked = checkUnlocked(record.steps); !unlocked)
        return unlocked.error();
    record.madeFolders = missingParents(record.steps);
    return staged;
}

Status applySteps(const ChangeRecord &record, const QStringList &staged, const Task &task)
{
    for (qsizetype index = 0; index < record.steps.size(); ++index) {
        const ChangeStep &step = record.steps.at(index);
        if (step.before.isEmpty() || step.after.isEmpty())
            continue;
        if (Status kept = keepOldFile(step.path, record.backupOf(index)); !kept)
            return kept;
    }
    flushToDisk(parentOf(record.backupOf(0)));
    for (qsizetype index = 0; index < record.steps.size(); ++index) {
        task.report(Tr::tr("Putting files in place"), index, record.steps.size());
        if (task.isCancelled())
            return cancelled();
        const ChangeStep &step = record.steps.at(index);
        Status moved = step.after.isEmpty() ? journalMove(step.path, record.backupOf(index))
                                            : journalMove(staged.at(index), step.path);
        if (!moved)
            return moved;
    }
    removeEmptiedFolders(record);
    flushParents(record.steps);
    return Done{};
}

Result<QList<qsizetype>> stepsToRevert(const ChangeRecord &record, bool partly, const Task &task)
{
    QList<qsizetype> steps;
    for (qsizetype index = record.steps.size() - 1; index >= 0; --index) {
        if (task.isCancelled())
            return cancelled();
        task.report(Tr::tr("Checking files"), record.steps.size() - 1 - index, record.steps.size());
        const ChangeStep &step = record.steps.at(index);
        if (isPythonCache(step.path)) {
            if (QFileInfo::exists(step.before.isEmpty() ? step.path : record.backupOf(index)))
                steps << index;
            continue;
        }
        const Result<QString> now = fingerprint(step.path);
        if (!now)
            return now.error();
        if (partly && *now == step.before)
            continue;
        const QString nextStep = Tr::tr("It is left as it is. Undo later changes first, or reinstall the package.");
        if (*now != step.after)
            return failure(Tr::tr("%1 has changed since, perhaps by an update.").arg(nativePath(step.path)), nextStep);
        if (!step.before.isEmpty() && fingerprint(record.backupOf(index)).valueOr({}) != step.before)
            return failure(Tr::tr("The backup of %1 is missing or damaged.").arg(nativePath(step.path)), nextStep);
        steps << index;
    }
    return steps;
}

Status revertSteps(const ChangeRecord &record, const QList<qsizetype> &steps)
{
    for (const qsizetype index : steps) {
        if (Status reverted = revertStep(record, index); !reverted)
            return reverted;
    }
    for (const QString &folder : record.madeFolders)
        QDir().rmdir(folder);
    flushParents(record.steps);
    return Done{};
}

} // namespace tw
