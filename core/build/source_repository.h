#pragma once

#include "core/build/source_archives.h"
#include "core/build/source_git.h"

namespace tw {

/// Gets a repository and its submodules with git, and as archives where git is missing or fails.
class RepositoryFetcher
{
public:
    /// `git` is empty on a machine without it.
    RepositoryFetcher(const QString &git, const QString &python, BuildLog &log);

    /// The commit that the source's ref stands for now; empty when only fetching can tell.
    QString remoteCommit(const Source &source) const;

    /// Puts the source into `folder`, and gives its commit, or else a hash of its archive.
    Result<QString> checkOut(const Source &source, const QString &folder);

    /// Adds the source's `submodules` to its files in `folder`. `revision` is what checkOut() gave.
    Status addSubmodules(const Source &source, const QString &revision, const QString &folder);

private:
    bool goesOnAfter(const Error &gitError);
    Result<QString> checkOutArchive(const HostedRepository &repository, const Source &source, const QString &folder);

    bool m_hasGit;
    Git m_git;
    RepositoryArchives m_archives;
    BuildLog &m_log;
};

} // namespace tw
