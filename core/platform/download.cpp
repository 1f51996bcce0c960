#include "core/platform/download.h"

#include "core/base/language.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/platform/network_route.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QLockFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

namespace tw {
namespace {

constexpr int httpOk = 200;
constexpr int httpPartialContent = 206;
constexpr int httpBadRange = 416;
constexpr int httpServerError = 500;

/// Takes each piece of a body; the reply has its status and headers by then.
using BodySink = std::function<Status(const HttpReply &, const QByteArray &)>;

/// Without a password or a signed query.
QString shownUrl(const QUrl &url)
{
    return url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

/// Qt asks again after each redirect.
class RouteProxyFactory : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        // As in curl, and so in git.
        constexpr int usualPort = 1080;
        const QUrl proxy = proxyFor(networkRoute().proxy, query.url());
        if (proxy.isEmpty())
            return {QNetworkProxy(QNetworkProxy::NoProxy)};
        return {QNetworkProxy(proxy.scheme() == u"http" ? QNetworkProxy::HttpProxy : QNetworkProxy::Socks5Proxy,
                              proxy.host(), quint16(proxy.port(usualPort)), proxy.userName(), proxy.password())};
    }
};

QNetworkRequest networkRequest(const QUrl &url, const QMap<QByteArray, QByteArray> &headers,
                               std::chrono::seconds patience)
{
    QNetworkRequest request(url);
    request.setTransferTimeout(patience);
    request.setRawHeader("User-Agent", "Torchwright/" TORCHWRIGHT_VERSION);
    for (auto header = headers.begin(); header != headers.end(); ++header)
        request.setRawHeader(header.key(), header.value());
    return request;
}

HttpReply headOf(const QNetworkReply &reply)
{
    HttpReply head{.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), .url = reply.url()};
    for (const auto &[name, value] : reply.rawHeaderPairs())
        head.headers.insert(name.toLower(), value);
    return head;
}

Error unreachableError(const QNetworkReply &reply, const QUrl &url, const Sentence &usualStep)
{
    const auto because = [&](const Sentence &reason, const Sentence &nextStep) {
        return failure(Tr::sentence("%1 cannot be reached: %2.").arg(shownUrl(url), reason), nextStep);
    };
    const Sentence proxyStep = Tr::sentence("Check that the proxy is running, and its address in Settings.");
    const Sentence blockedStep = Tr::sentence("Check your connection. If the service is blocked where you are, choose "
                                              "a proxy or a mirror in Settings.");
    switch (reply.error()) {
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return because(Tr::sentence("the proxy wants a name and password that it accepts"),
                       Tr::sentence("Give them in Settings, as in %1.").arg(u"http://name:password@host:port"_s));
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
        return because(Tr::sentence("the proxy does not answer"), proxyStep);
    case QNetworkReply::HostNotFoundError:
        return because(Tr::sentence("no server of that name was found"), blockedStep);
    case QNetworkReply::TimeoutError:
    case QNetworkReply::OperationCanceledError:
        return because(Tr::sentence("it did not answer in time"), blockedStep);
    case QNetworkReply::SslHandshakeFailedError:
        return because(reply.errorString(), Tr::sentence("Check this PC's date. A proxy or a virus scanner may also "
                                                         "be interfering with secure connections."));
    default:
        return because(reply.errorString(), usualStep);
    }
}

/// Qt counts a status such as 404 as an error too, from ContentAccessDenied on.
Result<HttpReply> judgeReply(const QNetworkReply &reply, const QUrl &url, qint64 received)
{
    const HttpReply head = headOf(reply);
    // When the connection closes at an unlucky moment, Qt reports no error for half a body.
    const bool isShort =
        !head.headers.contains("content-encoding") && received < head.headers.value("content-length").toLongLong();
    const bool isStatus = reply.error() >= QNetworkReply::ContentAccessDenied && head.status >= 400;
    if (head.status != 0 && ((reply.error() == QNetworkReply::NoError && !isShort) || isStatus))
        return head;
    const Sentence nextStep = Tr::sentence("Check the address, your connection and your proxy, and try again.");
    if (head.status == httpOk || head.status == httpPartialContent)
        return failure(Tr::sentence("The download of %1 was cut off.").arg(shownUrl(url)), nextStep);
    return unreachableError(reply, url, nextStep);
}

