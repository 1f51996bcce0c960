#pragma once

#include "core/build/build_log.h"
#include "core/project/checkup.h"

namespace tw {

/// Adds a line for each compiled torch extension of the machine's first Python and for each recorded build,
/// with what to rebuild and the way back.
void checkExtensions(const Knowledge &knowledge, const Machine &machine, BuildLog &log, const Task &task,
                     Checkup &checkup);

} // namespace tw
