#pragma once

#include "core/build/build_log.h"

namespace tw {

/// Puts the plan's tools, precautions, variables and notes into the record's last attempt.
void recordPlan(const Plan &plan, BuildRecord &record);

/// The first lines of an attempt's log.
void logPlan(const Plan &plan, BuildLog &log);

/// For a plan that takes the place of `before` within an attempt. The log gets only what is new.
void recordChangedPlan(const Plan &before, const Plan &plan, BuildRecord &record, BuildLog &log);

} // namespace tw
