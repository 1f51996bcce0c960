#pragma once

#include "core/base/text.h"
#include "core/knowledge/recipe.h"
#include "core/machine/machine.h"

// The tables of resources/compatibility.json. They stand in for what the probes could not read.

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
    QString minCuda;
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

/// For a version newer than the tables, the lower bounds of their last row hold and the upper ones are open.
CudaLimits cudaLimits(const QString &version);
MsvcLimits msvcLimits(const QString &toolset);
TorchRelease torchRelease(const QString &version);

/// The same, with what the installed headers say laid over the tables.
CudaLimits cudaLimits(const CudaToolkit &toolkit);
MsvcLimits msvcLimits(const MsvcToolset &toolset);

/// Each list is oldest first.
QStringList knownCudaVersions();
QStringList installableToolsets();
QStringList knownGpus();
QList<TorchRelease> torchReleases();
QList<TritonRelease> tritonReleases();

/// "3.14" for a release's ">=3.10,<=3.14".
QString newestPythonOf(const QString &condition);

StandardNeeds standardNeeds(int standard);

/// The oldest driver that runs programs of this CUDA version; empty when unknown.
QString minDriverFor(const QString &cuda);

/// The GPUs that PyTorch's own build of this torch and CUDA has code for.
GpuRange torchKernels(const QString &torch, const QString &cuda);

/// The releases that go with a torch: "3.6" for triton-windows, "0.25.0", "2.10.0". Empty when there is none.
/// Where the tables end, these are the nearest known.
QString tritonVersionFor(const QString &torch);
QString torchvisionVersionFor(const QString &torch);
QString torchaudioVersionFor(const QString &torch);

/// Whether the tables expect a trait of the headers, such as "smallParameter", given these facts.
bool tablesExpect(const QString &trait, const Facts &facts);

/// The rules that hold for every recipe.
QList<BuildRule> generalRules();

/// `facts`, with cudaMinMsvc, cudaMaxMsvc and msvcMinCuda added from the tables where they are missing.
Facts tableFacts(const Facts &facts);

} // namespace tw
