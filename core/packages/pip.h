#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/machine/machine.h"
#include "core/platform/process.h"

namespace tw {

/// The package and the version that a wheel's file name states.
QString wheelPackage(const QString &wheel);
QString wheelVersion(const QString &wheel);

/// Runs one of the jobs that resources/python/wheels.py lists, and gives its answer as it is.
Result<Json> runWheelsScript(const QString &python, const Json &job, const RunOptions &options);

/// The same for a job that reads compiled files, and so needs pefile and pyelftools.
Result<Json> runWheelsScriptWithReaders(const QString &python, const Json &job, const RunOptions &options);

/// The same for resources/python/survey.py.
Result<Json> runSurveyScript(const QString &python, const Json &job, const RunOptions &options);

/// Runs a job of wheels.py with the real pip of `python`, and reports its progress. An error holds pip's own reason.
Result<Json> runPipJob(const Python &python, const Json &job, const QString &activity, const Task &task);

/// The most characters that a folder's path may have for pip to unpack `wheels` in it. It is an error if they do not
/// fit where they belong: in `python`, or in the new `environment` if one is named.
Result<qsizetype> roomToUnpack(const Python &python, const QStringList &wheels, const QString &environment,
                               const Task &task);

} // namespace tw
