#include "core/build/review.h"

#include "core/base/json.h"
#include "core/fix/lacking_tools.h"
#include "core/packages/identified_source.h"
#include "core/packages/wheel_finder.h"
#include "core/platform/files.h"

#include <algorithm>

namespace tw {
namespace {

struct PlanPart
{
    QString id;
    Sentence label;
    Json content;

    QString digest() const { return sha256(jsonBytes(content)); }
};

QList<PlanPart> partsOfPlan(const Plan &plan)
{
    const Source &source = plan.source;
    Facts variables = plan.environment.set;
    variables.remove(u"MAX_JOBS"_s);
    const Json blockers = jsonArray(plan.blockers, [](const Blocker &blocker) { return blocker.id; });
    const Json publishers = jsonArray(plan.publishers, [](const Publisher &publisher) { return publisher.location; });
    return {{.id = u"source"_s,
             .label = Tr::sentence("Package"),
             .content = Json::array({source.location, source.ref, source.notAfter, source.subfolder})},
            {.id = u"python"_s,
             .label = u"Python"_s,
             .content = Json::array({plan.python.executable, plan.python.version})},
            {.id = u"torch"_s, .label = u"torch"_s, .content = plan.python.packages.value(u"torch"_s)},
            {.id = u"compiler"_s, .label = Tr::sentence("Compiler"), .content = plan.compilerLabel()},
            {.id = u"cuda"_s,
             .label = Tr::sentence("CUDA toolkit"),
             .content = plan.cuda ? Json::array({plan.cuda->path, plan.cuda->version}) : Json()},
            {.id = u"architectures"_s, .label = Tr::sentence("GPU architectures"), .content = plan.architectures},
            {.id = u"commands"_s,
             .label = Tr::sentence("The exact commands"),
             .content = Json::array({variables, plan.environment.unset, plan.sourcePatches})},
            {.id = u"blockers"_s, .label = Tr::sentence("What needs fixing"), .content = blockers},
            {.id = u"publishers"_s, .label = Tr::sentence("Publishers"), .content = publishers}};
}

} // namespace

bool acceptsReadyWheel(const Plan &plan, const Choices &choices)
{
    if (std::ranges::any_of(plan.blockers, &Blocker::stopsWheels))
        return false;
    // Whoever applies a fix or goes without precautions wants to see this build itself.
    const bool wantsCompile =
        choices.fromSource || choices.cleanBuild || !choices.precautions || choices.adjustments != Adjustments{};
    return plan.recipe.wheelOnly || !wantsCompile;
}

Prospect prospectOf(const Plan &plan, const Choices &choices)
{
    if (plan.buildable() || (!choices.precautions && !plan.recipe.wheelOnly))
        return Prospect::Compiles;
    if (plan.recipe.id == genericRecipe().id && !plan.recipe.findings && !plan.recipe.wheelOnly)
        return Prospect::NeedsSource;
    return acceptsReadyWheel(plan, choices) ? Prospect::NeedsWheel : Prospect::Blocked;
}

QStringList publishersToAsk(const Plan &plan, const Choices &choices)
{
    // A publisher's wheel is of the publisher's source, not of the user's ref.
    return acceptsReadyWheel(plan, choices) && choices.ref.isEmpty() ? wheelPublishers(plan) : QStringList();
}

Result<BuildReview> reviewBuild(const QString &typed, FixContext context)
{
    context.choices = withTypedChoices(context.choices, typed);
    // The name was looked up before the Python was chosen.
    if (context.recipe.id == genericRecipe().id && needsLookUp(context.recipe, typed)) {
        const auto source = identifySource(context.knowledge, typed, {}, context.machine.pythons.value(0).version);
        context.recipe = source.valueOr({.recipe = context.recipe}).recipe;
    }
    BuildRequest request{.python = context.machine.pythons.value(0).executable, .choices = context.choices};
    setSource(request, typed, context.recipe);
    // A folder may have changed since it was chosen, and the build will look at it again too.
    const Result<Recipe> recipe = recipeOf(context.knowledge, request);
    if (!recipe)
        return recipe.error();
    context.recipe = *recipe;
    const Result<Plan> plan = planBuild(context);
    if (!plan)
        return plan.error();
    request.reviewedPlan = planOutline(*plan);
    BuildReview review{.plan = *plan,
                       .context = context,
                       .prospect = prospectOf(*plan, context.choices),
                       .blockers = diagnoseBlockers(*plan, context.machine),
                       .publishers = publishersToAsk(*plan, context.choices),
                       .runTimeNeeds = offerRunTimeNeeds(*plan, context, context.knowledge),
                       .request = request,
                       .tools = offerTools(context)};
    Plan remaining = *plan;
    remaining.blockers.clear();
    for (const Blocker &blocker : plan->blockers) {
        if (review.tools && isClearedByGettingTools(blocker.fix, blocker.values, plan->python))
            review.clearedByTools << blocker.detail;
        else
            remaining.blockers << blocker;
    }
    review.blockersBeyondTools = diagnoseBlockers(remaining, context.machine);
    return review;
}

Facts planOutline(const Plan &plan)
{
    Facts outline;
    for (const PlanPart &part : partsOfPlan(plan))
        outline.insert(part.id, part.digest());
    return outline;
}

Status checkReviewedPlan(const Plan &plan, const Facts &reviewed)
{
    QList<Sentence> changed;
    for (const PlanPart &part : partsOfPlan(plan)) {
        if (reviewed.value(part.id) != part.digest())
            changed << part.label;
    }
    if (changed.isEmpty())
        return Done{};
    return failure(Tr::sentence("The plan is no longer the one that you reviewed. These parts differ: %1.")
                       .arg(Sentence::joined(changed, u", "_s)),
                   Tr::sentence("Nothing was changed. Go back, and review the new plan."));
}

} // namespace tw
