#pragma once

#include "core/base/sentence.h"

#include <QMap>
#include <QStringList>

#include <optional>

// What the probes found, as plain values. An empty string, a zero or an empty optional means "unknown".
// A `problem` says, for the user, why that one item is broken; the item is listed all the same.

namespace tw {

struct Gpu
{
    QString name;
    QString computeCapability; ///< "12.0"
    QString driver;            ///< "596.02"
    double memoryGiB = 0;
};

struct VisualStudio
{
    QString name; ///< "Visual Studio Community 2022"
    QString version;
    QString installation;
    bool prerelease = false;
    bool hasCpp = false;
    QString problem;
    QString product; ///< The same in every language: "BuildTools", "Community".
};

struct MsvcToolset
{
    QString toolset; ///< "14.44.35207"
    QString installation;
    QString compiler; ///< The x64 cl.exe.
    QString vcvars;   ///< The batch file that sets its environment; a portable toolchain may have none.
    /// The oldest CUDA that its yvals_core.h accepts; an empty string where the header sets no bound.
    std::optional<QString> minCuda;
    QString problem;
    QString sdkFolder; ///< Without `vcvars`: the Windows SDK that goes with it, ".../Windows Kits/10".
    QString sdkVersion;
};

/// A host compiler on Linux.
struct HostCompiler
{
    QString name; ///< "gcc" or "clang"
    QString version;
    QString path; ///< The C++ driver: g++ or clang++.
};

struct CudaToolkit
{
    QString version; ///< "12.8", from nvcc itself.
    QString path;    ///< What CUDA_HOME must be.
    QString nvcc;
    QString origin;  ///< "system", "conda", "pip" or "private" (installed by Torchwright).
    int minMsvc = 0; ///< The _MSC_VER range in host_config.h, both ends included.
    int maxMsvc = 0;
    int maxGcc = 0;
    QStringList architectures;  ///< From `nvcc --list-gpu-arch`: "7.5", "12.0".
    QStringList includeFolders; ///< Those that a build needs besides `path/include`.
    QStringList libraryFolders; ///< Those that a build needs besides `path/lib/x64` or `path/lib64`.
    QStringList missingHeaders; ///< Headers that torch includes and this toolkit lacks.
    std::optional<bool> rejectsTraditionalPreprocessor;
    QString problem;
    QStringList missingLibraries; ///< Those that only some packages use, by their names in libraries.json.
    QMap<QString, bool> traps;    ///< Whether its headers have each header trap, by id. Read it with trapsOf().
};

/// What importing torch showed. Its version is in `Python::packages`.
struct Torch
{
    std::optional<QString> cuda; ///< `torch.version.cuda`; an empty string for a CPU-only torch.
    QString commit;
    QString folder;
    QString includeFolder;
    QStringList architectures;      ///< What it was built for: "8.6", "9.0+PTX".
    QStringList knownArchitectures; ///< What its cpp_extension.py accepts in TORCH_CUDA_ARCH_LIST.
    int cxxStandard = 0;
    std::optional<bool> hasSmallParameter;     ///< CUDACachingAllocator.h names a parameter `small`.
    std::optional<bool> exposesAutogradBranch; ///< compiled_autograd.h skips its branch only under USE_CUDA.
    std::optional<bool> ninjaCommandEdited;
    QString problem; ///< What `import torch` printed when it failed.
    /// The bounds that its metadata sets on other packages in this Python, by normalised name: ">=77.0.3".
    QMap<QString, QString> requirements;
    QString triton;    ///< The Triton that its metadata names for Linux: "3.9.0".
    QString usualCuda; ///< The CUDA that its metadata names for Linux, also where this build has none: "13.2.2".
    QMap<QString, bool> traps; ///< Whether its headers have each header trap, by id. Read it with trapsOf().
};

struct Python
{
    QString executable;
    QString version;     ///< "3.12.10"
    QString kind;        ///< "system", "venv", "conda", "uv" or "embedded".
    QString application; ///< "ComfyUI portable", when it belongs to one.
    QString prefix;
    QString basePrefix;
    QString sitePackages;
    QString scriptsFolder;
    QString includeFolder; ///< Where Python.h is or would be.
    QString abiTag;        ///< "cp312", "cp313t"
    QString platformTag;   ///< "win_amd64"
    QString ninja;         ///< The executable, in this environment or else on PATH.
    std::optional<bool> headers;
    std::optional<bool> importLibrary;
    QMap<QString, QString> packages; ///< Versions by normalised name ("triton-windows"); torch's keeps its "+cu128".
    Torch torch;
    QString problem;
    QStringList missingLibraries; ///< Optional C libraries that a build in this environment would not find.
    /// How `packaging` judged the requirements in the knowledge that say more than a name. For each, what is still to
    /// install ("rich>=13"), or an empty string when it is met or does not apply here. Read it with lackingFor().
    QMap<QString, QString> lacking;
    QStringList wheelPlatforms; ///< Every platform tag that its pip accepts: "manylinux_2_28_x86_64".
};

struct Machine
{
    QString os; ///< "windows" or "linux"
    QString osVersion;
    double memoryGiB = 0;
    double freeMemoryGiB = 0;
    int cores = 0;
    QList<Gpu> gpus;
    QList<VisualStudio> visualStudios;
    QList<MsvcToolset> msvc;
    QStringList windowsSdks;
    QList<HostCompiler> compilers;
    QList<CudaToolkit> cuda;
    QList<Python> pythons; ///< The chosen one first.
    QString git;           ///< The executable.
    std::optional<bool> longPaths;
    int codePage = 0;
    /// The JSON names of the lists that a machine file left out ("gpus", "windowsSdks"): unknown, not empty.
    QStringList unknown;
    QStringList problems; ///< Probes that failed or timed out.
    /// What the text of each problem, here and in the items, was made from. Read it with problemSentence().
    QMap<QString, Sentence> problemSources;
    QString cmake; ///< The executable: a private one, or else the one on PATH.
};

} // namespace tw
