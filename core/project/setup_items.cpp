#include "core/project/setup_items.h"

#include "core/knowledge/ids.h"
#include "core/platform/files.h"
#include "core/project/setup_packages.h"

#include <algorithm>

namespace tw {
namespace {

QList<BuildRecord> standingBuilds(const Python &python)
{
    QSet<QString> applied;
    for (const Change &change : listChanges().changes) {
        if (change.state == Change::State::Applied)
            applied << change.id;
    }
    QList<BuildRecord> builds = listBuilds().builds;
    builds.removeIf([&](const BuildRecord &build) {
        return !build.succeeded() || !applied.contains(build.installChange)
               || build.machine.pythons.first().executable != python.executable;
    });
    return builds;
}

} // namespace

ItemPlanner::ItemPlanner(const Knowledge &knowledge, const Setup &setup, QString folder, InstalledExtensions extensions,
                         Task task)
    : m_knowledge(knowledge), m_setup(setup), m_folder(std::move(folder)), m_task(std::move(task)),
      m_ownBuilds(standingBuilds(python())), m_extensions(std::move(extensions))
{
    for (const QString &name : python().packages.keys())
        m_installedByFamily.insert(familyOf(knowledge, name), name);
}

FixContext ItemPlanner::context() const
{
    return {.machine = m_setup.machine, .choices = m_setup.request.choices, .knowledge = m_knowledge};
}

QString ItemPlanner::installedNameOf(const Need &need) const
{
    return python().packages.contains(need.name) ? need.name
                                                 : m_installedByFamily.value(familyOf(m_knowledge, need.name));
}

Sentence ItemPlanner::whyItIsListed(const Need &need) const
{
    const QString file = nativePath(need.importedIn);
    if (need.isDeclared)
        return Tr::sentence("It is among the project's requirements.");
    if (need.kind == Need::Kind::Part) {
        if (need.isNeeded(m_knowledge))
            return Tr::sentence("It is a part of the project.");
        return need.use == Use::Unused ? Tr::sentence("The project holds it, but none of its programs imports it.")
                                       : Tr::sentence("It is a part that the project can run without.");
    }
    if (file.isEmpty())
        return Tr::sentence("%1 names it, but no file imports it.").arg(nativePath(need.namedIn));
    if (need.isNeeded(m_knowledge))
        return Tr::sentence("%1 imports it.").arg(file);
    return need.use == Use::Unused
               ? Tr::sentence("Only files that the project does not use import it, such as %1.").arg(file)
               : Tr::sentence("Only some of the project's features use it, in %1.").arg(file);
}

SetupItem ItemPlanner::itemFor(const Need &need)
{
    SetupItem item{.name = need.name,
                   .reason = whyItIsListed(need),
                   .projects = need.projects,
                   .isOptional = !need.isNeeded(m_knowledge)};
    if (need.name == u"torch") {
        planTorch(item, need);
    } else if (need.kind == Need::Kind::Plain) {
        planPlain(item, need);
    } else if (need.kind == Need::Kind::Part) {
        planPart(item, need);
    } else if (need.kind == Need::Kind::Compiled) {
        planCompiled(item, need);
    } else if (!keepsInstalled(item, need)) {
        planSupply(item, need, {});
    }
    item.deservesALook = !need.package.clashes.isEmpty() || (item.isInstalled && !need.package.requirement.isEmpty());
    // Only work can be ticked.
    if (item.isOptional && item.work == SetupAction::Manual)
        item.work = SetupAction::Skip;
    item.isOptional = item.isOptional && item.work != SetupAction::Keep && item.work != SetupAction::Skip;
    return item;
}

QList<SetupItem> ItemPlanner::itemsFor(const QList<Need> &needs)
{
    QList<SetupItem> items;
    for (const Need &need : needs) {
        if (m_task.isCancelled())
            return {};
        m_task.report(Tr::tr("Checking what is installed"), items.size(), needs.size());
        items << itemFor(need);
    }
    if (m_setup.target.isWholeApplication)
        items << brokenExtensionsBeside(items);
    // This is also the order of the work. A project's own parts may build on the other packages.
    const auto rank = [](const SetupItem &item) {
        const bool isCompiledHere = item.work == SetupAction::Build || item.work == SetupAction::BuildInPlace;
        return std::tuple(item.work == SetupAction::Keep, item.isOptional,
                          isCompiledHere ? SetupAction::Build : item.work, !item.path.isEmpty(), item.name);
    };
    std::ranges::stable_sort(items, {}, rank);
    return items;
}

BuildRequest buildRequestOf(const SetupRequest &setup, const QString &source)
{
    return {.source = source,
            .python = setup.python,
            .choices = setup.choices,
            .autoFix = true,
            .askPublishers = setup.askPublishers};
}

QStringList requirementsIn(const QString &value)
{
    return value.split(u'\n', Qt::SkipEmptyParts);
}

QStringList packagesAddedBy(const QString &fix, const Facts &values, const Python &python)
{
    QStringList requirements;
    if (fix == fix_id::installNinja)
        requirements << u"ninja"_s;
    else if (fix == fix_id::installSetuptools)
        requirements << u"setuptools"_s;
    else if (fix == fix_id::installPackage || fix == fix_id::installRequirements)
        requirements = requirementsIn(values.value(u"requirements"_s, values.value(u"package"_s)));
    const auto isThere = [&](const QString &requirement) {
        return python.packages.contains(packageNameIn(requirement));
    };
    return std::ranges::any_of(requirements, isThere) ? QStringList() : requirements;
}

} // namespace tw
