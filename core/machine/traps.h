#pragma once

#include "core/machine/machine.h"

// Three header traps also have a field of their own, which released programs and machine files use. These functions
// keep the two forms in step. A new trap needs no field.

namespace tw {

/// By id. A trap that is absent was not looked for.
QMap<QString, bool> trapsOf(const Torch &torch);
QMap<QString, bool> trapsOf(const CudaToolkit &toolkit);

void setTraps(Torch &torch, const QMap<QString, bool> &traps);
void setTraps(CudaToolkit &toolkit, const QMap<QString, bool> &traps);

} // namespace tw
