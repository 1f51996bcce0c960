#include "core/build/attempt.h"

#include "core/base/json.h"
#include "core/build/offers.h"
#include "core/build/work_folder.h"
#include "core/journal/journal.h"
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

QString wheelKeyOf(const Plan &plan, const QString &revision)
{
    const Python &python = plan.python;
    return sha256(jsonBytes(
        Json::array({python.abiTag, python.platformTag, python.packages.value(u"torch"_s), python.torch.commit,
                     python.torch.cuda.value_or(QString()), plan.cuda ? plan.cuda->version : QString(),
                     plan.architectures, revision, plan.source.subfolder})));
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
    // Whoever applies a fix or goes without precautions wants to see this build itself.
    const Choices &choices = attempt().choices;
    const bool mustCompile = choices.fromSource || choices.cleanBuild || !choices.precautions
                             || choices.adjustments != Adjustments{} || m_options.rerunVerbose;
    return mustCompile && !m_plan.recipe.wheelOnly ? startFromSource() : Stage::FindWheel;
}

AttemptRunner::Next AttemptRunner::findWheel()
{
    if (takeEarlierWheel() || takePublishedWheel())
        return m_options.install ? Stage::Install : Stage::Done;
    return startFromSource();
}

AttemptRunner::Next AttemptRunner::startFromSource()
{
    if (m_plan.buildable() && m_plan.recipe.wheelOnly) {
        return m_log.interruption().value_or(failure(
            Tr::tr("This package comes only as a ready wheel, and none could be had."), m_record.notes.join(u' ')));
    }
    if (m_plan.buildable() || (!attempt().choices.precautions && !m_plan.recipe.wheelOnly))
        return Stage::Fetch;
    for (const Blocker &blocker : m_plan.blockers)
        m_log.note(blocker.detail + u' ' + blocker.remedy);
    attempt().stage = Stage::Plan;
    return diagnoseBlockers(m_plan, m_record.machine);
}

bool AttemptRunner::takeEarlierWheel()
{
    const QString revision = m_fetcher.revision().valueOr({});
    if (revision.isEmpty())
        return false;
    const QString key = wheelKeyOf(m_plan, revision);
    for (const BuildRecord &earlier : listBuilds().builds) {
        if (!earlier.succeeded() || earlier.wheelKey != key
            || sha256OfFile(earlier.wheel).valueOr({}) != earlier.wheelSha256
            || !keepWheel(earlier.wheel, u"earlier-build"_s))
            continue;
        m_record.commit = revision;
        m_record.wheelKey = key;
        tell(Tr::tr("Used the wheel of your earlier build %1.").arg(earlier.id));
        return true;
    }
    return false;
}

bool AttemptRunner::takePublishedWheel()
{
    // A publisher's wheel is of the publisher's source, not of the user's folder or ref.
    const bool agreed = m_options.askPublishers || m_plan.recipe.wheelOnly;
    if (!agreed || m_record.source != m_plan.recipe.id || !attempt().choices.ref.isEmpty())
        return false;
    const WheelSearch search = findPublishedWheel(m_plan, m_log.task());
    for (const QString &note : search.notes)
        tell(note);
    if (!search.wheel)
        return false;
    const PublishedWheel &wheel = *search.wheel;
    const QString file = buildFolder(m_record.id) + u'/' + QFileInfo(wheel.fileName).fileName();
    Status taken = downloadFile({wheel.url, file, wheel.sha256, wheel.size}, m_log.task());
    if (taken)
        taken = keepWheel(file, wheel.publisher);
    tell(taken ? Tr::tr("Used %1, published by %2.").arg(wheel.fileName, wheel.publisher) : taken.error().message);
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
    const SourceSurvey survey = surveySource(m_fetcher.packageFolder(m_record.workFolder));
    if (!survey.buildable) {
        return badInput(
            Tr::tr("There is nothing to build in %1: it has no setup.py or pyproject.toml.").arg(m_record.name),
            Tr::tr("Choose the folder that holds one of them."));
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
    const QByteArray stamp = toolchainKey(m_plan).toLatin1();
    if (const Result<QByteArray> before = readFile(stampFile); before && *before != stamp) {
        if (Status removed = removePath(m_fetcher.packageFolder(m_record.workFolder) + u"/build"_s); !removed)
            return removed;
    }
    return writeFileAtomically(stampFile, stamp);
}

StepResult AttemptRunner::rerunFailedCommand(const QProcessEnvironment &environment)
{
    const Json request = {{"folder", m_fetcher.packageFolder(m_record.workFolder)}, {"ninja", m_plan.python.ninja}};
    m_log.note(Tr::tr("Running the failed command by itself"));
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
        return m_log.conclude(u"built-without-cuda"_s, Tr::tr("The wheel was built, but holds no CUDA kernels."));
    m_record.wheelKey = wheelKeyOf(m_plan, m_record.commit);
    return m_options.install ? Stage::Install : Stage::Done;
}

AttemptRunner::Next AttemptRunner::install()
{
    if (m_package.name == u"torch" && m_plan.python.packages.contains(m_package.name)) {
        tell(Tr::tr("A build never replaces your torch. Install this wheel into a new environment."));
        return Stage::Done;
    }
    WheelInstall wheels{m_plan.python, {m_record.wheel}};
    wheels.title = Tr::tr("Install %1 %2").arg(m_package.name, m_package.version);
    m_log.note(wheels.title);
    const Result<QString> change = installWheels(wheels, m_log.task());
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
    if (!setback)
        return Stage::Done;
    const bool wheelAtFault = !setback->error && setback->diagnosis.causes.first().id != u"runtime-dependency-missing";
    if (m_compiled || !wheelAtFault || !undoChange(m_record.installChange))
        return *setback;
    m_record.installChange.clear();
    tell(Tr::tr("The ready wheel failed its test, so the package is built from source."));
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
            attempt().error =
                failure(Tr::tr("The new package failed its test and is still installed."), undone.error().text());
        }
    }
    m_log.note(buildSummary(m_record));
}

void AttemptRunner::tell(const QString &note)
{
    m_record.notes << note;
    m_log.note(note);
}

} // namespace tw
