#include "core/plan/plan.h"

#include "core/base/version.h"
#include "core/machine/traps.h"
#include "core/plan/situation.h"
#include "core/plan/tool_limits.h"
#include "core/plan/variables.h"
#include "core/platform/files.h"
#include "core/source/hosted_repository.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

void planJobs(const Situation &situation, Plan &plan)
{
    const Machine &machine = situation.machine;
    // Where only the total is known, the system and a browser are taken to hold three tenths of it.
    const double total = machine.memoryGiB > 0 ? machine.memoryGiB : 8;
    const double usable = machine.freeMemoryGiB > 0 ? machine.freeMemoryGiB - 1 : total * 0.7;
    const int cores = machine.cores > 0 ? machine.cores : 4;
    const int affordable = int(std::clamp(usable / situation.recipe.memoryPerJobGiB, 0.0, 4096.0));
    const int jobs = situation.choices.jobs > 0 ? situation.choices.jobs : std::clamp(affordable, 1, cores);
    if (jobs > affordable && situation.recipe.needsCompiler) {
        addNote(plan, Tr::sentence("Memory may run out: each job can take %1 GB. Close other programs first.")
                          .arg(QString::number(situation.recipe.memoryPerJobGiB)));
    }
    plan.jobs = jobs;
    // ninja's own default. With only as many jobs as cores, the last files leave cores idle, and pip would be faster.
    const int usual = cores == 2 ? 3 : cores + 2;
    if (situation.choices.jobs == 0 && situation.choices.precautions && cores > 1)
        plan.spareJobs = std::clamp(affordable, jobs, usual) - jobs;
}

void planNarrowing(const Situation &situation, Plan &plan)
{
    plan.narrowsArchitectures = situation.choices.precautions && plan.cuda && !plan.architectures.isEmpty();
    const Recipe &recipe = plan.recipe;
    const bool mayHaveKernels = recipe.hasKernels || (!recipe.findings && recipe.needsCompiler);
    if (plan.narrowsArchitectures && mayHaveKernels && !recipe.wheelOnly && plan.buildable()) {
        addNote(plan, Tr::sentence("To save time, compiling is only for the GPU architectures %1, even if the project "
                                   "lists more. The result may not run on another kind of GPU.")
                          .arg(plan.architectures.join(u", "_s)));
    }
}

QString archiveUrlOf(const Source &source)
{
    const std::optional<HostedRepository> repository = hostedRepository(source.location);
    // The commit of a day is known only once it has been asked for.
    return repository && source.notAfter.isEmpty() ? repository->archiveUrl(source.ref).toString() : QString();
}

Source planSource(const Situation &situation, const QList<BuildRule> &rules, const Facts &facts)
{
    const Recipe &recipe = situation.recipe;
    Source source = recipe.source;
    for (const BuildRule &rule : recipe.customSource ? QList<BuildRule>() : rules) {
        if (const QString ref = filled(rule.ref, facts); isPlainRef(ref)) {
            source.ref = ref;
            source.notAfter = filled(rule.notAfter, facts);
        }
    }
    if (const QString ref = situation.choices.ref; !ref.isEmpty()) {
        source.ref = ref;
        source.notAfter.clear();
        if (source.kind == Source::Kind::PyPi) {
            static const QRegularExpression release(uR"(^v?(\d+\.\d.*)$)"_s);
            if (const QRegularExpressionMatch match = release.match(ref); match.hasMatch())
                source.ref = match.captured(1);
            else if (!recipe.repositories.isEmpty())
                source = {.kind = Source::Kind::Git,
                          .location = recipe.repositories.first(),
                          .ref = ref,
                          .subfolder = source.subfolder,
                          .submodules = {u"."_s}};
        }
    }
    if (situation.choices.fetchSubmodules)
        source.submodules = QStringList{u"."_s};
    if (source.kind == Source::Kind::Git)
        source.archiveUrl = archiveUrlOf(source);
    return source;
}

void addTo(Adjustments &all, Adjustments more)
{
    more.setVariables = withEarlierOptions(all.setVariables, more.setVariables);
    all.merge(more);
}

