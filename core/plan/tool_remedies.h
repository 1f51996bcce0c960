#pragma once

#include "core/plan/tool_rules.h"

namespace tw {

/// The CUDA version to install: the nearest to torch's that suits the GPUs, the project and, if any does, one of
/// `compilers`. Empty when no toolkit of torch's major version can suit.
QString wantedCuda(const Situation &situation, const QList<Compiler> &compilers);

/// How far a toolkit's version is from the one to match. A tie goes to the older, whose runtime torch's covers.
int cudaDistance(const Situation &situation, const QString &version);

/// Each gives the blocker with the smallest change that clears it.
Obstacle withToolkitRemedy(const Situation &situation, const QList<Compiler> &compilers, const Obstacle &blocker);
Obstacle withCompilerRemedy(const Situation &situation, const QList<Compiler> &compilers, const CudaToolkit &toolkit,
                            const Obstacle &blocker);

} // namespace tw
