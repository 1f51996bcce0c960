#pragma once

#include "core/build/request.h"
#include "core/fix/offers.h"

namespace tw {

/// What starting a planned build can lead to.
enum class Prospect {
    Compiles,   ///< Nothing stands in its way, or the user goes without precautions.
    NeedsWheel, ///< It cannot be compiled here, but a ready wheel would work.
    Blocked,
    NeedsSource ///< It is blocked only if the package needs every tool, which its source will show once fetched.
};

Prospect prospectOf(const Plan &plan, const Choices &choices);

/// Whether a ready wheel may take the place of compiling.
bool acceptsReadyWheel(const Plan &plan, const Choices &choices);

/// The names of the publishers that the build would ask, with consent.
QStringList publishersToAsk(const Plan &plan, const Choices &choices);

/// All that the user is shown before a build.
struct BuildReview
{
    Plan plan;
    FixContext context; ///< What it was planned from.
    Prospect prospect = Prospect::Blocked;
    Diagnosis blockers;
    QStringList publishers;
    QList<FixOffer> runTimeNeeds;
    BuildRequest request;          ///< For exactly this plan. The user's consents are still to be added.
    std::optional<FixOffer> tools; ///< "Get the tools", where the plan lacks some.
    QStringList clearedByTools;    ///< The details of the blockers that it clears.
    Diagnosis blockersBeyondTools; ///< The others.
};

/// The context's recipe is the one that identifySource() gave for what the user `typed`. It reads files and may ask the
/// index again, so it belongs on a worker thread.
Result<BuildReview> reviewBuild(const QString &typed, FixContext context);

/// What the user agrees to in a plan, by part. It holds no sentence, and not the number of jobs, which follows the
/// free memory.
Facts planOutline(const Plan &plan);

/// Fails, naming the parts that differ, unless `plan` still has the `reviewed` outline.
Status checkReviewedPlan(const Plan &plan, const Facts &reviewed);

} // namespace tw
