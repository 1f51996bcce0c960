#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"
#include "core/knowledge/knowledge.h"

namespace tw {

/// The names of the preferences that are no mirrors.
namespace preference {
inline constexpr QLatin1StringView proxy("proxy");
inline constexpr QLatin1StringView dataFolder("dataFolder");
} // namespace preference

struct MirrorPreference
{
    QString name;        ///< Its key in mirrors.json.
    QString address;     ///< Empty for none.
    QString label;       ///< The service; empty for a mirror that the window does not offer.
    QString description; ///< What comes from that service.
    QString example;
};

/// What the Settings page and the `settings` command show. It holds no password.
struct Preferences
{
    QString proxy; ///< "system", "none" or an address.
    QList<MirrorPreference> mirrors;
    QString dataFolder;
    QString nextDataFolder; ///< From the next start on.
};

/// The preferences in force.
Preferences currentPreferences(const Knowledge &knowledge);
Json preferencesToJson(const Preferences &preferences);

/// Sets preferences by name; an empty value is the default. A value that is as currentPreferences() gave it changes
/// nothing, and if one is bad, none is saved. The proxy and the mirrors hold at once.
Status changePreferences(const Knowledge &knowledge, const Facts &values);

} // namespace tw
