#pragma once

#include "core/base/text.h"

namespace tw {

/// The log's facts, completed by those of the machine that the log does not speak against. A pasted log may come from
/// another Python, or from another computer.
Facts mergedFacts(const Facts &fromLog, const Facts &fromMachine);

} // namespace tw
