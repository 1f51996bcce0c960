#include "core/build/attempt.h"

#include "core/build/review.h"
#include "core/build/wheel_key.h"
#include "core/build/wording.h"
#include "core/build/work_folder.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/source/source_folder.h"

namespace tw {
namespace {

// A trial takes about as long as one file, so it only pays before a longer build.
constexpr int longBuildMinutes = 5;
constexpr int longBuildFiles = 8;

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
    Next next = Stage::Plan;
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
    if (prospectOf(m_plan, attempt().choices) == Prospect::Compiles)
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
    // If that build began like this one and failed, this one would need the same fixes.
    if (earlier.attempts.size() < 2 || earlier.attempts.first().choices.adjustments != attempt().choices.adjustments)
        return false;
    FixContext withItsFixes{.machine = m_record.machine,
                            .recipe = m_plan.recipe,
                            .choices = attempt().choices,
                            .knowledge = m_plan.knowledge};
    withItsFixes.choices.adjustments = earlier.lastAttempt().choices.adjustments;
    withItsFixes.choices.fetchSubmodules = earlier.lastAttempt().choices.fetchSubmodules;
    const Result<Plan> plan = planBuild(withItsFixes);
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
    m_record.commit = *revision;
    m_record.sourceVariables = variablesNamedIn(m_plan.knowledge, SourceFetcher::sourceFolder(m_record.workFolder));
    const SourceSurvey survey = surveySource(m_fetcher.packageFolder(m_record.workFolder));
    if (!survey.buildable) {
        return badInput(
            Tr::sentence("There is nothing to build in %1: it has no setup.py or pyproject.toml.").arg(m_record.name),
            Tr::sentence("Choose the folder that holds one of them."));
    }
    m_expectsKernels =
        m_plan.cuda && (m_plan.recipe.id == genericRecipe().id ? survey.hasKernels : m_plan.recipe.hasKernels);
    const bool isLong = m_plan.recipe.minutes >= longBuildMinutes || survey.compiledFiles >= longBuildFiles;
    const bool wantsTrial = isLong && m_expectsKernels && m_plan.recipe.needsTorch && attempt().choices.precautions;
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
    m_record.addNote(note);
    m_log.note(inEnglish(note));
}

} // namespace tw
