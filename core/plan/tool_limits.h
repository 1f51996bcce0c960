#pragma once

#include "core/knowledge/tables.h"
#include "core/machine/machine.h"

// What an installed tool accepts, can never bring, or lacks for one package.

namespace tw {

/// What the installed headers say, laid over the tables.
CudaLimits limitsOf(const Tables &tables, const CudaToolkit &toolkit);
MsvcLimits limitsOf(const Tables &tables, const MsvcToolset &toolset);

/// The newest toolset that any update of this Visual Studio brings: "14.29" for 2019. Empty while it still gets new
/// ones.
QString lastToolsetOf(const Tables &tables, const VisualStudio &studio);

bool canGetToolset(const Tables &tables, const VisualStudio &studio, const QString &toolset);

/// Those of the toolkit's `missingLibraries` without which this package does not compile.
QStringList librariesLackedFor(const Recipe &recipe, const CudaToolkit &toolkit);

} // namespace tw
