#pragma once

#include "core/packages/index_project.h"

namespace tw {

struct IdentifiedSource
{
    Recipe recipe;
    std::optional<IndexProject> project; ///< For a name without a recipe. The user is to see it before the build.
};

/// What resolveSource() gives, settled at the package index where that is needed: for a name without a recipe, and for
/// a version of a recipe that is built from PyPI. The recipe then has one exact version, so that a retry builds the
/// same. A name or version that the index lacks is bad input. With `pythonVersion`, a release for that Python is
/// chosen.
Result<IdentifiedSource> identifySource(const Knowledge &knowledge, const QString &typed, const Task &task,
                                        const QString &pythonVersion = {});

/// The same for the Python that the user has named, which is asked for its version only if that matters.
Result<IdentifiedSource> identifySourceFor(const Knowledge &knowledge, const QString &typed, const QString &python,
                                           const Task &task);

/// Whether identifySource() would go online for `typed`, for which resolveSource() gave `recipe`.
bool needsLookUp(const Recipe &recipe, const QString &typed);

/// Whether the text names a package rather than a path or URL. It reads only the text.
bool namesPackage(const QString &typed);

/// `choices` with what a pasted command decides: jobs, "from source" and "in place". What the user has
/// chosen already stays.
Choices withTypedChoices(Choices choices, const QString &typed);

} // namespace tw
