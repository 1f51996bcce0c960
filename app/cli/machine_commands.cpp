#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/fix/offers_json.h"
#include "core/machine/machine_json.h"
#include "core/platform/files.h"
#include "core/project/guide.h"
#include "core/project/inspect.h"
#include "core/project/rebuild.h"

#include <algorithm>

namespace tw::cli {
namespace {

struct CheckedMachine
{
    Machine machine;
    Checkup checkup;
    FixContext fixContext;
};

Result<CheckedMachine> checkMachine(const Call &call, const CheckRequest &request, const Knowledge &knowledge)
{
    DetectRequest detection = detectRequestFor(call.value("python"), loadSettings().valueOr({}));
    detection.trustTorchFiles = !request.trial && !request.extensions;
    const Result<Machine> machine = detectMachine(detection, {Console::cancellation()}, {.knowledge = knowledge});
    if (!machine)
        return machine.error();
    const Result<Checkup> checkup = checkSetup(*machine, request, knowledge, Console::task());
    if (!checkup)
        return checkup.error();
    return CheckedMachine{
        .machine = *machine, .checkup = *checkup, .fixContext = {.machine = *machine, .knowledge = knowledge}};
}

QStringList describeMachine(const Machine &machine)
{
    QStringList lines{Tr::tr("System") + u": %1 %2"_s.arg(machine.os, machine.osVersion)};
    const auto add = [&](const QString &what, const QString &path, const QString &problem = {}) {
        lines << u"%1  %2"_s.arg(what.simplified().leftJustified(36), nativePath(path));
        if (!problem.isEmpty())
            lines << u"  ! "_s + problem;
    };
    for (const Python &python : machine.pythons) {
        const QString torch = python.packages.value(u"torch"_s);
        add(u"Python "_s + python.version + (torch.isEmpty() ? torch : u", torch "_s + torch), python.executable,
            python.problem.isEmpty() ? python.torch.problem : python.problem);
    }
    for (const CudaToolkit &cuda : machine.cuda)
        add(u"CUDA "_s + cuda.version, cuda.path, cuda.problem);
    for (const VisualStudio &studio : machine.visualStudios)
        add(studio.name, studio.installation, studio.problem);
    for (const MsvcToolset &msvc : machine.msvc)
        add(u"MSVC "_s + msvc.toolset, msvc.installation, msvc.problem);
    for (const QString &sdk : machine.windowsSdks)
        lines << u"Windows SDK "_s + sdk;
    for (const HostCompiler &compiler : machine.compilers)
        add(compiler.name + u' ' + compiler.version, compiler.path);
    return lines + machine.problems + QStringList{QString()};
}

/// Tells of each result, and adds them all to the document.
QList<QueueResult> rebuildAll(const Call &call, const QStringList &ids, const Knowledge &knowledge, Json &document)
{
    Json &listed = document["rebuilt"] = Json::array();
    QueueObserver observer{consoleObserver()};
    observer.onBuildEnded = [&](const QueueResult &result) {
        const QString summary = result.name + u": "_s + result.summary();
        call.console.say(summary);
        listed.push_back({{"replaces", ids.at(qsizetype(listed.size()))},
                          {"id", result.record ? result.record->id : QString()},
                          {"succeeded", result.succeeded()},
                          {"summary", summary}});
    };
    const BuildQueue queue = rebuildQueue(ids, loadSettings().valueOr({}));
    const QList<QueueResult> results = runQueue(queue, knowledge, observer);
    if (std::ranges::any_of(results, &QueueResult::succeeded)) {
        call.console.say(Tr::tr("To take it back: %1").arg(u"torchwright-cli undo "_s + queue.changeGroup));
        document["change"] = queue.changeGroup;
    }
    return results;
}

ExitCode listGuides(const Call &call, const Knowledge &knowledge)
{
    const QList<Symptom> symptoms = listSymptoms(knowledge);
    for (const Symptom &symptom : symptoms)
        call.console.say(symptom.id.leftJustified(20) + symptom.title);
    call.console.answer(
        {{"symptoms", jsonArray(symptoms, [](const Symptom &symptom) {
              return Json{{"id", symptom.id}, {"title", symptom.title}, {"description", symptom.description}};
          })}});
    return Success;
}

QStringList describeQuestion(const GuideQuestion &question)
{
    QStringList lines{question.text};
    for (const GuideQuestion::Answer &answer : question.answers)
        lines << u"  --answer %1=%2"_s.arg(question.id, answer.id).leftJustified(32) + u' ' + answer.text;
    return lines;
}

Json guideStepToJson(const GuideStep &step, const Knowledge &knowledge)
{
    Json json = {
        {"checked", step.checked}, {"question", nullptr}, {"conclusion", step.conclusion}, {"wantsLog", step.wantsLog}};
    if (step.question) {
        const auto answerToJson = [](const GuideQuestion::Answer &answer) {
            return Json{{"id", answer.id}, {"text", answer.text}};
        };
        json["question"] = {{"id", step.question->id},
                            {"text", step.question->text},
                            {"answers", jsonArray(step.question->answers, answerToJson)}};
    }
    json.update(diagnosisToJson(step.diagnosis, knowledge));
    return json;
}

} // namespace

ExitCode doctorCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Result<CheckedMachine> checked = checkMachine(call, {.trial = call.has("trial")}, knowledge);
    if (!checked)
        return call.console.fail(checked.error());
    call.say(describeMachine(checked->machine) + describeCheckup(checked->checkup, knowledge));
    if (!call.has("trial") && checked->checkup.health() != Health::Bad)
        call.console.say(Tr::tr("--trial proves this by compiling one small CUDA file."));
    Json document = machineToJson(checked->machine);
    document["verdict"] = checkupToJson(checked->checkup, knowledge);
    call.console.answer(document);
    return Success;
}

