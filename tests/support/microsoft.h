#pragma once

#include "core/base/json.h"
#include "tests/support/mirrors.h"

namespace tw::test {

/// A stand-in for Microsoft's servers: a Visual Studio channel with its manifest and packages, and NuGet with the
/// Windows SDK. The documents have the shapes of the real ones.
class StandInMicrosoft
{
public:
    explicit StandInMicrosoft(HttpServer &server);

    /// For useMirror().
    QMap<QString, QString> addresses() const;

    /// Packs a toolset. `prefix` starts its packages' ids, and `files` lie as under VC/Tools/MSVC/`version`.
    void publishToolset(const QString &prefix, const QString &version, const Files &files);
    /// Packs the SDK of downloads.json's `version`. `files` begin with Include/, Lib/ or bin/, without the version's
    /// folder.
    void publishSdk(const QString &version, const Files &files);
    /// Takes a package out of the manifest.
    void withdraw(const QString &id);

    /// Where the server has a package of the manifest.
    static QString pathOf(const QString &id);

private:
    void publishPackage(const QString &id, const Files &files, const QString &language = {});
    void publishOnNuGet(const QString &name, const QString &version, const Files &files);
    void serveManifest();

    HttpServer &m_server;
    Json m_packages = Json::array();
};

} // namespace tw::test
