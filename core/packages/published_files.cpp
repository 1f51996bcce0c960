#include "core/packages/published_files.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/packages/suppliers.h"
#include "core/platform/download.h"
#include "core/store/network_settings.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>

namespace tw {

namespace {

constexpr int pageDivisor = 5;
/// A page counts for at least this much, which bounds the number of requests.
constexpr int smallPageSpan = fullPageSpan / pageDivisor;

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
    // data-requires-python="&gt;=3.9,&lt;4"
    static const QRegularExpression pythons(uR"re(data-requires-python\s*=\s*"([^"]*)")re"_s);
    FilePage page;
    for (const QRegularExpressionMatch &match : anchor.globalMatch(QString::fromUtf8(reply.body))) {
        const QString attributes = match.captured(1);
        const QString target =
            href.match(attributes).captured(1).replace(u"&#43;"_s, u"+"_s).replace(u"&amp;"_s, u"&"_s);
        const QUrl url = reply.url.resolved(QUrl(target));
        const QString requiresPython =
            pythons.match(attributes).captured(1).replace(u"&gt;"_s, u">"_s).replace(u"&lt;"_s, u"<"_s).remove(u' ');
        if (!attributes.contains(u"data-yanked") && isSafeLink(url, reply.url))
            page.files.append({.fileName = url.fileName(),
                               .url = url.adjusted(QUrl::RemoveFragment),
                               .sha256 = publishedSha256(url.fragment()),
                               .requiresPython = requiresPython});
    }
    return page;
}

/// A page under PyTorch's own index, at the user's mirror of that.
QUrl atTorchMirror(const QString &page)
{
    const QString mirrored = loadMirrors().valueOr({}).value(mirror::torchIndex);
    if (mirrored.isEmpty())
        return QUrl(page);
    const QString usual = supplierTables(Knowledge::builtIn()).object("addresses").string("torchIndex");
    return QUrl(page.startsWith(usual + u'/') ? mirrored + page.mid(usual.size()) : page);
}

/// A mirror of torch may list all wheels of cu128/torchvision/ on the page cu128/. Empty for any other page.
QUrl flatPageFor(const QUrl &page)
{
    const QUrl mirrored(loadMirrors().valueOr({}).value(mirror::torchIndex));
    const QUrl above = page.resolved(QUrl(u".."_s));
    const bool isPackagePage = page.path().endsWith(u'/') && !mirrored.isEmpty()
                               && mirrored.isParentOf(above.adjusted(QUrl::StripTrailingSlash));
    return isPackagePage ? above : QUrl();
}

QUrl nextPageOf(const HttpReply &reply)
{
    // <https://api.github.com/repositories/1/releases?page=2>; rel="next"
    static const QRegularExpression nextLink(uR"(<([^>]+)>;\s*rel="next")"_s);
    const QUrl next(nextLink.match(QString::fromUtf8(reply.headers.value("link"))).captured(1));
    return next.authority() == reply.url.authority() && isSafeLink(next, reply.url) ? next : QUrl();
}

int releasesPerPage(const QUrl &url)
{
    const int asked = QUrlQuery(url).queryItemValue(u"per_page"_s).toInt();
    return asked > 0 ? asked : fullPageSpan;
}

/// The page of a fifth of the size that begins with the same release.
QUrl smallerPageOf(QUrl url)
{
    const int number = std::max(QUrlQuery(url).queryItemValue(u"page"_s).toInt(), 1);
    url.setQuery(
        u"per_page=%1&page=%2"_s.arg(releasesPerPage(url) / pageDivisor).arg((qint64(number) - 1) * pageDivisor + 1));
    return url;
}

QList<PublishedWheel> filesOfRelease(const JsonReader &release, const Publisher &publisher)
{
    QList<PublishedWheel> files;
    if (release.boolean("draft") || (release.boolean("prerelease") && !publisher.preReleases))
        return files;
    for (const JsonReader &asset : release.objects("assets")) {
        if (asset.string("state", u"uploaded"_s) == u"uploaded")
            files.append({.fileName = asset.string("name"),
                          .url = QUrl(asset.string("browser_download_url")),
                          .sha256 = publishedSha256(asset.string("digest")),
                          .size = asset.integer("size"),
                          .uploadedOn = asset.string("created_at").section(u'T', 0, 0)});
    }
    return files;
}

QList<PublishedWheel> filesOfTreeEntry(const JsonReader &entry, const Publisher &publisher)
{
    if (entry.string("type") != u"file")
        return {};
    const QString path = entry.string("path");
    const QString encoded = QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
    // The entry's own "oid" is git's hash, not the file's.
    return {{.fileName = path.section(u'/', -1),
             .url = QUrl(u"%1/%2/resolve/main/%3"_s.arg(huggingFaceAddress(), publisher.location, encoded)),
             .sha256 = publishedSha256(u"sha256:"_s + entry.object("lfs").string("oid")),
             .size = entry.integer("size")}};
}

Result<FilePage> readJsonPage(const HttpReply &reply, const Publisher &publisher)
{
    const QString origin = reply.url.host();
    const Result<Json> entries = parseJson(reply.body, origin);
    if (!entries || !entries->is_array())
        return failure(Tr::sentence("Its answer could not be read."));
    const auto filesOf = publisher.kind == Publisher::Kind::GitHub ? filesOfRelease : filesOfTreeEntry;
    FilePage page{.next = nextPageOf(reply), .span = std::max(releasesPerPage(reply.url), smallPageSpan)};
    for (const Json &entry : *entries)
        page.files += filesOf(JsonReader(entry, origin), publisher);
    page.files.removeIf([&](const PublishedWheel &file) { return !isSafeLink(file.url, reply.url); });
    return page;
}

const char *mediaTypeOf(Publisher::Kind kind)
{
    if (kind == Publisher::Kind::GitHub)
        return "application/vnd.github+json";
    return kind == Publisher::Kind::HuggingFace ? "application/json" : "text/html";
}

/// One dropped connection must not cost the user a compile. A server that kept silent is not waited for twice.
Result<HttpReply> getPage(const Publisher &publisher, const QUrl &url, const Task &task)
{
    const QMap<QByteArray, QByteArray> headers{{"Accept", mediaTypeOf(publisher.kind)}};
    const QDeadlineTimer patience(std::chrono::seconds(20));
    Result<HttpReply> reply = httpGet(url, task, headers);
    const bool mayPass =
        reply ? reply->status == 500 || reply->status == 503 : reply.error().kind == Error::Kind::Failed;
    return mayPass && !patience.hasExpired() ? httpGet(url, task, headers) : reply;
}

} // namespace

QUrl firstPageOf(const Publisher &publisher, const QString &pythonPrefix)
{
    switch (publisher.kind) {
    case Publisher::Kind::GitHub:
        return QUrl(u"%1/repos/%2/releases?per_page=%3"_s.arg(gitHubApiAddress(), publisher.location,
                                                              QString::number(fullPageSpan)));
    case Publisher::Kind::HuggingFace:
        return QUrl(u"%1/api/models/%2/tree/main?recursive=true"_s.arg(huggingFaceAddress(), publisher.location));
    case Publisher::Kind::PyPi:
        return QUrl(u"%1/%2/"_s.arg(packageIndexAddress(pythonPrefix), normalisedPackageName(publisher.location)));
    case Publisher::Kind::Index:
        break;
    }
    return atTorchMirror(publisher.location);
}

Result<FilePage> fetchFilePage(const Publisher &publisher, const QUrl &url, const Task &task)
{
    const bool gitHub = publisher.kind == Publisher::Kind::GitHub;
    const Result<HttpReply> reply = getPage(publisher, url, task);
    if (!reply)
        return reply.error();
    const bool spent = reply->headers.value("x-ratelimit-remaining") == "0" || reply->headers.contains("retry-after");
    if (reply->status == 429 || (reply->status == 403 && spent))
        return failure(Tr::sentence("It allows no more requests for now."), Tr::sentence("Try again in an hour."));
    // An index on plain storage answers 403 for a page that does not exist.
    if (reply->status == 404 || (reply->status == 403 && publisher.kind == Publisher::Kind::Index)) {
        const QUrl flat = publisher.kind == Publisher::Kind::Index ? flatPageFor(url) : QUrl();
        return flat.isEmpty() ? FilePage() : fetchFilePage(publisher, flat, task);
    }
    // GitHub gives up on a page whose releases have very many files.
    if (gitHub && (reply->status == 502 || reply->status == 504) && releasesPerPage(url) >= smallPageSpan)
        return FilePage{.next = smallerPageOf(url), .span = smallPageSpan};
    if (reply->status != 200)
        return failure(Tr::sentence("It answered with HTTP status %1.").arg(reply->status));
    if (gitHub || publisher.kind == Publisher::Kind::HuggingFace)
        return readJsonPage(*reply, publisher);
    return readLinkPage(*reply);
}

} // namespace tw
