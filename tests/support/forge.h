#pragma once

#include "tests/support/http_server.h"
#include "tests/support/scratch.h"
#include "tests/support/zip.h"

namespace tw::test {

/// A local server that stands in for GitHub and, under /gitlab, for GitLab. It serves archives and trees, but not git.
class Forge
{
public:
    /// Serves `path`, such as "owner/name" or "gitlab/group/name", at `commit` and at each of `refs`. `pins` holds each
    /// submodule's commit by its path. Gives the archive.
    QByteArray publish(const QString &path, const QString &commit, const Files &files,
                       const QMap<QString, QString> &pins = {}, const QStringList &refs = {});

    HttpServer server;

private:
    ScopedVariable m_api{"TORCHWRIGHT_GITHUB_API", server.address(QStringLiteral("/api"))};
    ScopedVariable m_noProxy{"no_proxy", QStringLiteral("127.0.0.1")};
};

/// A whole commit that repeats one digit.
QString commitOf(char digit);

/// One entry of a .gitmodules.
QByteArray submoduleEntry(const QString &path, const QString &address);

} // namespace tw::test
