#pragma once

#include "core/knowledge/tables.h"
#include "core/machine/machine.h"

// Keeps our pins within what torch itself requires. Bounds are as pip reads them: ">=77.0.3,<82".

namespace tw {

/// The bounds that this Python's torch sets on a package: from its metadata, or else from the tables.
/// Empty when it sets none.
QString torchBoundsOn(const Tables &tables, const Python &python, const QString &package);

/// `bounds`, narrowed to those of torch. Nothing when no version can meet both.
std::optional<QString> withinTorchBounds(const Tables &tables, const Python &python, const QString &package,
                                         const QString &bounds);

/// Whether torch accepts that version of the package.
bool torchAccepts(const Tables &tables, const Python &python, const QString &package, const QString &version);

} // namespace tw
