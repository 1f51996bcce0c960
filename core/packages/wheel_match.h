#pragma once

#include "core/packages/wheel_name.h"
#include "core/plan/plan.h"

namespace tw {

/// Whether this publisher's wheel is for exactly the plan's package, Python, system, torch and CUDA, and can
/// serve its GPUs. What is unknown does not match.
bool wheelFits(const QString &fileName, const Publisher &publisher, const Plan &plan);

/// Whether the wheel was uploaded so long before the release of the torch that it names that it can only have been
/// made on a nightly. `uploadedOn` may be empty.
bool predatesTorch(const QString &fileName, const QString &uploadedOn, const Plan &plan);

/// Why a wheel that the user brings cannot work with the plan's Python, system, torch, CUDA or GPUs, as far as its
/// name tells. Empty when it fits. The package's name plays no part.
QList<Sentence> whyWheelDoesNotFit(const QString &fileName, const Plan &plan);

/// Why such a wheel may still fail: it is for another patch of torch or another minor version of CUDA, or its name
/// does not say.
QList<Sentence> doubtsAboutWheel(const QString &fileName, const Plan &plan);

/// Those of "torch" and "cuda" that the name does not state. Empty for a wheel of pure Python, which needs neither.
QStringList unstatedByWheelName(const QString &fileName, const Plan &plan);

/// Judges only the tags for the Python and its ABI.
bool wheelSuitsPython(const QString &fileName, const Python &python);

} // namespace tw
