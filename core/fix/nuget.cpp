#include "core/fix/nuget.h"

#include "core/base/json.h"
#include "core/packages/suppliers.h"
#include "core/platform/files.h"

#include <QCryptographicHash>
#include <QFile>

namespace tw {
namespace {

Result<QString> cataloguedSha512(const Knowledge &knowledge, const QString &package, const QString &version,
                                 const Task &task)
{
    const Result<QString> address = supplierAddress(knowledge, "nugetRegistration");
    const Result<Json> registration =
        address ? fetchJson(u"%1/%2/%3.json"_s.arg(*address, package, version), task) : address.error();
    const Result<Json> entry =
        registration ? fetchJson(JsonReader(*registration, {}).string("catalogEntry"), task) : registration;
    if (!entry)
        return entry.error();
    const JsonReader reader(*entry, *address);
    return reader.finish(reader.requiredString("packageHash"));
}

} // namespace

QUrl nugetPackageUrl(const QString &address, const QString &package, const QString &version)
{
    return QUrl(u"%1/%2/%3/%2.%3.nupkg"_s.arg(address, package, version));
}

Result<QString> nugetSha512(const Knowledge &knowledge, const QString &package, const QString &version,
                            const Task &task)
{
    Result<QString> catalogued = cataloguedSha512(knowledge, package, version, task);
    const Result<QString> address = supplierAddress(knowledge, "nugetPackages");
    if (catalogued || !address)
        return catalogued;
    const HttpReply firstByte =
        httpGet(nugetPackageUrl(*address, package, version), task, {{"Range", "bytes=0-0"}}).valueOr({});
    const QString stated = QString::fromLatin1(firstByte.headers.value("x-ms-meta-sha512"));
    return stated.isEmpty() ? catalogued : stated;
}

Status checkSha512(const Download &download, const QString &published)
{
    QFile file(download.target);
    QCryptographicHash hash(QCryptographicHash::Sha512);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return readError(file);
    if (hash.result().toBase64() == published.toLatin1())
        return Done{};
    file.remove();
    return damagedDownload(download);
}

} // namespace tw