void logTransferEnd(const QUrl &url, const Result<HttpReply> &reply, qint64 received)
{
    const QString start = u"%1 after %2 bytes:"_s.arg(shownUrl(url), QString::number(received));
    const EnglishScope english;
    if (reply)
        qCInfo(downloadLog).noquote() << start << "status" << reply->status;
    else if (reply.error().kind == Error::Kind::Cancelled)
        qCInfo(downloadLog).noquote() << start << "cancelled";
    else
        qCWarning(downloadLog).noquote() << start << reply.error().messageSentence().text();
}

Result<HttpReply> transfer(const QUrl &url, const QMap<QByteArray, QByteArray> &headers, const Task &task,
                           const BodySink &sink, std::chrono::seconds patience = std::chrono::seconds(60))
{
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https"_s && url.scheme() != u"http"_s))
        return badInput(Tr::sentence("%1 is not a web address.").arg(shownUrl(url)));
    if (task.isCancelled())
        return cancelled();

    qCInfo(downloadLog).noquote() << shownUrl(url) << "requested";
    QEventLoop loop;
    QNetworkAccessManager manager;
    manager.setProxyFactory(new RouteProxyFactory);
    const std::unique_ptr<QNetworkReply> reply(manager.get(networkRequest(url, headers, patience)));
    reply->setReadBufferSize(qint64(4) << 20);
    std::optional<Error> stopped;
    qint64 received = 0;
    const auto advance = [&] {
        if (!stopped && task.isCancelled())
            stopped = cancelled();
        if (!stopped && reply->bytesAvailable() > 0) {
            const QByteArray bytes = reply->readAll();
            received += bytes.size();
            if (const Status taken = sink(headOf(*reply), bytes); !taken)
                stopped = taken.error();
        }
        if (stopped || reply->isFinished())
            loop.quit();
    };
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, advance);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, advance);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, advance);
    poll.start(100);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    reply->disconnect(&loop);
    Result<HttpReply> result = stopped ? *stopped : judgeReply(*reply, url, received);
    logTransferEnd(url, result, received);
    return result;
}

bool matchesPublished(const Download &download, const QString &file)
{
    const QFileInfo info(file);
    return info.isFile() && (download.size == 0 || info.size() == download.size)
           && (download.sha256.isEmpty() || sha256OfFile(file).valueOr({}) == download.sha256.toLower());
}

/// Fills the part of one download.
class PartFetcher
{
public:
    PartFetcher(const Download &download, const QString &part, const Task &task)
        : m_download(download), m_task(task), m_file(part),
          m_activity(Tr::tr("Downloading %1").arg(QFileInfo(download.target).fileName()))
    {
        m_download.url = mirroredUrl(download.url);
    }

    /// Leaves a whole part that matches what was published.
    Status fetch()
    {
        qint64 furthest = keptBytes();
        int fruitless = 0;
        for (int tries = 1;; ++tries) {
            Status fetched = fetchFrom(keptBytes());
            if (fetched || !m_download.persistent || !m_mayPass)
                return fetched;
            fruitless = keptBytes() > furthest ? 0 : fruitless + 1;
            furthest = std::max(furthest, keptBytes());
            if (fruitless == mostFruitlessTries || tries == mostTries)
                return fetched;
            QThread::msleep(fruitless * pauseMilliseconds);
        }
    }

    Status dropStamp() const { return removePath(stampPath()); }

private:
    static constexpr int mostTries = 50;
    static constexpr int mostFruitlessTries = 3;
    static constexpr unsigned long pauseMilliseconds = 500;