ExitCode checkCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Result<CheckedMachine> checked = checkMachine(call, {.extensions = true}, knowledge);
    if (!checked)
        return call.console.fail(checked.error());
    const Checkup &checkup = checked->checkup;
    call.say(describeCheckup(checkup, knowledge));
    Json document = checkupToJson(checkup, knowledge);
    document["rebuild"] = checkup.rebuild;
    if (checkup.wayBack) {
        const Diagnosis wayBack{.causes = {*checkup.wayBack}};
        document["wayBack"] = diagnosisToJson(wayBack, knowledge)["causes"][0];
        call.say(QStringList{QString()} + describeDiagnosis(wayBack, knowledge, checked->fixContext));
    }
    QList<QueueResult> rebuilt;
    if (call.has("rebuild"))
        rebuilt = rebuildAll(call, checkup.rebuild, knowledge, document);
    else if (!checkup.rebuild.isEmpty())
        call.console.say(Tr::tr("--rebuild builds the broken packages again."));
    call.console.answer(document);
    return leavesBrokenExtension(checkup, rebuilt) ? Failure : Success;
}

ExitCode inspectCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Task task{Console::cancellation()};
    const Result<Machine> machine = detectWithoutImports(knowledge, call.value("python"), task);
    const Result<Inspection> found = machine ? inspect(call.argument(), *machine, knowledge, task) : machine.error();
    if (!found)
        return call.console.fail(found.error());
    const FixContext context{.machine = *machine, .knowledge = knowledge};
    if (call.console.wantsJson()) {
        Json document{{"fits", found->fits()}, {"missing", found->missing}, {"notes", textsOf(found->notes)}};
        document.update(weighedDiagnosisToJson(found->diagnosis, context));
        call.console.answer(document);
    } else {
        call.say(found->fits() ? QStringList{Tr::tr("It fits: every library and symbol that it needs is there.")}
                               : describeDiagnosis(found->diagnosis, knowledge, context));
        call.say(textsOf(found->notes));
    }
    return found->fits() ? Success : Failure;
}

ExitCode guideCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    if (call.argument().isEmpty())
        return listGuides(call, knowledge);
    const Result<Facts> answers = call.pairs("answer");
    if (!answers)
        return call.console.fail(answers.error());
    if (const Result<GuideStep> known = walkGuide(knowledge, call.argument(), {}, {}, {}); !known)
        return call.console.fail(known.error());
    const Result<CheckedMachine> checked = checkMachine(call, {.extensions = true}, knowledge);
    const Result<GuideStep> step =
        checked ? walkGuide(knowledge, call.argument(), checked->machine, checked->checkup, *answers) : checked.error();
    if (!step)
        return call.console.fail(step.error());
    call.say(step->checked
             + (step->question ? describeQuestion(*step->question) : QStringList{step->conclusion, QString()}));
    call.say(describeDiagnosis(step->diagnosis, knowledge, checked->fixContext));
    call.console.answer(guideStepToJson(*step, knowledge));
    return Success;
}

} // namespace tw::cli
