// The part of ItemPlanner that decides on torch and on pip's packages.

#include "core/base/json.h"
#include "core/fix/package_requirements.h"
#include "core/project/setup_items.h"

namespace tw {

void ItemPlanner::planTorch(SetupItem &item, const Need &need) const
{
    const QString version = python().packages.value(u"torch"_s);
    const bool isMet = need.package.requirement.isEmpty() && need.package.clashes.isEmpty();
    item.isInstalled = !version.isEmpty();
    if (version.isEmpty()) {
        item.work = SetupAction::Manual;
        item.reason = Tr::sentence("This Python has no torch. Check my setup offers one that fits your graphics card.");
    } else if (isMet) {
        item.reason = Tr::sentence("Version %1 is installed.").arg(version);
    } else {
        item.reason =
            Tr::sentence("The project asks for %1. Your version %2 stays, and most projects work with a newer one.")
                .arg(u"torch"_s + need.package.bounds, version);
    }
}

void ItemPlanner::order(SetupItem &item, const QStringList &requirements) const
{
    FixContext here = context();
    // What is there has been judged already.
    here.machine.pythons.first().packages.remove(item.name);
    const Result<SortedRequirements> sorted = sortRequirements(here, requirements);
    item.work = SetupAction::Install;
    item.requirements = requirements;
    if (sorted && !sorted->isEmpty())
        return;
    item.work = item.isInstalled ? SetupAction::Keep : SetupAction::Manual;
    item.reason = sorted ? Sentence::joined(sorted->leftOut) : sorted.error().messageSentence();
}

void ItemPlanner::planPlain(SetupItem &item, const Need &need)
{
    const DeclaredPackage &package = need.package;
    const QString installed = installedNameOf(need);
    const QString version = python().packages.value(installed);
    item.isInstalled = !installed.isEmpty();
    if (m_knowledge.lists(u"projects"_s).strings("neverInstalled").contains(need.name)) {
        item.work = SetupAction::Skip;
        item.reason = Tr::sentence("Python has this already, or its package on PyPI is out of use.");
    } else if (familyOf(m_knowledge, need.name) == u"triton") {
        // Its version goes with torch's, whatever the project says.
        if (item.isInstalled)
            item.reason = Tr::sentence("Version %1 is installed.").arg(version);
        else
            order(item, {u"triton"_s});
    } else if (!item.isInstalled && (need.isDeclared || !need.isImportable)) {
        item.reason = Sentence::joined(QList<Sentence>{item.reason} + package.clashes);
        if (!takesOwnWheel(item, need))
            order(item, {package.requirement.isEmpty() ? need.name + need.bounds : package.requirement});
    } else if (item.isInstalled && installed != need.name) {
        item.reason = Tr::sentence("%1 %2 is installed, and gives the same modules.").arg(installed, version);
    } else if (m_knowledge.tables().companionPackages().contains(need.name)) {
        if (!keepsInstalled(item, need))
            order(item, {need.name});
    } else if (!package.requirement.isEmpty()) {
        item.reason = Tr::sentence("The project asks for %1, in place of your version %2.")
                          .arg(need.name + package.bounds, version);
        // Most packs state no bounds, and were made for whatever is installed.
        const bool isShared = m_setup.target.places.size() > 1;
        item.isOptional = package.goesBack && isShared && !package.isApplications;
        if (item.isOptional)
            item.reason =
                Tr::sentence("The project asks for %1. Your newer %2 stays, since ComfyUI or another pack may need it.")
                    .arg(need.name + package.bounds, version);
        item.reason = Sentence::joined(QList<Sentence>{item.reason} + package.clashes);
        order(item, {package.requirement});
    } else if (!package.lackingExtras.isEmpty() && package.clashes.isEmpty()) {
        item.reason = Tr::sentence("It is installed, but still needs: %1.").arg(package.lackingExtras.join(u", "_s));
        order(item, package.lackingExtras);
    } else {
        item.reason =
            Sentence::joined(QList<Sentence>{Tr::sentence("Version %1 is installed.").arg(version)} + package.clashes);
    }
}

} // namespace tw