    /// Without a hash, only the server's description of the file can tell that old bytes belong to it.
    bool goesByStamp() const { return m_download.persistent && m_download.sha256.isEmpty(); }
    bool keepsPart() const { return m_download.persistent || !m_download.sha256.isEmpty(); }
    QString stampPath() const { return m_file.fileName() + u".stamp"_s; }
    qint64 keptBytes() const { return keepsPart() ? QFileInfo(m_file.fileName()).size() : 0; }

    Status fetchFrom(qint64 offset)
    {
        const QString part = m_file.fileName();
        m_mayPass = false;
        if (const qint64 free = freeSpace(part); free >= 0 && m_download.size - offset > free)
            return diskFullError(m_download.target);
        Status filled = fill(offset);
        if (!m_isOfAnotherFile) {
            if (!filled || matchesPublished(m_download, part))
                return filled;
            qCWarning(downloadLog).noquote() << shownUrl(m_download.url) << "does not match its published hash or size";
        }
        if (Status removed = removePath(part); !removed)
            return removed;
        // The fault may lie in what an earlier try left.
        return offset > 0 ? fetchFrom(0) : damagedDownload(m_download);
    }

    /// Fills the part from `offset` on, or from its start if the server sends everything.
    Status fill(qint64 offset)
    {
        m_done = offset;
        m_total = m_download.size;
        m_isUseless = m_isOfAnotherFile = false;
        // A compressed transfer has other offsets than the file.
        QMap<QByteArray, QByteArray> headers{{"Accept-Encoding", "identity"}};
        if (offset > 0)
            headers.insert("Range", "bytes=" + QByteArray::number(offset) + '-');
        m_task.report(m_activity, offset, m_total);
        bool refused = false;
        const Result<HttpReply> reply =
            transfer(m_download.url, headers, m_task, [&](const HttpReply &head, const QByteArray &bytes) {
                Status taken = take(head, bytes);
                refused = !taken;
                return taken;
            });
        const bool hadBody = m_file.isOpen();
        m_file.close();
        if (m_isUseless || (!reply && !keepsPart()))
            removePath(m_file.fileName()).logIfFailed();
        m_mayPass = reply ? reply->status >= httpServerError : !refused && reply.error().kind == Error::Kind::Failed;
        if (!reply)
            return reply.error();
        if (reply->status == httpOk && !hadBody)
            return writeFileAtomically(m_file.fileName(), {});
        const bool isPastEnd = reply->status == httpBadRange && offset > 0;
        m_isOfAnotherFile = goesByStamp() && (isPastEnd || (reply->status == httpPartialContent && !hadBody));
        if (reply->status == httpOk || reply->status == httpPartialContent || isPastEnd)
            return Done{};
        return statusError(m_download.url, reply->status);
    }

    Status take(const HttpReply &head, const QByteArray &bytes)
    {
        if (head.status != httpOk && head.status != httpPartialContent)
            return Done{};
        if (Status opened = m_file.isOpen() ? Status(Done{}) : open(head); !opened)
            return opened;
        m_done += bytes.size();
        m_isUseless = m_download.size > 0 && m_done > m_download.size;
        if (m_isUseless)
            return damagedDownload(m_download);
        m_isUseless = m_file.write(bytes) != bytes.size();
        if (m_isUseless)
            return m_file.error() == QFile::ResourceError ? diskFullError(m_download.target)
                                                          : writeError(m_file.fileName(), m_file.errorString());
        m_task.report(m_activity, m_done, m_total);
        return Done{};
    }

