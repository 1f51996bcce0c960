#include "core/build/record.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/machine/machine_json.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDir>

namespace tw {
namespace {

constexpr StoredFormat buildFormat{"torchwright-build", 1};

QString recordPath(const QString &id)
{
    return buildFolder(id) + u"/build.json"_s;
}

QString proofId(BuildRecord::Proof proof)
{
    return QStringList{u"none"_s, u"imported"_s, u"ran-on-gpu"_s}.value(int(proof));
}

QString errorKindId(Error::Kind kind)
{
    return QStringList{u"bad-input"_s, u"failed"_s, u"cancelled"_s}.value(int(kind));
}

template<typename Enum>
Enum readEnum(const JsonReader &reader, const char *key, QString (*idOf)(Enum), Enum last)
{
    for (int value = 0; value <= int(last); ++value) {
        if (idOf(Enum(value)) == reader.string(key))
            return Enum(value);
    }
    reader.reject(key, Tr::tr("is not known"));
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
    attempt.diagnosis = readDiagnosis(reader.object("diagnosis"));
    if (reader.has("error")) {
        const JsonReader error = reader.object("error");
        attempt.error = Error{readEnum(error, "kind", errorKindId, Error::Kind::Cancelled), error.string("message"),
                              error.string("nextStep")};
    }
    return attempt;
}

Result<BuildRecord> readRecord(const QString &id)
{
    const Result<Json> json = loadStored(recordPath(id), buildFormat);
    if (!json)
        return json.error();
    const QString origin = nativePath(recordPath(id));
    const JsonReader reader(*json, origin);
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
        reader.reject(record.attempts.isEmpty() ? "attempts" : "machine.pythons", Tr::tr("is missing"));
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
    record.notes = reader.strings("notes");
    return reader.finish(record);
}

} // namespace

QString buildFolder(const QString &id)
{
    return dataPath(u"builds/"_s + id);
}

std::unique_ptr<QLockFile> claimBuild(const QString &id)
{
    auto lock = std::make_unique<QLockFile>(buildFolder(id) + u"/running.lock"_s);
    // A build may take hours: only a lock whose process has gone is stale.
    lock->setStaleLockTime(0);
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError)
        return nullptr;
    return lock;
}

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
            {"installChange", record.installChange},
            {"workFolder", record.workFolder},
            {"notes", record.notes},
            {"attempts", jsonArray(record.attempts, attemptToJson)},
            {"machine", machineToJson(record.machine)}};
}

Status saveBuild(const BuildRecord &record)
{
    return saveStored(recordPath(record.id), buildFormat, buildToJson(record));
}

Result<BuildRecord> loadBuild(const QString &id)
{
    if (id.isEmpty()) {
        const BuildHistory history = listBuilds();
        if (history.builds.isEmpty())
            return badInput(Tr::tr("There is no build yet."), Tr::tr("Build a package first, or choose a log."));
        return history.builds.first();
    }
    if (!isRecordId(id) || !QFileInfo::exists(recordPath(id)))
        return badInput(Tr::tr("There is no build %1.").arg(id), Tr::tr("The history lists the builds."));
    Result<BuildRecord> record = readRecord(id);
    if (!record || record->outcome != BuildRecord::Outcome::Running)
        return record;
    if (const auto claim = claimBuild(id)) {
        // It may have ended between the read and the claim.
        record = readRecord(id);
        if (record && record->outcome == BuildRecord::Outcome::Running)
            record->outcome = BuildRecord::Outcome::Interrupted;
    }
    return record;
}

BuildHistory listBuilds()
{
    BuildHistory history;
    for (const QString &folder : foldersIn(dataPath(u"builds"_s))) {
        const QString id = QFileInfo(folder).fileName();
        if (!QFileInfo::exists(recordPath(id)))
            continue;
        if (const Result<BuildRecord> record = loadBuild(id))
            history.builds.prepend(*record);
        else
            history.problems << record.error().text();
    }
    return history;
}

} // namespace tw
