#include "core/platform/download.h"

#include "core/base/language.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QLockFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

#include <mutex>
#include <optional>

namespace tw {
namespace {

constexpr int httpOk = 200;
constexpr int httpPartialContent = 206;
constexpr int httpBadRange = 416;

/// Takes each piece of a body; the reply has its status and headers by then.
using BodySink = std::function<Status(const HttpReply &, const QByteArray &)>;

/// Without a password or a signed query.
QString shownUrl(const QUrl &url)
{
    return url.toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QNetworkRequest networkRequest(const QUrl &url, const QMap<QByteArray, QByteArray> &headers)
{
    constexpr int stallMilliseconds = 60'000;
    QNetworkRequest request(url);
    request.setTransferTimeout(stallMilliseconds);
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
    return failure(Tr::sentence("%1 cannot be reached: %2.").arg(shownUrl(url), reply.errorString()), nextStep);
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
                           const BodySink &sink)
{
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https"_s && url.scheme() != u"http"_s))
        return badInput(Tr::sentence("%1 is not a web address.").arg(shownUrl(url)));
    if (task.isCancelled())
        return cancelled();
    static std::once_flag proxyChosen;
    std::call_once(proxyChosen, [] { QNetworkProxyFactory::setUseSystemConfiguration(true); });

    qCInfo(downloadLog).noquote() << shownUrl(url) << "requested";
    QEventLoop loop;
    QNetworkAccessManager manager;
    const std::unique_ptr<QNetworkReply> reply(manager.get(networkRequest(url, headers)));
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

/// Fills `part` from `offset` on, or from its start if the server sends everything.
Status fillPart(const Download &download, const QString &part, qint64 offset, const Task &task)
{
    const QString activity = Tr::tr("Downloading %1").arg(QFileInfo(download.target).fileName());
    QFile file(part);
    qint64 total = download.size;
    qint64 done = 0;
    bool useless = false;
    const auto sink = [&](const HttpReply &head, const QByteArray &bytes) -> Status {
        if (head.status != httpOk && head.status != httpPartialContent)
            return Done{};
        if (!file.isOpen()) {
            done = head.status == httpOk ? 0 : offset;
            if (const qint64 length = head.headers.value("content-length").toLongLong(); total == 0 && length > 0)
                total = done + length;
            if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered
                           | (done > 0 ? QIODevice::Append : QIODevice::Truncate)))
                return writeError(part, file.errorString());
        }
        done += bytes.size();
        useless = download.size > 0 && done > download.size;
        if (useless)
            return damagedDownload(download);
        useless = file.write(bytes) != bytes.size();
        if (useless)
            return file.error() == QFile::ResourceError ? diskFullError(download.target)
                                                        : writeError(part, file.errorString());
        task.report(activity, done, total);
        return Done{};
    };
    // A compressed transfer has other offsets than the file.
    QMap<QByteArray, QByteArray> headers{{"Accept-Encoding", "identity"}};
    if (offset > 0)
        headers.insert("Range", "bytes=" + QByteArray::number(offset) + '-');
    task.report(activity, offset, total);
    const Result<HttpReply> reply = transfer(download.url, headers, task, sink);
    file.close();
    if (useless || (!reply && download.sha256.isEmpty()))
        removePath(part).logIfFailed();
    if (!reply)
        return reply.error();
    if (reply->status == httpOk && done == 0)
        return writeFileAtomically(part, {});
    if (reply->status == httpOk || reply->status == httpPartialContent || (reply->status == httpBadRange && offset > 0))
        return Done{};
    return statusError(download.url, reply->status);
}

Status fetchWhole(const Download &download, const QString &part, qint64 offset, const Task &task)
{
    if (const qint64 free = freeSpace(part); free >= 0 && download.size - offset > free)
        return diskFullError(download.target);
    if (Status filled = fillPart(download, part, offset, task); !filled)
        return filled;
    if (matchesPublished(download, part))
        return Done{};
    qCWarning(downloadLog).noquote() << shownUrl(download.url) << "does not match its published hash or size";
    if (Status removed = removePath(part); !removed)
        return removed;
    // The fault may lie in what an earlier try left.
    return offset > 0 ? fetchWhole(download, part, 0, task) : damagedDownload(download);
}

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

Result<HttpReply> httpGet(const QUrl &url, const Task &task, const QMap<QByteArray, QByteArray> &headers)
{
    QByteArray body;
    Result<HttpReply> reply = transfer(url, headers, task, [&](const HttpReply &, const QByteArray &bytes) -> Status {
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

Status downloadFile(const Download &download, const Task &task)
{
    if (Status made = makeFolder(QFileInfo(download.target).absolutePath()); !made)
        return made;
    QLockFile lock(download.target + u".lock"_s);
    lock.setStaleLockTime(std::chrono::seconds(2));
    while (!lock.tryLock(std::chrono::milliseconds(200))) {
        if (lock.error() != QLockFile::LockFailedError)
            return writeError(download.target, Tr::sentence("the file cannot be created"));
        if (task.isCancelled())
            return cancelled();
    }
    // Only a hash can tell that old bytes belong to today's file.
    const bool verifiable = !download.sha256.isEmpty();
    if (verifiable && matchesPublished(download, download.target))
        return Done{};
    const QString part = download.target + u".part"_s;
    if (Status fetched = fetchWhole(download, part, verifiable ? QFileInfo(part).size() : 0, task); !fetched)
        return fetched;
    flushToDisk(part);
    return movePath(part, download.target);
}

} // namespace tw
