#pragma once

#include "core/base/result.h"

namespace tw {

/// Keeps what a build changed in its copy of the source, as one patch in the build's folder. No changes, no file.
Status keepSourceChanges(const QString &buildId, const QByteArray &changes);

bool hasSourceChanges(const QString &buildId);

/// Writes that patch to a file of the user's. `git apply` takes it in the top folder of the original source.
Status saveSourceChanges(const QString &buildId, const QString &target);

} // namespace tw
