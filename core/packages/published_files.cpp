#include "core/packages/published_files.h"

#include "core/base/json.h"
#include "core/machine/package_name.h"
#include "core/platform/download.h"

#include <QRegularExpression>

namespace tw {

namespace {

QString publishedSha256(const QString &text)
{
    static const QRegularExpression hash(uR"(\Asha256[:=]([0-9a-f]{64})\z)"_s);
    return hash.match(text.toLower()).captured(1);
}

/// A page must not send us to a local file, or from an encrypted connection to a plain one.
bool isSafeLink(const QUrl &link, const QUrl &page)
{
    return link.scheme() == u"https" || (link.scheme() == u"http" && page.scheme() == u"http");
}

FilePage readLinkPage(const HttpReply &reply)
{
    // An attribute such as data-requires-python can hold a bare ">".
    static const QRegularExpression anchor(uR"(<a\s((?:"[^"]*+"|'[^']*+'|[^>"']++)*+)>)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression href(uR"re((?:^|\s)href\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))re"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    FilePage page;
    for (const QRegularExpressionMatch &match : anchor.globalMatch(QString::fromUtf8(reply.body))) {
        const QString attributes = match.captured(1);
        const QString target =
            href.match(attributes).captured(1).replace(u"&#43;"_s, u"+"_s).replace(u"&amp;"_s, u"&"_s);
        const QUrl url = reply.url.resolved(QUrl(target));
        if (!attributes.contains(u"data-yanked") && isSafeLink(url, reply.url))
            page.files.append({.fileName = url.fileName(),
                               .url = url.adjusted(QUrl::RemoveFragment),
                               .sha256 = publishedSha256(url.fragment())});
    }
    return page;
}

Result<FilePage> readReleasePage(const HttpReply &reply)
{
    const QString origin = reply.url.host();
    const Result<Json> releases = parseJson(reply.body, origin);
    if (!releases || !releases->is_array())
        return failure(Tr::sentence("Its answer could not be read."));
    FilePage page;
    for (const Json &entry : *releases) {
        const JsonReader release(entry, origin);
        if (release.boolean("draft") || release.boolean("prerelease"))
            continue;
        for (const JsonReader &asset : release.objects("assets")) {
            const QUrl url(asset.string("browser_download_url"));
            if (asset.string("state", u"uploaded"_s) == u"uploaded" && isSafeLink(url, reply.url))
                page.files.append({.fileName = asset.string("name"),
                                   .url = url,
                                   .sha256 = publishedSha256(asset.string("digest")),
                                   .size = asset.integer("size")});
        }
    }
    static const QRegularExpression nextLink(uR"(<([^>]+)>;\s*rel="next")"_s);
    const QUrl next(nextLink.match(QString::fromUtf8(reply.headers.value("link"))).captured(1));
    if (next.authority() == reply.url.authority() && isSafeLink(next, reply.url))
        page.next = next;
    return page;
}

} // namespace

QUrl firstPageOf(const Publisher &publisher)
{
    const auto base = [](const char *variable, const QString &usual) {
        static const QRegularExpression slashes(u"/+$"_s);
        const QString given = qEnvironmentVariable(variable);
        return QString(given.startsWith(u"http") ? given : usual).remove(slashes);
    };
    if (publisher.kind == Publisher::Kind::GitHub) {
        return QUrl(u"%1/repos/%2/releases?per_page=20"_s.arg(
            base("TORCHWRIGHT_GITHUB_API", u"https://api.github.com"_s), publisher.location));
    }
    if (publisher.kind == Publisher::Kind::PyPi)
        return QUrl(u"%1/%2/"_s.arg(base("PIP_INDEX_URL", u"https://pypi.org/simple"_s),
                                    normalisedPackageName(publisher.location)));
    return QUrl(publisher.location);
}

Result<FilePage> fetchFilePage(const Publisher &publisher, const QUrl &url, const Task &task)
{
    const bool gitHub = publisher.kind == Publisher::Kind::GitHub;
    const Result<HttpReply> reply =
        httpGet(url, task, {{"Accept", gitHub ? "application/vnd.github+json" : "text/html"}});
    if (!reply)
        return reply.error();
    const bool spent = reply->headers.value("x-ratelimit-remaining") == "0" || reply->headers.contains("retry-after");
    if (reply->status == 429 || (reply->status == 403 && spent))
        return failure(Tr::sentence("It allows no more requests for now."), Tr::sentence("Try again in an hour."));
    // An index on plain storage answers 403 for a page that does not exist.
    if (reply->status == 404 || (reply->status == 403 && publisher.kind == Publisher::Kind::Index))
        return FilePage();
    if (reply->status != 200)
        return failure(Tr::sentence("It answered with HTTP status %1.").arg(reply->status));
    return gitHub ? readReleasePage(*reply) : readLinkPage(*reply);
}

} // namespace tw
