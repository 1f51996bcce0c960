#include "tests/support/mirrors.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/knowledge/knowledge.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/platform/network_route.h"
#include "core/platform/system.h"
#include "core/store/store.h"

#include <QCryptographicHash>

namespace tw::test {

void useMirror(const QMap<QString, QString> &addresses)
{
    valueOrAbort(saveStored(dataPath(u"mirrors.json"_s), {"mirrors", 1}, addresses));
}

PlainNetwork::PlainNetwork()
{
    for (const char *name :
         {"http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY",
          "PIP_PROXY", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS", "HF_ENDPOINT"})
        m_variables.emplace_front(name, QString());
    m_variables.emplace_front("PIP_CONFIG_FILE", onWindows ? u"nul"_s : u"/dev/null"_s);
}

PlainNetwork::~PlainNetwork()
{
    installNetworkRoute({});
    // On Windows two of the names are one variable, so the last that was set goes first.
    while (!m_variables.empty())
        m_variables.pop_front();
}

QMap<QString, QString> serveEveryService(HttpServer &server)
{
    QMap<QString, QString> mirrors;
    for (const JsonReader &service : Knowledge::builtIn().lists(u"services"_s).objects("services")) {
        const QString page = service.string("probe");
        server.serve(page.startsWith(u'/') ? page : u'/' + page, "here");
        mirrors.insert(service.string("mirror", service.string("address")), server.address());
    }
    return mirrors;
}

QMap<QString, QString> serveNuGetPython(HttpServer &server, const QString &version, const Files &files)
{
    const QByteArray package = zipBytes(files);
    const QByteArray hash = QCryptographicHash::hash(package, QCryptographicHash::Sha512).toBase64();
    const QStringList versions{version.section(u'.', 0, 1) + u".0"_s, version, u"3.13.0-rc1"_s};
    server.serve(u"/flat/python/index.json"_s, jsonBytes({{"versions", versions}}));
    server.serve(u"/reg/python/%1.json"_s.arg(version), jsonBytes({{"catalogEntry", server.address(u"/entry"_s)}}));
    server.serve(u"/entry"_s, jsonBytes({{"packageHash", hash.toStdString()}, {"packageHashAlgorithm", "SHA512"}}));
    server.serve(u"/flat/python/%1/python.%1.nupkg"_s.arg(version), package);
    return {{u"nugetPackages"_s, server.address(u"/flat"_s)}, {u"nugetRegistration"_s, server.address(u"/reg"_s)}};
}

void publishWheel(HttpServer &server, const QString &index, const QString &fileName, const QByteArray &bytes)
{
    const QString path = u"/files/"_s + fileName;
    const QString page = index + u'/' + wheelPackage(fileName) + u'/';
    const QByteArray link = u"<a href=\"%1#sha256=%2\">%3</a>\n"_s.arg(path, sha256(bytes), fileName).toUtf8();
    server.serve(path, bytes);
    server.serve(page, {"<!DOCTYPE html>\n" + link, 200, {{"Content-Type", "text/html"}}});
}

} // namespace tw::test
