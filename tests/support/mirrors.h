#pragma once

#include "tests/support/http_server.h"
#include "tests/support/scratch.h"
#include "tests/support/zip.h"

#include <list>

namespace tw::test {

/// Sends some of the fixes' downloads to a local server.
void useMirror(const QMap<QString, QString> &addresses);

/// No proxy, mirror or pip configuration of the developer's until the end of the scope, and none of the test's after
/// it.
class PlainNetwork
{
public:
    PlainNetwork();
    ~PlainNetwork();
    Q_DISABLE_COPY_MOVE(PlainNetwork)

private:
    std::list<ScopedVariable> m_variables;
};

/// Lets the server stand in for every service that the connection test asks. Gives the mirrors that the Settings page
/// does not show too. `TORCHWRIGHT_GITHUB_API` must be the server's address.
QMap<QString, QString> serveEveryService(HttpServer &server);

/// Lets the server stand in for NuGet, with one version of Python. Gives the addresses for useMirror().
QMap<QString, QString> serveNuGetPython(HttpServer &server, const QString &version, const Files &files);

/// Makes a wheel the only one of its package in the package index at `index`.
void publishWheel(HttpServer &server, const QString &index, const QString &fileName, const QByteArray &bytes);

} // namespace tw::test
