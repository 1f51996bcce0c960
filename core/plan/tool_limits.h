#pragma once

#include "core/knowledge/recipe.h"
#include "core/machine/machine.h"

// What resources/tool-limits.json knows: what an installed tool can never bring, or lacks for one package.

namespace tw {

/// The newest toolset that any update of this Visual Studio brings: "14.29" for 2019. Empty while it still gets new
/// ones.
QString lastToolsetOf(const VisualStudio &studio);

bool canGetToolset(const VisualStudio &studio, const QString &toolset);

/// Those of the toolkit's `missingLibraries` without which this package does not compile.
QStringList librariesLackedFor(const Recipe &recipe, const CudaToolkit &toolkit);

} // namespace tw
