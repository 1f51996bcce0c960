#pragma once

#include <QString>

// The causes and fixes that the code names itself, since the planner or a test finds them rather than a pattern.
// The test knowledge/layers checks that each has its file.

namespace tw {

namespace cause_id {
constexpr QLatin1StringView buildDependencyMissing("build-dependency-missing");
constexpr QLatin1StringView builtWithoutCuda("built-without-cuda");
constexpr QLatin1StringView companionVersionMismatch("companion-version-mismatch");
constexpr QLatin1StringView cudaArchUnsupported("cuda-arch-unsupported");
constexpr QLatin1StringView cudaHeadersMissing("cuda-headers-missing");
constexpr QLatin1StringView cudaHomeMissing("cuda-home-missing");
constexpr QLatin1StringView cudaTooOldForProject("cuda-too-old-for-project");
constexpr QLatin1StringView cudaTooOldForStl("cuda-too-old-for-stl");
constexpr QLatin1StringView cudaVersionMismatch("cuda-version-mismatch");
constexpr QLatin1StringView diskFull("disk-full");
constexpr QLatin1StringView dllLoadFailed("dll-load-failed");
constexpr QLatin1StringView dllVersionConflict("dll-version-conflict");
constexpr QLatin1StringView driverTooOld("driver-too-old");
constexpr QLatin1StringView gccTooNewForCuda("gcc-too-new-for-cuda");
constexpr QLatin1StringView gpuTooOldForProject("gpu-too-old-for-project");
constexpr QLatin1StringView hostCompilerMissing("host-compiler-missing");
constexpr QLatin1StringView msvcMissing("msvc-missing");
constexpr QLatin1StringView msvcTooNewForCuda("msvc-too-new-for-cuda");
constexpr QLatin1StringView msvcTooOld("msvc-too-old");
constexpr QLatin1StringView ninjaCommandEdited("ninja-command-edited");
constexpr QLatin1StringView ninjaMissing("ninja-missing");
constexpr QLatin1StringView noKernelImage("no-kernel-image");
constexpr QLatin1StringView oldCopyImported("old-copy-imported");
constexpr QLatin1StringView packageVersionUnavailable("package-version-unavailable");
constexpr QLatin1StringView pypiNamesake("pypi-namesake");
constexpr QLatin1StringView pythonHeadersMissing("python-headers-missing");
constexpr QLatin1StringView pythonLibMissing("python-lib-missing");
constexpr QLatin1StringView runtimeDependencyMissing("runtime-dependency-missing");
constexpr QLatin1StringView setuptoolsIncompatible("setuptools-incompatible");
constexpr QLatin1StringView torchAbiMismatch("torch-abi-mismatch");
constexpr QLatin1StringView torchArchUnknown("torch-arch-unknown");
constexpr QLatin1StringView torchChanged("torch-changed");
constexpr QLatin1StringView torchCpuOnly("torch-cpu-only");
constexpr QLatin1StringView torchMissing("torch-missing");
constexpr QLatin1StringView torchTooOldForProject("torch-too-old-for-project");
constexpr QLatin1StringView undefinedSymbol("undefined-symbol");
constexpr QLatin1StringView unknown("unknown");
constexpr QLatin1StringView wheelNotSupported("wheel-not-supported");
constexpr QLatin1StringView windowsSdkMissing("windows-sdk-missing");
constexpr QLatin1StringView wrongPython("wrong-python");
constexpr QLatin1StringView wrongResults("wrong-results");
} // namespace cause_id

namespace fix_id {
constexpr QLatin1StringView addPythonHeaders("add-python-headers");
constexpr QLatin1StringView getTools("get-tools");
constexpr QLatin1StringView installBuildTools("install-build-tools");
constexpr QLatin1StringView installCppWorkload("install-cpp-workload");
constexpr QLatin1StringView installNewerToolset("install-newer-toolset");
constexpr QLatin1StringView installNinja("install-ninja");
constexpr QLatin1StringView installOlderToolset("install-older-toolset");
constexpr QLatin1StringView installPackage("install-package");
constexpr QLatin1StringView installRequirements("install-requirements");
constexpr QLatin1StringView installPrivateCMake("install-private-cmake");
constexpr QLatin1StringView installPrivateCuda("install-private-cuda");
constexpr QLatin1StringView installPrivateMsvc("install-private-msvc");
constexpr QLatin1StringView installPrivateNinja("install-private-ninja");
constexpr QLatin1StringView installSetuptools("install-setuptools");
constexpr QLatin1StringView installWindowsSdk("install-windows-sdk");
constexpr QLatin1StringView newEnvironment("new-environment");
constexpr QLatin1StringView pinPackage("pin-package");
constexpr QLatin1StringView replaceTorch("replace-torch");
constexpr QLatin1StringView restoreNinjaCommand("restore-ninja-command");
constexpr QLatin1StringView setArchitectures("set-architectures");
constexpr QLatin1StringView switchCuda("switch-cuda");
constexpr QLatin1StringView switchMsvc("switch-msvc");
constexpr QLatin1StringView updateDriver("update-driver");
} // namespace fix_id

} // namespace tw
