#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"
#include "core/machine/machine.h"

namespace tw {

/// The document of `doctor --json`. Unknown values are left out.
Json machineToJson(const Machine &machine);

/// Reads it back. An error names `origin` and the field.
Result<Machine> machineFromJson(const Json &json, const QString &origin);

} // namespace tw
