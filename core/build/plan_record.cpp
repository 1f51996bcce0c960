#include "core/build/plan_record.h"

#include "core/build/wording.h"

namespace tw {
namespace {

void logWhatIsNew(const Plan &before, const Plan &plan, BuildLog &log)
{
    for (const auto &[name, value] : plan.environment.set.asKeyValueRange()) {
        if (before.environment.set.value(name) != value)
            log.note(name + u'=' + value);
    }
    for (const Sentence &note : plan.noteSources) {
        if (!before.noteSources.contains(note))
            log.note(inEnglish(note));
    }
}

} // namespace

void recordPlan(const Plan &plan, BuildRecord &record)
{
    Attempt &attempt = record.attempts.last();
    const CudaToolkit toolkit = plan.cuda.value_or(CudaToolkit());
    attempt.cuda = toolkit.version;
    attempt.cudaFolder = toolkit.path;
    attempt.msvc = plan.msvc.value_or(MsvcToolset()).toolset;
    attempt.compiler = plan.compilerLabel();
    attempt.ref = plan.source.ref;
    attempt.architectures = plan.architectures;
    attempt.jobs = plan.jobs;
    attempt.precautions.clear();
    for (const Precaution &precaution : plan.precautions)
        attempt.precautions << precaution.id;
    attempt.precautions.removeDuplicates();
    attempt.environment = plan.environment.set;
    for (const Sentence &note : plan.noteSources)
        record.addNote(note);
}

void logPlan(const Plan &plan, BuildLog &log)
{
    log.note(u"Torchwright " TORCHWRIGHT_VERSION ", Python %1, torch %2, CUDA %3, %4"_s.arg(
        plan.python.version, plan.python.packages.value(u"torch"_s, u"-"_s), plan.cuda ? plan.cuda->version : u"-"_s,
        plan.compilerLabel()));
    logWhatIsNew({}, plan, log);
}

void recordChangedPlan(const Plan &before, const Plan &plan, BuildRecord &record, BuildLog &log)
{
    const QList<Sentence> notes = std::exchange(record.noteSources, {});
    record.notes.clear();
    for (const Sentence &note : notes) {
        if (!before.noteSources.contains(note))
            record.addNote(note);
    }
    recordPlan(plan, record);
    logWhatIsNew(before, plan, log);
}

} // namespace tw
