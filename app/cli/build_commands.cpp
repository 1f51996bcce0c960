#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/build/review.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/fix/offers_json.h"
#include "core/machine/machine_json.h"
#include "core/packages/identified_source.h"
#include "core/plan/variables.h"
#include "core/platform/files.h"
#include "core/store/settings.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

Result<Machine> machineToPlanFor(const Call &call, const Choices &choices, const Knowledge &knowledge)
{
    if (call.has("machine") && call.has("python"))
        return usageError(Tr::tr("%1 and %2 cannot be used together.").arg(u"--python"_s, u"--machine"_s));
    if (!call.has("machine"))
        return detectFor(knowledge, call.value("python"), choices, {Console::cancellation()});
    const QString path = pathFromUser(call.value("machine"));
    const Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    return machineFromJson(*json, nativePath(path));
}

QStringList describeOptions(const QString &heading, const QList<Option> &options)
{
    QStringList lines;
    for (const Option &option : options)
        lines << u"  %1 %2: %3"_s.arg(option.chosen ? u"*"_s : u"-"_s, option.label, option.reason);
    return lines.isEmpty() ? lines : QStringList{heading + u':'} + lines;
}

QStringList describePlan(const Plan &plan)
{
    const auto row = [](const QString &name, const QString &value) { return name + u": "_s + value; };
    QStringList lines{row(plan.recipe.name, (plan.source.location + u' ' + plan.source.ref).trimmed()),
                      row(u"Python"_s, plan.python.version + u' ' + nativePath(plan.python.executable))};
    // The planner puts the installed torch first, then the newest that fit. --json lists them all.
    constexpr qsizetype shownTorches = 5;
    lines << describeOptions(u"PyTorch"_s, plan.torchOptions.mid(0, shownTorches))
          << describeOptions(Tr::tr("CUDA toolkit"), plan.cudaOptions)
          << describeOptions(Tr::tr("C++ compiler"), plan.msvcOptions)
          << row(Tr::tr("GPU architectures"), plan.architectures.join(u", "_s))
          << row(Tr::tr("Parallel jobs"), plan.jobsLabel());
    for (const Precaution &precaution : plan.precautions)
        lines << row(Tr::tr("Precaution"), u"%1 [%2]"_s.arg(precaution.detail, precaution.id));
    lines += plan.notes;
    for (const Blocker &blocker : plan.blockers) {
        lines << row(Tr::tr("Blocked"), u"%1 [%2]"_s.arg(blocker.detail, blocker.id))
              << u"  "_s + blocker.remedy + (blocker.fix.isEmpty() ? QString() : u" [%1]"_s.arg(blocker.fix));
    }
    if (plan.buildable())
        lines << QString() << planScript(plan, plan.os == u"windows" ? ScriptKind::Bat : ScriptKind::Shell);
    return lines;
}

QStringList describeIndexProject(const IndexProject &project)
{
    QStringList lines{Tr::tr("Whose project \"%1\" is:").arg(project.name)};
    for (const auto &[name, value] : project.facts())
        lines << u"  %1: %2"_s.arg(name, value);
    return lines << u"  "_s + project.caution();
}

/// What `build` would do beyond the plan.
QStringList describeOutlook(const Plan &plan, const Choices &choices)
{
    QStringList lines;
    if (prospectOf(plan, choices) == Prospect::NeedsSource)
        lines << Tr::tr("The package may need none of this. \"build\" fetches its source, and then knows.");
    if (const QStringList publishers = publishersToAsk(plan, choices); !publishers.isEmpty())
        lines << Tr::tr("\"build --find-wheel\" first asks these publishers for a ready wheel: %1.")
                     .arg(publishers.join(u", "_s));
    return lines;
}

Status exportScript(const Plan &plan, const QString &path)
{
    const QMap<QString, ScriptKind> kinds{{u"bat"_s, ScriptKind::Bat},
                                          {u"cmd"_s, ScriptKind::Bat},
                                          {u"ps1"_s, ScriptKind::PowerShell},
                                          {u"sh"_s, ScriptKind::Shell}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!kinds.contains(suffix))
        return usageError(Tr::tr("--export needs a file name that ends in .bat, .ps1 or .sh."));
    return writeFileAtomically(path, planScript(plan, kinds.value(suffix)).toUtf8());
}

