#include "core/build/offers.h"

#include "core/journal/journal.h"
#include "core/machine/package_name.h"
#include "core/packages/pip.h"

#include <algorithm>

namespace tw {
namespace {

/// A blocker's own fix is the smallest change on this machine, so it leads the cause's general ones.
const QString &preferredFixValue()
{
    static const QString name = u"preferredFix"_s;
    return name;
}

QList<FixInfo> fixesFor(const Finding &finding, const Facts &facts, const Knowledge &knowledge)
{
    QList<FixInfo> fixes = knowledge.describe(finding, facts).fixes;
    if (const auto preferred = knowledge.fix(finding.values.value(preferredFixValue()), finding.values)) {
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
        return {fix};
    const Result<FixPreview> preview = previewFix(fix, context);
    if (!preview)
        return {fix, {}, preview.error().text()};
    return preview->alreadyApplied ? FixOffer{fix, {}, preview->summary} : FixOffer{fix, *preview};
}

/// Adds the fix if it can be carried out here.
void offerIfPossible(QList<FixOffer> &offers, const std::optional<FixInfo> &fix, const FixContext &context)
{
    if (const FixOffer offer = fix ? weighed(*fix, context) : FixOffer(); offer.preview)
        offers << offer;
}

/// The `preferred` fix is still worth doing by hand where Torchwright cannot do it.
int rankOf(const FixOffer &offer, const QString &preferred)
{
    if (offer.tried)
        return 4;
    if (offer.preview)
        return offer.fix.lastResort ? 2 : 0;
    return offer.obstacle.isEmpty() || offer.fix.id == preferred ? 1 : 3;
}

} // namespace

QList<FixOffer> offerFixes(const Finding &finding, const Facts &facts, const FixContext &context,
                           const Knowledge &knowledge, const QStringList &tried)
{
    QList<FixOffer> offers;
    for (const FixInfo &fix : fixesFor(finding, facts, knowledge)) {
        FixOffer offer = weighed(fix, context);
        // A fix with values, such as installing a package, is another fix for other values.
        offer.tried = tried.contains(fix.id) && (fix.scope == FixInfo::Scope::Build || fix.values.isEmpty());
        offers << offer;
    }
    const QString preferred = finding.values.value(preferredFixValue());
    std::ranges::stable_sort(offers, {}, [&](const FixOffer &offer) { return rankOf(offer, preferred); });
    return offers;
}

QList<FixOffer> offerRunTimeNeeds(const Plan &plan, const FixContext &context, const Knowledge &knowledge)
{
    QList<FixOffer> offers;
    for (const QString &id : plan.runFixes)
        offerIfPossible(offers, knowledge.fix(id), context);
    for (const QString &requirement : plan.missingAtRunTime) {
        const QString package = requirementName(requirement);
        const QString version = requirement.mid(package.size());
        // A series such as "==3.6.*" is the one that goes with torch, which installing chooses by itself.
        const bool followsTorch = version.endsWith(u'*') || version == plan.facts.value(u"tritonVersions"_s);
        const QString id = version.isEmpty() || followsTorch ? u"install-package"_s : u"pin-package"_s;
        FixInfo fix = knowledge.fix(id, {{u"package"_s, package}, {u"version"_s, version}}).value_or(FixInfo());
        // Its warning is about a name that was read from a log.
        if (id == u"install-package")
            fix.cost.risk.clear();
        offerIfPossible(offers, fix, context);
    }
    return offers;
}

QList<FixOffer> offerNextSteps(const BuildRecord &record, const Knowledge &knowledge)
{
    const auto wasUndone = [&](const Change &change) {
        return change.id == record.installChange && change.state != Change::State::Applied;
    };
    if (!record.succeeded() || record.installChange.isEmpty() || std::ranges::any_of(listChanges().changes, wasUndone))
        return {};
    const FixContext context = fixContextOf(record);
    QList<FixOffer> offers;
    for (const QString &id : makePlan(context.machine, context.recipe, context.choices).valueOr({}).offers)
        offerIfPossible(offers, knowledge.fix(id), context);
    return offers;
}

Result<FixInfo> resolveFix(const QString &id, const Diagnosis &diagnosis, const FixContext &context,
                           const Knowledge &knowledge)
{
    const std::optional<FixInfo> plain = knowledge.fix(id);
    if (!plain)
        return badInput(Tr::tr("There is no fix %1.").arg(id),
                        Tr::tr("The fixes are: %1.").arg(knowledge.fixIds().join(u", "_s)));
    if (const std::optional<FixInfo> fix = fixFrom(id, diagnosis, knowledge))
        return *fix;
    const Result<Plan> plan = makePlan(context.machine, context.recipe, context.choices);
    return plan ? fixFrom(id, diagnoseBlockers(*plan, context.machine), knowledge).value_or(*plain) : *plain;
}

QStringList failedChoices(const BuildRecord &record)
{
    QStringList failed;
    for (const Attempt &attempt : record.attempts) {
        // A blocked attempt tried nothing.
        if (attempt.stage != Stage::Plan)
            failed << attempt.cudaFolder << attempt.msvc << attempt.compiler << attempt.ref;
    }
    failed.removeAll(QString());
    failed.removeDuplicates();
    return failed;
}

FixContext fixContextOf(const BuildRecord &record)
{
    FixContext context{record.machine, resolveRecipe(loadRecipes(), record.source).valueOr(genericRecipe()),
                       record.lastAttempt().choices, failedChoices(record)};
    // The machine was described before the package was installed.
    if (!record.installChange.isEmpty() && !record.wheel.isEmpty() && !context.machine.pythons.isEmpty())
        context.machine.pythons.first().packages.insert(record.distribution, wheelVersion(record.wheel));
    return context;
}

QStringList notesBeyondThePlan(const BuildRecord &record, const FixContext &context)
{
    const QStringList planned = makePlan(context.machine, context.recipe, context.choices).valueOr({}).notes;
    QStringList notes = record.notes;
    notes.removeIf([&](const QString &note) { return planned.contains(note); });
    return notes;
}

Facts machineFacts(const Machine &machine)
{
    const Result<Plan> plan = makePlan(machine, genericRecipe(), {});
    return plan ? planFacts(*plan, machine) : Facts();
}

Diagnosis diagnoseBlockers(const Plan &plan, const Machine &machine)
{
    Diagnosis diagnosis{{}, planFacts(plan, machine)};
    for (const Blocker &blocker : plan.blockers) {
        Finding finding{blocker.id, Confidence::Certain, {{0, blocker.detail}}, blocker.values};
        if (!blocker.remedy.isEmpty())
            finding.evidence << Evidence{0, blocker.remedy};
        if (!blocker.fix.isEmpty())
            finding.values.insert(preferredFixValue(), blocker.fix);
        diagnosis.causes << finding;
    }
    return diagnosis;
}

} // namespace tw
