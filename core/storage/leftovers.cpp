#include "core/storage/leftovers.h"

#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "core/store/own_folder.h"
#include "core/store/store.h"
#include "core/store/tools_folder.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

bool isRunningBuild(const BuildRecord &build)
{
    return build.outcome == BuildRecord::Outcome::Running;
}

/// Torchwright makes no links.
template<typename Predicate>
QList<FileEntry> ownEntriesIn(const QString &folder, Predicate isOwn)
{
    QList<FileEntry> entries = entriesIn(exactPath(folder)).valueOr({});
    entries.removeIf([&](const FileEntry &entry) { return entry.isLink || !isOwn(entry); });
    return entries;
}

Leftovers ownFilesOfBuilds(const QList<BuildRecord> &builds, bool (*isOwn)(const BuildRecord &, const QString &name))
{
    Leftovers leftovers;
    for (const BuildRecord &build : builds) {
        const auto isOwnFile = [&](const FileEntry &entry) { return entry.isFile() && isOwn(build, entry.name); };
        if (!isRunningBuild(build))
            leftovers.removable += ownEntriesIn(buildFolder(build.id), isOwnFile);
    }
    return leftovers;
}

bool isLogOfBuild(const BuildRecord &build, const QString &name)
{
    // A kill can come between opening an attempt's log and recording the attempt.
    return name == u"attempt-%1.log"_s.arg(build.attempts.size() + 1)
           || std::ranges::any_of(build.attempts,
                                  [&](const Attempt &attempt) { return QFileInfo(attempt.log).fileName() == name; });
}

bool isWheelOfBuild(const BuildRecord &build, const QString &name)
{
    // demo-1.0-cp312-cp312-win_amd64.whl.part
    static const QRegularExpression unfinishedDownload(uR"(\A\w+(-[\w.+!]+){4,5}\.whl\.(part|lock)\z)"_s);
    if (name == QFileInfo(build.wheel).fileName() || name.contains(unfinishedDownload))
        return true;
    // A record names only its last attempt's wheel. The logs name the earlier ones.
    return name.endsWith(u".whl") && std::ranges::any_of(build.attempts, [&](const Attempt &attempt) {
               return readFile(attempt.log).valueOrQuietly({}).contains(name.toUtf8());
           });
}

/// Release 0.1.0 left the archives of a private toolkit outside any marked folder after a failed installation.
bool isCudaDownload(const FileEntry &entry)
{
    // cuda_nvcc-windows-x86_64-12.8.93-archive.zip.part
    static const QRegularExpression name(
        uR"(\A(cuda_(nvcc|crt|cudart|cccl|nvtx|profiler_api|nvrtc)|cccl|lib(nvvm|cublas|curand|cusparse|cusolver)))"
        uR"(-(windows|linux)-x86_64-[\d.]+-archive\.(zip|tar\.xz)(\.part|\.lock)?\z)"_s);
    return entry.isFile() && entry.name.contains(name);
}

