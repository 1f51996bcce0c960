#include "core/platform/proxy.h"

#include "core/base/text.h"

#include <QHostAddress>
#include <QNetworkProxyFactory>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

/// Programs differ in which spelling they read. Those that read both prefer the small letters.
QString proxyVariable(const QProcessEnvironment &environment, const QString &scheme)
{
    const QString name = scheme + u"_proxy"_s;
    return environment.value(name, environment.value(name.toUpper())).trimmed();
}

void setProxyVariable(QProcessEnvironment &environment, const QString &scheme, const QString &value)
{
    for (const QString &name : {scheme + u"_proxy"_s, scheme.toUpper() + u"_PROXY"_s}) {
        if (value.isEmpty())
            environment.remove(name);
        else
            environment.insert(name, value);
    }
}

QString proxyVariableFor(const QProcessEnvironment &environment, const QString &scheme)
{
    const QString own = proxyVariable(environment, scheme);
    return own.isEmpty() ? proxyVariable(environment, u"all"_s) : own;
}

/// People paste a password as it is, with any "/", "#" or "@" in it.
QUrl proxyUrlOf(const QString &text)
{
    // http://me:p@ss/word@gate.example:3128
    static const QRegularExpression parts(uR"(\A(?:(\w+)://)?(?:([^:]*)(?::(.*))?@)?([^@]*)\z)"_s);
    const QRegularExpressionMatch match = parts.match(text);
    QUrl url((match.hasCaptured(1) ? match.captured(1) : u"http"_s) + u"://"_s + match.captured(4), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty())
        return {};
    if (match.hasCaptured(2))
        url.setUserName(QUrl::fromPercentEncoding(match.captured(2).toUtf8()));
    if (match.hasCaptured(3))
        url.setPassword(QUrl::fromPercentEncoding(match.captured(3).toUtf8()));
    return url;
}

/// `exemptions` as in NO_PROXY: "localhost, .example.org, 10.0.0.0/8, gate:8080" or "*".
bool isExemptFromProxy(const QUrl &url, const QString &exemptions)
{
    const QHostAddress address(url.host());
    if (address.isLoopback() || url.host() == u"localhost")
        return true;
    static const QRegularExpression anySubdomain(uR"(\A\*?\.)"_s);
    const QString host = u'.' + url.host();
    const QString hostAndPort = host + u':' + QString::number(url.port());
    return std::ranges::any_of(exemptions.toLower().split(u',', Qt::SkipEmptyParts), [&](const QString &entry) {
        const QString ending = u'.' + entry.trimmed().remove(anySubdomain);
        return ending == u".*" || host.endsWith(ending) || hostAndPort.endsWith(ending)
               || (entry.contains(u'/') && address.isInSubnet(QHostAddress::parseSubnet(entry.trimmed())));
    });
}

QUrl systemProxyFor(const QUrl &url)
{
    for (const QNetworkProxy &proxy : QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url))) {
        if (proxy.type() == QNetworkProxy::NoProxy)
            break;
        if (proxy.type() == QNetworkProxy::FtpCachingProxy)
            continue;
        QUrl address;
        address.setScheme(proxy.type() == QNetworkProxy::Socks5Proxy ? u"socks5"_s : u"http"_s);
        address.setHost(proxy.hostName());
        address.setPort(proxy.port());
        if (!proxy.user().isEmpty()) {
            address.setUserName(proxy.user());
            address.setPassword(proxy.password());
        }
        return address;
    }
    return {};
}

void exemptFromProxy(QProcessEnvironment &environment, const QStringList &hosts)
{
    QStringList all = proxyVariable(environment, u"no"_s).split(u',', Qt::SkipEmptyParts);
    // A star counts only where it stands alone.
    if (all != QStringList{u"*"_s})
        all << u"localhost"_s << u"127.0.0.1"_s << hosts;
    all.removeDuplicates();
    setProxyVariable(environment, u"no"_s, all.join(u','));
}

/// git's own http.proxy would win over the variables.
void overrideGitProxy(QProcessEnvironment &environment, const QString &address)
{
    const int count = environment.value(u"GIT_CONFIG_COUNT"_s).toInt();
    environment.insert(u"GIT_CONFIG_KEY_%1"_s.arg(count), u"http.proxy"_s);
    environment.insert(u"GIT_CONFIG_VALUE_%1"_s.arg(count), address);
    environment.insert(u"GIT_CONFIG_COUNT"_s, QString::number(count + 1));
}

