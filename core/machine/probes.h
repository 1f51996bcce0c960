#pragma once

#include "core/machine/machine.h"
#include "core/machine/prober.h"

// The probes behind detectMachine(). They are not for use outside this folder.

namespace tw {

// python_finder.cpp: where Pythons are. None is started.

/// The executables that the user's choice stands for: at least one.
Result<QStringList> requestedPythons(const Prober &prober, const QString &choice);
QStringList installedPythons(const Prober &prober);
QStringList folderPythons(const Prober &prober, const QString &folder);

// applications.cpp: the layouts in applications.json.

QStringList installedApplicationEnvironments(const Prober &prober);
QStringList applicationEnvironmentsIn(const Prober &prober, const QString &folder);
/// The name of the application that owns the environment in `prefix`, if any.
QString applicationOf(const Prober &prober, const QString &prefix);

// python_probe.cpp

/// Fills in all that is known without importing torch, or else `problem`.
void describePython(const Prober &prober, Python &python);
void importTorch(const Prober &prober, Python &python);
bool isStoreStub(const QString &executable);

// torch_files.cpp

/// Fills in what the files of `python.torch.folder` show.
void readTorchFiles(const Prober &prober, Python &python);

// torch_libraries.cpp

/// Whether the files show a whole torch, with all that it needs. Then it fills in what importing torch would have.
bool vouchForTorch(const Prober &prober, Python &python);
/// "sm_86 sm_90 compute_90" gives "8.6", "9.0+PTX".
QStringList builtArchitectures(const QStringList &codes);

// cuda_probe.cpp

QList<CudaToolkit> probeToolkits(const Prober &prober, const QStringList &folders, const QList<Python> &pythons);

// msvc_probe.cpp

struct WindowsSdk
{
    QString folder;
    QString version;
};

struct MsvcFindings
{
    QList<VisualStudio> visualStudios;
    QList<MsvcToolset> toolsets;
    QStringList sdks;
};

MsvcFindings probeMsvc(const Prober &prober, const QStringList &portableFolders);
/// The whole SDKs: first those inside `installations`, then the system's, each group newest first.
QList<WindowsSdk> windowsSdks(const Prober &prober, const QStringList &installations);
/// A portable toolset with the first of those as its SDK.
MsvcToolset withWindowsSdk(const Prober &prober, MsvcToolset toolset);

// tool_probes.cpp

/// No value when nvidia-smi is there and gives no answer.
std::optional<QList<Gpu>> probeGpus(const Prober &prober);
/// Those of the list `owner` in libraries.json that are not there. `prefix` is the Python's or the toolkit's folder.
QStringList missingLibraries(const Prober &prober, const char *owner, const QString &prefix);
QList<HostCompiler> probeCompilers(const Prober &prober, const QList<Python> &pythons);

} // namespace tw
