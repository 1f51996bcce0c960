#include "core/platform/network_route.h"

#include "core/platform/pip_config.h"

#include <QRegularExpression>

#include <algorithm>
#include <mutex>

namespace tw {
namespace {

struct InstalledRoute
{
    std::mutex mutex;
    NetworkRoute route;
};

InstalledRoute &installedRoute()
{
    static InstalledRoute installed;
    return installed;
}

/// The first web address among them, without a final slash.
QString firstWebAddress(const QStringList &candidates)
{
    static const QRegularExpression slashes(u"/+$"_s);
    for (QString candidate : candidates) {
        if (candidate.startsWith(u"http"))
            return candidate.remove(slashes);
    }
    return {};
}

bool setsOwnProxy(const QProcessEnvironment &environment, const QProcessEnvironment &inherited)
{
    static const QRegularExpression proxyName(u"(?i)^(https?|all|pip)_proxy$"_s);
    const QStringList names = environment.keys().filter(proxyName);
    return std::ranges::any_of(names,
                               [&](const QString &name) { return environment.value(name) != inherited.value(name); });
}

void addRouteProxy(QProcessEnvironment &environment, const NetworkRoute &route)
{
    QList<QUrl> destinations{QUrl(packageIndexAddress())};
    for (const QString &address : route.mirrors)
        destinations << QUrl(address);
    addProxyVariables(environment, route.proxy, destinations);
    // Only where pip's files would win: given a proxy of its own, pip disregards NO_PROXY and REQUESTS_CA_BUNDLE.
    if (route.proxy.kind == ProxyChoice::Kind::Address && !pipConfigValue(u"proxy"_s).isEmpty())
        environment.insert(u"PIP_PROXY"_s, route.proxy.stored());
}

} // namespace

void installNetworkRoute(const NetworkRoute &route)
{
    const std::scoped_lock lock(installedRoute().mutex);
    installedRoute().route = route;
}

NetworkRoute networkRoute()
{
    const std::scoped_lock lock(installedRoute().mutex);
    return installedRoute().route;
}

QString packageIndexAddress(const QString &prefix)
{
    return firstWebAddress({networkRoute().mirrors.value(mirror::packageIndex), qEnvironmentVariable("PIP_INDEX_URL"),
                            pipConfigValue(u"index-url"_s, prefix), u"https://pypi.org/simple"_s});
}

QString huggingFaceAddress()
{
    return firstWebAddress({networkRoute().mirrors.value(mirror::huggingFace), qEnvironmentVariable("HF_ENDPOINT"),
                            u"https://huggingface.co"_s});
}

QString gitHubApiAddress()
{
    return firstWebAddress({qEnvironmentVariable("TORCHWRIGHT_GITHUB_API"), u"https://api.github.com"_s});
}

QUrl mirroredUrl(const QUrl &url)
{
    // A token is for that host alone.
    if (!url.userInfo().isEmpty() || url.query().contains(u"token=") || url.scheme() != u"https")
        return url;
    if (url.host() == u"huggingface.co") {
        return QUrl(huggingFaceAddress()
                    + url.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::FullyEncoded));
    }
    static const QStringList gitHubFiles{u"github.com"_s, u"codeload.github.com"_s, u"raw.githubusercontent.com"_s};
    const QString prefix = networkRoute().mirrors.value(mirror::gitHub);
    if (prefix.isEmpty() || !gitHubFiles.contains(url.host()))
        return url;
    return QUrl(prefix + u'/' + url.toString(QUrl::FullyEncoded));
}

QProcessEnvironment withNetworkRoute(const QProcessEnvironment &environment)
{
    const NetworkRoute route = networkRoute();
    const QProcessEnvironment inherited = QProcessEnvironment::systemEnvironment();
    QProcessEnvironment result = environment;
    if (!setsOwnProxy(environment, inherited))
        addRouteProxy(result, route);
    const Facts mirrored{{u"PIP_INDEX_URL"_s, route.mirrors.value(mirror::packageIndex)},
                         {u"HF_ENDPOINT"_s, route.mirrors.value(mirror::huggingFace)}};
    for (const auto &[name, address] : mirrored.asKeyValueRange()) {
        if (!address.isEmpty() && (!environment.contains(name) || environment.value(name) == inherited.value(name)))
            result.insert(name, address);
    }
    return result;
}

} // namespace tw
