#include "core/build/attempt.h"

#include "core/base/json.h"
#include "core/build/review.h"
#include "core/build/wheel_key.h"
#include "core/build/wording.h"
#include "core/build/work_folder.h"
#include "core/journal/journal.h"
#include "core/knowledge/ids.h"
#include "core/machine/package_name.h"
#include "core/packages/packages.h"
#include "core/packages/wheel_finder.h"
#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/source/source_folder.h"

#include <QFileInfo>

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

AttemptRunner::Next AttemptRunner::findWheel()
{
    if (takeEarlierWheel() || takePublishedWheel())
        return stageAfterWheel();
    return startFromSource();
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

bool AttemptRunner::takePublishedWheel()
{
    // Choosing a package that comes only as a wheel is consent.
    const bool agreed = m_options.askPublishers || m_plan.recipe.wheelOnly;
    if (!agreed || publishersToAsk(m_plan, attempt().choices).isEmpty())
        return false;
    const WheelSearch search = findPublishedWheel(m_plan, m_log.task());
    for (const Sentence &note : search.noteSources)
        tell(note);
    if (!search.wheel)
        return false;
    const PublishedWheel &wheel = *search.wheel;
    const QString file = buildFolder(m_record.id) + u'/' + QFileInfo(wheel.fileName).fileName();
    Status taken =
        downloadFile({.url = wheel.url, .target = file, .sha256 = wheel.sha256, .size = wheel.size}, m_log.task());
    if (taken)
        taken = keepWheel(file, wheel.publisher);
    tell(taken ? Tr::sentence("Used %1, published by %2.").arg(wheel.fileName, wheel.publisher)
               : taken.error().messageSentence());
    return taken.ok();
}

Status AttemptRunner::keepWheel(const QString &file, const QString &origin)
{
    const Result<CompiledPackage> package = inspectWheel(m_plan.python.executable, file, m_log.task());
    if (!package)
        return package.error();
    const QString kept = buildFolder(m_record.id) + u'/' + QFileInfo(file).fileName();
    if (kept != file) {
        if (Status removed = removePath(kept); !removed)
            return removed;
        if (QFile source(file); !source.copy(kept))
            return writeError(kept, source.errorString());
    }
    m_package = *package;
    if (!m_plan.recipe.modules.isEmpty())
        m_package.modules = m_plan.recipe.modules;
    m_package.requirements.removeIf([&](const QString &name) { return m_plan.python.packages.contains(name); });
    for (const QString &requirement : m_plan.missingAtRunTime)
        m_package.requirements.prepend(requirementName(requirement));
    m_record.wheel = kept;
    m_record.wheelOrigin = origin;
    m_record.wheelKey.clear();
    m_record.wheelSha256 = sha256OfFile(kept).valueOr({});
    m_record.distribution = m_package.name;
    m_record.modules = m_package.modules;
    return Done{};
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

/// ninja sees a changed command line, but not flags that reach the compilers through variables.
Status AttemptRunner::dropStaleObjects()
{
    const QString stampFile = m_record.workFolder + u"/toolchain.stamp"_s;
    const QByteArray stamp = (toolchainKey(m_plan) + variablesDigest(m_plan, m_record.sourceVariables)).toLatin1();
    if (const Result<QByteArray> before = readFile(stampFile); before && *before != stamp) {
        if (Status removed = removePath(m_fetcher.packageFolder(m_record.workFolder) + u"/build"_s); !removed)
            return removed;
    }
    return writeFileAtomically(stampFile, stamp);
}

StepResult AttemptRunner::rerunFailedCommand(const QProcessEnvironment &environment)
{
    const Json request = {{"folder", m_fetcher.packageFolder(m_record.workFolder)}, {"ninja", m_plan.python.ninja}};
    m_log.note(inEnglish(Tr::sentence("Running the failed command by itself")));
    const Result<Json> answer = m_log.runScript(m_plan.python.executable, u"rerun"_s, request, environment);
    if (answer && !JsonReader(*answer, {}).boolean("failed"))
        return std::nullopt;
    return setbackOf(m_log);
}

AttemptRunner::Next AttemptRunner::compile()
{
    const QString wheelFolder = m_record.workFolder + u"/wheel"_s;
    for (const Status &prepared : {dropStaleObjects(), removePath(wheelFolder)}) {
        if (!prepared)
            return prepared.error();
    }
    const Result<QProcessEnvironment> environment = compileEnvironment(m_plan, m_record.workFolder, m_log.task());
    if (!environment)
        return environment.error();
    if (const StepResult setback = m_options.rerunVerbose ? rerunFailedCommand(*environment) : std::nullopt)
        return *setback;

    Command pip = wheelCommand(m_plan, m_fetcher.packageFolder(m_record.workFolder), wheelFolder);
    pip.environment = *environment;
    if (pip.workingFolder.isEmpty())
        pip.workingFolder = m_record.workFolder;
    const RunResult result = m_log.run(pip);
    if (result.end == RunResult::End::NotStarted)
        return result.error(pip.program);
    const QStringList wheels = filesIn(wheelFolder, u"*.whl"_s);
    if (!result.succeeded() || wheels.isEmpty()) {
        const Setback setback = setbackOf(m_log);
        return m_options.rerunVerbose && !setback.error ? rerunFailedCommand(*environment).value_or(setback) : setback;
    }
    if (const Status kept = keepWheel(wheels.first(), u"built"_s); !kept)
        return kept.error();
    m_compiled = true;
    if (m_expectsKernels && !m_package.hasKernels)
        return m_log.conclude(cause_id::builtWithoutCuda,
                              inEnglish(Tr::sentence("The wheel was built, but holds no CUDA kernels.")));
    m_record.wheelKey = wheelKeyOf(m_plan, m_record.commit, m_record.sourceVariables);
    return stageAfterWheel();
}

AttemptRunner::Next AttemptRunner::install()
{
    if (m_package.name == u"torch" && m_plan.python.packages.contains(m_package.name)) {
        tell(Tr::sentence("A build never replaces your torch. Install this wheel into a new environment."));
        return Stage::Done;
    }
    const Sentence title = Tr::sentence("Install %1 %2").arg(m_package.name, m_package.version);
    m_log.note(inEnglish(title));
    // Until verify() confirms it, a kill has it rolled back.
    const Result<QString> change = installWheels({.python = m_plan.python,
                                                  .wheels = {m_record.wheel},
                                                  .title = title.text(),
                                                  .group = m_record.request.changeGroup,
                                                  .titleSource = title,
                                                  .provisional = true},
                                                 m_log.task());
    if (!change)
        return change.error();
    m_record.installChange = *change;
    return Stage::Verify;
}

StepResult AttemptRunner::testInstalled()
{
    const QString python = m_plan.python.executable;
    const ImportTest imported = testImport(python, m_package, m_log);
    if (imported.setback)
        return imported.setback;
    const bool onGpu = !m_plan.recipe.smokeTest.isEmpty()
                       && (m_package.usesTorch ? imported.gpuAvailable : !m_record.machine.gpus.isEmpty());
    if (StepResult setback = onGpu ? runSmokeTest(python, m_plan.recipe.smokeTest, m_log) : std::nullopt)
        return setback;
    m_record.proof = onGpu ? BuildRecord::Proof::RanOnGpu : BuildRecord::Proof::Imported;
    return std::nullopt;
}

AttemptRunner::Next AttemptRunner::verify()
{
    const StepResult setback = testInstalled();
    if (!setback) {
        if (const Status confirmed = confirmChange(m_record.installChange); !confirmed)
            return confirmed.error();
        return Stage::Done;
    }
    // A wheel that is built here would fail for these reasons too.
    const QStringList faultsOfThePython{cause_id::runtimeDependencyMissing, cause_id::oldCopyImported};
    const bool wheelAtFault = !setback->error && !faultsOfThePython.contains(setback->diagnosis.causes.first().id);
    if (m_compiled || !wheelAtFault || !undoChange(m_record.installChange))
        return *setback;
    m_record.installChange.clear();
    tell(Tr::sentence("The ready wheel failed its test, so the package is built from source."));
    return startFromSource();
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
