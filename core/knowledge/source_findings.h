#pragma once

#include "core/base/json_fwd.h"

#include <QMap>
#include <QStringList>

namespace tw {

class JsonReader;

/// What a look at a package's files showed, without running any of them. It says nothing of a machine.
struct SourceFindings
{
    QString subfolder; ///< Where the project was found, if the source named none and has none at its top.
    bool needsCompiler = false;
    bool needsCuda = false;
    bool needsTorch = false;
    bool hasKernels = false; ///< Its wheel must hold compiled CUDA code.
    bool usesCMake = false;
    int compiledFiles = 0;
    QStringList buildRequires; ///< pip requirements, as the project declares them.
    QStringList signs;         ///< The ids, in source-signs.json, of those that its files show.
    /// For those signs that name a switch: its setting, such as "FORCE_CUDA=1". Several are parted by spaces.
    QMap<QString, QString> switches;
    QStringList ports; ///< The ids of the patches with a precaution that would change it.

    bool operator==(const SourceFindings &) const = default;
};

Json findingsToJson(const SourceFindings &findings);
SourceFindings readFindings(const JsonReader &reader);

} // namespace tw
