#include "tests/support/mirrors.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/support/scratch.h"

#include <QCryptographicHash>

namespace tw::test {

void useMirror(const QMap<QString, QString> &addresses)
{
    valueOrAbort(saveStored(dataPath(u"mirrors.json"_s), {"mirrors", 1}, addresses));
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
