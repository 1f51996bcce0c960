#include "core/store/network_settings.h"

#include "core/base/json.h"
#include "core/platform/files.h"

#include <QFile>

namespace tw {
namespace {

constexpr StoredFormat mirrorsFormat{.name = "mirrors", .version = 1};
constexpr StoredFormat proxyFormat{.name = "torchwright-proxy", .version = 1};

QString mirrorsPathIn(const QString &folder)
{
    return folder + u"/mirrors.json"_s;
}

QString proxyPathIn(const QString &folder)
{
    return folder + u"/proxy.json"_s;
}

/// Without its format and version.
Result<Json> mirrorsContent(const QString &folder)
{
    if (!QFile::exists(mirrorsPathIn(folder)))
        return Json(Json::object());
    Result<Json> content = loadStored(mirrorsPathIn(folder), mirrorsFormat);
    if (content) {
        content->erase("format");
        content->erase("version");
    }
    return content;
}

} // namespace

Result<Facts> loadMirrors(const QString &folder)
{
    const Result<Json> content = mirrorsContent(folder);
    if (!content)
        return content.error();
    Facts mirrors;
    for (const auto &entry : content->items()) {
        const QString address =
            entry.value().is_string() ? QString::fromStdString(entry.value().get<std::string>()) : QString();
        if (!address.isEmpty())
            mirrors.insert(QString::fromStdString(entry.key()), address.endsWith(u'/') ? address.chopped(1) : address);
    }
    return mirrors;
}

Status saveMirrors(const Facts &changes, const QString &folder)
{
    // Saving keeps a copy of a damaged file, and refuses a newer one.
    Json content = mirrorsContent(folder).valueOr(Json::object());
    for (const auto &[name, address] : changes.asKeyValueRange()) {
        if (address.isEmpty())
            content.erase(name.toStdString());
        else
            content[name.toStdString()] = address;
    }
    return saveStored(mirrorsPathIn(folder), mirrorsFormat, content);
}

Result<ProxyChoice> loadProxyChoice()
{
    const QString path = proxyPathIn(dataPath());
    if (!QFile::exists(path))
        return ProxyChoice{};
    const Result<Json> json = loadStored(path, proxyFormat);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(path));
    const Result<ProxyChoice> choice = readProxyChoice(reader.string("proxy"));
    if (!choice)
        return failure(Sentence::joined({nativePath(path), choice.error().messageSentence()}, u": "_s),
                       choice.error().nextStepSentence());
    return reader.finish(*choice);
}

Status saveProxyChoice(const ProxyChoice &choice, const QString &folder)
{
    const QString path = proxyPathIn(folder);
    // A replaced file keeps its permissions, so they are narrowed before the password is in it.
    if (!QFile::exists(path)) {
        if (Status made = saveStored(path, proxyFormat, Json::object()); !made)
            return made;
    }
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    return saveStored(path, proxyFormat, {{"proxy", choice.stored()}});
}

QStringList installStoredRoute()
{
    const Result<ProxyChoice> proxy = loadProxyChoice();
    const Result<Facts> mirrors = loadMirrors();
    installNetworkRoute({.proxy = proxy.valueOrQuietly({}), .mirrors = mirrors.valueOrQuietly({})});
    QStringList problems;
    if (!proxy)
        problems << proxy.error().text();
    if (!mirrors)
        problems << mirrors.error().text();
    return problems;
}

} // namespace tw
