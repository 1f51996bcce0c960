#pragma once

#include <QUrl>

#include <optional>

namespace tw {

/// A repository on a service that hands out its files without git.
struct HostedRepository
{
    enum class Service { GitHub, GitLab };

    Service service = Service::GitHub;
    QString site; ///< "https://github.com"
    QString path; ///< "owner/name"

    QString address() const { return site + u'/' + path; }
    /// A zip of a branch, tag or commit; of the default branch for an empty `ref`. Its submodules' folders are empty.
    QUrl archiveUrl(const QString &ref) const;
};

/// Reads a git address in any of its forms. GitLab is known by its name: gitlab.inria.fr, example.org/gitlab.
/// A repository on the server of `gitHubApi` counts as GitHub's, as with GitHub Enterprise.
std::optional<HostedRepository> hostedRepository(const QString &address, const QUrl &gitHubApi = {});

} // namespace tw
