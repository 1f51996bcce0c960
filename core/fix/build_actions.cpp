#include "core/base/json.h"
#include "core/fix/action.h"
#include "core/platform/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

Error changesNothing()
{
    return failure(Tr::sentence("This would change nothing in the build."), Tr::sentence("Try another fix."));
}

PreparedFix nextAttempt(const FixOutcome &outcome, const QStringList &changes = {})
{
    return {.preview = {.summary = outcome.message, .changes = changes},
            .run = [outcome](const Task &) { return outcome; }};
}

Result<PreparedFix> withChoices(const FixRequest &request, const Choices &choices, const QString &summary,
                                const QStringList &changes = {})
{
    if (choices == request.context.choices)
        return changesNothing();
    return nextAttempt({.choices = choices, .message = summary}, changes);
}

Result<PreparedFix> withFlag(const FixRequest &request, bool Choices::*flag, const QString &summary)
{
    Choices choices = request.context.choices;
    choices.*flag = true;
    return withChoices(request, choices, summary);
}

Result<Plan> planWith(const FixRequest &request, const Choices &choices)
{
    FixContext context = request.context;
    context.choices = choices;
    return planBuild(context);
}

/// After a pasted log, what the planner would choose has not been tried yet.
bool hasFailedHere(const FixRequest &request)
{
    return !request.context.failedWith.isEmpty();
}

bool buildsAlike(const Result<Plan> &one, const Result<Plan> &other)
{
    return one && other && one->buildable() && one->environment.set == other->environment.set
           && one->environment.unset == other->environment.unset && one->sourcePatches == other->sourcePatches;
}

QStringList describeAdjustments(const Adjustments &adjustments)
{
    QStringList lines;
    for (const QString &define : adjustments.defines)
        lines << u"-D"_s + define;
    for (const QString &flag : adjustments.msvcFlags)
        lines << u"cl "_s + flag;
    for (const QString &flag : adjustments.nvccFlags)
        lines << u"nvcc "_s + flag;
    for (const QString &name : adjustments.setVariables.keys())
        lines << name + u'=' + adjustments.setVariables.value(name);
    for (const QString &name : adjustments.unsetVariables)
        lines << name + u'=';
    for (const QString &patch : adjustments.sourcePatches)
        lines << Tr::tr("The patch \"%1\", on a copy of the source").arg(patch);
    return lines;
}

/// A picker of the plan, and how `FixContext::failedWith` names what a plan took from it.
struct ToolPicker
{
    QString Choices::*choice;
    QList<Option> Plan::*options;
    QString (*toolOf)(const Plan &);
};

Result<PreparedFix> switchTool(const FixRequest &request, const ToolPicker &picker, const Error &noOther)
{
    Choices choices = request.context.choices;
    QStringList failed = request.context.failedWith;
    const Result<Plan> present = planWith(request, choices);
    if (present && (hasFailedHere(request) || !(choices.*picker.choice).isEmpty()))
        failed << picker.toolOf(*present);
    (choices.*picker.choice).clear();
    const Result<Plan> open = planWith(request, choices);
    if (!open)
        return open.error();
    QList<Option> options = (*open).*picker.options;
    std::stable_sort(options.begin(), options.end(), [](const Option &one, const Option &other) {
        return std::pair(one.fit, !one.chosen) < std::pair(other.fit, !other.chosen);
    });
    for (const Option &option : options) {
        choices.*picker.choice = option.value;
        const Result<Plan> plan = planWith(request, choices);
        if (option.fit != Fit::DoesNotFit && plan && !failed.contains(picker.toolOf(*plan)))
            return withChoices(request, choices, Tr::tr("The next build uses %1.").arg(option.label));
    }
    return noOther;
}

} // namespace

Result<PreparedFix> prepareAdjust(const FixRequest &request)
{
    const Adjustments adjustments = readAdjustments(request.action.object("adjustments"));
    Choices choices = request.context.choices;
    choices.adjustments.merge(adjustments);
    // A precaution may have made the same change already.
    if (hasFailedHere(request) && buildsAlike(planWith(request, request.context.choices), planWith(request, choices)))
        return changesNothing();
    return withChoices(request, choices, Tr::tr("Only the next build changes; your files stay as they are."),
                       describeAdjustments(adjustments));
}

Result<PreparedFix> prepareSwitchCuda(const FixRequest &request)
{
    const auto toolkit = [](const Plan &plan) { return plan.cuda ? plan.cuda->path : QString(); };
    return switchTool(request, {.choice = &Choices::cuda, .options = &Plan::cudaOptions, .toolOf = toolkit},
                      failure(Tr::sentence("No other installed CUDA toolkit fits."), Tr::sentence("Try another fix.")));
}

