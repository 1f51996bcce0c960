#pragma once

#include "core/build/build_log.h"
#include "core/build/setback.h"

namespace tw {

/// A wheel or an installed package, as far as testing it goes.
struct CompiledPackage
{
    QString name; ///< Normalised, as in Python::packages.
    QString version;
    QStringList modules;      ///< Its top-level packages, then its compiled modules.
    QStringList requirements; ///< The names of those that it needs in this Python.
    bool hasKernels = false;
    bool usesTorch = false;
};

Result<CompiledPackage> inspectWheel(const QString &python, const QString &wheel, const Task &task);

/// The installed packages, other than torch, with compiled code that links to torch.
Result<QList<CompiledPackage>> installedExtensions(const QString &python, const Task &task);

struct ImportTest
{
    StepResult setback;
    bool gpuAvailable = false;
};

/// Imports the modules in a fresh process, from an empty folder and in the environment that the user's own
/// programs have. `folder` goes first on the module path. It is a setback if Python would take one of the
/// modules from a file that the installed package does not list.
ImportTest testImport(const QString &python, const CompiledPackage &package, BuildLog &log, const QString &folder = {});

/// Runs a recipe's smoke test in the same way.
StepResult runSmokeTest(const QString &python, const QString &script, BuildLog &log);

/// Compiles, links and imports one small CUDA file with the plan's tools. A success is remembered for that
/// combination of tools.
StepResult runTrial(const Plan &plan, BuildLog &log);

/// What a program's failure comes to: the cancel that stopped it, or the diagnosis of its output.
Setback setbackOf(BuildLog &log);

} // namespace tw
