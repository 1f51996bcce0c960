// runSetup(), of setup.h.

#include "core/base/package_name.h"
#include "core/build/offers.h"
#include "core/build/proof.h"
#include "core/fix/package_order.h"
#include "core/fix/package_requirements.h"
#include "core/packages/packages.h"
#include "core/packages/pip.h"
#include "core/platform/system.h"
#include "core/project/checkout.h"
#include "core/project/loading.h"
#include "core/project/reason.h"
#include "core/project/setup_items.h"

#include <algorithm>

namespace tw {
namespace {

using ItemOutcome = SetupItem::Outcome;

/// A build may lack its tools first, then what it declares, and then what it imports.
constexpr int mostPackageFixes = 4;

QString packageNameIn(const QString &requirement)
{
    return normalisedPackageName(requirementName(requirement));
}

void endItem(SetupItem &item, ItemOutcome outcome, const Sentence &result)
{
    item.outcome = outcome;
    item.result = result;
}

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
        if (hadWork)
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
        installPlainPackages();
        for (SetupItem &item : m_setup.items) {
            if (item.isToDo() && !item.request.source.isEmpty())
                build(item);
        }
        for (SetupItem &item : m_setup.items) {
            if (item.outcome == ItemOutcome::Waiting && unfinishedNeedsOf(item).isEmpty())
                build(item);
        }
        return true;
    }

    QList<SetupItem *> plainItems()
    {
        QList<SetupItem *> items;
        for (SetupItem &item : m_setup.items) {
            if (item.isToDo() && item.work == SetupAction::Install)
                items << &item;
        }
        return items;
    }

    /// pip is told that these are there, so that no dependency brings a second OpenCV or a stranger's package.
    Python pythonForPip(const Python &python, const QStringList &requirements) const
    {
        Python told = python;
        QStringList names;
        std::ranges::transform(requirements, std::back_inserter(names), packageNameIn);
        QStringList provided;
        for (const QString &name : python.packages.keys() + names)
            provided << equivalentsOf(m_knowledge, name);
        for (const SetupItem &item : m_setup.items) {
            if (item.work != SetupAction::Install && item.isToDo())
                provided << item.name;
        }
        for (const QString &name : std::as_const(provided)) {
            if (!names.contains(name) && !told.packages.contains(name))
                told.packages.insert(name, u"9999"_s);
        }
        return told;
    }

    Result<FetchedWheels> fetchAndInstall(const QStringList &requirements, const QStringList &replaced)
    {
        Result<Machine> machine = detectWithoutImports(m_knowledge, m_setup.request.python, task());
        if (!machine)
            return machine.error();
        const Python python = machine->pythons.first();
        for (const QString &name : replaced)
            machine->pythons.first().packages.remove(name);
        Result<SortedRequirements> sorted =
            sortRequirements({.machine = *machine, .knowledge = m_knowledge}, requirements);
        if (!sorted)
            return sorted.error();
        sorted->order.passesOverAbsent = true;
        Result<FetchedWheels> fetched = FetchedWheels();
        if (sorted->isEmpty())
            return fetched;
        const Result<FixOutcome> outcome = withDownloadFolder([&](const QString &folder) -> Result<FixOutcome> {
            fetched = fetchTogether(pythonForPip(python, sorted->order.requirements), sorted->order, sorted->companions,
                                    folder, task());
            if (!fetched || fetched->wheels.isEmpty())
                return FixOutcome();
            const Sentence title = Tr::sentence("Install what %1 needs").arg(m_setup.target.name);
            const Result<QString> change = installWheels({.python = python,
                                                          .wheels = fetched->wheels,
                                                          .fix = installRequirementsFix,
                                                          .title = title.text(),
                                                          .group = m_setup.changeGroup,
                                                          .titleSource = title},
                                                         task());
            return change ? Result<FixOutcome>(FixOutcome()) : change.error();
        });
        return outcome ? fetched : outcome.error();
    }