/// Lists the rules' precautions and notes, and gives what they and the user change.
Adjustments applyRules(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    for (const Sentence &note : situation.recipe.notes)
        addNote(plan, note);
    Adjustments all;
    for (const BuildRule &rule : rules) {
        Adjustments adjustments = rule.adjustments;
        for (QString &value : adjustments.setVariables)
            value = filled(value, plan.facts);
        adjustments.setVariables.removeIf(
            [](Facts::iterator entry) { return !placeholdersOf(entry.value()).isEmpty(); });
        addTo(all, adjustments);
        plan.offers += rule.offers;
        plan.runFixes += rule.runFixes;
        const Sentence note = Sentence::fromData(rule.note, plan.facts);
        // A rule without a note of its own belongs to an earlier one.
        const auto same = [&](const Precaution &precaution) {
            return precaution.id == rule.precaution && (note.isEmpty() || precaution.detail == note.text());
        };
        if (!rule.precaution.isEmpty() && std::ranges::none_of(plan.precautions, same))
            plan.precautions.append({.id = rule.precaution, .detail = note.text()});
        else if (rule.precaution.isEmpty())
            addNote(plan, note);
    }
    addTo(all, situation.choices.adjustments);
    return all;
}

QStringList missingFeaturesOf(const Plan &plan)
{
    QStringList features;
    for (const QString &library : plan.python.missingLibraries + plan.cuda.value_or(CudaToolkit()).missingLibraries) {
        if (plan.recipe.optionalLibraries.contains(library))
            features << u"%1 (%2)"_s.arg(plan.recipe.optionalLibraries.value(library), library);
    }
    return features;
}

Facts withToolFacts(const Situation &situation, const Plan &plan)
{
    Facts facts = situation.facts;
    if (!plan.missingFeatures.isEmpty())
        facts.insert({{u"lacksFeatures"_s, u"yes"_s}, {u"missingFeatures"_s, plan.missingFeatures.join(u", "_s)}});
    if (plan.msvc)
        facts.insert(u"msvc"_s, majorMinor(plan.msvc->toolset));
    if (plan.cuda) {
        facts.insert(u"cuda"_s, majorMinor(plan.cuda->version));
        addTrapFacts(situation, HeaderTrap::Owner::Toolkit, trapsOf(*plan.cuda), facts);
    }
    facts.removeIf([](Facts::iterator fact) { return fact.value().isEmpty(); });
    return facts;
}

Sentence inPlaceNote(const Source &source)
{
    return Tr::sentence("Nothing is installed. The compiled files go into %1, where its Python code looks for them. "
                        "Older ones are replaced, and undo brings them back.")
        .arg(nativePath(QDir::cleanPath(source.location + u'/' + source.subfolder)));
}

Status checkChoices(const Recipe &recipe, const Choices &choices)
{
    if (!choices.architectures.isEmpty()) {
        if (const Result<QStringList> parsed = parseArchitectures(choices.architectures.join(u';')); !parsed)
            return parsed.error();
    }
    if (Status named = checkVariableNames(choices.variables); !named)
        return named;
    if (choices.inPlace && recipe.source.kind != Source::Kind::Folder) {
        return badInput(Tr::sentence("Only a folder can be built in place."),
                        Tr::sentence("Clone or unpack the source, and choose its folder."));
    }
    if (choices.ref.isEmpty())
        return Done{};
    if (!isPlainRef(choices.ref))
        return badInput(Sentence::joined(
            {u"--ref:"_s, Tr::sentence("\"%1\" is not a tag, a branch or a commit.").arg(choices.ref.left(80))}));
    if (recipe.source.kind != Source::Kind::Git && recipe.source.kind != Source::Kind::PyPi)
        return badInput(Tr::sentence("--ref needs a git URL or a known package as the source."),
                        Tr::sentence("Leave the choice to Torchwright."));
    return Done{};
}

} // namespace

QString Plan::compilerLabel() const
{
    if (msvc)
        return u"MSVC "_s + msvc->toolset;
    return compiler ? compiler->name + u' ' + compiler->version : QString();
}

QString Plan::jobsLabel() const
{
    return spareJobs > 0 ? Tr::tr("%1 to %2").arg(jobs).arg(jobs + spareJobs) : QString::number(jobs);
}

