#pragma once

#include "core/base/text.h"
#include "core/knowledge/recipe.h"

#include <optional>

#include <QRegularExpression>

namespace tw {

/// Compute capabilities, both ends included. An empty end is open.
struct GpuRange
{
    QString min;
    QString max;
};

/// What one CUDA version accepts. An empty or zero bound is unknown.
struct CudaLimits
{
    QString version;
    QString minMsvc; ///< "14.10"
    QString maxMsvc;
    int maxGcc = 0;
    GpuRange gpus;
    bool untested = false; ///< Newer than the tables.
};

struct MsvcLimits
{
    QString version; ///< "14.44"
    QString minCuda;
    bool installable = false;
    bool untested = false;
};

struct TorchRelease
{
    QString version;  ///< The last patch of its series.
    QStringList cuda; ///< Its Windows builds.
    QString python;   ///< A condition.
    int standard = 0;
    QString maxGpu; ///< The newest architecture that its cpp_extension.py accepts.
    QString triton; ///< The series that it was made with, which need not exist for Windows.
    bool untested = false;
    QString setuptools; ///< The bounds that its metadata sets.
};

/// One series of triton-windows.
struct TritonRelease
{
    QString version; ///< "3.8"
    QString python;  ///< A condition.
    QString minGpu;
};

/// The oldest compilers that can read a C++ standard as torch uses it.
struct StandardNeeds
{
    QString minMsvc;
    QString minGcc;
};

/// A row of a table in which the first row that holds, and has the wanted value, counts.
struct ConditionalRow
{
    Conditions when;
    Facts values;
};

/// How the version of a package such as torchvision follows from torch's.
struct CompanionNumbering
{
    QString package;
    Conditions when;
    std::optional<int> major; ///< Without it, torch's own.
    int minorOffset = 0;
};

/// Why `import torch` itself fails. The causes' own rules do not serve here, since they blame an extension.
struct TorchImportError
{
    QRegularExpression match;
    QString cause;
    QString remedy; ///< English. Without one, the remedy is another torch.
};

/// compatibility.json: which versions go together. The tables stand in for what the probes could not read.
/// docs/tables.md describes each. Those with versions are oldest first, and never empty.
struct Tables
{
    QList<CudaLimits> cuda;
    QList<MsvcLimits> msvc;
    QList<TorchRelease> torch;
    QList<TritonRelease> tritonWindows;
    QMap<int, QString> minDriver;
    QMap<int, StandardNeeds> standards;
    QMap<QString, QString> lastToolsetOfVisualStudio;
    QList<ConditionalRow> torchKernels;
    QList<ConditionalRow> companions;
    QList<CompanionNumbering> companionNumbering;
    QList<ConditionalRow> packageBounds;
    QMap<QString, QStringList> alternativePackages;
    QList<TorchImportError> torchImportErrors;
    QStringList gpus;
    QStringList defaultGpus;
    QStringList embeddedGpus;
    QList<BuildRule> rules;                  ///< For every recipe.
    QMap<QString, QString> torchReleaseDays; ///< "2026-01-21" for the series "2.10".

    /// For a version newer than the tables, the lower bounds of their last row hold and the upper ones are open.
    CudaLimits cudaLimits(const QString &version) const;
    MsvcLimits msvcLimits(const QString &toolset) const;
    TorchRelease torchRelease(const QString &version) const;

    QStringList cudaVersions() const;
    QStringList installableToolsets() const;
    StandardNeeds standardNeeds(int standard) const;

    /// The oldest driver that runs programs of this CUDA version; empty when unknown.
    QString minDriverFor(const QString &cudaVersion) const;

    /// The GPUs that PyTorch's own build of this torch and CUDA has code for.
    GpuRange gpusOfTorch(const QString &torchVersion, const QString &cudaVersion) const;

    /// The packages that are made for one release of torch each.
    QStringList companionPackages() const;

    /// "0.25.0" for torchvision beside torch 2.10.0. Where the tables end, the nearest known. Empty for a package that
    /// is no companion.
    QString companionVersion(const QString &torchVersion, const QString &package) const;

    /// The versions of a package that work beside that torch, such as "<2" for numpy; empty for any.
    QString boundsBesideTorch(const QString &torchVersion, const QString &package) const;

    /// `facts`, with cudaMinMsvc, cudaMaxMsvc and msvcMinCuda added where they are missing.
    Facts completed(const Facts &facts) const;
};

/// Records each fault in the reader.
Tables readTables(const JsonReader &reader);

/// "3.14" for a release's ">=3.10,<=3.14".
QString newestPythonOf(const QString &condition);

} // namespace tw
