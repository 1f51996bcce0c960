#pragma once

#include "core/diagnosis/log_parts.h"

namespace tw {

/// Whether the range holds an application's own marks, such as ComfyUI's line for a pack that failed.
bool isApplicationLog(const LogParts &log, LineRange range);

/// The causes of one start of an application: the failure of its last run, and then each pack that failed. What
/// it printed in between and went on from is left out.
Diagnosis diagnoseApplicationLog(const LogParts &log, LineRange range);

} // namespace tw
