#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/build/source_changes.h"
#include "core/diagnosis/diagnoser.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/diagnosis/reading_notes.h"
#include "core/fix/log_origin.h"
#include "core/fix/offers_json.h"
#include "core/platform/files.h"
#include "core/report/report_reader.h"

#include <QDir>
#include <QTemporaryDir>

namespace tw::cli {
namespace {

Result<std::optional<Machine>> machineIfAsked(const Call &call, const Knowledge &knowledge)
{
    if (!call.has("python"))
        return std::optional<Machine>();
    const Result<Machine> machine = detectFor(knowledge, call.value("python"), {}, {Console::cancellation()});
    if (!machine)
        return machine.error();
    return std::optional(*machine);
}

Result<Report> reportOfStandardInput(const LogEncoding &encoding, const Knowledge &knowledge, const Facts &known)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return readError(input);
    const Result<Diagnosis> diagnosis =
        diagnoseDevice(input, Tr::tr("The input"), encoding, knowledge, known, {Console::cancellation()});
    if (!diagnosis)
        return diagnosis.error();
    return Report{.diagnosis = *diagnosis};
}

Result<Report> reportOfLog(const Call &call, const QString &log, const QTemporaryDir &scratch,
                           const Knowledge &knowledge)
{
    const Result<LogEncoding> encoding =
        call.has("encoding") ? logEncodingNamed(call.value("encoding")) : LogEncoding();
    if (!encoding)
        return encoding.error();
    const Result<std::optional<Machine>> machine = machineIfAsked(call, knowledge);
    if (!machine)
        return machine.error();
    const Facts known = *machine ? machineFacts(knowledge, **machine) : Facts();
    const QString scratchFolder = scratch.isValid() ? scratch.path() : QDir::tempPath();
    Result<Report> report = log == u"-" ? reportOfStandardInput(*encoding, knowledge, known)
                                        : openLogOrReport(pathFromUser(log), *encoding, scratchFolder, knowledge, known,
                                                          {Console::cancellation()});
    if (report)
        report->machine = *machine;
    return report;
}

/// What the user should know about how well the log could be read.
QStringList readingNotes(const Diagnosis &diagnosis)
{
    QStringList notes;
    if (diagnosis.lostLetters) {
        notes << lostLettersNote(diagnosis) + u' '
                     + Tr::tr("Name its encoding with --encoding, such as cp1252, cp866, GBK or UTF-16LE.");
    }
    if (diagnosis.skimmedFrom > 0)
        notes << skimmingNote(diagnosis);
    return notes;
}

/// Holds the log against the chosen Python and this PC's others. Gives what to say before any fix.
QString compareWithThisPc(Diagnosis &diagnosis, const Machine &machine, const Knowledge &knowledge)
{
    const Python chosen = machine.pythons.value(0);
    const QList<Python> pythons =
        concernsOtherPythons(diagnosis, chosen)
            ? detectWithoutImports(knowledge, {}, {Console::cancellation()}).valueOr({}).pythons
            : QList<Python>();
    diagnosis = withPackagesElsewhere(diagnosis, chosen, pythons);
    const QString note = otherOriginNote(diagnosis, machine);
    const std::optional<Python> own =
        note.isEmpty() ? std::nullopt
                       : pythonOfLog(diagnosis, withRememberedPythons(pythons, loadSettings().valueOr({}).pythons));
    return own ? note + u' '
                     + Tr::tr("To choose it, use: %1").arg(u"--python \"%1\""_s.arg(nativePath(own->executable)))
               : note;
}

ExitCode listCauses(const Call &call, const Knowledge &knowledge)
{
    Json causes = Json::array();
    for (const QString &id : knowledge.causeIds()) {
        const QString title = knowledge.describe({id}).title;
        call.console.say(id.leftJustified(32) + u' ' + title);
        causes.push_back({{"id", id}, {"title", title}});
    }
    call.console.answer({{"causes", causes}});
    return Success;
}

Result<Report> reportToWrite(const Call &call, const QTemporaryDir &scratch, const Knowledge &knowledge)
{
    if (call.has("log") && !call.argument().isEmpty())
        return usageError(Tr::tr("%1 and %2 cannot be used together.").arg(u"BUILD"_s, u"--log"_s));
    if (call.has("self") && (call.has("log") || !call.argument().isEmpty())) {
        const QString other = call.has("log") ? u"--log"_s : u"BUILD"_s;
        return usageError(Tr::tr("%1 and %2 cannot be used together.").arg(u"--self"_s, other));
    }
    if (call.has("log"))
        return reportOfLog(call, call.value("log"), scratch, knowledge);
    if (call.has("encoding"))
        return usageError(Tr::tr("%1 is missing.").arg(u"--log"_s));
    if (call.has("self"))
        return reportOfTorchwright();
    const Result<BuildRecord> record = loadBuild(call.argument());
    if (!record)
        return record.error();
    return reportOfBuild(*record);
}

Status saveLogIfAsked(const Call &call, const Report &report, const Knowledge &knowledge)
{
    if (!call.has("save-log"))
        return Done{};
    const QString target = pathFromUser(call.value("save-log"));
    if (target.isEmpty())
        return usageError(Tr::tr("%1 is missing.").arg(u"FILE"_s));
    if (target == pathFromUser(call.value("o")))
        return badInput(Tr::tr("The report would replace its own log."), Tr::tr("Choose another file name."));
    return saveLogOfReport(report, target, knowledge, {Console::cancellation()});
}

Status savePatchIfAsked(const Call &call)
{
    if (!call.has("save-patch"))
        return Done{};
    if (call.has("log") || call.has("self")) {
        const QString other = call.has("log") ? u"--log"_s : u"--self"_s;
        return usageError(Tr::tr("%1 and %2 cannot be used together.").arg(u"--save-patch"_s, other));
    }
    const QString target = pathFromUser(call.value("save-patch"));
    if (target.isEmpty())
        return usageError(Tr::tr("%1 is missing.").arg(u"FILE"_s));
    if (target == pathFromUser(call.value("o")) || target == pathFromUser(call.value("save-log")))
        return badInput(Tr::tr("The patch needs a file of its own."), Tr::tr("Choose another file name."));
    const Result<BuildRecord> record = loadBuild(call.argument());
    return record ? saveSourceChanges(record->id, target) : Status(record.error());
}

} // namespace

