#pragma once

#include "core/base/json_fwd.h"
#include "core/platform/process.h"

namespace tw {

/// The caller's environment without the variables that would point a Python at another one's files.
QProcessEnvironment pythonEnvironment();

/// Puts the package `resources/python/NAME` into `folder`.
Status unpackPythonPackage(const QString &name, const QString &folder);

/// Runs `resources/python/NAME.py`, or the file that `name` is the full path of, in a fresh process of `python`, from
/// an empty folder.
///
/// The script defines `main(request)`, which takes and returns a dict. What it or its imports print goes to
/// `options.onOutput` and never disturbs the answer. An exception or a crash gives an error. Scripts run on
/// Python 3.7 and newer, embedded ones included, and import nothing but the standard library at their top.
Result<Json> runPythonScript(const QString &python, const QString &name, const Json &request, const RunOptions &options,
                             const QProcessEnvironment &environment = pythonEnvironment());

} // namespace tw
