#pragma once

#include "core/knowledge/adjustments.h"

namespace tw {

constexpr int mostJobs = 1024;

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
    QMap<QString, QString> variables; ///< The user's own, for the build's processes. They win over the plan's.
    bool inPlace = false;             ///< Put the compiled modules into the source's folder, and install nothing.

    bool operator==(const Choices &) const = default;
};

Json choicesToJson(const Choices &choices);
Choices readChoices(const JsonReader &reader);

/// Reads `--arch`: "8.6;12.0+PTX", "86,120", "sm_86 sm_120".
Result<QStringList> parseArchitectures(const QString &text);

} // namespace tw
