#pragma once

#include "core/base/result.h"

namespace tw {

/// Where under `folder` the project to build lies, as a relative path. It is empty for the top, and also when there
/// is no project anywhere. Further down, a project with compiled code is preferred, and tests, examples and
/// third-party code are never chosen. Where that leaves no single one, the error lists the candidates.
Result<QString> findProjectSubfolder(const QString &folder);

} // namespace tw
