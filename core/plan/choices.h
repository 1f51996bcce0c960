#pragma once

#include "core/platform/json_fwd.h"
#include "core/platform/result.h"

#include <QMap>
#include <QStringList>

namespace tw {

class JsonReader;

constexpr int mostJobs = 1024;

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

/// What the user or a fix decided. Whatever is empty is left to the planner.
struct Choices
{
    QString cuda; ///< A toolkit's folder or version.
    QString msvc; ///< A toolset's version, or a portable toolchain's folder.
    QStringList architectures;
    int jobs = 0;
    QString ref;
    bool fromSource = false;
    bool precautions = true;
    bool shortFolder = false;     ///< Build in the shortest plain-ASCII folder that can be written.
    bool cleanBuild = false;      ///< Reuse no objects, source or wheel from earlier attempts.
    bool fetchSubmodules = false; ///< Fetch git submodules even where the recipe names none.
    Adjustments adjustments;

    bool operator==(const Choices &) const = default;
};

Json adjustmentsToJson(const Adjustments &adjustments);
Adjustments readAdjustments(const JsonReader &reader);
Json choicesToJson(const Choices &choices);
Choices readChoices(const JsonReader &reader);

/// Reads `--arch`: "8.6;12.0+PTX", "86,120", "sm_86 sm_120".
Result<QStringList> parseArchitectures(const QString &text);

} // namespace tw
