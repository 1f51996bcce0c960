#include "core/build/builder.h"

#include "core/build/attempt.h"
#include "core/build/offers.h"
#include "core/build/plan_record.h"
#include "core/build/review.h"
#include "core/build/wording.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/source/examine.h"
#include "core/store/store.h"

namespace tw {
namespace {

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
        for (const auto step :
             {&BuildLoop::open, &BuildLoop::checkAgreements, &BuildLoop::applyRequestedFixes, &BuildLoop::tryOnce}) {
            if (const Status done = (this->*step)(); !done)
                return done.error();
        }
        tryAutomaticFixes();
        return m_record;
    }

private:
    Task task(Stage stage) const
    {
        const auto report = [this, stage](const Progress &progress) {
            if (m_observer.onProgress) {
                m_observer.onProgress(
                    {.stage = stage, .activity = progress.activity, .done = progress.done, .total = progress.total});
            }
        };
        Task task{.cancellation = m_observer.cancellation, .onProgress = report};
        task.report(stageLabel(stage));
        return task;
    }

    Status open()
    {
        const Result<Recipe> recipe = recipeOf(m_knowledge, m_request);
        if (!recipe)
            return recipe.error();
        m_recipe = *recipe;
        if (m_request.python.isEmpty())
            return badInput(Tr::sentence("No Python is chosen."),
                            Tr::sentence("Choose the python.exe that runs your application."));
        if (m_request.continues.isEmpty()) {
            m_record.id = newRecordId();
            m_record.started = QDateTime::currentDateTimeUtc();
        } else if (Status resumed = resumeRecord(); !resumed) {
            return resumed;
        }
        m_record.request = m_request;
        setSource(m_record.request, m_request.source, m_recipe);
        m_record.source = m_record.request.source;
        m_record.recipe = m_recipe.id;
        m_record.name = m_recipe.name;
        m_record.issuesUrl = m_recipe.issuesUrl;
        return detect(m_request.python);
    }

    Status resumeRecord()
    {
        const Result<BuildRecord> record = loadBuild(m_request.continues);
        if (!record)
            return record.error();
        m_claim = claimBuild(record->id);
        if (!m_claim)
            return failure(Tr::sentence("That build is still running."),
                           Tr::sentence("Wait for it, or cancel it first."));
        m_record = *record;
        m_freeMemoryAtFailure = record->machine.freeMemoryGiB;
        return Done{};
    }

    Status detect(const QString &python)
    {
        BuildRequest request = m_request;
        request.python = python;
        request.choices = m_next.choices;
        const Result<Machine> machine = detectForBuild(m_knowledge, request, task(Stage::Detect));
        if (!machine)
            return machine.error();
        m_record.machine = *machine;
        return Done{};
    }

    FixContext planContext() const
    {
        return {.machine = m_record.machine,
                .recipe = m_recipe,
                .choices = m_next.choices,
                .failedWith = failedChoices(m_record),
                .changeGroup = m_request.changeGroup,
                .knowledge = m_knowledge};
    }

    /// As detectFixContext() gives it, so that a preview made from that still holds.
    FixContext fixContext() const
    {
        FixContext context = planContext();
        context.machine.freeMemoryGiB = m_freeMemoryAtFailure.value_or(context.machine.freeMemoryGiB);
        return context;
    }

    /// Whatever has changed since the user agreed stops the build here, before the first fix is applied.
    Status checkAgreements()
    {
        for (const AgreedFix &agreed : m_request.agreedFixes) {
            const Result<FixInfo> fix = fixAgreedTo(agreed, m_knowledge);
            const Result<FixPreview> preview = fix ? previewFix(*fix, fixContext()) : fix.error();
            if (Status same = preview ? checkAgreedPreview(*fix, *preview, agreed.preview) : preview.error(); !same)
                return same;
        }
        if (m_request.reviewedPlan.isEmpty())
            return Done{};
        const Result<Plan> plan = planBuild(planContext());
        return plan ? checkReviewedPlan(*plan, m_request.reviewedPlan) : plan.error();
    }

    Status applyRequestedFixes()
    {
        for (const AgreedFix &agreed : m_request.agreedFixes) {
            const Result<FixInfo> fix = fixAgreedTo(agreed, m_knowledge);
            if (Status applied = fix ? apply(*fix, agreed.preview) : fix.error(); !applied)
                return applied;
        }
        for (const QString &id : m_request.fixes) {
            const Result<FixInfo> fix = resolveFix(id, m_record.diagnosis(), fixContext(), m_knowledge);
            if (Status applied = fix ? apply(*fix) : fix.error(); !applied)
                return applied;
        }
        return Done{};
    }

    Status apply(const FixInfo &fix, const std::optional<QString> &agreedPreview = {})
    {
        FixPreview shown;
        const auto check = [&](const FixPreview &preview) -> Status {
            if (Status same = agreedPreview ? checkAgreedPreview(fix, preview, *agreedPreview) : Done{}; !same)
                return same;
            shown = preview;
            if (m_observer.onFix)
                m_observer.onFix(fix, preview);
            return Done{};
        };
        const Result<FixOutcome> outcome = applyCheckedFix(fix, fixContext(), check, task(Stage::Fix));
        if (!outcome)
            return outcome.error();
        m_next.fixes << fix.id;
        m_next.appliedFixes << AgreedFix{.id = fix.id, .values = fix.values, .preview = previewDigest(shown)};
        m_next.choices = outcome->choices;
        m_rerunVerbose = m_rerunVerbose || outcome->rerunVerbose;
        if (!outcome->changeId.isEmpty())
            m_next.changes << outcome->changeId;
        if (fix.scope != FixInfo::Scope::Disk || shown.alreadyApplied)
            return Done{};
        m_nextNotes << sourceOrVerbatim(outcome->message, outcome->messageSource);
        return detect(outcome->python.isEmpty() ? m_record.machine.pythons.first().executable : outcome->python);
    }

