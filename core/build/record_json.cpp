#include "core/build/record_json.h"

#include "core/base/json.h"
#include "core/build/wording.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/machine/machine_json.h"
#include "core/machine/problems.h"

#include <QFileInfo>

namespace tw {
namespace {

QString proofId(BuildRecord::Proof proof)
{
    switch (proof) {
    case BuildRecord::Proof::None:
        return u"none"_s;
    case BuildRecord::Proof::Imported:
        return u"imported"_s;
    case BuildRecord::Proof::RanOnGpu:
        return u"ran-on-gpu"_s;
    }
    return {};
}

QString errorKindId(Error::Kind kind)
{
    switch (kind) {
    case Error::Kind::BadInput:
        return u"bad-input"_s;
    case Error::Kind::Failed:
        return u"failed"_s;
    case Error::Kind::Cancelled:
        return u"cancelled"_s;
    }
    return {};
}

template<typename Enum>
Enum readEnum(const JsonReader &reader, const char *key, QString (*idOf)(Enum), Enum last)
{
    for (int value = 0; value <= int(last); ++value) {
        if (idOf(Enum(value)) == reader.string(key))
            return Enum(value);
    }
    reader.reject(key, Tr::sentence("is not known"));
    return last;
}

/// Logs and wheels are found by name in the build's folder, so the data folder can be moved.
QString fileOfBuild(const QString &id, const QString &storedPath)
{
    return storedPath.isEmpty() ? storedPath : buildFolder(id) + u'/' + QFileInfo(storedPath).fileName();
}

Json attemptToJson(const Attempt &attempt)
{
    Json json = {{"fixes", attempt.fixes},
                 {"changes", attempt.changes},
                 {"choices", choicesToJson(attempt.choices)},
                 {"cuda", attempt.cuda},
                 {"cudaFolder", attempt.cudaFolder},
                 {"compiler", attempt.compiler},
                 {"msvc", attempt.msvc},
                 {"ref", attempt.ref},
                 {"architectures", attempt.architectures},
                 {"jobs", attempt.jobs},
                 {"precautions", attempt.precautions},
                 {"environment", attempt.environment},
                 {"commands", attempt.commands},
                 {"log", attempt.log},
                 {"stage", stageId(attempt.stage)},
                 {"diagnosis", diagnosisToJson(attempt.diagnosis)}};
    if (attempt.error) {
        json["error"] = {{"kind", errorKindId(attempt.error->kind)},
                         {"message", attempt.error->message},
                         {"nextStep", attempt.error->nextStep}};
    }
    return json;
}

/// diagnosisToJson(), with each cause's preferred fix, and with Torchwright's own evidence as "sentence" for "text".
Json storedDiagnosis(const Diagnosis &diagnosis)
{
    Json json = diagnosisToJson(diagnosis);
    auto storedCause = json["causes"].begin();
    for (const Finding &finding : diagnosis.causes) {
        Json &cause = *storedCause++;
        cause["preferredFix"] = finding.preferredFix;
        auto storedEvidence = cause["evidence"].begin();
        for (const Evidence &evidence : finding.evidence) {
            Json &stored = *storedEvidence++;
            if (evidence.source.isEmpty())
                continue;
            stored.erase("text");
            stored["sentence"] = evidence.source.toJson();
        }
    }
    return json;
}

Json storedAttempt(const Attempt &attempt)
{
    Json json = attemptToJson(attempt);
    json["diagnosis"] = storedDiagnosis(attempt.diagnosis);
    json["appliedFixes"] = jsonArray(attempt.appliedFixes, agreedFixToJson);
    if (attempt.error) {
        json["error"]["message"] = attempt.error->messageSentence().toJson();
        json["error"]["nextStep"] = attempt.error->nextStepSentence().toJson();
    }
    return json;
}

/// Version 1 has plain texts here, which stay in the language that they were written in.
Sentence readSentence(const JsonReader &reader, const char *key)
{
    return reader.has(key) ? Sentence::fromJson(reader.json().at(key)) : Sentence();
}

Diagnosis readStoredDiagnosis(const JsonReader &reader)
{
    Diagnosis diagnosis = readDiagnosis(reader);
    const QList<JsonReader> causes = reader.objects("causes");
    for (qsizetype i = 0; i < diagnosis.causes.size(); ++i) {
        Finding &finding = diagnosis.causes[i];
        // Version 1 kept it among the values.
        finding.preferredFix = causes[i].string("preferredFix", finding.values.take(u"preferredFix"_s));
        const QList<JsonReader> evidence = causes[i].objects("evidence");
        for (qsizetype k = 0; k < finding.evidence.size(); ++k)
            finding.evidence[k].source = readSentence(evidence[k], "sentence");
    }
    return inCurrentLanguage(diagnosis);
}

Error readStoredError(const JsonReader &reader)
{
    Error error = failure(readSentence(reader, "message"), readSentence(reader, "nextStep"));
    error.kind = readEnum(reader, "kind", errorKindId, Error::Kind::Cancelled);
    return error;
}

Attempt readAttempt(const JsonReader &reader, const QString &id)
{
    Attempt attempt;
    attempt.fixes = reader.strings("fixes");
    attempt.changes = reader.strings("changes");
    attempt.choices = readChoices(reader.object("choices"));
    attempt.cuda = reader.string("cuda");
    attempt.cudaFolder = reader.string("cudaFolder");
    attempt.compiler = reader.string("compiler");
    attempt.msvc = reader.string("msvc");
    attempt.ref = reader.string("ref");
    attempt.architectures = reader.strings("architectures");
    attempt.jobs = int(reader.integer("jobs"));
    attempt.precautions = reader.strings("precautions");
    attempt.environment = reader.stringMap("environment");
    attempt.commands = reader.strings("commands");
    attempt.log = fileOfBuild(id, reader.string("log"));
    attempt.stage = readEnum(reader, "stage", stageId, Stage::Done);
    attempt.diagnosis = readStoredDiagnosis(reader.object("diagnosis"));
    if (reader.has("error"))
        attempt.error = readStoredError(reader.object("error"));
    for (const JsonReader &fix : reader.objects("appliedFixes"))
        attempt.appliedFixes << readAgreedFix(fix);
    return attempt;
}

void readNotes(const JsonReader &reader, BuildRecord &record)
{
    if (!reader.has("notes"))
        return;
    const Json &notes = reader.json().at("notes");
    if (!notes.is_array()) {
        reader.reject("notes", Tr::sentence("is not known"));
        return;
    }
    for (const Json &note : notes)
        record.addNote(Sentence::fromJson(note));
}

/// Version 1 kept no request, so the consents are told from what the build did.
BuildRequest requestOfFirstVersion(const BuildRecord &record)
{
    // A build never installs torch over another, whatever was asked.
    const bool onlyBuilt = record.succeeded() && record.installChange.isEmpty() && record.distribution != u"torch";
    return {.source = record.source,
            .python = record.machine.pythons.value(0).executable,
            .choices = record.attempts.value(0).choices,
            .install = !onlyBuilt,
            .askPublishers = record.hasPublishedWheel()};
}

} // namespace

Json buildToJson(const BuildRecord &record)
{
    return {{"id", record.id},
            {"source", record.source},
            {"recipe", record.recipe},
            {"name", record.name},
            {"issuesUrl", record.issuesUrl},
            {"started", record.started.toUTC().toString(Qt::ISODate)},
            {"seconds", record.seconds},
            {"outcome", outcomeId(record.outcome)},
            {"proof", proofId(record.proof)},
            {"commit", record.commit},
            {"wheel", record.wheel},
            {"wheelOrigin", record.wheelOrigin},
            {"wheelKey", record.wheelKey},
            {"wheelSha256", record.wheelSha256},
            {"distribution", record.distribution},
            {"modules", record.modules},
            {"ready", record.ready()},
            {"missingRequirements", record.missingRequirements},
            {"inPlaceFiles", record.inPlaceFiles},
            {"importProblem", record.importProblem},
            {"installChange", record.installChange},
            {"workFolder", record.workFolder},
            {"notes", record.notes},
            {"attempts", jsonArray(record.attempts, attemptToJson)},
            {"machine", machineToJson(record.machine)}};
}

Json storedBuild(const BuildRecord &record)
{
    Json json = buildToJson(record);
    json["attempts"] = jsonArray(record.attempts, storedAttempt);
    json["notes"] = Json::array();
    for (qsizetype i = 0; i < record.notes.size(); ++i)
        json["notes"].push_back(sourceOrVerbatim(record.notes[i], record.noteSources.value(i)).toJson());
    json["request"] = requestToJson(record.request);
    json["sourceVariables"] = record.sourceVariables;
    // Its problems are read back through Machine::problemSources.
    const EnglishScope english;
    json["machine"] = machineToJson(retranslated(record.machine));
    return json;
}

Result<BuildRecord> readStoredBuild(const Json &json, const QString &id, const QString &origin)
{
    const JsonReader reader(json, origin);
    const Result<Machine> machine = machineFromJson(reader.object("machine").json(), origin);
    if (!machine)
        return machine.error();
    BuildRecord record;
    record.id = id;
    record.source = reader.requiredString("source");
    record.recipe = reader.string("recipe");
    record.name = reader.string("name");
    record.issuesUrl = reader.string("issuesUrl");
    record.started = QDateTime::fromString(reader.string("started"), Qt::ISODate);
    record.seconds = reader.integer("seconds");
    record.machine = *machine;
    for (const JsonReader &attempt : reader.objects("attempts"))
        record.attempts << readAttempt(attempt, id);
    if (record.attempts.isEmpty() || record.machine.pythons.isEmpty())
        reader.reject(record.attempts.isEmpty() ? "attempts" : "machine.pythons", Tr::sentence("is missing"));
    record.outcome = readEnum(reader, "outcome", outcomeId, BuildRecord::Outcome::Interrupted);
    record.proof = readEnum(reader, "proof", proofId, BuildRecord::Proof::RanOnGpu);
    record.commit = reader.string("commit");
    record.wheel = fileOfBuild(id, reader.string("wheel"));
    record.wheelOrigin = reader.string("wheelOrigin");
    record.wheelKey = reader.string("wheelKey");
    record.wheelSha256 = reader.string("wheelSha256");
    record.distribution = reader.string("distribution");
    record.modules = reader.strings("modules");
    record.installChange = reader.string("installChange");
    record.workFolder = reader.string("workFolder");
    readNotes(reader, record);
    record.request = reader.has("request") ? readRequest(reader.object("request")) : requestOfFirstVersion(record);
    record.sourceVariables = reader.strings("sourceVariables");
    record.missingRequirements = reader.strings("missingRequirements");
    record.inPlaceFiles = reader.strings("inPlaceFiles");
    record.importProblem = reader.string("importProblem");
    return reader.finish(record);
}

} // namespace tw
