#pragma once

#include "core/fix/fix.h"

namespace tw {

/// The fixes that "Get the tools" is made of for this build: those of its blockers that only add something, need no
/// administrator and can be undone. Compilers and build tools come as private ones.
QList<FixInfo> fixesForLackingTools(const FixContext &context);

/// Whether "Get the tools" clears a blocker that has this fix and these values.
bool isClearedByGettingTools(const QString &fix, const Facts &values, const Python &python);

} // namespace tw