/// Shows whose project a name without a recipe is. At a terminal, the user may then stop.
Status settleAndShowSource(const Call &call, const Knowledge &knowledge, BuildRequest &request)
{
    const Result<std::optional<IndexProject>> project = settleSource(knowledge, request, {Console::cancellation()});
    if (!project)
        return project.error();
    if (!*project)
        return Done{};
    Console::tellAll(describeIndexProject(**project));
    const QString answer = call.console.wantsJson() ? QString() : Console::ask(Tr::tr("Go on?") + u" [Y/n]"_s);
    return answer.isEmpty() || answer.startsWith(u'y', Qt::CaseInsensitive) ? Status(Done{}) : cancelled();
}

/// A new request, or the resumed build's, with what the options set.
Result<BuildRequest> readBuildRequest(const Call &call, const Knowledge &knowledge)
{
    BuildRequest request;
    if (call.has("resume")) {
        const Result<BuildRecord> earlier = loadBuild(call.value("resume"));
        if (!earlier)
            return earlier.error();
        request = retryRequest(*earlier, {});
    }
    const Result<Choices> choices = readChoiceOptions(call, request.choices);
    if (!choices)
        return choices.error();
    request.source = call.argument();
    request.python = call.value("python");
    request.choices = *choices;
    request.fixes = call.values("fix");
    request.autoFix = request.autoFix || call.has("auto-fix");
    request.install = request.install && !call.has("no-install");
    request.askPublishers = request.askPublishers || call.has("find-wheel");
    if (const Status settled = settleAndShowSource(call, knowledge, request); !settled)
        return settled.error();
    return withStandingConsents(request, loadSettings().valueOr({}));
}

Json buildAnswer(const BuildRecord &record, const Knowledge &knowledge, const QList<FixOffer> &nextSteps = {})
{
    const auto textOrNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    Json answer = {{"succeeded", record.succeeded()},
                   {"id", textOrNull(record.id)},
                   {"wheel", textOrNull(record.succeeded() ? record.wheel : QString())}};
    answer.update(
        record.diagnosis().causes.isEmpty()
            ? diagnosisToJson(record.diagnosis(), knowledge)
            : weighedDiagnosisToJson(record.diagnosis(), fixContextOf(knowledge, record), record.fixesTried()));
    if (record.attempts.isEmpty())
        return answer;
    const Json stored = buildToJson(record);
    for (const char *field : {"outcome", "proof", "wheelOrigin", "notes", "seconds", "ready", "missingRequirements",
                              "inPlaceFiles", "importProblem"})
        answer[field] = stored[field];
    answer["nextSteps"] = jsonArray(nextSteps, [](const FixOffer &offer) {
        return Json{{"id", offer.fix.id}, {"title", offer.fix.title}};
    });
    answer.update(
        {{"summary", buildSummary(record)}, {"log", record.attempts.last().log}, {"fixesTried", record.fixesTried()}});
    return answer;
}

} // namespace

Result<Choices> readChoiceOptions(const Call &call, Choices choices)
{
    const auto folderOrVersion = [&](const char *option, const QString &fallback) {
        const QString folder = pathFromUser(call.value(option));
        return QFileInfo(folder).isDir() ? folder : call.has(option) ? call.value(option) : fallback;
    };
    choices.cuda = folderOrVersion("cuda", choices.cuda);
    choices.msvc = folderOrVersion("msvc", choices.msvc);
    if (call.has("ref"))
        choices.ref = call.value("ref");
    choices.fromSource = choices.fromSource || call.has("from-source");
    choices.precautions = choices.precautions && !call.has("no-precautions");
    choices.inPlace = choices.inPlace || call.has("in-place");
    const Result<Facts> variables = call.pairs("env");
    if (const Status named = variables ? checkVariableNames(*variables) : variables.error(); !named)
        return named.error();
    choices.variables.insert(*variables);
    if (call.has("jobs")) {
        choices.jobs = call.value("jobs").toInt();
        if (choices.jobs < 1 || choices.jobs > mostJobs)
            return usageError(Tr::tr("--jobs needs a whole number from 1 to %1.").arg(mostJobs));
    }
    if (call.has("arch")) {
        const Result<QStringList> architectures = parseArchitectures(call.value("arch"));
        if (!architectures)
            return architectures.error();
        choices.architectures = *architectures;
    }
    return choices;
}

