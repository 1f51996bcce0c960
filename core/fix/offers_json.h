#pragma once

#include "core/fix/offers.h"

namespace tw {

/// As diagnosisToJson(), with each cause's fixes in the order of offerFixes(). One that cannot be carried out on the
/// context's machine has an "obstacle".
Json weighedDiagnosisToJson(const Diagnosis &diagnosis, const FixContext &context, const QStringList &tried = {});

} // namespace tw