/// Git for Windows ignores Windows' setting, and pip ignores a set-up script in it.
void addSystemProxy(QProcessEnvironment &environment, const QList<QUrl> &destinations)
{
    for (const QString &scheme : {u"https"_s, u"http"_s}) {
        if (!proxyVariableFor(environment, scheme).isEmpty())
            continue;
        // A child takes one proxy for all hosts, and GitHub is the one that git asks.
        const QUrl proxy = systemProxyFor(QUrl(scheme + u"://github.com/"_s));
        // pip refuses to start any download when it is given a SOCKS proxy.
        if (proxy.scheme() != u"http")
            continue;
        QStringList direct;
        for (const QUrl &url : destinations) {
            if (!url.host().isEmpty() && systemProxyFor(url).isEmpty())
                direct << url.host();
        }
        setProxyVariable(environment, scheme, proxy.toString(QUrl::FullyEncoded));
        exemptFromProxy(environment, direct);
    }
}

} // namespace

QString ProxyChoice::stored() const
{
    return kind == Kind::Address ? address.toString(QUrl::FullyEncoded) : shown();
}

QString ProxyChoice::shown() const
{
    if (kind == Kind::Address)
        return shownAddress(address);
    return kind == Kind::None ? u"none"_s : u"system"_s;
}

Result<ProxyChoice> readProxyChoice(const QString &text)
{
    const QString choice = text.trimmed();
    if (choice.isEmpty() || choice == u"system")
        return ProxyChoice{};
    if (choice == u"none")
        return ProxyChoice{.kind = ProxyChoice::Kind::None};
    const QUrl address = proxyUrlOf(choice);
    if (address.scheme() != u"http" || address.port() <= 0 || address.path().size() > 1 || address.hasQuery()
        || address.hasFragment()) {
        return badInput(Tr::sentence("That is not the address of an HTTP proxy."),
                        Tr::sentence("Give its host and its HTTP port, as in %1.").arg(u"http://127.0.0.1:7890"_s));
    }
    return ProxyChoice{.kind = ProxyChoice::Kind::Address, .address = address.adjusted(QUrl::RemovePath)};
}

QUrl proxyFor(const ProxyChoice &choice, const QUrl &url)
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (choice.kind == ProxyChoice::Kind::None || isExemptFromProxy(url, proxyVariable(environment, u"no"_s)))
        return {};
    if (choice.kind == ProxyChoice::Kind::Address)
        return choice.address;
    const QUrl named = proxyUrlOf(proxyVariableFor(environment, url.scheme()));
    return named.scheme() == u"http" || named.scheme().startsWith(u"socks5") ? named : systemProxyFor(url);
}

void addProxyVariables(QProcessEnvironment &environment, const ProxyChoice &choice, const QList<QUrl> &destinations)
{
    if (choice.kind == ProxyChoice::Kind::System) {
        addSystemProxy(environment, destinations);
        return;
    }
    const QString address = choice.address.toString(QUrl::FullyEncoded);
    setProxyVariable(environment, u"https"_s, address);
    setProxyVariable(environment, u"http"_s, address);
    setProxyVariable(environment, u"all"_s, {});
    environment.remove(u"PIP_PROXY"_s);
    // For no proxy, the star stops git, and keeps Python from turning to Windows' setting.
    if (address.isEmpty()) {
        setProxyVariable(environment, u"no"_s, u"*"_s);
        return;
    }
    exemptFromProxy(environment, {});
    overrideGitProxy(environment, address);
}

QStringList proxyPasswordsIn(const QProcessEnvironment &environment)
{
    // http://me:secret@gate.example:3128
    static const QRegularExpression password(uR"(\A(?:\w+://)?+[^:]*:(.+)@)"_s);
    QStringList passwords;
    for (const QString &name : environment.keys()) {
        if (name.endsWith(u"_proxy", Qt::CaseInsensitive))
            passwords << password.match(environment.value(name)).captured(1);
    }
    passwords.removeAll(QString());
    passwords.removeDuplicates();
    return passwords;
}

QString shownAddress(const QUrl &address)
{
    QUrl shown = address;
    if (!shown.password().isEmpty())
        shown.setPassword(u"***"_s);
    return shown.toString();
}

} // namespace tw
