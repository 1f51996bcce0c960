// runSetup(), of setup.h.

#include "core/build/offers.h"
#include "core/build/proof.h"
#include "core/knowledge/ids.h"
#include "core/platform/system.h"
#include "core/project/checkout.h"
#include "core/project/loading.h"
#include "core/project/reason.h"
#include "core/project/setup_items.h"
#include "core/project/setup_packages.h"

#include <algorithm>

namespace tw {
namespace {

/// A build may lack its tools first, then what it declares, and then what it imports.
constexpr int mostPackageFixes = 4;

class SetupRunner
{
public:
    SetupRunner(Setup &setup, const Knowledge &knowledge, const QueueObserver &observer)
        : m_setup(setup), m_knowledge(knowledge), m_observer(observer)
    {}

    void run()
    {
        const bool hadWork = m_setup.hasWork();
        if (hadWork && !carryOutWork())
            return;
        if (hadWork || m_setup.testsLoading)
            proveKeptExtensions();
        if (m_setup.testsLoading && m_setup.canTestLoading() && !isCancelled())
            testLoading(m_setup, m_knowledge, m_observer);
        if (hadWork)
            save(!m_setup.hasWork());
    }

private:
    bool isCancelled() const { return m_observer.cancellation.isCancelled(); }

    Task task() const
    {
        const auto report = [this](const Progress &progress) {
            if (m_observer.onProgress)
                m_observer.onProgress({.stage = Stage::Install,
                                       .activity = progress.activity,
                                       .done = progress.done,
                                       .total = progress.total});
        };
        return {.cancellation = m_observer.cancellation, .onProgress = report};
    }

    void save(bool isFinished)
    {
        m_setup.hasChanges = hasAppliedChanges(m_setup.changeGroup);
        if (const Status saved = saveSetupRecord(m_setup, isFinished);
            !saved && !m_setup.notes.contains(saved.error().sentence()))
            m_setup.notes << saved.error().sentence();
    }

    /// Gives false if not even the project's own files could be put in place.
    bool carryOutWork()
    {
        if (m_setup.checkout) {
            if (const Status placed = m_setup.checkout->putInPlace(m_setup.request.target, m_setup.changeGroup, task());
                !placed) {
                m_setup.notes << placed.error().sentence();
                return false;
            }
            m_setup.checkout.reset();
        }
        for (LoadResult &load : m_setup.loads)
            load = {.name = load.name, .remark = load.remark};
        m_setup.log.clear();
        save(false);
        installPlainPackages(m_setup, m_knowledge, task());
        save(false);
        for (SetupItem &item : m_setup.items) {
            if (item.isToDo() && !item.request.source.isEmpty())
                build(item);
        }
        for (SetupItem &item : m_setup.items) {
            if (item.outcome == SetupItem::Outcome::Waiting && unfinishedNeedsOf(item).isEmpty())
                build(item);
        }
        return true;
    }

    /// The other items that its build has asked for, and that are not there yet.
    QStringList unfinishedNeedsOf(const SetupItem &item) const
    {
        const BuildRecord build = item.build.value_or(BuildRecord());
        QStringList wanted = build.missingRequirements;
        for (const Finding &finding : build.diagnosis().causes)
            wanted << requirementsIn(finding.values.value(u"requirements"_s))
                   << finding.values.value(u"module"_s).section(u'.', 0, 0);
        QStringList unfinished;
        for (const SetupItem &other : m_setup.items) {
            if (&other != &item && other.isToDo()
                && std::ranges::find(wanted, other.name, packageNameIn) != wanted.end())
                unfinished << other.name;
        }
        return unfinished;
    }

    /// The list has said that what a package needs comes along, where it is missing.
    std::optional<FixOffer> fixThatOnlyAdds(const BuildRecord &record) const
    {
        const FixContext context = fixContextOf(m_knowledge, record);
        const Diagnosis diagnosis = record.diagnosis();
        QList<FixOffer> offers = offerNextSteps(record, m_knowledge);
        for (const Finding &finding : diagnosis.causes) {
            QList<FixOffer> own = offerFixes(finding, diagnosis.facts, context, m_knowledge);
            own.removeIf([](const FixOffer &offer) { return offer.fix.id == fix_id::getTools; });
            offers << own.mid(0, 1);
        }
        for (const FixOffer &offer : std::as_const(offers)) {
            if (offer.preview && !offer.preview->alreadyApplied
                && !packagesAddedBy(offer.fix.id, offer.fix.values, record.machine.pythons.first()).isEmpty())
                return offer;
        }
        return std::nullopt;
    }

