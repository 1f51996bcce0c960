#include "core/build/builder.h"

#include "core/build/attempt.h"
#include "core/build/offers.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"

#include <QFileInfo>

namespace tw {
namespace {

Attempt attemptFor(const Plan &plan, Attempt attempt)
{
    if (plan.cuda) {
        attempt.cuda = plan.cuda->version;
        attempt.cudaFolder = plan.cuda->path;
    }
    if (plan.msvc)
        attempt.msvc = plan.msvc->toolset;
    attempt.compiler = plan.compilerLabel();
    attempt.ref = plan.source.ref;
    attempt.architectures = plan.architectures;
    attempt.jobs = plan.jobs;
    for (const Precaution &precaution : plan.precautions)
        attempt.precautions << precaution.id;
    attempt.environment = plan.environment.set;
    return attempt;
}

void describeAttempt(const Plan &plan, const Attempt &attempt, BuildLog &log)
{
    log.note(u"Torchwright " TORCHWRIGHT_VERSION ", Python %1, torch %2, CUDA %3, %4"_s.arg(
        plan.python.version, plan.python.packages.value(u"torch"_s, u"-"_s), plan.cuda ? attempt.cuda : u"-"_s,
        attempt.compiler));
    for (const auto &[name, value] : attempt.environment.asKeyValueRange())
        log.note(name + u'=' + value);
    for (const QString &note : plan.notes)
        log.note(note);
}

/// The loop around the attempts: detect, fix, plan, try, and again while --auto-fix has something to offer.
class BuildLoop
{
public:
    BuildLoop(const BuildRequest &request, const Knowledge &knowledge, const BuildObserver &observer)
        : m_request(request), m_knowledge(knowledge), m_observer(observer)
    {
        m_next.choices = request.choices;
    }

    Result<BuildRecord> run()
    {
        m_clock.start();
        if (const Status opened = open(); !opened)
            return opened.error();
        for (const QString &id : m_request.fixes) {
            if (const Status applied = applyNamedFix(id); !applied)
                return applied.error();
        }
        if (const Status tried = tryOnce(); !tried)
            return tried.error();
        while (const std::optional<FixInfo> fix = nextAutomaticFix()) {
            if (!apply(*fix) || !tryOnce())
                break;
        }
        return m_record;
    }

private:
    Task task(Stage stage) const
    {
        Task task{m_observer.cancellation, [this, stage](const Progress &progress) {
                      if (m_observer.onProgress)
                          m_observer.onProgress({stage, progress.activity, progress.done, progress.total});
                  }};
        task.report(stageLabel(stage));
        return task;
    }

    Status open()
    {
        const Result<Recipe> recipe = resolveRecipe(loadRecipes(), m_request.source);
        if (!recipe)
            return recipe.error();
        m_recipe = *recipe;
        if (m_request.python.isEmpty())
            return badInput(Tr::tr("No Python is chosen."),
                            Tr::tr("Choose the python.exe that runs your application."));
        if (m_request.continues.isEmpty())
            startRecord();
        else if (Status resumed = resumeRecord(); !resumed)
            return resumed;
        return detect(m_request.python);
    }

    void startRecord()
    {
        const bool isPath =
            m_recipe.source.kind == Source::Kind::Folder || m_recipe.source.kind == Source::Kind::Archive;
        const QString path = pathFromUser(m_request.source);
        m_record.id = newRecordId();
        m_record.source = isPath && QFileInfo::exists(path) ? path
                          : isPath                          ? m_recipe.source.location
                                                            : m_request.source.trimmed();
        m_record.recipe = m_recipe.id;
        m_record.name = m_recipe.name;
        m_record.issuesUrl = m_recipe.issuesUrl;
        m_record.started = QDateTime::currentDateTimeUtc();
    }

    Status resumeRecord()
    {
        const Result<BuildRecord> record = loadBuild(m_request.continues);
        if (!record)
            return record.error();
        m_claim = claimBuild(record->id);
        if (!m_claim)
            return failure(Tr::tr("That build is still running."), Tr::tr("Wait for it, or cancel it first."));
        m_record = *record;
        return Done{};
    }

    Status detect(const QString &python)
    {
        DetectRequest request = detectRequestFor(python, loadSettings().valueOr({}), m_next.choices);
        // The build imports torch within seconds anyway, and its failure is then diagnosed from the log.
        request.trustTorchFiles = true;
        const Result<Machine> machine = detectMachine(request, task(Stage::Detect));
        if (!machine)
            return machine.error();
        m_record.machine = *machine;
        return Done{};
    }

    FixContext context() const { return {m_record.machine, m_recipe, m_next.choices, failedChoices(m_record)}; }

    Status applyNamedFix(const QString &id)
    {
        const Result<FixInfo> fix = resolveFix(id, m_record.diagnosis(), context(), m_knowledge);
        if (!fix)
            return fix.error();
        return apply(*fix);
    }

    Status apply(const FixInfo &fix)
    {
        const Result<FixPreview> preview = previewFix(fix, context());
        if (!preview)
            return preview.error();
        m_next.fixes << fix.id;
        if (m_observer.onFix)
            m_observer.onFix(fix, *preview);
        if (preview->alreadyApplied)
            return Done{};
        const Result<FixOutcome> outcome = applyFix(fix, context(), task(Stage::Fix));
        if (!outcome)
            return outcome.error();
        m_next.choices = outcome->choices;
        m_rerunVerbose = m_rerunVerbose || outcome->rerunVerbose;
        if (!outcome->changeId.isEmpty())
            m_next.changes << outcome->changeId;
        if (fix.scope != FixInfo::Scope::Disk)
            return Done{};
        m_fixNotes << outcome->message;
        return detect(outcome->python.isEmpty() ? m_record.machine.pythons.first().executable : outcome->python);
    }

