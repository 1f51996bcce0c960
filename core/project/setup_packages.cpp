#include "core/project/setup_packages.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/fix/package_order.h"
#include "core/fix/package_requirements.h"
#include "core/packages/packages.h"
#include "core/packages/pip.h"
#include "core/project/needs.h"
#include "core/project/setup_items.h"

#include <algorithm>

namespace tw {
namespace {

class PlainInstaller
{
public:
    PlainInstaller(Setup &setup, const Knowledge &knowledge, const Task &task)
        : m_setup(setup), m_knowledge(knowledge), m_task(task)
    {}

    void run()
    {
        QList<qsizetype> indexes;
        QStringList tools;
        for (qsizetype index = 0; index < m_setup.items.size(); ++index) {
            const SetupItem &item = m_setup.items.at(index);
            if (item.isToDo() && item.work == SetupAction::Install && item.request.source.isEmpty())
                indexes << index;
            if (item.isToDo())
                tools << item.addedPackages;
        }
        tools.removeIf([this](const QString &tool) { return isToDo(packageNameIn(tool)); });
        const QList<qsizetype> blocked = install(indexes, tools);
        // One clash makes the whole resolution fail, so each of the others may still have an older version that fits.
        for (const qsizetype index : blocked.size() > 1 ? blocked : QList<qsizetype>())
            install({index}, {});
        install({}, std::exchange(m_companions, {}));
    }

private:
    bool isToDo(const QString &name) const
    {
        return std::ranges::any_of(m_setup.items,
                                   [&](const SetupItem &item) { return item.name == name && item.isToDo(); });
    }

    /// No dependency is to bring a second OpenCV, or a stranger's package in the place of one that is built here.
    SharedPython sharing(const Python &python, const QStringList &requirements) const
    {
        SharedPython shared{.guards = m_setup.guards,
                            .refused = m_knowledge.lists(u"namesakes"_s).object("names").keys()};
        QStringList names = python.packages.keys();
        std::ranges::transform(requirements, std::back_inserter(names), packageNameIn);
        for (const QString &name : std::as_const(names))
            shared.provided << equivalentsOf(m_knowledge, name);
        for (const SetupItem &item : std::as_const(m_setup.items)) {
            if (item.isToDo() && !item.request.source.isEmpty())
                shared.provided << equivalentsOf(m_knowledge, item.name);
        }
        shared.provided.removeIf([&](const QString &name) { return python.packages.contains(name); });
        return shared;
    }

    Status putInPlace(const Python &python, const QStringList &wheels, const QStringList &replaced)
    {
        const Sentence title = Tr::sentence("Install what %1 needs").arg(m_setup.target.name);
        const Result<QString> change = installWheels({.python = python,
                                                      .wheels = wheels,
                                                      .fix = installRequirementsFix,
                                                      .title = title.text(),
                                                      .group = m_setup.changeGroup,
                                                      .titleSource = title},
                                                     m_task);
        if (!change)
            return change.error();
        for (const QString &wheel : wheels) {
            if (const QString name = wheelPackage(wheel); python.packages.contains(name) && !replaced.contains(name))
                m_setup.notes << Tr::sentence("A new package needed a newer %1: it was %2, and is now %3.")
                                     .arg(name, python.packages.value(name), wheelVersion(wheel));
        }
        return Done{};
    }

    Result<FetchedWheels> fetchAndInstall(const QStringList &requirements, const QStringList &replaced)
    {
        Result<Machine> machine = detectWithoutImports(m_knowledge, m_setup.request.python, m_task);
        if (!machine)
            return machine.error();
        const Python python = machine->pythons.first();
        for (const QString &name : replaced)
            machine->pythons.first().packages.remove(name);
        Result<SortedRequirements> sorted =
            sortRequirements({.machine = *machine, .knowledge = m_knowledge}, requirements);
        if (!sorted)
            return sorted.error();
        sorted->order.shared = sharing(python, sorted->order.requirements);
        Result<FetchedWheels> fetched = FetchedWheels();
        if (sorted->isEmpty())
            return fetched;
        const Result<FixOutcome> outcome = withDownloadFolder([&](const QString &folder) -> Result<FixOutcome> {
            fetched = fetchTogether(python, sorted->order, sorted->companions, folder, m_task);
            const Status placed =
                fetched && !fetched->wheels.isEmpty() ? putInPlace(python, fetched->wheels, replaced) : Done{};
            return placed ? Result<FixOutcome>(FixOutcome()) : placed.error();
        });
        return outcome ? fetched : outcome.error();
    }