    Result<BuildRecord> runOnce(SetupItem &item, BuildRequest request)
    {
        request.changeGroup = m_setup.changeGroup;
        BuildObserver observer = m_observer;
        // After a kill, the next run finds this build.
        observer.onAttempt = [&](const BuildRecord &record) {
            item.build = record;
            save(false);
            if (m_observer.onAttempt)
                m_observer.onAttempt(record);
        };
        Result<BuildRecord> record = runBuild(request, m_knowledge, observer);
        if (record)
            item.build = *record;
        return record;
    }

    Result<BuildRecord> buildWithWhatItLacks(SetupItem &item)
    {
        BuildRequest request = item.build ? retryRequest(*item.build, {}) : item.request;
        request.fixes = std::exchange(item.request.fixes, {});
        request.agreedFixes = std::exchange(item.request.agreedFixes, {});
        request.askPublishers = m_setup.request.askPublishers;
        Result<BuildRecord> record = runOnce(item, request);
        for (int turn = 0; turn < mostPackageFixes && record && !record->ready() && !isCancelled(); ++turn) {
            const std::optional<FixOffer> offer =
                unfinishedNeedsOf(item).isEmpty() ? fixThatOnlyAdds(*record) : std::nullopt;
            if (!offer)
                break;
            FixContext context = fixContextOf(m_knowledge, *record);
            context.changeGroup = m_setup.changeGroup;
            if (const Result<FixOutcome> added = applyFix(offer->fix, context, task()); !added) {
                m_setup.notes << added.error().sentence();
                break;
            }
            if (record->succeeded())
                return weighInstalledBuild(*record, m_knowledge).record;
            record = runOnce(item, retryRequest(*record, {}));
        }
        return record;
    }

    void build(SetupItem &item)
    {
        if (isCancelled())
            return;
        if (m_observer.onBuildBegins)
            m_observer.onBuildBegins(m_builds++);
        const QueueResult result{.name = item.name, .record = buildWithWhatItLacks(item)};
        const QStringList awaited = unfinishedNeedsOf(item);
        if (result.succeeded())
            item.end(SetupItem::Outcome::Succeeded, result.summary());
        else if (result.outcome() == BuildRecord::Outcome::Cancelled)
            item.end(SetupItem::Outcome::NotRun, {});
        else if (!awaited.isEmpty())
            item.end(SetupItem::Outcome::Waiting, Tr::sentence("It needs %1 first.").arg(awaited.join(u", "_s)));
        else if (const QString reason = result.record ? reasonOf(result.record->diagnosis(), m_knowledge) : QString();
                 !reason.isEmpty())
            item.end(SetupItem::Outcome::Failed, reason.section(u'\n', 0, 0));
        else
            item.end(SetupItem::Outcome::Failed, result.summary());
        save(false);
        if (m_observer.onBuildEnded)
            m_observer.onBuildEnded(result);
    }

    /// A build has loaded its own. These were only read, and a new numpy may have broken them.
    void proveKeptExtensions()
    {
        const QString python = m_setup.request.python;
        BuildLog log(m_knowledge, machineFacts(m_knowledge, m_setup.machine), m_observer, m_setup.machine.codePage);
        log.enter(Stage::Verify);
        for (const CompiledPackage &package : installedExtensions(python, task()).valueOr({})) {
            const auto item = std::ranges::find(m_setup.items, package.name, &SetupItem::name);
            if (isCancelled() || item == m_setup.items.end() || item->action() == SetupAction::Skip
                || !item->request.source.isEmpty())
                continue;
            if (const StepResult setback = testImport(python, package, log).setback; setback && !setback->error) {
                item->obstacles = setback->diagnosis;
                item->end(SetupItem::Outcome::Failed,
                          Sentence::joined({Tr::sentence("The installed one does not load."),
                                            reasonOf(setback->diagnosis, m_knowledge)}));
            }
        }
    }

    Setup &m_setup;
    const Knowledge &m_knowledge;
    const QueueObserver &m_observer;
    qsizetype m_builds = 0;
    KeepAwake m_keepAwake;
};

} // namespace

Setup runSetup(Setup setup, const Knowledge &knowledge, const QueueObserver &observer)
{
    SetupRunner(setup, knowledge, observer).run();
    return setup;
}

} // namespace tw