    std::optional<FixInfo> nextAutomaticFix() const
    {
        if (!m_request.autoFix || m_observer.cancellation.isCancelled())
            return std::nullopt;
        const Diagnosis diagnosis = m_record.diagnosis();
        for (const Finding &finding : diagnosis.causes) {
            for (const FixOffer &offer :
                 offerFixes(finding, diagnosis.facts, context(), m_knowledge, m_record.fixesTried())) {
                if (offer.preview && !offer.tried && offer.fix.automatic && offer.fix.scope == FixInfo::Scope::Build)
                    return offer.fix;
            }
        }
        return std::nullopt;
    }

    Status beginAttempt(const Plan &plan, BuildLog &log)
    {
        Attempt attempt = attemptFor(plan, m_next);
        attempt.log =
            u"%1/attempt-%2.log"_s.arg(buildFolder(m_record.id), QString::number(m_record.attempts.size() + 1));
        if (Status made = makeFolder(buildFolder(m_record.id)); !made)
            return made;
        if (!m_claim)
            m_claim = claimBuild(m_record.id);
        if (Status opened = log.open(attempt.log); !opened)
            return opened;
        m_record.attempts << attempt;
        m_record.outcome = BuildRecord::Outcome::Running;
        m_record.proof = BuildRecord::Proof::None;
        m_record.notes = std::exchange(m_fixNotes, {}) + plan.notes;
        m_record.notes.removeAll(QString());
        m_record.wheel.clear();
        m_record.installChange.clear();
        m_next = {{}, {}, attempt.choices};
        if (m_observer.onAttempt)
            m_observer.onAttempt(m_record);
        describeAttempt(plan, attempt, log);
        return Done{};
    }

    Status tryOnce()
    {
        const Result<Plan> plan =
            makePlan(m_record.machine, m_recipe, withCallersArchitectures(m_next.choices, m_record.machine));
        if (!plan)
            return plan.error();
        BuildLog log(m_knowledge, planFacts(*plan, m_record.machine), m_observer);
        if (Status begun = beginAttempt(*plan, log); !begun)
            return begun;
        const AttemptRunner::Options options{m_request.install, m_request.askPublishers,
                                             std::exchange(m_rerunVerbose, false)};
        AttemptRunner(*plan, options, m_record, log).run();
        m_record.seconds += m_clock.restart() / 1000;
        if (const Status saved = saveBuild(m_record); !saved && !m_record.attempts.last().error)
            m_record.notes << saved.error().text();
        return Done{};
    }

    const BuildRequest &m_request;
    const Knowledge &m_knowledge;
    const BuildObserver &m_observer;
    Recipe m_recipe;
    BuildRecord m_record;
    std::unique_ptr<QLockFile> m_claim;
    Attempt m_next; ///< The choices and fixes of the attempt to come.
    QStringList m_fixNotes;
    bool m_rerunVerbose = false;
    QElapsedTimer m_clock;
    KeepAwake m_keepAwake;
};

} // namespace

Result<BuildRecord> runBuild(const BuildRequest &request, const Knowledge &knowledge, const BuildObserver &observer)
{
    return BuildLoop(request, knowledge, observer).run();
}

DetectRequest detectRequestFor(const QString &python, const Settings &settings, const Choices &choices)
{
    DetectRequest request{python, settings.cudaFolders, settings.msvcFolders};
    if (const QString folder = pathFromUser(choices.cuda); QFileInfo(folder).isDir())
        request.cudaFolders << folder;
    if (const QString folder = pathFromUser(choices.msvc); QFileInfo(folder).isDir())
        request.msvcFolders << folder;
    return request;
}

Result<Machine> detectFor(const QString &python, const Choices &choices, const Task &task)
{
    return detectMachine(detectRequestFor(python, loadSettings().valueOr({}), choices), task);
}

Choices withCallersArchitectures(Choices choices, const Machine &machine)
{
    if (choices.architectures.isEmpty() && machine.gpus.isEmpty())
        choices.architectures = parseArchitectures(qEnvironmentVariable("TORCH_CUDA_ARCH_LIST")).valueOr({});
    return choices;
}

BuildRequest retryRequest(const BuildRecord &record, const QString &fix)
{
    BuildRequest request;
    request.source = record.source;
    request.python = record.machine.pythons.value(0).executable;
    request.choices = record.lastAttempt().choices;
    request.continues = record.id;
    if (!fix.isEmpty())
        request.fixes << fix;
    return request;
}

BuildRequest rebuildRequest(const BuildRecord &record)
{
    BuildRequest request = retryRequest(record, {});
    request.continues.clear();
    // The tools and architectures were chosen for the machine as it was.
    Choices choices;
    choices.ref = request.choices.ref;
    choices.fetchSubmodules = request.choices.fetchSubmodules;
    choices.shortFolder = request.choices.shortFolder;
    choices.adjustments = request.choices.adjustments;
    request.choices = choices;
    request.autoFix = true;
    return request;
}

} // namespace tw
