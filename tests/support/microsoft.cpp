#include "tests/support/microsoft.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QCryptographicHash>

namespace tw::test {
namespace {

/// The ending of the id of the package that holds a toolset's file.
QString toolsetPackageOf(const QString &file)
{
    if (file.startsWith(u"include/"))
        return u"CRT.Headers.base"_s;
    if (file.startsWith(u"bin/"))
        return file.contains(u"/1033/") ? u"Tools.HostX64.TargetX64.Res.base"_s : u"Tools.HostX64.TargetX64.base"_s;
    return file.contains(u"/msvcrt") || file.contains(u"/store/") ? u"CRT.x64.Store.base"_s : u"CRT.x64.Desktop.base"_s;
}

} // namespace

StandInMicrosoft::StandInMicrosoft(HttpServer &server) : m_server(server)
{
    // The real channel's hash and size are not those of the manifest that is served either.
    const Json payload{{"fileName", "VisualStudio.vsman"},
                       {"sha256", sha256("another file")},
                       {"size", 1},
                       {"url", server.address(u"/download/VisualStudio.vsman"_s)}};
    const Json items = Json::array({{{"id", "Microsoft.VisualStudio.Product.BuildTools"}, {"type", "ChannelProduct"}},
                                    {{"id", "Microsoft.VisualStudio.Manifests.VisualStudio"},
                                     {"type", "Manifest"},
                                     {"payloads", Json::array({payload})}}});
    server.serve(u"/download/channel"_s, jsonBytes({{"manifestVersion", "1.1"}, {"channelItems", items}}));
    for (const QString &channel : {u"/vs/17/release/channel"_s, u"/vs/18/stable/channel"_s})
        server.serve(channel, {.status = 302, .headers = {{"Location", "/download/channel"}}});
    serveManifest();
}

QMap<QString, QString> StandInMicrosoft::addresses() const
{
    return {{u"visualStudio"_s, m_server.address(u"/vs"_s)},
            {u"nugetPackages"_s, m_server.address(u"/flat"_s)},
            {u"nugetRegistration"_s, m_server.address(u"/reg"_s)}};
}

void StandInMicrosoft::publishToolset(const QString &prefix, const QString &version, const Files &files)
{
    QMap<QString, Files> packages;
    for (const auto &[file, bytes] : files.asKeyValueRange())
        packages[toolsetPackageOf(file)].insert(u"Contents/VC/Tools/MSVC/%1/%2"_s.arg(version, file), bytes);
    for (const auto &[ending, contents] : packages.asKeyValueRange()) {
        const QString id = prefix + u'.' + ending;
        const bool holdsMessages = ending.contains(u".Res.");
        if (holdsMessages)
            publishPackage(id, {}, u"cs-CZ"_s);
        publishPackage(id, contents, holdsMessages ? u"en-US"_s : QString());
    }
    serveManifest();
}

void StandInMicrosoft::publishSdk(const QString &version, const Files &files)
{
    const QString folder = version.section(u'.', 0, 2) + u".0"_s;
    Files common;
    Files libraries;
    for (const auto &[file, bytes] : files.asKeyValueRange()) {
        const QString top = file.section(u'/', 0, 0);
        const QString rest = file.section(u'/', 1);
        if (top == u"Lib")
            libraries.insert(u"c/"_s + rest, bytes);
        else
            common.insert(u"c/%1/%2/%3"_s.arg(top, folder, rest), bytes);
    }
    publishOnNuGet(u"microsoft.windows.sdk.cpp"_s, version, common);
    publishOnNuGet(u"microsoft.windows.sdk.cpp.x64"_s, version, libraries);
}

void StandInMicrosoft::withdraw(const QString &id)
{
    std::erase_if(m_packages.get_ref<Json::array_t &>(),
                  [&](const Json &package) { return package.at("id") == id.toStdString(); });
    serveManifest();
}

QString StandInMicrosoft::pathOf(const QString &id)
{
    return u"/download/%1.vsix"_s.arg(id);
}

void StandInMicrosoft::publishPackage(const QString &id, const Files &files, const QString &language)
{
    Files contents = files;
    contents.insert(u"manifest.json"_s, "{}");
    const QByteArray archive = zipBytes(contents);
    const QString path = pathOf(id + language);
    // As at Microsoft, the listed size is not the file's.
    const Json payload{{"fileName", id + u".vsix"_s},
                       {"sha256", sha256(archive).toUpper()},
                       {"size", archive.size() + 4096},
                       {"url", m_server.address(path)}};
    Json package{{"id", id},
                 {"type", "Vsix"},
                 {"payloads", Json::array({payload})},
                 {"installSizes", {{"targetDrive", archive.size()}}}};
    if (!language.isEmpty())
        package["language"] = language;
    m_packages.push_back(package);
    m_server.serve(path, archive);
}

void StandInMicrosoft::publishOnNuGet(const QString &name, const QString &version, const Files &files)
{
    const QByteArray archive = zipBytes(files);
    const QByteArray hash = QCryptographicHash::hash(archive, QCryptographicHash::Sha512).toBase64();
    const QString entry = u"/catalog/%1.%2.json"_s.arg(name, version);
    m_server.serve(u"/reg/%1/%2.json"_s.arg(name, version), jsonBytes({{"catalogEntry", m_server.address(entry)}}));
    m_server.serve(entry, jsonBytes({{"packageHash", hash.toStdString()}, {"packageHashAlgorithm", "SHA512"}}));
    m_server.serve(u"/flat/%1/%2/%1.%2.nupkg"_s.arg(name, version), archive);
}

void StandInMicrosoft::serveManifest()
{
    m_server.serve(u"/download/VisualStudio.vsman"_s,
                   jsonBytes({{"manifestVersion", "1.1"}, {"packages", m_packages}}));
}

} // namespace tw::test