    Status open(const HttpReply &head)
    {
        if (head.status == httpOk)
            m_done = 0;
        const qint64 length = head.headers.value("content-length").toLongLong();
        if (m_total == 0 && length > 0)
            m_total = m_done + length;
        const QByteArray stamp = QByteArray::number(m_done + length) + ' ' + head.headers.value("etag") + ' '
                                 + head.headers.value("last-modified");
        m_isOfAnotherFile = goesByStamp() && m_done > 0 && readFile(stampPath()).valueOrQuietly({}) != stamp;
        if (m_isOfAnotherFile)
            return damagedDownload(m_download);
        if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered
                         | (m_done > 0 ? QIODevice::Append : QIODevice::Truncate)))
            return writeError(m_file.fileName(), m_file.errorString());
        return goesByStamp() && m_done == 0 ? writeFileAtomically(stampPath(), stamp) : Status(Done{});
    }

    Download m_download;
    const Task &m_task;
    QFile m_file;
    QString m_activity;
    qint64 m_done = 0;
    qint64 m_total = 0;
    bool m_isUseless = false;       ///< The part is too long, or could not be written.
    bool m_isOfAnotherFile = false; ///< The server's file has changed since the part was begun.
    bool m_mayPass = false;         ///< The last failure lay with the connection or the server.
};

} // namespace

Error damagedDownload(const Download &download)
{
    return failure(
        Tr::sentence("The download of %1 does not match its published hash or size, and was deleted.")
            .arg(shownUrl(download.url)),
        Tr::sentence("Try again. If it happens again, a proxy or a virus scanner may be changing downloads."));
}

Error statusError(const QUrl &url, int status)
{
    return failure(Tr::sentence("%1 cannot be downloaded: the server answered %2.").arg(shownUrl(url), status),
                   Tr::sentence("Check the address, or try again later."));
}

bool isMissingOrWrong(const Download &download, const Error &error)
{
    const std::array lasting{damagedDownload(download), statusError(download.url, 404), statusError(download.url, 410)};
    return std::ranges::any_of(lasting, [&](const Error &one) { return one.message == error.message; });
}

Result<HttpReply> httpGet(const QUrl &url, const Task &task, const QMap<QByteArray, QByteArray> &headers)
{
    QByteArray body;
    Result<HttpReply> reply =
        transfer(mirroredUrl(url), headers, task, [&](const HttpReply &, const QByteArray &bytes) -> Status {
            body += bytes;
            if (body.size() <= defaultReadLimit)
                return Done{};
            return failure(
                Tr::sentence("%1 is larger than the limit of %2.").arg(shownUrl(url), formatSize(defaultReadLimit)));
        });
    if (reply)
        reply->body = body;
    return reply;
}

Result<int> httpStatusOf(const QUrl &url, const Task &task)
{
    int status = 0;
    const auto stopAtOnce = [&](const HttpReply &head, const QByteArray &) -> Status {
        status = head.status;
        return status == httpOk ? Status(cancelled()) : Done{};
    };
    const Result<HttpReply> reply = transfer(mirroredUrl(url), {}, task, stopAtOnce, std::chrono::seconds(15));
    if (status == httpOk)
        return status;
    return reply ? Result<int>(reply->status) : reply.error();
}

Status downloadFile(const Download &download, const Task &task)
{
    if (Status made = makeFolder(QFileInfo(download.target).absolutePath()); !made)
        return made;
    const QString stem = download.part.isEmpty() ? download.target : download.part;
    QLockFile lock(stem + u".lock"_s);
    lock.setStaleLockTime(std::chrono::seconds(2));
    while (!lock.tryLock(std::chrono::milliseconds(200))) {
        if (lock.error() != QLockFile::LockFailedError)
            return writeError(download.target, Tr::sentence("the file cannot be created"));
        if (task.isCancelled())
            return cancelled();
    }
    // Only a hash can tell that an old target is today's file.
    if (!download.sha256.isEmpty() && matchesPublished(download, download.target))
        return Done{};
    const QString part = stem + u".part"_s;
    PartFetcher fetcher(download, part, task);
    if (Status fetched = fetcher.fetch(); !fetched)
        return fetched;
    flushToDisk(part);
    if (Status moved = movePath(part, download.target); !moved)
        return moved;
    return download.persistent ? fetcher.dropStamp() : Status(Done{});
}

} // namespace tw