    void endPlainItem(SetupItem &item, const FetchedWheels &fetched)
    {
        const auto ownOf = [&](QStringList requirements) {
            requirements.removeIf([&](const QString &one) {
                return familyOf(m_knowledge, packageNameIn(one))
                       != familyOf(m_knowledge, packageNameIn(item.requirements.first()));
            });
            return requirements.value(0);
        };
        if (const QString absent = ownOf(fetched.absent); !absent.isEmpty()) {
            endItem(item, ItemOutcome::Failed,
                    Tr::sentence("The package index has no %1 for this Python. See the project's README.").arg(absent));
        } else if (const QString uncompiled = ownOf(fetched.uncompiled); !uncompiled.isEmpty()) {
            item.request = {.source = uncompiled,
                            .python = m_setup.request.python,
                            .choices = m_setup.request.choices,
                            .autoFix = true,
                            .askPublishers = m_setup.request.askPublishers};
        } else {
            const auto wheel = std::ranges::find(fetched.wheels, item.name, wheelPackage);
            endItem(item, ItemOutcome::Succeeded,
                    wheel == fetched.wheels.end() ? Tr::sentence("It is installed.")
                                                  : Tr::sentence("Version %1 is installed.").arg(wheelVersion(*wheel)));
        }
    }

    /// In one resolution, with the tools that the builds lack. What has no wheel is left to a build of its own.
    void installPlainPackages()
    {
        QStringList requirements;
        QStringList replaced;
        for (const SetupItem &item : std::as_const(m_setup.items)) {
            if (!item.isToDo())
                continue;
            requirements << item.requirements;
            if (item.work == SetupAction::Install && packageNameIn(item.requirements.first()) == item.name)
                replaced << item.name;
        }
        for (const SetupItem &item : std::as_const(m_setup.items)) {
            for (const QString &tool : item.isToDo() ? item.addedPackages : QStringList()) {
                if (std::ranges::find(m_setup.items, packageNameIn(tool), &SetupItem::name) == m_setup.items.end())
                    requirements << tool;
            }
        }
        if (requirements.isEmpty())
            return;
        const Result<FetchedWheels> fetched = fetchAndInstall(requirements, replaced);
        for (SetupItem *item : plainItems()) {
            if (fetched)
                endPlainItem(*item, *fetched);
            else if (!isCancelled())
                endItem(*item, ItemOutcome::Failed, fetched.error().sentence());
        }
        if (fetched)
            noteWhatStaysUnmet(*fetched);
        save(false);
    }

    void noteWhatStaysUnmet(const FetchedWheels &fetched)
    {
        QStringList unmet = fetched.unmet + fetched.uncompiled;
        unmet.removeIf([&](const QString &requirement) {
            return std::ranges::any_of(m_setup.items, [&](const SetupItem &item) {
                return !item.request.source.isEmpty() && item.isToDo() && item.name == packageNameIn(requirement);
            });
        });
        if (!unmet.isEmpty())
            m_setup.notes << Tr::sentence("The new packages also ask for these, which were left as they are: %1.")
                                 .arg(unmet.join(u", "_s));
    }

    /// The other items that its build has asked for, and that are not there yet.
    QStringList unfinishedNeedsOf(const SetupItem &item) const
    {
        const BuildRecord build = item.build.value_or(BuildRecord());
        QStringList wanted = build.missingRequirements;
        for (const Finding &finding : build.diagnosis().causes)
            wanted << finding.values.value(u"requirements"_s).split(u'\n')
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
        for (const Finding &finding : diagnosis.causes)
            offers << offerFixes(finding, diagnosis.facts, context, m_knowledge).mid(0, 1);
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
            endItem(item, ItemOutcome::Succeeded, result.summary());
        else if (result.outcome() == BuildRecord::Outcome::Cancelled)
            endItem(item, ItemOutcome::NotRun, {});
        else if (!awaited.isEmpty())
            endItem(item, ItemOutcome::Waiting, Tr::sentence("It needs %1 first.").arg(awaited.join(u", "_s)));
        else if (const QString reason = result.record ? reasonOf(result.record->diagnosis(), m_knowledge) : QString();
                 !reason.isEmpty())
            endItem(item, ItemOutcome::Failed, reason.section(u'\n', 0, 0));
        else
            endItem(item, ItemOutcome::Failed, result.summary());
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
                endItem(*item, ItemOutcome::Failed,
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
