#include "core/knowledge/action_kind.h"

#include "core/base/text.h"

namespace tw {

std::optional<ActionKind> actionKindNamed(const QString &name)
{
    static const QMap<QString, std::optional<ActionKind>> kinds{
        {u"adjust"_s, ActionKind::Adjust},
        {u"switch-cuda"_s, ActionKind::SwitchCuda},
        {u"switch-msvc"_s, ActionKind::SwitchMsvc},
        {u"reduce-jobs"_s, ActionKind::ReduceJobs},
        {u"set-architectures"_s, ActionKind::SetArchitectures},
        {u"short-folder"_s, ActionKind::ShortFolder},
        {u"clean-rebuild"_s, ActionKind::CleanRebuild},
        {u"switch-ref"_s, ActionKind::SwitchRef},
        {u"fetch-submodules"_s, ActionKind::FetchSubmodules},
        {u"rerun-verbose"_s, ActionKind::RerunVerbose},
        {u"own-build"_s, ActionKind::OwnBuild},
        {u"patch-torch"_s, ActionKind::PatchTorch},
        {u"copy-launcher"_s, ActionKind::CopyLauncher},
        {u"install-package"_s, ActionKind::InstallPackage},
        {u"install-setuptools"_s, ActionKind::InstallSetuptools},
        {u"install-triton"_s, ActionKind::InstallTriton},
        {u"pin-package"_s, ActionKind::PinPackage},
        {u"replace-torch"_s, ActionKind::ReplaceTorch},
        {u"restore-torch"_s, ActionKind::RestoreTorch},
        {u"archive-torch"_s, ActionKind::ArchiveTorch},
        {u"new-environment"_s, ActionKind::NewEnvironment},
        {u"clear-caches"_s, ActionKind::ClearCaches},
        {u"python-headers"_s, ActionKind::PythonHeaders},
        {u"private-cuda"_s, ActionKind::PrivateCuda},
        {u"visual-studio"_s, ActionKind::VisualStudio},
        {u"private-msvc"_s, ActionKind::PrivateMsvc},
        {u"private-helper"_s, ActionKind::PrivateHelper},
        {u"build-tools"_s, ActionKind::BuildTools},
        {u"get-tools"_s, ActionKind::GetTools},
    };
    return kinds.value(name);
}

} // namespace tw
