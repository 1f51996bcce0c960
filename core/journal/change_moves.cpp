#include "core/journal/change_moves.h"

#include "core/base/text.h"
#include "core/journal/disk_view.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QFileInfo>

#include <filesystem>
#include <functional>
#include <system_error>

namespace tw {
namespace {

QString transitFolderIn(const QString &folder, const ChangeRecord &record)
{
    return folder + u"/.torchwright-%1.part"_s.arg(record.change.id);
}

/// Copies a link or a file, or makes a folder. A file keeps its permissions and its time, which Python's caches hold.
Status copyEntry(const QString &from, const QString &to)
{
    if (isRealFolder(from))
        return makeFolder(to);
    const QFileInfo source(from);
    const std::filesystem::path copy = QFileInfo(to).filesystemFilePath();
    std::error_code error;
    if (source.isSymbolicLink()) {
        std::filesystem::copy_symlink(source.filesystemFilePath(), copy, error);
        if (error)
            return writeError(to, QString::fromLocal8Bit(error.message().c_str()));
        return Done{};
    }
    if (QFile file(from); !file.copy(to))
        return writeError(to, file.errorString());
    // A drive that cannot keep the time still keeps the content.
    if (const auto time = std::filesystem::last_write_time(source.filesystemFilePath(), error); !error)
        std::filesystem::last_write_time(copy, time, error);
    flushToDisk(to);
    return Done{};
}

Status copyTree(const QString &from, const QString &to)
{
    QStringList entries{from};
    if (isRealFolder(from))
        entries << entriesUnder(from);
    for (const QString &entry : std::as_const(entries)) {
        if (Status copied = copyEntry(entry, to + entry.mid(from.size())); !copied)
            return copied;
    }
    return Done{};
}

/// Runs `work` with a free path in a transit folder beside `path`, and removes that folder whatever happens.
Status withTransit(const ChangeRecord &record, const QString &path, const std::function<Status(const QString &)> &work)
{
    const QString transit = transitFolderIn(parentOf(path), record);
    if (Status made = makeFolder(transit); !made)
        return made;
    const Status worked = work(transit + u"/0"_s);
    beforeJournalWrite();
    const Status removed = removePath(transit);
    return worked ? removed : worked;
}

Status copyWhole(const ChangeRecord &record, const QString &from, const QString &to)
{
    return withTransit(record, to, [&](const QString &copy) {
        if (Status copied = copyTree(from, copy); !copied)
            return copied;
        beforeJournalWrite();
        Status moved = movePath(copy, to);
        flushToDisk(parentOf(to));
        return moved;
    });
}

} // namespace

Status moveWhole(const ChangeRecord &record, const QString &from, const QString &to)
{
    beforeJournalWrite();
    if (Status made = makeFolder(parentOf(to)); !made)
        return made;
    // Only trying tells whether a rename reaches: it can fail even between two parts of one drive.
    if (movePath(from, to))
        return Done{};
    if (Status copied = copyWhole(record, from, to); !copied)
        return copied;
    beforeJournalWrite();
    return removePath(from);
}

Status keepCopy(const ChangeRecord &record, const QString &from, const QString &to)
{
    beforeJournalWrite();
    if (Status made = makeFolder(parentOf(to)); !made)
        return made;
    return makeHardLink(from, to) ? Done{} : copyWhole(record, from, to);
}

Status discardAtStep(const ChangeRecord &record, qsizetype index)
{
    const QString &path = record.steps.at(index).path;
    const QString bin = record.binOf(index);
    beforeJournalWrite();
    if (makeFolder(parentOf(bin)) && movePath(path, bin))
        return Done{};
    return withTransit(record, path, [&](const QString &nearBin) { return movePath(path, nearBin); });
}

Status removeTransitFolders(const ChangeRecord &record)
{
    for (const QString &folder : targetFolders(record)) {
        if (Status removed = removePath(transitFolderIn(folder, record)); !removed)
            return removed;
    }
    return Done{};
}

QStringList targetFolders(const ChangeRecord &record)
{
    QStringList folders;
    for (const ChangeStep &step : record.steps)
        folders << parentOf(step.path);
    folders.removeDuplicates();
    return folders;
}

} // namespace tw