ExitCode diagnoseCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const QTemporaryDir scratch;
    Result<Report> report = reportOfLog(call, call.argument(), scratch, knowledge);
    if (!report)
        return call.console.fail(report.error());
    Diagnosis &diagnosis = report->diagnosis;
    const std::optional<Machine> &machine = report->machine;
    const QString otherOrigin = machine ? compareWithThisPc(diagnosis, *machine, knowledge) : QString();
    const auto context =
        machine ? std::optional(FixContext{.machine = *machine, .knowledge = knowledge}) : std::nullopt;
    const QStringList notes = readingNotes(diagnosis);
    if (call.console.wantsJson()) {
        Json document = context ? weighedDiagnosisToJson(diagnosis, *context) : diagnosisToJson(diagnosis, knowledge);
        if (const QStringList all = otherOrigin.isEmpty() ? notes : QStringList{otherOrigin} + notes; !all.isEmpty())
            document["notes"] = all;
        call.console.answer(document);
        return Success;
    }
    if (!otherOrigin.isEmpty())
        call.say({otherOrigin, QString()});
    if (diagnosis.causes.isEmpty())
        call.console.say(diagnosis.past.isEmpty() ? Tr::tr("No failure was found")
                                                  : Tr::tr("The last attempt went well."));
    call.say(describeDiagnosis(diagnosis, knowledge, context));
    for (const QString &note : notes)
        call.say({QString(), note});
    return Success;
}

ExitCode explainCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const QString id = call.argument();
    if (id.isEmpty())
        return listCauses(call, knowledge);
    if (knowledge.causeIds().contains(id)) {
        const Diagnosis diagnosis{.causes = {Finding{.id = id}}};
        const CauseText cause = knowledge.describe({id});
        // With no log there is nothing to be sure or unsure of.
        call.say(QStringList{u"%1 [%2]"_s.arg(cause.title, id)} + describeDiagnosis(diagnosis, knowledge).mid(1)
                 + cause.sources);
        Json document = diagnosisToJson(diagnosis, knowledge)["causes"][0];
        document.erase("confidence");
        document.erase("evidence");
        document.erase("subject");
        call.console.answer(document);
        return Success;
    }
    if (const std::optional<FixInfo> fix = knowledge.fix(id)) {
        call.say(describeFix(*fix));
        call.console.answer(
            {{"id", id}, {"title", fix->title}, {"description", fix->description}, {"steps", fix->steps}});
        return Success;
    }
    return call.console.fail(
        badInput(Tr::tr("There is no cause %1.").arg(id), Tr::tr("\"torchwright-cli explain\" lists them.")));
}

ExitCode reportCommand(const Call &call)
{
    const QMap<QString, ReportFormat> formats = reportFormats();
    const QString target = pathFromUser(call.value("o"));
    if (call.has("format") && !formats.contains(call.value("format")))
        return call.console.fail(usageError(Tr::tr("--format needs md, html or json.")));
    if (!target.isEmpty() && call.has("log") && QFileInfo(target) == QFileInfo(pathFromUser(call.value("log"))))
        return call.console.fail(
            badInput(Tr::tr("The report would replace its own log."), Tr::tr("Choose another file name.")));
    const ReportFormat format =
        formats.value(call.has("format") ? call.value("format") : QFileInfo(target).suffix(), ReportFormat::Markdown);

    const Knowledge knowledge = Call::knowledge();
    const QTemporaryDir scratch;
    Result<Report> report = reportToWrite(call, scratch, knowledge);
    if (report)
        report->hiddenWords = call.values("hide");
    const Result<QString> text =
        report ? renderReport(*report,
                              {.format = format, .fullLog = call.has("full-log"), .english = !call.has("language")},
                              knowledge, {Console::cancellation()})
               : report.error();
    if (!text)
        return call.console.fail(text.error());
    if (const Status saved = savePatchIfAsked(call); !saved)
        return call.console.fail(saved.error());
    if (const Status saved = saveLogIfAsked(call, *report, knowledge); !saved)
        return call.console.fail(saved.error());
    if (call.has("log"))
        Console::tellAll(readingNotes(report->diagnosis));
    if (target.isEmpty() || call.value("o") == u"-")
        Console::writeOutput(text->toUtf8());
    else if (const Status written = writeFileAtomically(target, text->toUtf8()); !written)
        return call.console.fail(written.error());
    return Success;
}

} // namespace tw::cli
