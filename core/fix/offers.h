#pragma once

#include "core/fix/fix.h"
#include "core/knowledge/knowledge.h"

namespace tw {

/// A fix, weighed against one machine. Weighing reads files, so it belongs on a worker thread.
struct FixOffer
{
    FixInfo fix;
    std::optional<FixPreview> preview; ///< Present when Torchwright can carry it out here.
    QString obstacle;                  ///< Otherwise why not; empty for a manual fix.
    bool tried = false;
    QString source; ///< For a fix to a build: the package that the finding is about, as the wizard takes it.
};

/// What FixOffer::source is for this fix.
QString sourceToBuild(const Finding &finding, const FixInfo &fix);

/// The fixes for a finding: first those that can be carried out and were not tried, least invasive first.
QList<FixOffer> offerFixes(const Finding &finding, const Facts &facts, const FixContext &context,
                           const Knowledge &knowledge, const QStringList &tried = {});

/// Those of these fixes that can be carried out here.
QList<FixOffer> offerPossibleFixes(const QStringList &ids, const FixContext &context);

/// "Get the tools", if this build lacks a compiler, a toolkit or a build tool that it can fetch.
std::optional<FixOffer> offerTools(const FixContext &context);

/// What the planned package needs to run and this Python lacks, as fixes that can be carried out.
QList<FixOffer> offerRunTimeNeeds(const Plan &plan, const FixContext &context, const Knowledge &knowledge);

/// A new environment with that torch, which is the value of one of Plan::torchOptions. An error says why none can
/// be made.
Result<FixOffer> offerNewEnvironment(const QString &torchVersion, const FixContext &context);

/// The fix of that id, with the values that `diagnosis`, or else a blocker of this machine, gives it. Where several
/// causes list the id, the first one counts.
Result<FixInfo> resolveFix(const QString &id, const Diagnosis &diagnosis, const FixContext &context,
                           const Knowledge &knowledge);

/// The very fix that was agreed to.
Result<FixInfo> fixAgreedTo(const AgreedFix &agreed, const Knowledge &knowledge);

/// What a log from this machine may be taken to have used: the tools that the planner would choose.
Facts machineFacts(const Knowledge &knowledge, const Machine &machine);
/// The same, with the built-in knowledge.
Facts machineFacts(const Machine &machine);

/// A plan's blockers as certain findings. Each one's detail and remedy are its evidence.
Diagnosis diagnoseBlockers(const Plan &plan, const Machine &machine);

} // namespace tw
