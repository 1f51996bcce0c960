#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QMap>
#include <QUrl>

namespace tw {

struct HttpReply
{
    int status = 0;
    QUrl url;                             ///< After redirects.
    QMap<QByteArray, QByteArray> headers; ///< Names in lower case.
    QByteArray body;
};

// All of these take the route of network_route.h: its proxy, and its mirrors of GitHub and Hugging Face.

/// Fetches a page of at most 64 MiB. Any HTTP status is a reply; no answer is an error.
Result<HttpReply> httpGet(const QUrl &url, const Task &task, const QMap<QByteArray, QByteArray> &headers = {});

/// The status with which a page begins. It waits only briefly, and does not fetch the rest.
Result<int> httpStatusOf(const QUrl &url, const Task &task);

/// The error for a status such as 404.
Error statusError(const QUrl &url, int status);

struct Download
{
    QUrl url;
    QString target;
    QString sha256;  ///< The published hash; empty where there is none.
    qint64 size = 0; ///< The published size; 0 where there is none.
    /// A broken connection is tried again, and what has arrived is kept and continued even without a hash.
    bool persistent = false;
    QString part; ///< Where the unfinished file lies, before its ending ".part"; empty for beside the target.
};

/// Downloads with progress, going on from the part where an earlier try stopped.
/// The target appears only when it is whole and matches its hash.
Status downloadFile(const Download &download, const Task &task);

/// The error for a download that does not match what was published.
Error damagedDownload(const Download &download);

/// Whether downloadFile() failed because the server has no such file, or another one than was published.
/// What a mirror lacks or alters does not count, since the publisher's own server may have it.
bool isMissingOrWrong(const Download &download, const Error &error);

} // namespace tw