    /// Gives false for one that a need of its own has blocked.
    bool settle(SetupItem &item, const FetchedWheels &fetched) const
    {
        const QString family = familyOf(m_knowledge, packageNameIn(item.requirements.first()));
        const auto ownOf = [&](QStringList requirements) {
            requirements.removeIf(
                [&](const QString &one) { return familyOf(m_knowledge, packageNameIn(one)) != family; });
            return requirements.value(0);
        };
        const QString need = fetched.blocked.value(ownOf(fetched.blocked.keys()));
        const auto wheel = std::ranges::find(fetched.wheels, item.name, wheelPackage);
        if (!need.isEmpty()) {
            item.end(
                SetupItem::Outcome::Failed,
                Tr::sentence(
                    "It was left out, since it needs %1. That cannot be had, or clashes with what is installed or asked for.")
                    .arg(need));
        } else if (wheel != fetched.wheels.end()) {
            item.end(SetupItem::Outcome::Succeeded, Tr::sentence("Version %1 is installed.").arg(wheelVersion(*wheel)));
        } else if (const QString absent = ownOf(fetched.absent); !absent.isEmpty()) {
            item.end(
                SetupItem::Outcome::Failed,
                Tr::sentence("The package index has no %1 for this Python. See the project's README.").arg(absent));
        } else if (const QString uncompiled = ownOf(fetched.uncompiled); !uncompiled.isEmpty()) {
            item.request = buildRequestOf(m_setup.request, uncompiled);
        } else {
            item.end(SetupItem::Outcome::Succeeded, Tr::sentence("It is installed."));
        }
        return need.isEmpty();
    }

    void takeOverDependencies(const FetchedWheels &fetched)
    {
        for (const QString &requirement : fetched.uncompiled) {
            if (!isToDo(packageNameIn(requirement))) {
                m_setup.items << SetupItem{.name = packageNameIn(requirement),
                                           .work = SetupAction::Build,
                                           .reason = Tr::sentence("Another package needs it, and it has no wheel."),
                                           .request = buildRequestOf(m_setup.request, requirement)};
            }
        }
        for (const QString &requirement : fetched.unmet) {
            if (m_knowledge.tables().companionPackages().contains(packageNameIn(requirement)))
                m_companions << packageNameIn(requirement);
        }
    }

    /// Gives those of the items that were blocked.
    QList<qsizetype> install(const QList<qsizetype> &indexes, QStringList requirements)
    {
        QStringList replaced;
        for (const qsizetype index : indexes) {
            const SetupItem &item = m_setup.items.at(index);
            requirements << item.requirements;
            if (packageNameIn(item.requirements.first()) == item.name)
                replaced << item.name;
        }
        if (requirements.isEmpty() || m_task.isCancelled())
            return {};
        const Result<FetchedWheels> fetched = fetchAndInstall(requirements, replaced);
        QList<qsizetype> blocked;
        for (const qsizetype index : m_task.isCancelled() && !fetched ? QList<qsizetype>() : indexes) {
            if (!fetched)
                m_setup.items[index].end(SetupItem::Outcome::Failed, fetched.error().sentence());
            else if (!settle(m_setup.items[index], *fetched))
                blocked << index;
        }
        if (fetched)
            takeOverDependencies(*fetched);
        else if (indexes.isEmpty() && !m_task.isCancelled())
            m_setup.notes << fetched.error().sentence();
        return blocked;
    }

    Setup &m_setup;
    const Knowledge &m_knowledge;
    const Task &m_task;
    QStringList m_companions; ///< torchvision and torchaudio, where a new package needs them.
};

} // namespace

void installPlainPackages(Setup &setup, const Knowledge &knowledge, const Task &task)
{
    PlainInstaller(setup, knowledge, task).run();
}

QString packageNameIn(const QString &requirement)
{
    return normalisedPackageName(requirementName(requirement));
}

} // namespace tw