Result<Plan> makePlan(const Machine &machine, const Recipe &recipe, const Choices &choices)
{
    return makePlan(Knowledge::builtIn(), machine, recipe, choices);
}

Result<Plan> makePlan(const Knowledge &knowledge, const Machine &machine, const Recipe &recipe, const Choices &given)
{
    const Choices choices = withVariablesAsChoices(withNamedArchitectures(given, recipe, machine));
    if (const Status valid = checkChoices(recipe, choices); !valid)
        return valid.error();
    Situation situation = readSituation(knowledge, machine, recipe, choices);
    Plan plan;
    plan.knowledge = knowledge;
    plan.os = situation.facts.value(u"os"_s);
    plan.recipe = recipe;
    plan.python = situation.python;
    plan.fromSource = choices.fromSource;
    plan.inPlace = choices.inPlace;
    planTorch(situation, plan);
    planTriton(situation, plan);
    if (const Status chosen = planToolchain(situation, plan); !chosen)
        return chosen.error();
    plan.missingFeatures = missingFeaturesOf(plan);
    plan.facts = withToolFacts(situation, plan);
    QList<BuildRule> rules = rulesThatHold(situation, plan.facts);
    if (!choices.precautions)
        rules.removeIf([](const BuildRule &rule) { return !rule.precaution.isEmpty(); });
    planPython(situation, rules, plan);
    planJobs(situation, plan);
    plan.source = planSource(situation, rules, plan.facts);
    if (!parseVersion(plan.source.ref).isNull())
        plan.facts.insert(u"refVersion"_s, plan.source.ref.mid(plan.source.ref.startsWith(u'v') ? 1 : 0));
    if (plan.source.kind == Source::Kind::Git && !hostedRepository(plan.source.location) && situation.probed()
        && machine.git.isEmpty())
        addNote(plan, Tr::sentence("Fetching this source needs git. Install it from git-scm.com."));
    if (servesNoGpu(recipe.namedArchitectures, machine)) {
        addNote(plan, Tr::sentence("Left out of the line: %1. %2")
                          .arg(u"TORCH_CUDA_ARCH_LIST="_s + recipe.namedArchitectures,
                               Tr::sentence("It names only other GPUs than yours.")));
    }
    if (choices.inPlace)
        addNote(plan, inPlaceNote(plan.source));
    const Adjustments adjustments = applyRules(situation, rules, plan);
    planNarrowing(situation, plan);
    plan.sourcePatches = adjustments.sourcePatches;
    plan.environment = planEnvironment(situation, plan, adjustments);
    // A publisher's files are not of the code that lies in the folder.
    if (!choices.inPlace)
        plan.publishers = planPublishers(situation, plan);
    plan.offers.removeDuplicates();
    plan.runFixes.removeDuplicates();
    return plan;
}

Facts planFacts(const Plan &plan, const Machine &machine)
{
    Facts facts;
    for (const char *name : {"torch", "torchCuda", "cuda", "msvc", "python", "os", "setuptools", "pythonKind"})
        facts.insert(QLatin1StringView(name), plan.facts.value(QLatin1StringView(name)));
    if (plan.cuda) {
        const CudaLimits limits = limitsOf(plan.knowledge.tables(), *plan.cuda);
        facts.insert({{u"cudaMinMsvc"_s, limits.minMsvc}, {u"cudaMaxMsvc"_s, limits.maxMsvc}});
    }
    if (plan.msvc)
        facts.insert(u"msvcMinCuda"_s, limitsOf(plan.knowledge.tables(), *plan.msvc).minCuda);
    const auto newest =
        std::ranges::max_element(machine.gpus, {}, [](const Gpu &gpu) { return parseVersion(gpu.computeCapability); });
    if (newest != machine.gpus.end())
        facts.insert(
            {{u"gpu"_s, newest->computeCapability}, {u"gpuName"_s, newest->name}, {u"driver"_s, newest->driver}});
    facts.removeIf([](Facts::iterator fact) { return fact.value().isEmpty(); });
    return facts;
}

} // namespace tw