Result<PreparedFix> prepareSwitchMsvc(const FixRequest &request)
{
    const auto toolset = [](const Plan &plan) { return plan.msvc ? plan.msvc->toolset : QString(); };
    return switchTool(request, {.choice = &Choices::msvc, .options = &Plan::msvcOptions, .toolOf = toolset},
                      failure(Tr::sentence("No other installed MSVC toolset fits."), Tr::sentence("Try another fix.")));
}

Result<PreparedFix> prepareReduceJobs(const FixRequest &request)
{
    Choices choices = request.context.choices;
    const Result<Plan> plan = planWith(request, choices);
    const int jobs = plan && choices.jobs == 0 ? plan->jobs : choices.jobs;
    if (jobs == 1 && (choices.jobs == 1 || hasFailedHere(request)))
        return failure(Tr::sentence("The build already compiles one file at a time."),
                       Tr::sentence("Try another fix."));
    choices.jobs = std::max(1, jobs / 2);
    return withChoices(request, choices, Tr::tr("Files compiled at a time: %1.").arg(choices.jobs));
}

Result<PreparedFix> prepareSetArchitectures(const FixRequest &request)
{
    Choices choices = request.context.choices;
    const Result<Plan> present = planWith(request, choices);
    choices.architectures.clear();
    if (const QString wanted = request.value("architectures"); !wanted.isEmpty()) {
        const Result<QStringList> parsed = parseArchitectures(wanted);
        if (!parsed)
            return parsed.error();
        choices.architectures = *parsed;
    } else if (const Result<Plan> plan = planWith(request, choices)) {
        choices.architectures = plan->architectures;
    }
    if (choices.architectures.isEmpty())
        return failure(Tr::sentence("No architecture suits the GPU, torch and CUDA alike."),
                       Tr::sentence("Try another fix."));
    if (hasFailedHere(request) && present && present->architectures == choices.architectures)
        return changesNothing();
    return withChoices(request, choices, Tr::tr("The next build uses %1.").arg(choices.architectures.join(u';')));
}

Result<PreparedFix> prepareShortFolder(const FixRequest &request)
{
    return withFlag(request, &Choices::shortFolder, Tr::tr("The next build runs in a short, plainly named folder."));
}

Result<PreparedFix> prepareCleanRebuild(const FixRequest &request)
{
    return withFlag(request, &Choices::cleanBuild, Tr::tr("The next build reuses nothing from earlier ones."));
}

Result<PreparedFix> prepareFetchSubmodules(const FixRequest &request)
{
    const Source &source = request.context.recipe.source;
    if (source.kind != Source::Kind::Git && !source.location.isEmpty()
        && !QFileInfo::exists(source.location + u"/.gitmodules"_s)) {
        return failure(Tr::sentence("This source is not a git repository with submodules."),
                       Tr::sentence("Build from the project's git URL instead."));
    }
    return withFlag(request, &Choices::fetchSubmodules, Tr::tr("The next build fetches all git submodules."));
}

Result<PreparedFix> prepareSwitchRef(const FixRequest &request)
{
    const Source::Kind kind = request.context.recipe.source.kind;
    if (kind != Source::Kind::Git && kind != Source::Kind::PyPi) {
        return failure(Tr::sentence("This source has no other versions to choose from."),
                       Tr::sentence("Build from the project's git URL instead."));
    }
    Choices choices = request.context.choices;
    const Result<Plan> present = planWith(request, choices);
    choices.ref = request.value("ref");
    if (!choices.ref.isEmpty() && !isPlainRef(choices.ref))
        return badInput(Tr::sentence("\"%1\" is not a version.").arg(choices.ref));
    const Result<Plan> plan = planWith(request, choices);
    if (!plan)
        return plan.error();
    const QString ref = plan->source.ref;
    if (request.context.failedWith.contains(ref) || (present && present->source.ref == ref))
        return changesNothing();
    return withChoices(request, choices, Tr::tr("The next build uses %1.").arg(ref.isEmpty() ? u"HEAD"_s : ref));
}

Result<PreparedFix> prepareRerunVerbose(const FixRequest &request)
{
    if (request.context.recipe.source.location.isEmpty()) {
        return failure(Tr::sentence("Torchwright never runs a command from a pasted log."),
                       Tr::sentence("Build the package with Torchwright."));
    }
    return nextAttempt({.choices = request.context.choices,
                        .message = Tr::tr("The command that failed runs once more, by itself."),
                        .rerunVerbose = true});
}

Result<PreparedFix> prepareOwnBuild(const FixRequest &request)
{
    if (hasFailedHere(request))
        return changesNothing();
    return nextAttempt({.choices = request.context.choices, .message = Tr::tr("Build the package with Torchwright.")});
}

} // namespace tw
