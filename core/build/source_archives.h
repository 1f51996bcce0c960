#pragma once

#include "core/build/build_log.h"
#include "core/platform/download.h"
#include "core/source/hosted_repository.h"
#include "core/source/submodules.h"

namespace tw {

/// Downloads the archive of a source. One that breaks off is resumed, also by a later build.
Status downloadSourceArchive(const Download &download, BuildLog &log);

/// Gets repositories and their submodules without git.
class RepositoryArchives
{
public:
    /// `python` unpacks them.
    RepositoryArchives(QString python, BuildLog &log);

    /// Makes `folder` hold the files of `ref` and nothing else. Gives their commit, or else the archive's hash.
    Result<QString> checkOut(const HostedRepository &repository, const QString &ref, const QString &folder);

    /// Fills the empty submodules at or under `paths`, and theirs in turn, at the commits that `ref` pins. It goes on
    /// after one that fails, and gives the first error.
    Status addSubmodules(const HostedRepository &repository, const QString &ref, const QString &folder,
                         const QStringList &paths, int depth = 0);

private:
    Status addSubmodule(const Submodule &submodule, const QString &commit, const QString &parentFolder, int depth);

    QString m_python;
    BuildLog &m_log;
};

} // namespace tw
