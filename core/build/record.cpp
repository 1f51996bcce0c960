#include "core/build/record.h"

#include "core/machine/problems.h"

namespace tw {
namespace {

QString successSummary(const BuildRecord &record)
{
    if (record.installChange.isEmpty())
        return Tr::tr("The wheel is ready. It was not installed or tested.");
    if (record.proof == BuildRecord::Proof::RanOnGpu)
        return Tr::tr("Installed, and it passed its test on the GPU.");
    return Tr::tr("Installed. It imports; not tested on a GPU.");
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
    static const QStringList ids = u"detect fix plan find-wheel fetch trial compile install verify done"_s.split(u' ');
    return ids.value(int(stage));
}

QString stageLabel(Stage stage)
{
    const QStringList labels{Tr::tr("Looking at this PC"),
                             Tr::tr("Applying the fix"),
                             Tr::tr("Planning"),
                             Tr::tr("Looking for a ready wheel"),
                             Tr::tr("Getting the source"),
                             Tr::tr("Trial compile"),
                             Tr::tr("Compiling"),
                             Tr::tr("Installing"),
                             Tr::tr("Testing"),
                             Tr::tr("Done")};
    return labels.value(int(stage));
}

QString outcomeId(BuildRecord::Outcome outcome)
{
    static const QStringList ids = u"running succeeded failed blocked cancelled interrupted"_s.split(u' ');
    return ids.value(int(outcome));
}

QString outcomeLabel(BuildRecord::Outcome outcome)
{
    const QStringList labels{Tr::tr("Running"), Tr::tr("Succeeded"), Tr::tr("Failed"),
                             Tr::tr("Blocked"), Tr::tr("Cancelled"), Tr::tr("Interrupted")};
    return labels.value(int(outcome));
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
        return successSummary(record);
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
    return Tr::tr("The build failed. Your installed packages are as they were.");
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
