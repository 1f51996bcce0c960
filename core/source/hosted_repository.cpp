#include "core/source/hosted_repository.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// The repository's page, without a user's name or password.
QUrl webPageOfRepository(QString address)
{
    // git@host:owner/name
    static const QRegularExpression scpStart(uR"(\A[\w.-]+@([\w.-]+):/?)"_s);
    QUrl url(address.replace(scpStart, uR"(ssh://\1/)"_s));
    if (url.scheme() == u"ssh" || url.scheme() == u"git") {
        url.setScheme(u"https"_s);
        url.setPort(-1);
    }
    return url.adjusted(QUrl::RemoveUserInfo);
}

} // namespace

QUrl HostedRepository::archiveUrl(const QString &ref) const
{
    const QString named = ref.isEmpty() ? u"HEAD"_s : QString::fromLatin1(QUrl::toPercentEncoding(ref, "/"));
    return QUrl(service == Service::GitHub ? u"%1/archive/%2.zip"_s.arg(address(), named)
                                           : u"%1/-/archive/%2/%3.zip"_s.arg(address(), named, path.section(u'/', -1)));
}

std::optional<HostedRepository> hostedRepository(const QString &address, const QUrl &gitHubApi)
{
    // /owner/name.git    /group/subgroup/name/
    static const QRegularExpression names(uR"(\A/((?:\w[\w.-]*/)+\.?[\w-][\w.-]*?)(?:\.git)?/*\z)"_s);
    const QUrl url = webPageOfRepository(address);
    const QString path = names.match(url.path()).captured(1);
    if (path.isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        return std::nullopt;
    const QString site = url.scheme() + u"://"_s + url.authority();
    const bool isOwnerAndName = path.count(u'/') == 1;
    if (isOwnerAndName && (url.host() == u"github.com" || url.host() == u"www.github.com"))
        return HostedRepository{.site = u"https://github.com"_s, .path = path};
    if (isOwnerAndName && url.authority() == gitHubApi.authority())
        return HostedRepository{.site = site, .path = path};
    constexpr auto gitLab = HostedRepository::Service::GitLab;
    if (url.host().startsWith(u"gitlab."))
        return HostedRepository{.service = gitLab, .site = site, .path = path};
    if (!isOwnerAndName && path.startsWith(u"gitlab/"))
        return HostedRepository{.service = gitLab, .site = site + u"/gitlab"_s, .path = path.section(u'/', 1)};
    return std::nullopt;
}

} // namespace tw
