#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/machine/host.h"
#include "core/machine/machine.h"

#include <QProcessEnvironment>

namespace tw {

/// `inherited` without what a developer prompt or an active conda environment put there. On Windows its PATH is
/// cut down to the system's own folders and those of the user's helpers, such as CMake, so that a build is the same
/// from whichever prompt it was started.
QProcessEnvironment cleanEnvironment(const QProcessEnvironment &inherited, const Host &host = {});

/// `base`, a clean environment, with what the toolset's vcvarsall sets for x64, and DISTUTILS_USE_SDK, which
/// makes setuptools use it. The capture is cached. A toolset without a vcvarsall gets the same from its folders.
Result<QProcessEnvironment> msvcEnvironment(const MsvcToolset &toolset, const QProcessEnvironment &base,
                                            const Task &task = {}, const Host &host = {});

/// What stands in for vcvarsall for a toolset without one, with forward slashes. Its PATH goes before the caller's.
QMap<QString, QString> portableMsvcVariables(const Knowledge &knowledge, const MsvcToolset &toolset);

} // namespace tw
