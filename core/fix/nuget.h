#pragma once

#include "core/knowledge/knowledge.h"
#include "core/platform/download.h"

namespace tw {

/// The SHA-512 that NuGet publishes for a package, in base64. It stands in the catalogue, which is not served in China.
Result<QString> nugetSha512(const Knowledge &knowledge, const QString &package, const QString &version,
                            const Task &task);

/// Deletes a finished download that has another hash.
Status checkSha512(const Download &download, const QString &published);

} // namespace tw
