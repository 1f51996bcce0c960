#include "core/build/attempt.h"

#include "core/build/plan_record.h"
#include "core/build/review.h"
#include "core/build/source_changes.h"
#include "core/build/wheel_key.h"
#include "core/build/wording.h"
#include "core/build/work_folder.h"
#include "core/journal/journal.h"
#include "core/machine/requirement_probe.h"
#include "core/platform/files.h"
#include "core/source/examine.h"
#include "core/source/project_folder.h"
#include "core/source/source_folder.h"

#include <QDir>

namespace tw {
namespace {

// A trial takes about as long as one file, and shows little that the first file would not. So it only pays before a
// build that is long enough not to feel it.
constexpr int longBuildMinutes = 30;
constexpr int longBuildFiles = 60;

QString englishSummary(const BuildRecord &record)
{
    const EnglishScope english;
    return buildSummary(inCurrentLanguage(record));
}

} // namespace

AttemptRunner::AttemptRunner(const Plan &plan, Options options, BuildRecord &record, BuildLog &log)
    : m_plan(plan), m_options(options), m_record(record), m_log(log),
      m_fetcher(plan, record.machine.git, record.attempts.last().choices.fetchSubmodules, log)
{}

void AttemptRunner::run()
{
    runFrom(Stage::Plan);
    if (!m_nextPlan)
        return;
    recordChangedPlan(m_plan, *m_nextPlan, m_record, m_log);
    AttemptRunner next(*m_nextPlan, m_options, m_record, m_log);
    next.m_sourceIsExamined = true;
    const bool lookedForWheels = acceptsReadyWheel(m_plan, attempt().choices);
    next.runFrom(lookedForWheels ? next.startFromSource() : next.begin());
}

void AttemptRunner::runFrom(Next next)
{
    while (const Stage *current = std::get_if<Stage>(&next)) {
        const Stage stage = attempt().stage = *current;
        m_log.enter(stage);
        if (stage == Stage::Done)
            return end(std::nullopt);
        if (const Status saved = saveBuild(m_record); !saved)
            return end(saved.error());
        if (const std::optional<Error> stopped = m_log.interruption())
            return end(*stopped);
        next = step(stage);
        if (m_nextPlan)
            return;
    }
    end(std::get<Setback>(next));
}

AttemptRunner::Next AttemptRunner::step(Stage stage)
{
    switch (stage) {
    case Stage::FindWheel:
        return findWheel();
    case Stage::Fetch:
        return fetch();
    case Stage::Trial:
        return trial();
    case Stage::Compile:
        return compile();
    case Stage::Install:
        return install();
    case Stage::Verify:
        return verify();
    default:
        return begin();
    }
}

AttemptRunner::Next AttemptRunner::begin()
{
    const bool rerunsCommand = m_options.rerunVerbose && !m_plan.recipe.wheelOnly;
    return acceptsReadyWheel(m_plan, attempt().choices) && !rerunsCommand ? Stage::FindWheel : startFromSource();
}

AttemptRunner::Next AttemptRunner::startFromSource()
{
    if (m_plan.buildable() && m_plan.recipe.wheelOnly) {
        return m_log.interruption().value_or(
            failure(Tr::sentence("This package comes only as a ready wheel, and none could be had."),
                    Sentence::joined(m_record.noteSources)));
    }
    const Prospect prospect = prospectOf(m_plan, attempt().choices);
    if (prospect == Prospect::Compiles || prospect == Prospect::NeedsSource)
        return Stage::Fetch;
    for (const Blocker &blocker : m_plan.blockers) {
        m_log.note(inEnglish(Sentence::joined({sourceOrVerbatim(blocker.detail, blocker.detailSource),
                                               sourceOrVerbatim(blocker.remedy, blocker.remedySource)})));
    }
    attempt().stage = Stage::Plan;
    return diagnoseBlockers(m_plan, m_record.machine);
}

bool AttemptRunner::wouldMakeWheelOf(const BuildRecord &earlier, const QString &revision) const
{
    const auto hasItsKey = [&](const Plan &plan) {
        return wheelKeyOf(plan, revision, earlier.sourceVariables) == earlier.wheelKey;
    };
    if (!earlier.succeeded() || earlier.commit != revision)
        return false;
    if (hasItsKey(m_plan))
        return true;
    // The same revision would show the same things again.
    const std::optional<SourceFindings> findings = earlier.request.resolved.value_or(ResolvedSource()).findings;
    FixContext likeIt{.machine = m_record.machine,
                      .recipe = findings ? withFindings(m_plan.recipe, *findings) : m_plan.recipe,
                      .choices = attempt().choices,
                      .knowledge = m_plan.knowledge};
    // If that build began like this one and failed, this one would need the same fixes.
    if (earlier.attempts.value(0).choices.adjustments == attempt().choices.adjustments) {
        likeIt.choices.adjustments = earlier.lastAttempt().choices.adjustments;
        likeIt.choices.fetchSubmodules = earlier.lastAttempt().choices.fetchSubmodules;
    }
    const Result<Plan> plan = planBuild(likeIt);
    return plan && hasItsKey(*plan);
}

bool AttemptRunner::takeEarlierWheel()
{
    // A source that cannot be reached is reported when it is fetched.
    const QString revision = m_fetcher.revision().valueOr({});
    if (revision.isEmpty())
        return false;
    for (const BuildRecord &earlier : listBuilds().builds) {
        if (!wouldMakeWheelOf(earlier, revision)
            || sha256OfFile(earlier.wheel).valueOrQuietly({}) != earlier.wheelSha256
            || !keepWheel(earlier.wheel, u"earlier-build"_s))
            continue;
        m_record.commit = revision;
        m_record.wheelKey = earlier.wheelKey;
        m_record.sourceVariables = earlier.sourceVariables;
        if (m_record.request.resolved && earlier.request.resolved)
            m_record.request.resolved->findings = earlier.request.resolved->findings;
        tell(Tr::sentence("Used the wheel of your earlier build %1.").arg(earlier.id));
        return true;
    }
    return false;
}

Status AttemptRunner::prepareWorkFolder()
{
    const Choices &choices = attempt().choices;
    const Choices before = m_record.attempts.value(m_record.attempts.size() - 2).choices;
    const bool startOver = (choices.cleanBuild && !before.cleanBuild) || choices.shortFolder != before.shortFolder;
    if (!startOver && isWorkFolder(m_record.workFolder))
        return Done{};
    if (Status removed = removeWorkFolder(m_record.workFolder); !removed)
        return removed;
    const Result<QString> folder = createWorkFolder(choices.shortFolder);
    if (!folder)
        return folder.error();
    m_record.workFolder = *folder;
    return saveBuild(m_record);
}

AttemptRunner::Next AttemptRunner::fetch()
{
    if (const Status prepared = prepareWorkFolder(); !prepared)
        return prepared.error();
    const Result<QString> revision = m_fetcher.fetch(m_record.workFolder);
    if (!revision)
        return revision.error();
    if (const Status kept = keepSourceChanges(m_record.id, m_fetcher.patchOutcome().changes); !kept)
        return kept.error();
    m_record.commit = *revision;
    m_record.sourceVariables = variablesNamedIn(m_plan.knowledge, SourceFetcher::sourceFolder(m_record.workFolder));
    if (m_sourceIsExamined)
        return afterFetch();
    const Result<Plan> plan = planForFetchedSource();
    if (!plan)
        return plan.error();
    if (plan->recipe.findings != m_plan.recipe.findings || planOutline(*plan) != planOutline(m_plan)) {
        m_nextPlan = *plan;
        return Stage::Plan;
    }
    return afterFetch();
}

Result<Plan> AttemptRunner::planForFetchedSource()
{
    QString folder = m_fetcher.packageFolder(m_record.workFolder);
    QString subfolder = m_plan.recipe.findings.value_or(SourceFindings()).subfolder;
    if (m_plan.source.subfolder.isEmpty() && m_plan.source.kind != Source::Kind::Folder) {
        const Result<QString> found = findProjectSubfolder(folder);
        if (!found)
            return found.error();
        subfolder = *found;
        folder += u'/' + subfolder;
    }
    if (!holdsProject(folder)) {
        return badInput(
            Tr::sentence("There is nothing to build in %1: it has no setup.py or pyproject.toml.").arg(m_record.name),
            Tr::sentence("Choose the folder that holds one of them."));
    }
    SourceFindings findings =
        examineSource(m_plan.knowledge, QDir::cleanPath(folder), SourceFetcher::sourceFolder(m_record.workFolder),
                      PatchedCopy::originalsFolder(m_record.workFolder));
    findings.subfolder = subfolder;
    judgeRequirements(m_record.machine.pythons.first(), findings.buildRequires, m_log.task());
    if (m_record.request.resolved)
        m_record.request.resolved->findings = findings;
    return planBuild({.machine = m_record.machine,
                      .recipe = withFindings(m_plan.recipe, findings),
                      .choices = attempt().choices,
                      .knowledge = m_plan.knowledge});
}

AttemptRunner::Next AttemptRunner::afterFetch()
{
    if (takeWheelOfLastAttempt())
        return stageAfterWheel();
    const Recipe &recipe = m_plan.recipe;
    m_expectsKernels = m_plan.cuda && recipe.hasKernels;
    const bool isLong = recipe.minutes >= longBuildMinutes
                        || recipe.findings.value_or(SourceFindings()).compiledFiles >= longBuildFiles;
    const bool wantsTrial = isLong && m_expectsKernels && recipe.needsTorch && attempt().choices.precautions;
    return wantsTrial ? Stage::Trial : Stage::Compile;
}

AttemptRunner::Next AttemptRunner::trial()
{
    if (const StepResult setback = runTrial(m_plan, m_log))
        return *setback;
    return Stage::Compile;
}

void AttemptRunner::end(const std::optional<Setback> &setback)
{
    using Outcome = BuildRecord::Outcome;
    attempt().commands = m_log.commands();
    if (!setback) {
        m_record.outcome = Outcome::Succeeded;
        if (removeWorkFolder(m_record.workFolder))
            m_record.workFolder.clear();
    } else if (setback->error && setback->error->kind == Error::Kind::Cancelled) {
        m_record.outcome = Outcome::Cancelled;
    } else {
        m_record.outcome = attempt().stage == Stage::Plan && !setback->error ? Outcome::Blocked : Outcome::Failed;
        attempt().diagnosis = setback->diagnosis;
        attempt().error = setback->error;
    }
    if (setback && !m_record.installChange.isEmpty()) {
        if (const Result<Change> undone = undoChange(m_record.installChange)) {
            m_record.installChange.clear();
        } else {
            m_record.outcome = Outcome::Failed;
            attempt().error = failure(Tr::sentence("The new package failed its test and is still installed."),
                                      undone.error().sentence());
        }
    }
    m_log.note(englishSummary(m_record));
}

void AttemptRunner::tell(const Sentence &note)
{
    if (note.isEmpty())
        return;
    m_record.addNote(note);
    m_log.note(inEnglish(note));
}

} // namespace tw
