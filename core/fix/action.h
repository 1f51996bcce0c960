#pragma once

#include "core/fix/fix.h"
#include "core/journal/journal.h"

namespace tw {

class JsonReader;
struct PrivateTool;

/// What an action is asked to do. `action` is the fix file's object of that name.
struct FixRequest
{
    const FixInfo &fix;
    const JsonReader &action;
    const FixContext &context;

    /// The action's own value of that name, or else the cause's. The latter may come from a log.
    QString value(const char *name) const;
    /// The Python to repair; empty when the machine has none.
    Python python() const;
    const Knowledge &knowledge() const { return context.knowledge; }
    const Tables &tables() const { return context.knowledge.tables(); }
    /// The journal's entry for this fix.
    Change change() const;
    /// The outcome of a change on disk, which leaves the choices as they are.
    Result<FixOutcome> outcome(const Result<QString> &changeId, const Sentence &message) const;
};

/// A fix whose every decision is made, so that the preview shows exactly what `run` does.
struct PreparedFix
{
    FixPreview preview;
    /// May refer to the request. It is not called when the preview says `alreadyApplied`.
    std::function<Result<FixOutcome>(const Task &)> run;
    std::shared_ptr<PrivateTool> tool; ///< The one that it installs, if any, so that it can be downloaded ahead.
};

Result<PreparedFix> prepareFix(const FixRequest &request);

PreparedFix alreadyApplied(const QString &summary);

// One function for each kind of action. None changes anything or uses the network.

// build_actions.cpp
Result<PreparedFix> prepareAdjust(const FixRequest &request);
Result<PreparedFix> prepareSwitchCuda(const FixRequest &request);
Result<PreparedFix> prepareSwitchMsvc(const FixRequest &request);
Result<PreparedFix> prepareReduceJobs(const FixRequest &request);
Result<PreparedFix> prepareSetArchitectures(const FixRequest &request);
Result<PreparedFix> prepareShortFolder(const FixRequest &request);
Result<PreparedFix> prepareCleanRebuild(const FixRequest &request);
Result<PreparedFix> prepareSwitchRef(const FixRequest &request);
Result<PreparedFix> prepareFetchSubmodules(const FixRequest &request);
Result<PreparedFix> prepareRerunVerbose(const FixRequest &request);
Result<PreparedFix> prepareOwnBuild(const FixRequest &request);

// patch_actions.cpp
Result<PreparedFix> preparePatchTorch(const FixRequest &request);
Result<PreparedFix> prepareCopyLauncher(const FixRequest &request);

// package_actions.cpp
Result<PreparedFix> prepareInstallPackage(const FixRequest &request);
Result<PreparedFix> prepareInstallSetuptools(const FixRequest &request);
Result<PreparedFix> prepareInstallTriton(const FixRequest &request);
Result<PreparedFix> preparePinPackage(const FixRequest &request);

// torch_actions.cpp
Result<PreparedFix> prepareReplaceTorch(const FixRequest &request);
Result<PreparedFix> prepareRestoreTorch(const FixRequest &request);
Result<PreparedFix> prepareNewEnvironment(const FixRequest &request);

// torch_archive.cpp
Result<PreparedFix> prepareArchiveTorch(const FixRequest &request);

// Each in a file of its own
Result<PreparedFix> prepareClearCaches(const FixRequest &request);
Result<PreparedFix> preparePythonHeaders(const FixRequest &request);
Result<PreparedFix> preparePrivateCuda(const FixRequest &request);
Result<PreparedFix> preparePrivateMsvc(const FixRequest &request);
Result<PreparedFix> preparePrivateHelper(const FixRequest &request);
Result<PreparedFix> prepareVisualStudio(const FixRequest &request);
Result<PreparedFix> prepareBuildTools(const FixRequest &request);
Result<PreparedFix> prepareGetTools(const FixRequest &request);

} // namespace tw
