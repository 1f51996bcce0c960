#pragma once

#include "core/base/task.h"
#include "core/machine/machine.h"

namespace tw {

/// Has the Python judge those of the pip requirements that only it can, because of a marker, an extra or "~=", and adds
/// the verdicts to its `lacking`. What it fails to judge counts as met.
void judgeRequirements(Python &python, QStringList requirements, const Task &task);

} // namespace tw
