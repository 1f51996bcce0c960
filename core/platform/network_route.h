#pragma once

#include "core/base/text.h"
#include "core/platform/proxy.h"

namespace tw {

/// The names of the mirrors that are more than a replacement for an address in downloads.json.
namespace mirror {
inline constexpr QLatin1StringView packageIndex("pypiIndex");
inline constexpr QLatin1StringView torchIndex("torchIndex");
inline constexpr QLatin1StringView gitHub("githubPrefix");
inline constexpr QLatin1StringView huggingFace("huggingFace");
} // namespace mirror

/// The user's way to the internet. docs/network.md describes it.
struct NetworkRoute
{
    ProxyChoice proxy;
    Facts mirrors; ///< By name, without a final slash.
};

/// The route of all downloads and children from now on, on every thread. Until then it is the system's.
void installNetworkRoute(const NetworkRoute &route);
NetworkRoute networkRoute();

/// What stands in for PyPI: the chosen mirror, else `PIP_INDEX_URL`, else the index in pip's files, among them that in
/// a Python's `prefix`. These three addresses have no final slash.
QString packageIndexAddress(const QString &prefix = {});
/// The chosen mirror, else `HF_ENDPOINT`.
QString huggingFaceAddress();
/// `TORCHWRIGHT_GITHUB_API` stands in for it.
QString gitHubApiAddress();

/// Where the chosen mirror has a file of GitHub or Hugging Face. Any other address comes back as it is.
QUrl mirroredUrl(const QUrl &url);

/// The environment for a child that may download. What `environment` sets differently from Torchwright's own, as by
/// `--env`, stays. The result may hold the proxy's password, so it is for starting the child and never for storing.
QProcessEnvironment withNetworkRoute(const QProcessEnvironment &environment);

} // namespace tw
