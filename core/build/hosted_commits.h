#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/source/hosted_repository.h"

#include <QMap>

/// What only git, or else the API of GitHub or GitLab, can tell about a repository.
namespace tw {

/// hostedRepository(), with the GitHub that `TORCHWRIGHT_GITHUB_API` names.
std::optional<HostedRepository> findHostedRepository(const QString &address);

/// The newest commit of `ref` made on or before that day (YYYY-MM-DD).
Result<QString> lastCommitUntil(const HostedRepository &repository, const QString &ref, const QString &day,
                                const Task &task);

/// By path, the commits at which `ref` pins its submodules. It holds at least those of `paths` that are submodules.
Result<QMap<QString, QString>> pinnedCommits(const HostedRepository &repository, const QString &ref,
                                             const QStringList &paths, const Task &task);

} // namespace tw
