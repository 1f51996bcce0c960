#pragma once

#include "core/machine/machine.h"
#include "core/platform/json_fwd.h"
#include "core/platform/result.h"
#include "core/platform/task.h"

namespace tw {

/// The package and the version that a wheel's file name states.
QString wheelPackage(const QString &wheel);
QString wheelVersion(const QString &wheel);

/// Runs one job of resources/python/wheels.py with the real pip of `python`. An error holds pip's own reason.
Result<Json> runPipJob(const Python &python, const Json &job, const QString &activity, const Task &task);

} // namespace tw
