#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"
#include "core/base/task.h"

namespace tw {

class JsonReader;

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

/// As torchwright_wheels describes one.
CompiledFile readCompiledFile(const JsonReader &binary);

} // namespace tw
