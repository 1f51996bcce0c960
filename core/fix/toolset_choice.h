#pragma once

#include "core/base/json.h"
#include "core/fix/action.h"

// Which MSVC toolset a fix installs. Versions are as "14.44".

namespace tw {

/// The plan on a machine that has only this toolset.
Plan planWithToolset(const FixContext &context, const QString &version);
bool wouldToolsetFit(const FixContext &context, const QString &version);
bool hasToolset(const Machine &machine, const QString &version);

/// A toolset that is downloaded from Microsoft.
struct OfferedToolset
{
    QString version;
    JsonReader row;     ///< Among the "toolsets" of downloads.json.
    JsonReader release; ///< Among the "visualStudioReleases" of tools.json.
    QString address;    ///< Of that release's channel and installer.

    Licence licence() const { return {.name = release.string("name"), .url = release.string("licence")}; }
};

/// The one that the request or its plan names, or else the newest that fits.
Result<OfferedToolset> toolsetToDownload(const FixRequest &request);

} // namespace tw
