#pragma once

#include "core/knowledge/knowledge.h"
#include "core/platform/download.h"

namespace tw {

/// `address` is that of "nugetPackages".
QUrl nugetPackageUrl(const QString &address, const QString &package, const QString &version);

/// The SHA-512 that NuGet publishes for a package, in base64. It stands in the catalogue. That is not served in China,
/// but the file servers state the same hash in a header.
Result<QString> nugetSha512(const Knowledge &knowledge, const QString &package, const QString &version,
                            const Task &task);

/// Deletes a finished download that has another hash.
Status checkSha512(const Download &download, const QString &published);

} // namespace tw