/// Release 0.1.0 did not mark the folder that a fix downloads into, and a kill leaves it. It has six random letters
/// for a name, is private to the user, and holds only packages.
bool isUnmarkedDownloadFolder(const FileEntry &folder)
{
    // "kQzRwa", but no word such as "wheels", "Wheels" or "WHEELS"
    static const QRegularExpression randomName(uR"(\A(?=.+[A-Z])(?=.*[a-z])[A-Za-z]{6}\z)"_s);
    // python.3.12.10.nupkg.part
    static const QRegularExpression package(uR"(\.(whl|nupkg|nupkg\.part|nupkg\.lock)\z)"_s);
    if (!folder.isFolder() || !folder.name.contains(randomName))
        return false;
    const bool isShared =
        QFile::permissions(readablePath(folder.path)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    const QList<FileEntry> files = listEntries(folder.path).valueOr({});
    const auto isPackage = [](const FileEntry &file) { return file.isFile() && file.name.contains(package); };
    return (onWindows || !isShared) && !files.isEmpty() && std::ranges::all_of(files, isPackage);
}

/// The path as seen from `folder`, however the two are spelt. It starts with dots or a drive if it lies outside.
QString pathWithin(const QString &folder, const QString &path)
{
    const QString canonical = QFileInfo(path).canonicalFilePath();
    if (canonical.isEmpty())
        return QDir(folder).relativeFilePath(path);
    return QDir(QFileInfo(folder).canonicalFilePath()).relativeFilePath(canonical);
}

/// What changes made in `folder`, if every path that they touched has that shape.
Leftovers journalledIn(const QString &folder, const QRegularExpression &shape, const QList<BuildRecord> &builds)
{
    if (!QFileInfo::exists(folder) || std::ranges::any_of(builds, isRunningBuild))
        return {};
    const auto hasShape = [&](const QString &path) { return pathWithin(folder, path).contains(shape); };
    Leftovers leftovers;
    QStringList paths;
    for (const Change &change : listChanges().changes) {
        // An older change to the same path made something that has gone since.
        const auto isStillThere = [&](const QString &path) { return !paths.contains(path) && QFileInfo::exists(path); };
        if (change.state != Change::State::Applied || !change.undoable || !std::ranges::all_of(change.paths, hasShape)
            || std::ranges::none_of(change.paths, isStillThere))
            continue;
        leftovers.changes << change.id;
        paths += change.paths;
    }
    for (const QString &path : std::as_const(paths)) {
        if (std::ranges::none_of(paths, [&](const QString &outer) { return path.startsWith(outer + u'/'); }))
            leftovers.journalled << entryAt(exactPath(path));
    }
    return leftovers;
}

} // namespace

Leftovers leftWorkFolders(const QList<BuildRecord> &builds)
{
    // A running build may have a folder that its record does not name.
    Leftovers leftovers;
    if (std::ranges::none_of(builds, isRunningBuild))
        leftovers.removable = ownEntriesIn(dataPath(u"work"_s), isOwnFolder);
    for (const BuildRecord &build : builds) {
        const FileEntry folder = entryAt(exactPath(build.workFolder));
        const auto isSame = [&](const FileEntry &other) {
            return resolvedPath(other.path) == resolvedPath(folder.path);
        };
        if (!isRunningBuild(build) && isOwnFolder(folder) && std::ranges::none_of(leftovers.removable, isSame))
            leftovers.removable << folder;
    }
    return leftovers;
}

Leftovers leftWheels(const QList<BuildRecord> &builds)
{
    return ownFilesOfBuilds(builds, isWheelOfBuild);
}

Leftovers leftLogs(const QList<BuildRecord> &builds)
{
    return ownFilesOfBuilds(builds, isLogOfBuild);
}

Leftovers leftDownloads(const QList<BuildRecord> &builds)
{
    if (std::ranges::any_of(builds, isRunningBuild))
        return {};
    const auto isOwn = [](const FileEntry &entry) {
        return isOwnFolder(entry) || isCudaDownload(entry) || isUnmarkedDownloadFolder(entry);
    };
    return {.removable = ownEntriesIn(dataPath(u"downloads"_s), isOwn)};
}

Leftovers leftToolkits(const QList<BuildRecord> &builds)
{
    // cuda-12.8, msvc-14.44, ninja, or a file that was added to one later
    static const QRegularExpression tool(uR"(\A((cuda|msvc)-\d+\.\d+|ninja|cmake)(/|\z))"_s);
    Leftovers leftovers;
    for (const QString &folder : toolsFolders()) {
        const Leftovers inFolder = journalledIn(folder, tool, builds);
        leftovers.journalled += inFolder.journalled;
        leftovers.changes += inFolder.changes;
    }
    return leftovers;
}

Leftovers leftTorchCopies(const QList<BuildRecord> &builds)
{
    // 2.12.0.dev20260301+cu130-cp312-win_amd64
    static const QRegularExpression copy(uR"(\A\d[^/]*-[^/]*-[^/]*\z)"_s);
    return journalledIn(dataPath(u"torch"_s), copy, builds);
}

} // namespace tw
