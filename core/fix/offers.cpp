#include "core/fix/offers.h"

#include "core/base/package_name.h"
#include "core/fix/lacking_tools.h"
#include "core/knowledge/ids.h"

#include <algorithm>

namespace tw {
namespace {

/// Offers are listed in this order.
enum class OfferRank { Possible, ByHand, LastResort, Impossible, Tried };

/// A blocker's own fix is the smallest change on this machine, so it leads the cause's general ones.
QList<FixInfo> fixesFor(const Finding &finding, const Facts &facts, const Knowledge &knowledge)
{
    QList<FixInfo> fixes = knowledge.describe(finding, facts).fixes;
    if (const std::optional<FixInfo> preferred = knowledge.fix(finding.preferredFix, finding.values)) {
        fixes.removeIf([&](const FixInfo &fix) { return fix.id == preferred->id; });
        fixes.prepend(*preferred);
    }
    return fixes;
}

std::optional<FixInfo> fixFrom(const QString &id, const Diagnosis &diagnosis, const Knowledge &knowledge)
{
    for (const Finding &finding : diagnosis.causes) {
        for (const FixInfo &fix : fixesFor(finding, diagnosis.facts, knowledge)) {
            if (fix.id == id)
                return fix;
        }
    }
    return std::nullopt;
}

FixOffer weighed(const FixInfo &fix, const FixContext &context)
{
    if (fix.scope == FixInfo::Scope::Manual)
        return {.fix = fix};
    const Result<FixPreview> preview = previewFix(fix, context);
    if (!preview)
        return {.fix = fix, .obstacle = preview.error().text()};
    if (preview->alreadyApplied)
        return {.fix = fix, .obstacle = preview->summary};
    return {.fix = fix, .preview = *preview};
}

/// Adds the fix if it can be carried out here.
void offerIfPossible(QList<FixOffer> &offers, const std::optional<FixInfo> &fix, const FixContext &context)
{
    if (const FixOffer offer = fix ? weighed(*fix, context) : FixOffer(); offer.preview)
        offers << offer;
}

/// The `preferred` fix is still worth doing by hand where Torchwright cannot do it.
OfferRank rankOfOffer(const FixOffer &offer, const QString &preferred)
{
    if (offer.tried)
        return OfferRank::Tried;
    if (offer.fix.leads && offer.obstacle.isEmpty())
        return OfferRank::Possible;
    if (offer.preview)
        return offer.fix.lastResort ? OfferRank::LastResort : OfferRank::Possible;
    return offer.obstacle.isEmpty() || offer.fix.id == preferred ? OfferRank::ByHand : OfferRank::Impossible;
}

FixContext contextKnowing(FixContext context, const Knowledge &knowledge)
{
    context.knowledge = knowledge;
    return context;
}

Error unknownFixError(const QString &id, const Knowledge &knowledge)
{
    return badInput(Tr::sentence("There is no fix %1.").arg(id),
                    Tr::sentence("The fixes are: %1.").arg(knowledge.fixIds().join(u", "_s)));
}

} // namespace

QString sourceToBuild(const Finding &finding, const FixInfo &fix)
{
    return fix.scope == FixInfo::Scope::Build ? finding.values.value(u"source"_s) : QString();
}

QList<FixOffer> offerFixes(const Finding &finding, const Facts &facts, const FixContext &context,
                           const Knowledge &knowledge, const QStringList &tried)
{
    Facts known = facts;
    known.insert(u"toolkits"_s, QString::number(context.machine.cuda.size()));
    QList<FixOffer> offers;
    for (const FixInfo &fix : fixesFor(finding, known, knowledge)) {
        FixOffer offer = weighed(fix, contextKnowing(context, knowledge));
        // A build that has failed here is tried again, with its own source.
        offer.source = context.recipe.source.location.isEmpty() ? sourceToBuild(finding, fix) : QString();
        // A fix with values, such as installing a package, is another fix for other values.
        offer.tried = tried.contains(fix.id) && (fix.scope == FixInfo::Scope::Build || fix.values.isEmpty());
        offers << offer;
    }
    std::ranges::stable_sort(offers, {},
                             [&](const FixOffer &offer) { return rankOfOffer(offer, finding.preferredFix); });
    // A blocker seldom comes alone on a new PC, and then one fix for them all is the shorter way.
    if (isClearedByGettingTools(finding.preferredFix, finding.values, context.machine.pythons.value(0))) {
        const FixContext knowing = contextKnowing(context, knowledge);
        if (const std::optional<FixOffer> tools = offerTools(knowing))
            offers.insert(fixesForLackingTools(knowing).size() > 1 ? 0 : offers.size(), *tools);
    }
    return offers;
}

QList<FixOffer> offerPossibleFixes(const QStringList &ids, const FixContext &context)
{
    QList<FixOffer> offers;
    for (const QString &id : ids)
        offerIfPossible(offers, context.knowledge.fix(id), context);
    return offers;
}

std::optional<FixOffer> offerTools(const FixContext &context)
{
    static const QStringList tools{fix_id::installPrivateCuda, fix_id::installPrivateMsvc, fix_id::installPrivateNinja,
                                   fix_id::installPrivateCMake};
    if (std::ranges::none_of(fixesForLackingTools(context), [](const FixInfo &fix) { return tools.contains(fix.id); }))
        return std::nullopt;
    const QList<FixOffer> offers = offerPossibleFixes({fix_id::getTools}, context);
    return offers.isEmpty() ? std::nullopt : std::optional(offers.first());
}

QList<FixOffer> offerRunTimeNeeds(const Plan &plan, const FixContext &context, const Knowledge &knowledge)
{
    const FixContext knowing = contextKnowing(context, knowledge);
    QList<FixOffer> offers = offerPossibleFixes(plan.runFixes, knowing);
    for (const QString &requirement : plan.missingAtRunTime) {
        const QString package = requirementName(requirement);
        const QString version = requirement.mid(package.size());
        // A series such as "==3.6.*" is the one that goes with torch, which installing chooses by itself.
        const bool followsTorch = version.endsWith(u'*') || version == plan.facts.value(u"tritonVersions"_s);
        const QString id = version.isEmpty() || followsTorch ? fix_id::installPackage : fix_id::pinPackage;
        FixInfo fix = knowledge.fix(id, {{u"package"_s, package}, {u"version"_s, version}}).value_or(FixInfo());
        // Its warning is about a name that was read from a log.
        if (id == fix_id::installPackage)
            fix.cost.risk.clear();
        offerIfPossible(offers, fix, knowing);
    }
    return offers;
}

Result<FixOffer> offerNewEnvironment(const QString &torchVersion, const FixContext &context)
{
    const QString id = fix_id::newEnvironment;
    const std::optional<FixInfo> fix = context.knowledge.fix(id, {{u"version"_s, torchVersion}});
    if (!fix)
        return unknownFixError(id, context.knowledge);
    const Result<FixPreview> preview = previewFix(*fix, context);
    if (!preview)
        return preview.error();
    return FixOffer{.fix = *fix, .preview = *preview};
}

Result<FixInfo> resolveFix(const QString &id, const Diagnosis &diagnosis, const FixContext &context,
                           const Knowledge &knowledge)
{
    const std::optional<FixInfo> plain = knowledge.fix(id);
    if (!plain)
        return unknownFixError(id, knowledge);
    if (const std::optional<FixInfo> fix = fixFrom(id, diagnosis, knowledge))
        return *fix;
    const Result<Plan> plan = planBuild(contextKnowing(context, knowledge));
    return plan ? fixFrom(id, diagnoseBlockers(*plan, context.machine), knowledge).value_or(*plain) : *plain;
}

Result<FixInfo> fixAgreedTo(const AgreedFix &agreed, const Knowledge &knowledge)
{
    if (const std::optional<FixInfo> fix = knowledge.fix(agreed.id, agreed.values))
        return *fix;
    return unknownFixError(agreed.id, knowledge);
}

Facts machineFacts(const Knowledge &knowledge, const Machine &machine)
{
    const Result<Plan> plan = planBuild({.machine = machine, .knowledge = knowledge});
    return plan ? planFacts(*plan, machine) : Facts();
}

Facts machineFacts(const Machine &machine)
{
    return machineFacts(Knowledge::builtIn(), machine);
}

Diagnosis diagnoseBlockers(const Plan &plan, const Machine &machine)
{
    Diagnosis diagnosis{.facts = planFacts(plan, machine)};
    for (const Blocker &blocker : plan.blockers) {
        Finding finding{
            .id = blocker.id, .confidence = Confidence::Certain, .values = blocker.values, .preferredFix = blocker.fix};
        finding.evidence << Evidence{.text = blocker.detail, .source = blocker.detailSource};
        if (!blocker.remedy.isEmpty())
            finding.evidence << Evidence{.text = blocker.remedy, .source = blocker.remedySource};
        diagnosis.causes << finding;
    }
    return diagnosis;
}

} // namespace tw
