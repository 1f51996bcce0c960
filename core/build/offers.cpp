#include "core/build/offers.h"

#include "core/base/package_name.h"
#include "core/build/builder.h"
#include "core/fix/package_requirements.h"
#include "core/journal/journal.h"
#include "core/packages/pip.h"

#include <algorithm>

namespace tw {
namespace {

BuildRecord lastBuildWith(const Python &python)
{
    for (const BuildRecord &build : listBuilds().builds) {
        if (build.machine.pythons.first().executable == python.executable)
            return build;
    }
    return {};
}

Result<FixInfo> fixForRequirementsOf(const BuildRecord &record, const Knowledge &knowledge)
{
    return fixAgreedTo(
        {.id = installRequirementsFix, .values = {{u"requirements"_s, record.missingRequirements.join(u'\n')}}},
        knowledge);
}

/// Where nothing can be installed, the offer says why.
QList<FixOffer> offerMissingRequirements(const BuildRecord &record, const FixContext &context)
{
    const Result<FixInfo> fix = fixForRequirementsOf(record, context.knowledge);
    if (record.missingRequirements.isEmpty() || !fix)
        return {};
    const Result<FixPreview> preview = previewFix(*fix, context);
    if (!preview)
        return {FixOffer{.fix = *fix, .obstacle = preview.error().text()}};
    if (preview->alreadyApplied)
        return {};
    return {FixOffer{.fix = *fix, .preview = *preview}};
}

/// The record without those missing requirements that a later change has installed.
BuildRecord withPresentRequirements(BuildRecord record, const QList<Change> &changes)
{
    for (const Change &change : changes) {
        if (change.id == record.installChange || change.time < record.started)
            break;
        if (change.state != Change::State::Applied || change.python != record.machine.pythons.value(0).executable)
            continue;
        for (const QString &path : change.paths) {
            const QString name = path.endsWith(u".dist-info") ? wheelPackage(path) : QString();
            record.missingRequirements.removeIf(
                [&](const QString &requirement) { return requirementName(requirement) == name; });
        }
    }
    return record;
}

} // namespace

FixContext fixContextOf(const Knowledge &knowledge, const BuildRecord &record)
{
    const BuildRequest retry = retryRequest(record, {});
    // Fixes to the machine are still of use when the source or its recipe has gone.
    FixContext context{.machine = record.machine,
                       .recipe = recipeOf(knowledge, retry).valueOr(genericRecipe()),
                       .choices = retry.choices,
                       .failedWith = failedChoices(record),
                       .knowledge = knowledge};
    // The machine was described before the package was installed.
    const bool isInstalled = !record.installChange.isEmpty() && record.inPlaceFiles.isEmpty();
    if (isInstalled && !record.wheel.isEmpty() && !context.machine.pythons.isEmpty())
        context.machine.pythons.first().packages.insert(record.distribution, wheelVersion(record.wheel));
    return context;
}

FixContext fixContextOf(const BuildRecord &record)
{
    return fixContextOf(Knowledge::load(), record);
}

Result<FixContext> detectFixContext(const Knowledge &knowledge, const BuildRecord &record, const Task &task)
{
    const Result<Machine> machine = detectForBuild(knowledge, retryRequest(record, {}), task);
    if (!machine)
        return machine.error();
    FixContext context = fixContextOf(knowledge, record);
    context.machine = *machine;
    // "Fewer jobs" means fewer than those that failed, whatever memory is free now.
    context.machine.freeMemoryGiB = record.machine.freeMemoryGiB;
    return context;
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

InstalledBuild weighInstalledBuild(const BuildRecord &record, const Knowledge &knowledge)
{
    const auto wasUndone = [&](const Change &change) {
        return change.id == record.installChange && change.state != Change::State::Applied;
    };
    if (!record.succeeded())
        return {.record = record};
    const QList<Change> changes = listChanges().changes;
    InstalledBuild build{.record = withPresentRequirements(record, changes)};
    if (record.installChange.isEmpty() || std::ranges::any_of(changes, wasUndone))
        return build;
    build.context = fixContextOf(knowledge, record);
    build.nextSteps = offerMissingRequirements(build.record, build.context);
    if (const Result<Plan> plan = planBuild(build.context))
        build.nextSteps << offerPossibleFixes(plan->offers, build.context);
    return build;
}

QList<FixOffer> offerNextSteps(const BuildRecord &record, const Knowledge &knowledge)
{
    return weighInstalledBuild(record, knowledge).nextSteps;
}

Result<FixInfo> resolveNamedFix(const QString &id, const Facts &values, const FixContext &context)
{
    if (!values.isEmpty())
        return fixAgreedTo({.id = id, .values = values}, context.knowledge);
    const BuildRecord last = lastBuildWith(context.machine.pythons.value(0));
    if (id == installRequirementsFix && last.succeeded() && !last.missingRequirements.isEmpty())
        return fixForRequirementsOf(last, context.knowledge);
    return resolveFix(id, last.diagnosis(), context, context.knowledge);
}

QStringList notesBeyondThePlan(const BuildRecord &record, const FixContext &context)
{
    QStringList notes = inCurrentLanguage(record).notes;
    if (const Result<Plan> plan = planBuild(context))
        notes.removeIf([&](const QString &note) { return plan->notes.contains(note); });
    return notes;
}

} // namespace tw
