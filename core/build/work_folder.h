#pragma once

#include "core/base/task.h"
#include "core/plan/plan.h"

namespace tw {

/// A new folder to compile in. It lies in the data folder unless that path is long or has spaces or non-ASCII
/// letters, which many build scripts cannot handle, or unless the `shortest` one is asked for.
Result<QString> createWorkFolder(bool shortest);

/// Removes a folder only if createWorkFolder() made it, since its path may come from a stored record.
Status removeWorkFolder(const QString &folder);
bool isWorkFolder(const QString &folder);

/// The environment of the plan's compilers, with temporary files kept in the work folder.
Result<QProcessEnvironment> compileEnvironment(const Plan &plan, const QString &workFolder, const Task &task);

/// A hash of all that decides what the compilers produce. The number of jobs is not part of it.
QString toolchainKey(const Plan &plan);

} // namespace tw
