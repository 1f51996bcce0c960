#pragma once

#include "core/build/record.h"
#include "core/fix/fix.h"
#include "core/knowledge/knowledge.h"

namespace tw {

/// A fix, weighed against one machine.
struct FixOffer
{
    FixInfo fix;
    std::optional<FixPreview> preview; ///< Present when Torchwright can carry it out here.
    QString obstacle;                  ///< Otherwise why not; empty for a manual fix.
    bool tried = false;
};

/// The fixes for a finding: first those that can be carried out and were not tried, least invasive first.
/// It reads files, so it belongs on a worker thread.
QList<FixOffer> offerFixes(const Finding &finding, const Facts &facts, const FixContext &context,
                           const Knowledge &knowledge, const QStringList &tried = {});

/// What the planned package needs to run and this Python lacks, as fixes that can be carried out. It reads files too.
QList<FixOffer> offerRunTimeNeeds(const Plan &plan, const FixContext &context, const Knowledge &knowledge);

/// What is worth doing once this build's package is installed, and can be done here. It reads files too.
QList<FixOffer> offerNextSteps(const BuildRecord &record, const Knowledge &knowledge);

/// The fix of that id, with the values that `diagnosis`, or else a blocker of this machine, gives it.
Result<FixInfo> resolveFix(const QString &id, const Diagnosis &diagnosis, const FixContext &context,
                           const Knowledge &knowledge);

/// For FixContext::failedWith.
QStringList failedChoices(const BuildRecord &record);

/// What a fix for this build's last attempt acts on.
FixContext fixContextOf(const BuildRecord &record);

/// What happened on the way, such as why no ready wheel was taken. `context` is the record's.
QStringList notesBeyondThePlan(const BuildRecord &record, const FixContext &context);

/// What a log from this machine may be taken to have used: the tools that the planner would choose.
Facts machineFacts(const Machine &machine);

/// A plan's blockers as certain findings. Each one's detail and remedy are its evidence.
Diagnosis diagnoseBlockers(const Plan &plan, const Machine &machine);

} // namespace tw
