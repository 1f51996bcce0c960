#include "core/build/hosted_commits.h"

#include "core/base/json.h"
#include "core/build/source_git.h"
#include "core/packages/published_files.h"
#include "core/platform/download.h"

namespace tw {
namespace {

bool isOnGitHub(const HostedRepository &repository)
{
    return repository.service == HostedRepository::Service::GitHub;
}

QString percentEncoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QUrl apiUrlOf(const HostedRepository &repository, const QString &request)
{
    if (!isOnGitHub(repository))
        return QUrl(
            u"%1/api/v4/projects/%2/repository/%3"_s.arg(repository.site, percentEncoded(repository.path), request));
    // It lies beside /repos/OWNER/NAME/releases.
    return firstPageOf({.kind = Publisher::Kind::GitHub, .location = repository.path}).resolved(QUrl(request));
}

/// Null for what the service does not have.
Result<Json> askService(const HostedRepository &repository, const QString &request, const Task &task)
{
    const QUrl url = apiUrlOf(repository, request);
    const Result<HttpReply> reply = httpGet(url, task);
    if (!reply)
        return reply.error();
    if (reply->status == 404)
        return Json();
    if (reply->status == 429 || (reply->status == 403 && reply->headers.value("x-ratelimit-remaining") == "0")) {
        return failure(Sentence::joined({url.host(), Tr::sentence("It allows no more requests for now.")}, u": "_s),
                       Tr::sentence("Try again in an hour."));
    }
    if (reply->status != 200)
        return statusError(url, reply->status);
    Result<Json> answer = parseJson(reply->body, url.host());
    if (!answer)
        return failure(Tr::sentence("%1 gave an answer that cannot be read.").arg(url.host()),
                       Tr::sentence("Check the address, your connection and your proxy, and try again."));
    return answer;
}

/// Empty unless it is a whole commit, since it goes into an address.
QString commitOfEntry(const HostedRepository &repository, const JsonReader &entry)
{
    const QString commit = entry.string(isOnGitHub(repository) ? "sha" : "id");
    return isWholeCommit(commit) ? commit : QString();
}

void addPinnedCommit(QMap<QString, QString> &commits, const HostedRepository &repository, const JsonReader &entry)
{
    // {"path": "third_party/glm", "mode": "160000", "type": "commit", "sha": "5c46b9c0…"}
    if (entry.string("type") == u"commit")
        commits.insert(entry.string("path"), commitOfEntry(repository, entry));
}

/// GitLab lists a tree in small pages, so only the folders that hold a submodule are asked for.
Result<QMap<QString, QString>> pinnedOnGitLab(const HostedRepository &repository, const QString &ref,
                                              const QStringList &paths, const Task &task)
{
    constexpr size_t pageSize = 100;
    constexpr int mostPages = 20;
    QStringList folders;
    for (const QString &path : paths)
        folders << path.section(u'/', 0, -2);
    folders.removeDuplicates();
    QMap<QString, QString> commits;
    for (const QString &folder : std::as_const(folders)) {
        for (int page = 1; page <= mostPages; ++page) {
            const QString request = u"tree?ref=%1&path=%2&per_page=%3&page=%4"_s.arg(
                percentEncoded(ref), percentEncoded(folder), QString::number(pageSize), QString::number(page));
            const Result<Json> entries = askService(repository, request, task);
            if (!entries)
                return entries.error();
            for (const Json &entry : *entries)
                addPinnedCommit(commits, repository, JsonReader(entry, {}));
            if (entries->size() < pageSize)
                break;
        }
    }
    return commits;
}

} // namespace

std::optional<HostedRepository> findHostedRepository(const QString &address)
{
    return hostedRepository(address, firstPageOf({.kind = Publisher::Kind::GitHub}));
}

Result<QString> lastCommitUntil(const HostedRepository &repository, const QString &ref, const QString &day,
                                const Task &task)
{
    const QString request = u"commits?%1=%2&until=%3T23:59:59Z&per_page=1"_s.arg(
        isOnGitHub(repository) ? u"sha"_s : u"ref_name"_s, percentEncoded(ref), percentEncoded(day));
    const Result<Json> commits = askService(repository, request, task);
    if (!commits)
        return commits.error();
    const QString commit = commits->empty() ? QString() : commitOfEntry(repository, JsonReader(commits->front(), {}));
    if (commit.isEmpty())
        return badInput(
            Tr::sentence("%1 has no branch, tag or commit %2.").arg(repository.address(), u"%1 (%2)"_s.arg(ref, day)),
            Tr::sentence("Choose another version."));
    return commit;
}

Result<QMap<QString, QString>> pinnedCommits(const HostedRepository &repository, const QString &ref,
                                             const QStringList &paths, const Task &task)
{
    if (!isOnGitHub(repository))
        return pinnedOnGitLab(repository, ref, paths, task);
    // One request for all of them, as GitHub allows 60 an hour without an account.
    const QString request = u"git/trees/%1?recursive=1"_s.arg(percentEncoded(ref));
    const Result<Json> tree = askService(repository, request, task);
    if (!tree)
        return tree.error();
    if (tree->is_null())
        return statusError(apiUrlOf(repository, request), 404);
    QMap<QString, QString> commits;
    for (const JsonReader &entry : JsonReader(*tree, {}).objects("tree"))
        addPinnedCommit(commits, repository, entry);
    return commits;
}

} // namespace tw