QStringList describeOffers(const QList<FixOffer> &offers, const Python &python)
{
    QStringList lines;
    for (const FixOffer &offer : offers) {
        QString command =
            u"  torchwright-cli fix %1 --python \"%2\""_s.arg(offer.fix.id, nativePath(python.executable));
        lines << QString() << offer.fix.title << u"  "_s + offer.fix.description;
        for (const auto &[name, value] : offer.fix.values.asKeyValueRange()) {
            // A list of lines cannot be typed. "fix" takes it from the last build.
            if (name == u"requirements")
                lines << u"  "_s + value.split(u'\n').join(u", "_s);
            else if (!value.isEmpty())
                command += u" --value \"%1=%2\""_s.arg(name, value);
        }
        lines << (offer.obstacle.isEmpty() ? command : u"  "_s + offer.obstacle);
    }
    return lines;
}

BuildObserver consoleObserver()
{
    BuildObserver observer;
    observer.cancellation = Console::cancellation();
    observer.onLog = Console::tellRaw;
    observer.onFix = [](const FixInfo &fix, const FixPreview &preview) {
        Console::tellAll(describePreview(fix, preview));
    };
    observer.onProgress = [task = Console::task()](const BuildProgress &progress) {
        // The log itself shows how far the compilers are.
        if (progress.stage == Stage::Compile || progress.stage == Stage::Trial)
            task.report(u"== "_s + progress.activity);
        else
            task.report(u"== "_s + progress.activity, progress.done, progress.total);
    };
    return observer;
}

ExitCode planCommand(const Call &call)
{
    const Result<Choices> given = readChoiceOptions(call);
    if (!given)
        return call.console.fail(given.error());
    const Choices choices = withTypedChoices(*given, call.argument());
    const Knowledge knowledge = Call::knowledge();
    const Result<IdentifiedSource> source =
        identifySourceFor(knowledge, call.argument(), call.value("python"), {Console::cancellation()});
    if (!source)
        return call.console.fail(source.error());
    const Result<Machine> machine = machineToPlanFor(call, choices, knowledge);
    if (!machine)
        return call.console.fail(machine.error());
    const FixContext context{.machine = *machine, .recipe = source->recipe, .choices = choices, .knowledge = knowledge};
    const Result<Plan> plan = call.has("machine") ? planDescribedBuild(context) : planBuild(context);
    if (!plan)
        return call.console.fail(plan.error());
    if (const Status saved = call.has("export") ? exportScript(*plan, pathFromUser(call.value("export"))) : Done{};
        !saved)
        return call.console.fail(saved.error());
    if (source->project)
        call.say(describeIndexProject(*source->project));
    call.say(describePlan(*plan) + describeOutlook(*plan, choices));
    if (!call.console.wantsJson() && !call.has("machine"))
        call.say(describeOffers(offerRunTimeNeeds(*plan, context, knowledge), plan->python));
    Json document = planToJson(*plan);
    document["project"] = source->project ? indexProjectToJson(*source->project) : Json();
    call.console.answer(document);
    return plan->buildable() ? Success : Failure;
}

ExitCode buildCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Result<BuildRequest> request = readBuildRequest(call, knowledge);
    const Result<BuildRecord> record = request ? runBuild(*request, knowledge, consoleObserver()) : request.error();
    if (!record)
        return call.console.fail(record.error(), buildAnswer({}, knowledge));
    if (const std::optional<Error> error = record->attempts.last().error)
        return call.console.fail(*error, buildAnswer(*record, knowledge));
    const QList<FixOffer> nextSteps = offerNextSteps(*record, knowledge);
    call.console.answer(buildAnswer(*record, knowledge, nextSteps));
    if (!call.console.wantsJson())
        call.say(
            describeDiagnosis(record->diagnosis(), knowledge, fixContextOf(knowledge, *record), record->fixesTried()));
    call.say(record->notes
             + QStringList{buildSummary(*record), Tr::tr("Build: %1").arg(record->id),
                           record->succeeded() ? Tr::tr("Wheel: %1").arg(nativePath(record->wheel))
                                               : Tr::tr("Log: %1").arg(nativePath(record->attempts.last().log))});
    if (!record->diagnosis().causes.isEmpty())
        call.console.say(
            Tr::tr("To try a fix, run the same command with: %1").arg(u"--resume %1 --fix FIX"_s.arg(record->id)));
    call.say(describeOffers(nextSteps, record->machine.pythons.first()));
    return record->succeeded() ? Success : Failure;
}

} // namespace tw::cli
