#pragma once

#include "core/build/build_log.h"
#include "core/build/setback.h"

namespace tw {

/// A compiled module or library of a package.
struct CompiledFile
{
    QString path;        ///< From the top of the wheel, or else absolute.
    QString module;      ///< Empty for a library that Python cannot import.
    QStringList gpuCode; ///< By nvcc's names: "sm_86" is machine code, and "compute_90a" is PTX.
    bool hasKernels = false;
    bool usesTorch = false;
    bool usesDriver = false;   ///< It names NVIDIA's driver for Windows.
    bool loadable = false;     ///< It is the package's own, and for this operating system.
    bool forOtherGpus = false; ///< Then it need not load.
};

/// A wheel or an installed package, as far as testing it goes.
struct CompiledPackage
{
    QString name; ///< Normalised, as in Python::packages.
    QString version;
    QStringList modules;      ///< Its top-level packages, then its compiled modules.
    QStringList requirements; ///< The names of those that it needs in this Python.
    bool hasKernels = false;
    bool usesTorch = false;
    QList<CompiledFile> binaries;
    QStringList strays;     ///< Further top-level packages, such as `functions`, which need not import by themselves.
    QStringList missing;    ///< The requirements that this Python does not meet: "addict", "numpy<2".
    bool builtHere = false; ///< Then each of its extensions must load. A publisher's wheel may hold optional ones.
    QStringList folders;    ///< Where Python finds it if it lies in its source, and is not installed.
};

Result<CompiledPackage> inspectWheel(const QString &python, const QString &wheel, const Task &task);

/// The installed packages, other than torch, with compiled code that links to torch.
Result<QList<CompiledPackage>> installedExtensions(const QString &python, const Task &task);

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
