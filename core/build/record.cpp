#include "core/build/record.h"

#include "core/machine/problems.h"
#include "core/platform/files.h"

#include <QFileInfo>

namespace tw {
namespace {

QString inPlaceSummary(const BuildRecord &record)
{
    QStringList folders;
    for (const QString &file : record.inPlaceFiles)
        folders << nativePath(QFileInfo(file).path());
    folders.removeDuplicates();
    const QString placed = Tr::tr("The compiled files are in %1. Nothing was installed.").arg(folders.join(u", "_s));
    if (!record.importProblem.isEmpty())
        return placed + u' ' + Tr::tr("They load, but the Python code around them fails: %1").arg(record.importProblem);
    return placed + u' ' + Tr::tr("They load from there; not tested on a GPU.");
}

QString successSummary(const BuildRecord &record)
{
    if (record.installChange.isEmpty()) {
        return record.ready() ? Tr::tr("The wheel is ready. It was not installed or tested.")
                              : Tr::tr("The wheel was made. It was not installed or tested.");
    }
    if (!record.inPlaceFiles.isEmpty())
        return inPlaceSummary(record);
    if (record.proof == BuildRecord::Proof::RanOnGpu)
        return Tr::tr("Installed, and it passed its test on the GPU.");
    return Tr::tr("Installed. It imports; not tested on a GPU.");
}

QString withMissingRequirements(const QString &summary, const BuildRecord &record)
{
    if (record.missingRequirements.isEmpty())
        return summary;
    return summary + u' ' + Tr::tr("It still needs: %1.").arg(record.missingRequirements.join(u", "_s));
}

QString interruptionSummary(const BuildRecord &record)
{
    const QString closed = Tr::tr("Torchwright was closed before the build ended.");
    if (!record.installChange.isEmpty()) {
        return closed + u' '
               + Tr::tr("The new package is still installed, and may be untested. To take it back, undo change %1.")
                     .arg(record.installChange);
    }
    if (record.lastAttempt().stage == Stage::Verify)
        return closed + u' ' + Tr::tr("The new package had not passed its test, so it was taken back.");
    return closed;
}

void reword(QString &text, const Sentence &source)
{
    if (!source.isEmpty())
        text = source.text();
}

} // namespace

QString stageId(Stage stage)
{
    switch (stage) {
    case Stage::Detect:
        return u"detect"_s;
    case Stage::Fix:
        return u"fix"_s;
    case Stage::Plan:
        return u"plan"_s;
    case Stage::FindWheel:
        return u"find-wheel"_s;
    case Stage::Fetch:
        return u"fetch"_s;
    case Stage::Trial:
        return u"trial"_s;
    case Stage::Compile:
        return u"compile"_s;
    case Stage::Install:
        return u"install"_s;
    case Stage::Verify:
        return u"verify"_s;
    case Stage::Done:
        return u"done"_s;
    }
    return {};
}

QString stageLabel(Stage stage)
{
    switch (stage) {
    case Stage::Detect:
        return Tr::tr("Looking at this PC");
    case Stage::Fix:
        return Tr::tr("Applying the fix");
    case Stage::Plan:
        return Tr::tr("Planning");
    case Stage::FindWheel:
        return Tr::tr("Looking for a ready wheel");
    case Stage::Fetch:
        return Tr::tr("Getting the source");
    case Stage::Trial:
        return Tr::tr("Trial compile");
    case Stage::Compile:
        return Tr::tr("Compiling");
    case Stage::Install:
        return Tr::tr("Installing");
    case Stage::Verify:
        return Tr::tr("Testing");
    case Stage::Done:
        return Tr::tr("Done");
    }
    return {};
}

QString outcomeId(BuildRecord::Outcome outcome)
{
    switch (outcome) {
    case BuildRecord::Outcome::Running:
        return u"running"_s;
    case BuildRecord::Outcome::Succeeded:
        return u"succeeded"_s;
    case BuildRecord::Outcome::Failed:
        return u"failed"_s;
    case BuildRecord::Outcome::Blocked:
        return u"blocked"_s;
    case BuildRecord::Outcome::Cancelled:
        return u"cancelled"_s;
    case BuildRecord::Outcome::Interrupted:
        return u"interrupted"_s;
    }
    return {};
}

QString outcomeLabel(BuildRecord::Outcome outcome)
{
    switch (outcome) {
    case BuildRecord::Outcome::Running:
        return Tr::tr("Running");
    case BuildRecord::Outcome::Succeeded:
        return Tr::tr("Succeeded");
    case BuildRecord::Outcome::Failed:
        return Tr::tr("Failed");
    case BuildRecord::Outcome::Blocked:
        return Tr::tr("Blocked");
    case BuildRecord::Outcome::Cancelled:
        return Tr::tr("Cancelled");
    case BuildRecord::Outcome::Interrupted:
        return Tr::tr("Interrupted");
    }
    return {};
}

void BuildRecord::addNote(const Sentence &note)
{
    if (note.isEmpty())
        return;
    notes << note.text();
    noteSources << note;
}

bool BuildRecord::hasPublishedWheel() const
{
    return !wheel.isEmpty() && wheelOrigin != u"built" && wheelOrigin != u"earlier-build";
}

QString BuildRecord::publisher() const
{
    return hasPublishedWheel() && wheelOrigin != givenWheelOrigin ? wheelOrigin : QString();
}

Diagnosis BuildRecord::diagnosis() const
{
    return lastAttempt().diagnosis;
}

QStringList BuildRecord::fixesTried() const
{
    QStringList fixes;
    for (const Attempt &attempt : attempts)
        fixes += attempt.fixes;
    return fixes;
}

QString buildSummary(const BuildRecord &record)
{
    switch (record.outcome) {
    case BuildRecord::Outcome::Running:
        return Tr::tr("The build is running.");
    case BuildRecord::Outcome::Succeeded:
        return withMissingRequirements(successSummary(record), record);
    case BuildRecord::Outcome::Blocked:
        return Tr::tr("This cannot be built on this PC yet. Nothing was compiled.");
    case BuildRecord::Outcome::Interrupted:
        return interruptionSummary(record);
    case BuildRecord::Outcome::Cancelled:
        return Tr::tr("The build was cancelled. Your installed packages are as they were.");
    case BuildRecord::Outcome::Failed:
        break;
    }
    if (const std::optional<Error> error = record.lastAttempt().error)
        return error->text();
    const QString failed = Tr::tr("The build failed. Your installed packages are as they were.");
    return record.lastAttempt().stage == Stage::Verify ? withMissingRequirements(failed, record) : failed;
}

Diagnosis inCurrentLanguage(Diagnosis diagnosis)
{
    for (Finding &finding : diagnosis.causes) {
        for (Evidence &evidence : finding.evidence)
            reword(evidence.text, evidence.source);
    }
    return diagnosis;
}

BuildRecord inCurrentLanguage(BuildRecord record)
{
    record.machine = retranslated(record.machine);
    if (record.noteSources.size() == record.notes.size())
        record.notes = textsOf(record.noteSources);
    for (Attempt &attempt : record.attempts) {
        attempt.diagnosis = inCurrentLanguage(attempt.diagnosis);
        if (std::optional<Error> &error = attempt.error) {
            reword(error->message, error->messageSource);
            reword(error->nextStep, error->nextStepSource);
        }
    }
    return record;
}

} // namespace tw
