#pragma once

#include "core/fix/private_tool.h"

namespace tw {

/// Those components of a CUDA version such as "13.0": from NVIDIA's wheels where tools.json knows them, or else from
/// NVIDIA's archives. The caller says where they go.
Result<PrivateTool> cudaSupply(const FixContext &context, const QString &version, const QStringList &components);

} // namespace tw
