#include "core/build/source_repository.h"

#include "core/build/hosted_commits.h"
#include "core/build/wording.h"

#include <QFileInfo>

namespace tw {
namespace {

Error gitMissingError()
{
    return failure(Tr::sentence("This source needs git, which is not installed."),
                   Tr::sentence("Install it from https://git-scm.com, or download the source and choose its folder."));
}

/// git knows better whether the address or the version is at fault, so its advice stands.
Error afterBothFailed(const Error &git, const Error &archive)
{
    if (archive.kind == Error::Kind::Cancelled)
        return archive;
    Error both = failure(Sentence::joined({git.messageSentence(), archive.messageSentence()}), git.nextStepSentence());
    both.kind = git.kind;
    return both;
}

} // namespace

RepositoryFetcher::RepositoryFetcher(const QString &git, const QString &python, BuildLog &log)
    : m_hasGit(!git.isEmpty()), m_git(git, log), m_archives(python, log), m_log(log)
{}

QString RepositoryFetcher::remoteCommit(const Source &source) const
{
    return m_hasGit || isWholeCommit(source.ref) ? m_git.remoteCommit(source, m_log.task().cancellation) : QString();
}

bool RepositoryFetcher::goesOnAfter(const Error &gitError)
{
    if (m_log.interruption())
        return false;
    m_log.note(
        inEnglish(Sentence::joined({gitError.messageSentence(), Tr::sentence("Trying a download without git.")})));
    return true;
}

Result<QString> RepositoryFetcher::checkOut(const Source &source, const QString &folder)
{
    const std::optional<HostedRepository> repository = findHostedRepository(source.location);
    if (!m_hasGit)
        return repository ? checkOutArchive(*repository, source, folder) : gitMissingError();
    Result<QString> cloned = m_git.checkOut(source, folder);
    if (cloned || !repository || !goesOnAfter(cloned.error()))
        return cloned;
    const Result<QString> downloaded = checkOutArchive(*repository, source, folder);
    return downloaded ? downloaded : afterBothFailed(cloned.error(), downloaded.error());
}

Result<QString> RepositoryFetcher::checkOutArchive(const HostedRepository &repository, const Source &source,
                                                   const QString &folder)
{
    const Result<QString> ref = source.notAfter.isEmpty()
                                    ? source.ref
                                    : lastCommitUntil(repository, refOrHead(source), source.notAfter, m_log.task());
    return ref ? m_archives.checkOut(repository, *ref, folder) : ref;
}

Status RepositoryFetcher::addSubmodules(const Source &source, const QString &revision, const QString &folder)
{
    if (source.submodules.isEmpty() || !QFileInfo::exists(folder + u"/.gitmodules"_s))
        return Done{};
    const std::optional<HostedRepository> repository =
        source.kind == Source::Kind::Git ? findHostedRepository(source.location) : std::nullopt;
    const auto addArchives = [&] {
        const QString ref = isWholeCommit(revision) ? revision : refOrHead(source);
        return m_archives.addSubmodules(*repository, ref, folder, source.submodules);
    };
    const bool isClone = QFileInfo::exists(folder + u"/.git"_s);
    if (isClone && m_hasGit) {
        Status updated = m_git.updateSubmodules(folder, source.submodules);
        if (updated || !repository || !goesOnAfter(updated.error()))
            return updated;
        const Status added = addArchives();
        return added ? added : afterBothFailed(updated.error(), added.error());
    }
    if (repository)
        return addArchives();
    const Sentence nextStep = Tr::sentence("Build it from its git address instead.");
    return failure(isClone ? gitMissingError().messageSentence()
                           : Tr::sentence("This source is no git clone, so its submodules cannot be fetched."),
                   nextStep);
}

} // namespace tw