    /// The attempt before stays the build's result, so an error on the way to the next one becomes a note.
    void tryAutomaticFixes()
    {
        while (const std::optional<FixInfo> fix = nextAutomaticFix()) {
            const Status applied = apply(*fix);
            if (const Status tried = applied ? tryOnce() : applied; !tried) {
                m_record.addNote(Tr::sentence("The build could not go on with the fix %1: %2")
                                     .arg(fix->id, tried.error().sentence()));
                return save();
            }
        }
    }

    std::optional<FixInfo> nextAutomaticFix() const
    {
        if (!m_request.autoFix || m_observer.cancellation.isCancelled())
            return std::nullopt;
        const Diagnosis diagnosis = m_record.diagnosis();
        for (const Finding &finding : diagnosis.causes) {
            for (const FixOffer &offer :
                 offerFixes(finding, diagnosis.facts, fixContext(), m_knowledge, m_record.fixesTried())) {
                if (offer.preview && !offer.tried && offer.fix.automatic && offer.fix.scope == FixInfo::Scope::Build)
                    return offer.fix;
            }
        }
        return std::nullopt;
    }

    /// Recovery has done this already, unless it failed or an older release made the record.
    void takeBackUntestedPackage()
    {
        if (m_record.outcome != BuildRecord::Outcome::Interrupted || m_record.installChange.isEmpty())
            return;
        if (const Result<Change> undone = undoChange(m_record.installChange); !undone)
            m_nextNotes << undone.error().sentence();
    }

    Status beginAttempt(const Plan &plan, BuildLog &log)
    {
        Attempt attempt = m_next;
        attempt.log =
            u"%1/attempt-%2.log"_s.arg(buildFolder(m_record.id), QString::number(m_record.attempts.size() + 1));
        if (Status made = makeFolder(buildFolder(m_record.id)); !made)
            return made;
        if (!m_claim)
            m_claim = claimBuild(m_record.id);
        if (Status opened = log.open(attempt.log); !opened)
            return opened;
        takeBackUntestedPackage();
        m_record.attempts << attempt;
        m_record.outcome = BuildRecord::Outcome::Running;
        m_record.proof = BuildRecord::Proof::None;
        m_record.notes.clear();
        m_record.noteSources.clear();
        for (const Sentence &note : std::exchange(m_nextNotes, {}))
            m_record.addNote(note);
        m_record.wheel.clear();
        m_record.installChange.clear();
        m_next = {.choices = attempt.choices};
        m_freeMemoryAtFailure.reset();
        recordPlan(plan, m_record);
        if (m_observer.onAttempt)
            m_observer.onAttempt(m_record);
        logPlan(plan, log);
        return Done{};
    }

    Status tryOnce()
    {
        const Result<Plan> plan = planBuild(planContext());
        if (!plan)
            return plan.error();
        BuildLog log(m_knowledge, planFacts(*plan, m_record.machine), m_observer, m_record.machine.codePage);
        if (Status begun = beginAttempt(*plan, log); !begun)
            return begun;
        const AttemptRunner::Options options{.install = m_request.install,
                                             .askPublishers =
                                                 m_request.askPublishers || m_request.settingsAskPublishers,
                                             .rerunVerbose = std::exchange(m_rerunVerbose, false)};
        AttemptRunner(*plan, options, m_record, log).run();
        if (const std::optional<SourceFindings> findings =
                m_record.request.resolved.value_or(ResolvedSource()).findings)
            m_recipe = withFindings(m_recipe, *findings);
        m_record.seconds += m_clock.restart() / 1000;
        save();
        return Done{};
    }

    void save()
    {
        const Status saved = saveBuild(m_record);
        // The attempt may have ended for this very reason.
        if (!saved && buildSummary(m_record) != saved.error().text())
            m_record.addNote(saved.error().sentence());
    }

    const BuildRequest &m_request;
    const Knowledge &m_knowledge;
    const BuildObserver &m_observer;
    Recipe m_recipe;
    BuildRecord m_record;
    std::unique_ptr<QLockFile> m_claim;
    Attempt m_next; ///< The choices and fixes of the attempt to come.
    QList<Sentence> m_nextNotes;
    std::optional<double> m_freeMemoryAtFailure; ///< In GiB; of the attempt that a resumed build ended with.
    bool m_rerunVerbose = false;
    QElapsedTimer m_clock;
    KeepAwake m_keepAwake;
};

} // namespace

Result<BuildRecord> runBuild(const BuildRequest &request, const Knowledge &knowledge, const BuildObserver &observer)
{
    BuildRequest settled = request;
    if (const auto project = settleSource(knowledge, settled, {observer.cancellation}); !project)
        return project.error();
    return BuildLoop(settled, knowledge, observer).run();
}

} // namespace tw
