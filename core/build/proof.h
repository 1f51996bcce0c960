#pragma once

#include "core/build/build_log.h"
#include "core/build/compiled_package.h"
#include "core/build/setback.h"

namespace tw {

struct ImportTest
{
    StepResult setback;
    bool gpuAvailable = false;
    QList<Sentence> notes;
    QString missingModule;   ///< Another package's, which the import asked for in vain.
    QString pythonPartError; ///< Set when every compiled file loads, and only the Python code around them fails.
};

/// Imports the modules in a fresh process, from an empty folder and in the environment that the user's own
/// programs have, and loads each compiled file in another. `folder` goes first on the module path. It is a setback
/// if Python would take one of the modules from a file that the installed package does not list.
ImportTest testImport(const QString &python, const CompiledPackage &package, BuildLog &log, const QString &folder = {});

/// Runs a recipe's smoke test in the same way.
StepResult runSmokeTest(const QString &python, const QString &script, BuildLog &log);

/// Compiles, links and imports one small CUDA file with the plan's tools. A success is remembered for that
/// combination of tools.
StepResult runTrial(const Plan &plan, BuildLog &log);

/// What a program's failure comes to: the cancel that stopped it, or the diagnosis of its output.
Setback setbackOf(BuildLog &log);

} // namespace tw
