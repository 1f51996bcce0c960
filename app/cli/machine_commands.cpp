#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/machine/machine_json.h"
#include "core/platform/files.h"
#include "core/project/guide.h"

#include <algorithm>

namespace tw::cli {
namespace {

struct CheckedMachine
{
    Machine machine;
    Checkup checkup;
};

Result<CheckedMachine> checkMachine(const Call &call, const CheckRequest &request, const Knowledge &knowledge)
{
    DetectRequest detection = detectRequestFor(call.value("python"), loadSettings().valueOr({}));
    detection.trustTorchFiles = !request.trial && !request.extensions;
    const Result<Machine> machine = detectMachine(detection, {Console::cancellation()});
    if (!machine)
        return machine.error();
    const Result<Checkup> checkup = checkSetup(*machine, request, knowledge, Console::task());
    if (!checkup)
        return checkup.error();
    return CheckedMachine{*machine, *checkup};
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

/// Gives whether every build succeeded.
bool rebuildAll(const Call &call, const QStringList &ids, const Knowledge &knowledge, Json &results)
{
    bool allSucceeded = true;
    for (const QString &id : ids) {
        const Result<BuildRecord> old = loadBuild(id);
        const Result<BuildRecord> build = old ? runBuild(rebuildRequest(*old), knowledge, consoleObserver()) : old;
        const bool succeeded = build && build->succeeded();
        const QString summary = build ? build->name + u": "_s + buildSummary(*build) : build.error().text();
        call.console.say(summary);
        results.push_back(
            {{"replaces", id}, {"id", build.valueOr({}).id}, {"succeeded", succeeded}, {"summary", summary}});
        allSucceeded = allSucceeded && succeeded;
    }
    return allSucceeded;
}

ExitCode listGuides(const Call &call)
{
    const QList<Symptom> symptoms = listSymptoms();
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
    const Result<CheckedMachine> checked = checkMachine(call, {call.has("trial")}, knowledge);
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
    const Result<CheckedMachine> checked = checkMachine(call, {false, true}, knowledge);
    if (!checked)
        return call.console.fail(checked.error());
    const Checkup &checkup = checked->checkup;
    call.say(describeCheckup(checkup, knowledge));
    Json document = checkupToJson(checkup, knowledge);
    document["rebuild"] = checkup.rebuild;
    if (checkup.wayBack) {
        const Diagnosis wayBack{{*checkup.wayBack}};
        document["wayBack"] = diagnosisToJson(wayBack, knowledge)["causes"][0];
        call.say(QStringList{QString()} + describeDiagnosis(wayBack, knowledge, FixContext{checked->machine}));
    }
    bool rebuilt = false;
    if (call.has("rebuild"))
        rebuilt = rebuildAll(call, checkup.rebuild, knowledge, document["rebuilt"] = Json::array());
    else if (!checkup.rebuild.isEmpty())
        call.console.say(Tr::tr("--rebuild builds the broken packages again."));
    call.console.answer(document);
    const bool stillBroken = std::ranges::any_of(checkup.lines, [&](const CheckLine &line) {
        return line.part == u"extension" && line.health == Health::Bad && (!rebuilt || line.build.isEmpty());
    });
    return stillBroken ? Failure : Success;
}

ExitCode guideCommand(const Call &call)
{
    if (call.argument().isEmpty())
        return listGuides(call);
    const Result<Facts> answers = call.pairs("answer");
    if (!answers)
        return call.console.fail(answers.error());
    if (const Result<GuideStep> known = walkGuide(call.argument(), {}, {}, {}); !known)
        return call.console.fail(known.error());
    const Knowledge knowledge = Call::knowledge();
    const Result<CheckedMachine> checked = checkMachine(call, {false, true}, knowledge);
    const Result<GuideStep> step =
        checked ? walkGuide(call.argument(), checked->machine, checked->checkup, *answers) : checked.error();
    if (!step)
        return call.console.fail(step.error());
    call.say(step->checked
             + (step->question ? describeQuestion(*step->question) : QStringList{step->conclusion, QString()}));
    call.say(describeDiagnosis(step->diagnosis, knowledge, FixContext{checked->machine}));
    call.console.answer(guideStepToJson(*step, knowledge));
    return Success;
}

} // namespace tw::cli
