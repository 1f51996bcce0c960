#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// The first cause's title and details, and on a second line what shows it. Empty if there is no cause.
QString reasonOf(const Diagnosis &diagnosis, const Knowledge &knowledge);

} // namespace tw
