#pragma once

#include "core/build/builder.h"
#include "core/platform/system.h"
#include "tests/support/http_server.h"
#include "tests/support/programs.h"

namespace tw::test {

/// What a test of whole builds needs: a venv without torch, and a local server that is pip's only index.
/// Its packages need no compiler.
class Workshop
{
public:
    /// A request for this venv.
    BuildRequest request(const QString &source) const { return {.source = source, .python = python}; }

    /// A source folder for the module `name`, whose VALUE is that Python expression as setup.py evaluates it.
    QString writePackage(const QString &name, const QByteArray &value = "1") const;
    /// Adds the recipe `name` to the data folder, with these fields. Its source is an archive on the server, and its
    /// marker is the file `NAME.marker`, which writePackage() writes.
    void writeRecipe(const QString &name, const Json &fields = Json::object()) const;
    /// Puts a wheel on the server's index, whose module has the VALUE "published".
    void publish(const QString &name);
    /// The same, and lists a version 0.1 without any files as installed.
    void publishNewerThanInstalled(const QString &name);
    /// A recipe's "publishers", with that index alone.
    Json publishersOf(const QString &name) const;

    /// The installed module's VALUE, or the error of importing it.
    QString valueOf(const QString &name) const;
    bool isInstalled(const QString &name) const;
    /// Damages the installed module, so that it no longer imports.
    void breakInstalled(const QString &name) const;

    Scratch scratch;
    HttpServer server;
    QString python = makeVenv(scratch.path(QStringLiteral("venv")));

private:
    ScopedVariable m_index{"PIP_INDEX_URL", server.address(QStringLiteral("/simple"))};
    ScopedVariable m_extraIndex{"PIP_EXTRA_INDEX_URL", {}};
    ScopedVariable m_links{"PIP_FIND_LINKS", {}};
    ScopedVariable m_noCache{"PIP_NO_CACHE_DIR", QStringLiteral("1")};
    ScopedVariable m_noProxy{"no_proxy", QStringLiteral("127.0.0.1")};
    ScopedVariable m_config{"PIP_CONFIG_FILE", onWindows ? QStringLiteral("nul") : QStringLiteral("/dev/null")};
};

/// Runs the build with the data folder's knowledge, and aborts unless it begins.
BuildRecord buildOrAbort(const BuildRequest &request, const BuildObserver &observer = {});

} // namespace tw::test
