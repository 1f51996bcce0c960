#include "core/project/checkup.h"

#include "core/base/json.h"
#include "core/build/links.h"
#include "core/build/offers.h"
#include "core/build/proof.h"
#include "core/knowledge/ids.h"
#include "core/platform/files.h"
#include "core/project/extension_check.h"
#include "core/project/reason.h"
#include "core/store/store.h"

namespace tw {
namespace {

constexpr qint64 comfortableSpace = qint64(10) << 30;
constexpr qint64 leastSpace = qint64(1) << 30;

/// The line of Check my setup that a blocker belongs on.
QString partOfCause(const Knowledge &knowledge, const QString &cause)
{
    const JsonReader parts = knowledge.lists(u"checkup"_s).object("parts");
    for (const QString &part : parts.keys()) {
        if (parts.strings(qPrintable(part)).contains(cause))
            return part;
    }
    return u"tools"_s;
}

CheckLine gpuLine(const Machine &machine)
{
    CheckLine line{.part = u"gpu"_s, .label = Tr::tr("Graphics card")};
    QStringList names;
    for (const Gpu &gpu : machine.gpus)
        names << Tr::tr("%1, driver %2").arg(gpu.name, gpu.driver);
    line.text = names.join(u"; "_s);
    if (names.isEmpty()) {
        line.health = Health::Warning;
        line.text = Tr::tr("No NVIDIA card was found. Packages can be built, but not run on a GPU.");
    }
    return line;
}

CheckLine diskLine(const Machine &machine)
{
    CheckLine line{.part = u"disk"_s, .label = Tr::tr("Disk and memory")};
    const qint64 free = freeSpace(dataPath());
    line.text = Tr::tr("%1 free on disk, %2 of memory")
                    .arg(formatSize(free), formatSize(qint64(machine.memoryGiB * (1 << 30))));
    if (free >= 0 && free < comfortableSpace) {
        line.health = free < leastSpace ? Health::Bad : Health::Warning;
        line.diagnosis.causes << Finding{
            .id = cause_id::diskFull, .confidence = Confidence::Possible, .evidence = {{.line = 0, .text = line.text}}};
    }
    return line;
}

/// A tool that the planner picked is good unless its version is untested. None is picked while another part blocks.
CheckLine toolLine(CheckLine line, const QList<Option> &options)
{
    for (const Option &option : options) {
        if (option.chosen && option.fit == Fit::Untested) {
            line.health = Health::Warning;
            line.text = option.label + u": "_s + option.reason;
        }
    }
    if (line.text.isEmpty()) {
        line.health = Health::Warning;
        line.text = Tr::tr("None can be chosen until the other problems are fixed.");
    }
    return line;
}

QList<CheckLine> partLines(const Machine &machine, const Plan &plan)
{
    const Python &python = plan.python;
    QStringList tools;
    for (const QString &name : {u"pip"_s, u"setuptools"_s}) {
        if (python.packages.contains(name))
            tools << name + u' ' + python.packages.value(name);
    }
    if (!python.ninja.isEmpty())
        tools << u"ninja"_s;
    if (!machine.git.isEmpty())
        tools << u"git"_s;
    const QString cuda = plan.cuda ? u"CUDA %1 (%2)"_s.arg(plan.cuda->version, nativePath(plan.cuda->path)) : QString();
    return {
        {.part = u"python"_s,
         .label = u"Python"_s,
         .health = Health::Good,
         .text = u"%1 (%2)"_s.arg(python.version, nativePath(python.executable))},
        {.part = u"torch"_s, .label = u"PyTorch"_s, .health = Health::Good, .text = python.packages.value(u"torch"_s)},
        gpuLine(machine),
        toolLine({.part = u"cuda"_s, .label = Tr::tr("CUDA toolkit"), .health = Health::Good, .text = cuda},
                 plan.cudaOptions),
        toolLine({.part = u"compiler"_s,
                  .label = Tr::tr("C++ compiler"),
                  .health = Health::Good,
                  .text = plan.compilerLabel()},
                 plan.msvcOptions),
        {.part = u"tools"_s, .label = Tr::tr("Build tools"), .health = Health::Good, .text = tools.join(u", "_s)},
        diskLine(machine)};
}

void markBlockers(const Knowledge &knowledge, QList<CheckLine> &lines, const Diagnosis &blockers)
{
    for (CheckLine &line : lines) {
        for (const Finding &finding : blockers.causes) {
            if (partOfCause(knowledge, finding.id) != line.part)
                continue;
            const QString detail = finding.evidence.first().text;
            line.text = line.health == Health::Bad ? line.text + u' ' + detail : detail;
            line.health = Health::Bad;
            line.diagnosis.causes << finding;
        }
        line.diagnosis.facts = blockers.facts;
    }
}

/// torch's own error names the library that it tried, and seldom the one that is missing.
void explainBrokenTorch(QList<CheckLine> &lines, const Python &python, BuildLog &log, const Task &task)
{
    const auto line = std::ranges::find(lines, u"torch"_s, &CheckLine::part);
    const Inspection links =
        inspectLinks(log.knowledge(), python.executable, {.name = u"torch"_s}, log.facts(), task).valueOr({});
    if (links.fits() || line == lines.end())
        return;
    line->diagnosis.causes = links.diagnosis.causes + line->diagnosis.causes;
    line->reason = reasonOf(line->diagnosis, log.knowledge());
}

CheckLine trialLine(const Plan &plan, BuildLog &log)
{
    CheckLine line{.part = u"trial"_s,
                   .label = stageLabel(Stage::Trial),
                   .health = Health::Good,
                   .text = Tr::tr("A small CUDA extension compiles, links and imports.")};
    if (const StepResult setback = runTrial(plan, log)) {
        line.health = Health::Bad;
        line.text = setback->error ? setback->error->text() : Tr::tr("A small CUDA extension does not build.");
        line.diagnosis = setback->diagnosis;
        line.reason = reasonOf(line.diagnosis, log.knowledge());
    }
    return line;
}

} // namespace

QString healthId(Health health)
{
    switch (health) {
    case Health::Good:
        return u"good"_s;
    case Health::Warning:
        return u"warning"_s;
    case Health::Bad:
        return u"bad"_s;
    }
    return {};
}

Health Checkup::health() const
{
    Health worst = Health::Good;
    for (const CheckLine &line : lines)
        worst = std::max(worst, line.health);
    return worst;
}

Result<Checkup> checkSetup(const Machine &machine, const CheckRequest &request, const Knowledge &knowledge,
                           const Task &task)
{
    Checkup checkup;
    const Result<Plan> plan = planBuild({.machine = machine, .knowledge = knowledge});
    if (!plan || machine.pythons.isEmpty()) {
        const QString text = plan ? Tr::tr("No Python is chosen.") : plan.error().text();
        checkup.lines = {{.part = u"python"_s, .label = u"Python"_s, .health = Health::Bad, .text = text},
                         gpuLine(machine),
                         diskLine(machine)};
        return checkup;
    }
    checkup.lines = partLines(machine, *plan);
    markBlockers(knowledge, checkup.lines, diagnoseBlockers(*plan, machine));

    BuildObserver observer;
    observer.cancellation = task.cancellation;
    BuildLog log(knowledge, planFacts(*plan, machine), observer, machine.codePage);
    if (request.trial && plan->buildable()) {
        task.report(stageLabel(Stage::Trial));
        checkup.lines << trialLine(*plan, log);
    }
    if (request.extensions && !plan->python.torch.problem.isEmpty())
        explainBrokenTorch(checkup.lines, plan->python, log, task);
    if (request.extensions)
        checkExtensions(knowledge, machine, log, task, checkup);
    if (task.isCancelled())
        return cancelled();
    return checkup;
}

} // namespace tw
