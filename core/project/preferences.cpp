#include "core/project/preferences.h"

#include "core/base/json.h"
#include "core/packages/suppliers.h"
#include "core/platform/files.h"
#include "core/store/data_folder.h"
#include "core/store/network_settings.h"

#include <QHostAddress>

#include <algorithm>
#include <optional>

namespace tw {
namespace {

struct PreferenceChanges
{
    std::optional<ProxyChoice> proxy;
    Facts mirrors;
    QString dataFolder;
};

/// The hashes come from the mirror's pages, so over a plain connection they would prove nothing.
Result<QString> readMirrorAddress(const MirrorPreference &mirror, const QString &text)
{
    if (text.isEmpty())
        return text;
    const QUrl url(text, QUrl::StrictMode);
    const bool isOnThisPc = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    const bool isSafe = url.scheme() == u"https" || (url.scheme() == u"http" && isOnThisPc);
    if (url.isValid() && isSafe && !url.host().isEmpty() && url.userInfo().isEmpty() && !url.hasQuery()
        && !url.hasFragment()) {
        const QString address = url.toString(QUrl::StripTrailingSlash);
        return address.endsWith(u'/') ? address.chopped(1) : address;
    }
    return badInput(Tr::sentence("The mirror for %1 is not a usable address.")
                        .arg(mirror.label.isEmpty() ? mirror.name : mirror.label),
                    Tr::sentence("Give one that begins with https:// and holds no password, or leave it empty."));
}

Result<ProxyChoice> readProxyPreference(const QString &text)
{
    Result<ProxyChoice> choice = readProxyChoice(text);
    // The stars that were shown stand for the stored password.
    if (choice && choice->address.password() == u"***")
        choice->address.setPassword(networkRoute().proxy.address.password());
    return choice;
}

Error unknownPreference(const Preferences &preferences)
{
    QStringList names{preference::proxy, preference::dataFolder};
    for (const MirrorPreference &mirror : preferences.mirrors)
        names << mirror.name;
    // The name is not repeated: in a mistyped line it may be a part of a password.
    return badInput(Tr::tr("Torchwright has no such setting."), Tr::tr("Choose one of: %1.").arg(names.join(u", "_s)));
}

Status notePreference(const Preferences &now, const QString &name, const QString &value, PreferenceChanges &changes)
{
    if (name == preference::proxy) {
        const Result<ProxyChoice> proxy = readProxyPreference(value);
        if (!proxy)
            return proxy.error();
        changes.proxy = *proxy;
    } else if (name == preference::dataFolder) {
        const Result<QString> folder = dataFolderFor(value);
        if (!folder)
            return folder.error();
        changes.dataFolder = *folder;
    } else if (const auto mirror = std::ranges::find(now.mirrors, name, &MirrorPreference::name);
               mirror == now.mirrors.end()) {
        return unknownPreference(now);
    } else if (value != mirror->address) {
        const Result<QString> address = readMirrorAddress(*mirror, value);
        if (!address)
            return address.error();
        changes.mirrors.insert(name, *address);
    }
    return Done{};
}

Status saveNetworkChanges(const PreferenceChanges &changes, const QString &folder)
{
    if (Status saved = changes.proxy ? saveProxyChoice(*changes.proxy, folder) : Done{}; !saved)
        return saved;
    return changes.mirrors.isEmpty() ? Done{} : saveMirrors(changes.mirrors, folder);
}

} // namespace

Preferences currentPreferences(const Knowledge &knowledge)
{
    const NetworkRoute route = networkRoute();
    Preferences preferences{.proxy = route.proxy.shown(), .dataFolder = dataPath(), .nextDataFolder = nextDataFolder()};
    QStringList others = supplierTables(knowledge).object("addresses").keys();
    for (const JsonReader &service : knowledge.lists(u"services"_s).objects("services")) {
        if (!service.has("mirror"))
            continue;
        others.removeAll(service.string("mirror"));
        preferences.mirrors.append({.name = service.string("mirror"),
                                    .label = service.string("label"),
                                    .description = translated(service.string("description")),
                                    .example = service.string("example")});
    }
    for (const QString &name : std::as_const(others))
        preferences.mirrors.append({.name = name});
    for (MirrorPreference &mirror : preferences.mirrors)
        mirror.address = shownAddress(QUrl(route.mirrors.value(mirror.name)));
    return preferences;
}

Json preferencesToJson(const Preferences &preferences)
{
    Facts mirrors;
    for (const MirrorPreference &mirror : preferences.mirrors)
        mirrors.insert(mirror.name, mirror.address);
    return {{"proxy", preferences.proxy},
            {"mirrors", mirrors},
            {"dataFolder", nativePath(preferences.dataFolder)},
            {"nextDataFolder", nativePath(preferences.nextDataFolder)}};
}

Status changePreferences(const Knowledge &knowledge, const Facts &values)
{
    const Preferences now = currentPreferences(knowledge);
    PreferenceChanges changes;
    for (const auto &[name, value] : values.asKeyValueRange()) {
        if (Status noted = notePreference(now, name, value.trimmed(), changes); !noted)
            return noted;
    }
    if (Status chosen = changes.dataFolder.isEmpty() ? Done{} : chooseDataFolder(changes.dataFolder); !chosen)
        return chosen;
    Status saved = saveNetworkChanges(changes, dataPath());
    // What is set between choosing a folder and the next start must hold there too.
    if (const QString next = nextDataFolder(); saved && next != dataPath())
        saved = saveNetworkChanges(changes, next);
    installStoredRoute();
    return saved;
}

} // namespace tw
