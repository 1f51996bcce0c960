#include "core/build/source_archives.h"

#include "core/build/hosted_commits.h"
#include "core/build/source_git.h"
#include "core/build/wording.h"
#include "core/packages/resumable.h"
#include "core/platform/archive.h"
#include "core/platform/file_entry.h"
#include "core/platform/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace tw {
namespace {

/// git writes the commit into a zip's comment, which ends the file. Empty if there is none.
QString commitOfZip(const QString &archive)
{
    constexpr qint64 commitLength = 40;
    QFile file(archive);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(file.size() - commitLength))
        return {};
    const QString comment = QString::fromLatin1(file.readAll());
    return isWholeCommit(comment) ? comment : QString();
}

/// A git that failed may have left its `.git` there.
bool isUnfilled(const QString &folder)
{
    QStringList names = QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    names.removeAll(u".git"_s);
    return names.isEmpty() && !QFileInfo(folder).isFile();
}

Error submoduleNeedsGit(const Submodule &submodule)
{
    return failure(Tr::sentence("Only git can fetch the submodule %1 from %2.")
                       .arg(submodule.path, shownRepository(submodule.address)),
                   Tr::sentence("Install it from https://git-scm.com, or download the source and choose its folder."));
}

} // namespace

Status downloadSourceArchive(const Download &download, BuildLog &log)
{
    log.note(inEnglish(Tr::sentence("Downloading %1").arg(download.url.toDisplayString(QUrl::RemoveUserInfo))));
    if (Status removed = removePath(download.target); !removed)
        return removed;
    return downloadFile(resumable(download), log.task());
}

RepositoryArchives::RepositoryArchives(QString python, BuildLog &log) : m_python(std::move(python)), m_log(log) {}

Result<QString> RepositoryArchives::checkOut(const HostedRepository &repository, const QString &ref,
                                             const QString &folder)
{
    const QString parent = QFileInfo(folder).path();
    if (const Status made = makeFolder(parent); !made)
        return made.error();
    // Beside a submodule's folder, any fixed name may be one of the project's own.
    const QTemporaryDir scratch(parent + u"/.XXXXXX"_s);
    if (!scratch.isValid())
        return writeError(folder, scratch.errorString());
    const QString archive = scratch.filePath(repository.path.section(u'/', -1) + u".zip"_s);
    const QString unpacked = scratch.filePath(u"files"_s);
    Status state = downloadSourceArchive({.url = repository.archiveUrl(ref), .target = archive}, m_log);
    if (state)
        state = extractArchive(m_python, archive, unpacked, true, m_log.task());
    if (state)
        state = removePath(folder);
    if (state)
        state = moveEntry(exactPath(unpacked), folder);
    if (!state)
        return state.error();
    const QString commit = isWholeCommit(ref) ? ref : commitOfZip(archive);
    return commit.isEmpty() ? sha256OfFile(archive) : commit;
}

Status RepositoryArchives::addSubmodules(const HostedRepository &repository, const QString &ref, const QString &folder,
                                         const QStringList &paths, int depth)
{
    Result<QList<Submodule>> submodules = readSubmodules(folder, repository.address(), paths);
    if (!submodules)
        return submodules.error();
    submodules->removeIf([&](const Submodule &submodule) {
        const QDir place(folder + u'/' + submodule.path);
        return !isUnfilled(place.path()) && !place.exists(u".gitmodules"_s);
    });
    if (submodules->isEmpty())
        return Done{};
    QStringList open;
    std::ranges::transform(*submodules, std::back_inserter(open), &Submodule::path);
    const Result<QMap<QString, QString>> commits = pinnedCommits(repository, ref, open, m_log.task());
    if (!commits)
        return commits.error();
    Status first = Done{};
    for (const Submodule &submodule : std::as_const(*submodules)) {
        const Status added = addSubmodule(submodule, commits->value(submodule.path), folder, depth);
        if (first)
            first = added;
    }
    return first;
}

Status RepositoryArchives::addSubmodule(const Submodule &submodule, const QString &commit, const QString &parentFolder,
                                        int depth)
{
    constexpr int mostLevels = 8;
    const QString folder = parentFolder + u'/' + submodule.path;
    // A .gitmodules often still lists what was dropped long ago, or copied in. Only a real one has an empty folder.
    if (commit.isEmpty() && !(QFileInfo::exists(folder) && isUnfilled(folder)))
        return Done{};
    const std::optional<HostedRepository> repository = findHostedRepository(submodule.address);
    if (!repository || commit.isEmpty() || depth == mostLevels)
        return submoduleNeedsGit(submodule);
    if (isUnfilled(folder)) {
        if (const Result<QString> fetched = checkOut(*repository, commit, folder); !fetched)
            return fetched.error();
    }
    return addSubmodules(*repository, commit, folder, {u"."_s}, depth + 1);
}

} // namespace tw
