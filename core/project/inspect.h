#pragma once

#include "core/build/links.h"
#include "core/machine/machine.h"

namespace tw {

/// Whether a wheel, a compiled file or an installed module would load in the machine's first Python and run on its
/// GPU. `typed` is a path, or the name of a module or a distribution. Nothing of it is run or installed.
Result<Inspection> inspect(const QString &typed, const Machine &machine, const Knowledge &knowledge,
                           const Task &task = {});

} // namespace tw
