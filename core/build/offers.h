#pragma once

#include "core/build/record.h"
#include "core/fix/offers.h"

// The fixes that go with a recorded build. These calls read files, so they belong on a worker thread.

namespace tw {

/// What a fix for this build's last attempt acts on, with the machine as it was then.
FixContext fixContextOf(const Knowledge &knowledge, const BuildRecord &record);
/// The same, with freshly loaded knowledge.
FixContext fixContextOf(const BuildRecord &record);

/// The same with the machine as it is now, which is how a retry will see it.
Result<FixContext> detectFixContext(const Knowledge &knowledge, const BuildRecord &record, const Task &task = {});

/// For FixContext::failedWith.
QStringList failedChoices(const BuildRecord &record);

/// Where a build stands now that later changes may have followed it.
struct InstalledBuild
{
    BuildRecord record; ///< Without those missing requirements that have been installed since.
    /// What is worth doing next, and can be done here. The missing requirements come first, as one offer, which has an
    /// obstacle if none of them can be installed. Empty unless the build's package is installed.
    QList<FixOffer> nextSteps;
    FixContext context; ///< For carrying those out.
};

InstalledBuild weighInstalledBuild(const BuildRecord &record, const Knowledge &knowledge);

/// Only its `nextSteps`.
QList<FixOffer> offerNextSteps(const BuildRecord &record, const Knowledge &knowledge);

/// A fix that the user names outside any build. It gets `values`. If there are none, it gets those of the last
/// build with this Python, or else of a blocker.
Result<FixInfo> resolveNamedFix(const QString &id, const Facts &values, const FixContext &context);

/// What happened on the way, such as why no ready wheel was taken. `context` is the record's.
QStringList notesBeyondThePlan(const BuildRecord &record, const FixContext &context);

} // namespace tw
