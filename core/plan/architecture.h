#pragma once

#include "core/knowledge/tables.h"

namespace tw {

/// "9.0a+PTX" gives "9.0".
QString plainArchitecture(const QString &architecture);

/// Whether code built for `architectures` runs on `gpu`: machine code serves the later GPUs of its own major
/// version, and PTX all later ones.
bool runsOn(const QStringList &architectures, const QString &gpu);

/// The same for a build that covers a whole range.
bool runsOn(const GpuRange &range, const QString &gpu);

/// The known architectures in a range, and `gpu` too where the range is open towards it.
QStringList architecturesIn(const Tables &tables, const GpuRange &range, const QString &gpu);

/// The newest of `offered` whose machine code runs on `gpu`; empty when there is none.
QString bestArchitecture(const Tables &tables, const QStringList &offered, const QString &gpu);

/// Oldest first, without repeats.
QStringList sortedArchitectures(QStringList architectures);

} // namespace tw
