#pragma once

#include "core/base/task.h"
#include "core/knowledge/knowledge.h"
#include "core/plan/plan.h"

namespace tw {

/// What a fix acts on: what the probes found, and never a path from a log.
struct FixContext
{
    Machine machine; ///< Its first Python is the one to repair.
    Recipe recipe = genericRecipe();
    Choices choices; ///< Those of the attempt that failed.
    /// The toolkits' folders, toolsets' versions and refs that this build has already failed with.
    QStringList failedWith;
    QString changeGroup; ///< For Change::group.
    Knowledge knowledge = Knowledge::builtIn();
};

struct FixPreview
{
    QString summary;     ///< One sentence on what happens on this machine.
    QStringList changes; ///< Each file, package or download that it touches.
    QString diff;        ///< A unified diff, for a patch.
    QString licenceName; ///< A licence that the user accepts by going on.
    QString licenceUrl;
    bool alreadyApplied = false;
};

struct FixOutcome
{
    Choices choices;           ///< For the next attempt.
    QString changeId;          ///< In the journal; empty when nothing changed on disk.
    QString python;            ///< A new environment to use from now on; usually empty.
    QString message;           ///< What was done, and what the user must still do, such as restart Windows.
    bool rerunVerbose = false; ///< The next attempt reruns only the command that failed.
};

/// Changes nothing and uses no network. An error says why the fix cannot help on this machine.
Result<FixPreview> previewFix(const FixInfo &fix, const FixContext &context);

/// Carries the fix out. A change on disk is journalled first; after a failure everything is as it was.
Result<FixOutcome> applyFix(const FixInfo &fix, const FixContext &context, const Task &task = {});

/// Applies a patch of resources/patches/ to a build's own copy of the source. Harmless twice; refuses a source
/// that it does not recognise.
Status patchSource(const QString &patchId, const QString &sourceFolder);

} // namespace tw
