#pragma once

#include "core/diagnosis/log_parts.h"

namespace tw {

/// Divides a log into its attempts, at prompts, restarts and the ends of installs. The causes are those that no later
/// attempt has left behind, and the others are past. docs/logs.md has the rules.
Diagnosis diagnoseAttempts(const LogParts &log);

} // namespace tw
