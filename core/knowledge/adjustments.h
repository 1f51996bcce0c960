#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace tw {

class JsonReader;

/// Changes that hold for one build only. Precautions, recipes and fixes all speak in these.
/// The JSON fields have the same names.
struct Adjustments
{
    QStringList defines;   ///< "NAME" or "NAME=VALUE", for the host compiler and nvcc.
    QStringList msvcFlags; ///< For cl, also where nvcc runs it. Ignored on Linux.
    QStringList nvccFlags;
    QMap<QString, QString> setVariables;
    QStringList unsetVariables;
    QStringList sourcePatches; ///< Ids in resources/patches/, applied to the build's own copy of the source.

    /// Adds what `other` holds, without repeats.
    void merge(const Adjustments &other);
    bool operator==(const Adjustments &) const = default;
};

Json adjustmentsToJson(const Adjustments &adjustments);
Adjustments readAdjustments(const JsonReader &reader);

} // namespace tw
