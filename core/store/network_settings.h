#pragma once

#include "core/platform/network_route.h"
#include "core/store/store.h"

namespace tw {

/// The addresses in mirrors.json by name, without a final slash; none when there is no such file.
Result<Facts> loadMirrors(const QString &folder = dataPath());
/// Sets these, and removes those with an empty address. Everything else in the file stays.
Status saveMirrors(const Facts &changes, const QString &folder = dataPath());

/// proxy.json; the system's when there is no such file.
Result<ProxyChoice> loadProxyChoice();
Status saveProxyChoice(const ProxyChoice &choice, const QString &folder = dataPath());

/// Installs the stored proxy and mirrors as the route. A program does that once before it goes online. Gives the
/// errors of the files that had to be left out.
QStringList installStoredRoute();

} // namespace tw
