#include "core/build/source_git.h"

#include "core/platform/files.h"
#include "core/platform/network_route.h"

#include <QRegularExpression>

namespace tw {

QString refOrHead(const Source &source)
{
    return source.ref.isEmpty() ? u"HEAD"_s : source.ref;
}

bool isWholeCommit(const QString &ref)
{
    static const QRegularExpression pattern(uR"(\A[0-9a-f]{40}\z)"_s);
    return pattern.match(ref).hasMatch();
}

QString shownRepository(const QString &address)
{
    return QUrl(address).isValid() ? QUrl(address).toDisplayString(QUrl::RemoveUserInfo) : address;
}

Git::Git(QString program, BuildLog &log) : m_program(std::move(program)), m_log(log) {}

Command Git::command(const QString &folder, const QStringList &arguments) const
{
    Command git{.program = m_program, .workingFolder = folder};
    for (const QString &setting : {u"core.longpaths=true"_s, u"core.autocrlf=false"_s, u"advice.detachedHead=false"_s,
                                   u"http.lowSpeedLimit=1"_s, u"http.lowSpeedTime=120"_s})
        git.arguments << u"-c"_s << setting;
    git.arguments += arguments;
    for (const QString &name : {u"GIT_DIR"_s, u"GIT_WORK_TREE"_s, u"GIT_INDEX_FILE"_s})
        git.environment.remove(name);
    git.environment.insert(u"GIT_TERMINAL_PROMPT"_s, u"0"_s);
    git.environment.insert(u"GCM_INTERACTIVE"_s, u"never"_s);
    return git;
}

bool Git::run(const QString &folder, const QStringList &arguments)
{
    return m_log.run(command(folder, arguments)).succeeded();
}

QString Git::ask(const QString &folder, const QStringList &arguments, const Cancellation &cancellation) const
{
    Command git = command(folder, arguments);
    git.environment = withNetworkRoute(git.environment);
    const RunResult result = runProcess(git, {.timeout = std::chrono::seconds(30), .cancellation = cancellation});
    return result.succeeded() ? QString::fromUtf8(result.output).trimmed() : QString();
}

QString Git::remoteCommit(const Source &source, const Cancellation &cancellation) const
{
    if (isWholeCommit(source.ref))
        return source.ref;
    if (!source.notAfter.isEmpty())
        return {};
    const QString ref = refOrHead(source);
    // The best name comes first: "^{}" is the commit behind an annotated tag.
    const QStringList names{u"refs/tags/%1^{}"_s.arg(ref), u"refs/tags/"_s + ref, u"refs/heads/"_s + ref, ref};
    const QStringList lines =
        ask({}, QStringList{u"ls-remote"_s, u"--"_s, source.location} + names, cancellation).split(u'\n');
    for (const QString &name : names) {
        for (const QString &line : lines) {
            if (line.section(u'\t', 1) == name)
                return line.section(u'\t', 0, 0);
        }
    }
    return {};
}

QString Git::fetchHistory(const Source &source, const QString &folder)
{
    QStringList lookUp{u"rev-list"_s, u"-1"_s, u"--first-parent"_s};
    if (!source.notAfter.isEmpty())
        lookUp << u"--before=%1T23:59:59Z"_s.arg(source.notAfter);
    const QStringList fetch{u"fetch"_s, u"--filter=blob:none"_s, u"--"_s, u"origin"_s};
    if (!source.notAfter.isEmpty() && run(folder, fetch + QStringList{refOrHead(source)}))
        return ask(folder, lookUp + QStringList{u"FETCH_HEAD"_s});
    // A shortened commit cannot be fetched by name.
    static const QRegularExpression shortCommit(uR"(\A[0-9a-f]{4,40}\z)"_s);
    if (shortCommit.match(source.ref).hasMatch() && run(folder, fetch))
        return ask(folder, lookUp + QStringList{source.ref});
    return {};
}

Result<QString> Git::checkOut(const Source &source, const QString &folder)
{
    if (const Status made = makeFolder(folder); !made)
        return made.error();
    if (!run(folder, {u"init"_s, u"--quiet"_s})
        || !run(folder, {u"remote"_s, u"add"_s, u"--"_s, u"origin"_s, source.location}))
        return writeError(folder, Tr::sentence("git failed"));
    const bool fetched =
        source.notAfter.isEmpty() && run(folder, {u"fetch"_s, u"--depth=1"_s, u"--"_s, u"origin"_s, refOrHead(source)});
    const QString commit =
        fetched ? ask(folder, {u"rev-parse"_s, u"FETCH_HEAD^{commit}"_s}) : fetchHistory(source, folder);
    if (isWholeCommit(commit) && run(folder, {u"checkout"_s, u"--quiet"_s, u"--detach"_s, commit}))
        return commit;
    if (const std::optional<Error> stopped = m_log.interruption())
        return *stopped;
    if (isDiskFull(folder) || isWholeCommit(commit))
        return writeError(folder, Tr::sentence("git failed"));
    const QString shown = shownRepository(source.location);
    if (source.ref.isEmpty()
        || remoteCommit({.kind = source.kind, .location = source.location}, m_log.task().cancellation).isEmpty()) {
        return badInput(Tr::sentence("%1 cannot be reached, or is no git repository.").arg(shown),
                        Tr::sentence("Check the address and your internet connection."));
    }
    return badInput(Tr::sentence("%1 has no branch, tag or commit %2.").arg(shown, source.ref),
                    Tr::sentence("Choose another version."));
}

Status Git::updateSubmodules(const QString &folder, const QStringList &paths)
{
    const QStringList update{u"submodule"_s, u"update"_s, u"--init"_s, u"--recursive"_s};
    // A recipe names the submodules of all its versions, and git refuses a path that this one lacks.
    const QStringList present =
        ask(folder, QStringList{u"ls-files"_s, u"--"_s} + paths).split(u'\n', Qt::SkipEmptyParts);
    if (present.isEmpty())
        return Done{};
    const QStringList wanted = QStringList{u"--"_s} + (paths.contains(u"."_s) ? QStringList{u"."_s} : present);
    // Not every server hands out a single commit.
    if (run(folder, update + QStringList{u"--depth=1"_s} + wanted) || run(folder, update + wanted))
        return Done{};
    return m_log.interruption().value_or(failure(Tr::sentence("The package's submodules cannot be fetched."),
                                                 Tr::sentence("Check your internet connection and try again.")));
}

} // namespace tw
