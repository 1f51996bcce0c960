#pragma once

#include "core/build/build_log.h"

namespace tw {

/// "HEAD" for a source that names none.
QString refOrHead(const Source &source);

bool isWholeCommit(const QString &ref);

/// Without a password.
QString shownRepository(const QString &address);

/// Gets sources with the machine's git. Nothing ever asks for a password.
class Git
{
public:
    Git(QString program, BuildLog &log);

    /// The commit that the source's ref stands for now; empty when only fetching can tell.
    QString remoteCommit(const Source &source, const Cancellation &cancellation) const;

    /// Checks the source out into `folder`, and gives its commit.
    Result<QString> checkOut(const Source &source, const QString &folder);

    Status updateSubmodules(const QString &folder, const QStringList &paths);

private:
    Command command(const QString &folder, const QStringList &arguments) const;
    bool run(const QString &folder, const QStringList &arguments);
    QString ask(const QString &folder, const QStringList &arguments, const Cancellation &cancellation = {}) const;
    QString fetchHistory(const Source &source, const QString &folder);

    QString m_program;
    BuildLog &m_log;
};

} // namespace tw
