#pragma once

#include <QString>

#include <optional>

namespace tw {

/// What the `action` of a fix file can ask for. core/fix/ carries each out, and docs/fixes.md describes them.
enum class ActionKind {
    Adjust,
    SwitchCuda,
    SwitchMsvc,
    ReduceJobs,
    SetArchitectures,
    ShortFolder,
    CleanRebuild,
    SwitchRef,
    FetchSubmodules,
    RerunVerbose,
    OwnBuild,
    PatchTorch,
    CopyLauncher,
    InstallPackage,
    InstallSetuptools,
    InstallTriton,
    PinPackage,
    ReplaceTorch,
    RestoreTorch,
    ArchiveTorch,
    NewEnvironment,
    ClearCaches,
    PythonHeaders,
    PrivateCuda,
    VisualStudio,
    PrivateMsvc,
    PrivateHelper,
    BuildTools,
    GetTools,
};

/// For a name such as "switch-cuda"; nothing for an unknown one.
std::optional<ActionKind> actionKindNamed(const QString &name);

} // namespace tw
