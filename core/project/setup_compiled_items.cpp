// The part of ItemPlanner that decides on compiled packages and on a project's own parts.

#include "core/base/package_name.h"
#include "core/base/repository_key.h"
#include "core/build/review.h"
#include "core/build/source_git.h"
#include "core/knowledge/modules.h"
#include "core/packages/wheel_match.h"
#include "core/platform/files.h"
#include "core/project/inspect.h"
#include "core/project/setup_items.h"
#include "core/source/package_names.h"
#include "core/source/wheel_source.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

constexpr int compiledFilesPerMinute = 2;

/// wheels/Torch280/demo-1.0-cp312-cp312-win_amd64.whl is judged as demo-1.0+torch280-cp312-cp312-win_amd64.whl.
QString nameWithFoldersTorch(const Source &wheel)
{
    static const QRegularExpression torchFolder(uR"((?i)/torch[-_]?(\d[\d.]*)[^/]*/(?:[^/]+/)?[^/]+\z)"_s);
    const QString name = wheelFileName(wheel);
    const QString torch = torchFolder.match(wheel.location).captured(1);
    if (torch.isEmpty() || name.contains(u'+'))
        return name;
    return name.section(u'-', 0, 1) + u"+torch"_s + torch + u'-' + name.section(u'-', 2);
}

/// A recipe that is for this very commit also has publishers.
QString sourceOfSubmodule(const Knowledge &knowledge, const ProjectPart &part)
{
    for (const Recipe &recipe : knowledge.recipeBook().recipes) {
        if (repositoryKey(recipe.source.location) == repositoryKey(part.url) && recipe.source.ref == part.commit)
            return recipe.id;
    }
    return part.commit.isEmpty() ? part.url : part.url + u'@' + part.commit;
}

Sentence howToFillSubmodule(const ProjectPart &part, bool gitCanFillIt)
{
    if (gitCanFillIt)
        return Tr::sentence("This submodule is empty. Run this in the project's folder, and set it up again: %1")
            .arg(u"git submodule update --init --recursive"_s);
    return Tr::sentence("This submodule is empty. Set the project up from its address, or copy in the files of %1.")
        .arg(u"<%1>"_s.arg(shownRepository(part.url)));
}

} // namespace

/// Empty if it fits, or cannot be judged.
Sentence ItemPlanner::whyItDoesNotFit(const QString &target) const
{
    const Diagnosis diagnosis = inspect(target, m_setup.machine, m_knowledge, m_task).valueOr({}).diagnosis;
    if (diagnosis.causes.isEmpty())
        return {};
    return Tr::sentence("%1.").arg(m_knowledge.describe(diagnosis.causes.first(), diagnosis.facts).title);
}

/// The build that installed the package of that name, or the one from that source.
std::optional<BuildRecord> ItemPlanner::ownBuildOf(const QString &name, const QString &source) const
{
    for (const BuildRecord &build : m_ownBuilds) {
        if (build.inPlaceFiles.isEmpty() && python().packages.contains(build.distribution)
            && (build.distribution == name || build.source == source))
            return build;
    }
    return std::nullopt;
}

/// Otherwise the item's reason says what is wrong with an installed one.
bool ItemPlanner::keepsInstalled(SetupItem &item, const Need &need)
{
    QString name = installedNameOf(need);
    if (name.isEmpty())
        name = ownBuildOf(need.name, need.source).value_or(BuildRecord()).distribution;
    if (name.isEmpty() && !need.isImportable)
        return false;
    item.isInstalled = true;
    const bool isExtension = std::ranges::find(extensions(), name, &CompiledPackage::name) != extensions().end();
    const Recipe known = resolveSource(m_knowledge, need.name).valueOrQuietly({});
    if (!isExtension && !name.isEmpty() && !ownBuildOf(name) && known.hasKernels
        && !checkNoNamesake(m_knowledge, name)) {
        item.reason =
            Tr::sentence("The installed %1 has no compiled code. On PyPI that name is another project's.").arg(name);
        return false;
    }
    if (const Sentence misfit = isExtension ? whyItDoesNotFit(name) : Sentence(); !misfit.isEmpty()) {
        item.reason = Sentence::joined({Tr::sentence("The installed one does not load."), misfit});
        item.isOptional = item.isOptional && !m_setup.target.isWholeApplication;
        return false;
    }
    item.work = SetupAction::Keep;
    item.reason = name.isEmpty() ? Tr::sentence("It is installed.")
                                 : Tr::sentence("Version %1 is installed.").arg(python().packages.value(name));
    return true;
}

/// Those whose names say most come first.
bool ItemPlanner::takesOwnWheel(SetupItem &item, const Need &need)
{
    QStringList wheels = need.wheels;
    std::ranges::stable_sort(wheels, {},
                             [](const QString &wheel) { return !wheel.contains(u"torch", Qt::CaseInsensitive); });
    for (const QString &wheel : std::as_const(wheels)) {
        FixContext here = context();
        const Result<Recipe> recipe = resolveSource(m_knowledge, wheel);
        here.recipe = recipe.valueOrQuietly({});
        const Result<Plan> plan = recipe ? planBuild(here) : recipe.error();
        if (!plan || !whyWheelDoesNotFit(nameWithFoldersTorch(recipe->source), *plan).isEmpty()
            || (recipe->source.kind == Source::Kind::Wheel && !whyItDoesNotFit(wheel).isEmpty()))
            continue;
        planBuildOf(item, wheel);
        item.size = QFileInfo(wheel).size();
        item.reason = Sentence::joined(
            {item.reason, Tr::sentence("The project's own wheel fits: %1").arg(wheelFileName(recipe->source))});
        return true;
    }
    return false;
}

void ItemPlanner::weighPlan(SetupItem &item, const Plan &plan)
{
    const Recipe &recipe = plan.recipe;
    const int files = recipe.findings.value_or(SourceFindings()).compiledFiles;
    item.minutes = recipe.minutes > 0 ? recipe.minutes : (files + compiledFilesPerMinute - 1) / compiledFilesPerMinute;
    const bool mayAsk = item.request.askPublishers && !publishersToAsk(plan, item.request.choices).isEmpty();
    const std::optional<PublishedWheel> wheel = mayAsk ? findPublishedWheel(plan, m_task).wheel : std::nullopt;
    if (wheel || recipe.wheelOnly) {
        item.work = SetupAction::Wheel;
        item.minutes = 0;
    }
    if (wheel) {
        item.size = wheel->size;
        item.reason = Sentence::joined({item.reason, Tr::sentence("%1 has a wheel that fits.").arg(wheel->publisher)});
        return;
    }
    // What an unknown package needs shows only once its source is here.
    if (prospectOf(plan, item.request.choices) == Prospect::NeedsSource)
        return;
    Plan blocked = plan;
    blocked.blockers.removeIf([&](const Blocker &blocker) {
        const QStringList added = packagesAddedBy(blocker.fix, blocker.values, python());
        item.addedPackages << added;
        return !added.isEmpty();
    });
    item.obstacles = diagnoseBlockers(blocked, m_setup.machine);
    item.recipe = recipe;
}

void ItemPlanner::planBuildOf(SetupItem &item, const QString &source)
{
    FixContext here = context();
    here.choices.inPlace = item.work == SetupAction::BuildInPlace;
    const Result<Recipe> recipe = resolveSource(m_knowledge, source);
    here.recipe = recipe.valueOrQuietly({});
    const Result<Plan> plan = recipe ? planBuild(here) : recipe.error();
    if (!plan) {
        item.work = SetupAction::Manual;
        item.reason = Sentence::joined({item.reason, plan.error().sentence()});
        return;
    }
    // The files of a repository that is still to be downloaded will lie in the target's folder.
    const bool liesWithin = source == m_folder || source.startsWith(m_folder + u'/');
    item.work = here.choices.inPlace ? SetupAction::BuildInPlace : SetupAction::Build;
    item.request =
        buildRequestOf(m_setup.request, liesWithin ? m_setup.target.folder + source.mid(m_folder.size()) : source);
    item.request.choices = here.choices;
    weighPlan(item, *plan);
}

void ItemPlanner::planSupply(SetupItem &item, const Need &need, const QString &source)
{
    if (takesOwnWheel(item, need))
        return;
    if (!need.wheels.isEmpty())
        item.reason = Sentence::joined({item.reason, Tr::sentence("None of the project's own wheels fits this PC.")});
    if (source.isEmpty()) {
        item.work = SetupAction::Manual;
        item.reason = Sentence::joined(
            {item.reason, Tr::sentence("Torchwright does not know where it comes from, and on PyPI the name may be a "
                                       "stranger's. See the project's README.")});
        return;
    }
    if (item.path.isEmpty() && isRepositoryAddress(source))
        item.reason = Sentence::joined(
            {item.reason, Tr::sentence("It comes from %1").arg(QUrl(source).toDisplayString(QUrl::RemoveUserInfo))});
    planBuildOf(item, source);
}

void ItemPlanner::planCompiled(SetupItem &item, const Need &need)
{
    if (keepsInstalled(item, need))
        return;
    const QString bounds = need.package.bounds;
    if (!bounds.isEmpty() && !need.source.endsWith(bounds))
        item.reason = Sentence::joined(
            {item.reason,
             Tr::sentence("It asks for %1, and gets the version that suits your torch.").arg(need.name + bounds)});
    planSupply(item, need, need.source);
}

/// One Python holds one package of a name, and forks share theirs.
void ItemPlanner::planInstalledPart(SetupItem &item, const Need &need, const QString &source)
{
    if (const QString first = m_plannedParts.value(need.name); !first.isEmpty()) {
        item.work = SetupAction::Manual;
        item.reason =
            Tr::sentence("%1 holds a package of the same name, and a Python can have only one.").arg(nativePath(first));
        return;
    }
    if (!item.isOptional)
        m_plannedParts.insert(need.name, need.part.path);
    Need own = need;
    own.source = source;
    const std::optional<BuildRecord> build = ownBuildOf(need.name, source);
    const bool isOtherFork =
        build && build->source == source
            ? false
            : need.part.differsFromInstalled || (build && !need.part.url.isEmpty() && !build->hasPublishedWheel());
    if (isOtherFork && !(build && need.wheels.contains(build->source))) {
        item.isInstalled = true;
        item.isOptional = item.isOptional || m_setup.target.places.size() > 1;
        item.reason = Tr::sentence("The installed %1 is from another source. Whatever else uses it would get this "
                                   "project's in its place.")
                          .arg(need.name);
    } else if (keepsInstalled(item, own)) {
        return;
    }
    if (!need.part.url.isEmpty())
        item.reason = Sentence::joined(
            {item.reason, Tr::sentence("Its folder is an empty submodule, so it comes from %1").arg(need.part.url)});
    planSupply(item, need, source);
}

void ItemPlanner::planPart(SetupItem &item, const Need &need)
{
    const ProjectPart &part = need.part;
    const QString folder = QDir::cleanPath(m_folder + u'/' + part.path);
    item.path = part.path;
    const bool isPackage =
        part.isMentioned || originOfModule(m_knowledge, need.name).kind == ModuleOrigin::Kind::Compiled;
    if (part.kind == ProjectPart::Kind::FirstUse) {
        item.work = SetupAction::Manual;
        if (!item.isOptional)
            item.reason =
                Tr::sentence("It is compiled when the program first uses it. Start the program with the build "
                             "tools: from the launcher that Torchwright offers, or with \"torchwright-cli run\".");
    } else if (!part.url.isEmpty() && (!isPackage || part.kind == ProjectPart::Kind::InPlace)) {
        item.work = SetupAction::Manual;
        if (part.use > Use::Unused)
            item.reason = howToFillSubmodule(part, !m_setup.machine.git.isEmpty() && QDir(m_folder).exists(u".git"_s));
    } else if (part.kind == ProjectPart::Kind::Installed) {
        planInstalledPart(item, need, part.url.isEmpty() ? folder : sourceOfSubmodule(m_knowledge, part));
    } else if (!part.builtFiles.isEmpty() && whyItDoesNotFit(m_folder + u'/' + part.builtFiles.first()).isEmpty()) {
        item.reason = Tr::sentence("Its compiled files are in place.");
    } else {
        item.work = SetupAction::BuildInPlace;
        planBuildOf(item, folder);
    }
}

QList<SetupItem> ItemPlanner::brokenExtensionsBeside(const QList<SetupItem> &items)
{
    QList<SetupItem> broken;
    for (const CompiledPackage &package : extensions()) {
        if (std::ranges::find(items, package.name, &SetupItem::name) != items.end() || m_task.isCancelled())
            continue;
        const std::optional<BuildRecord> build = ownBuildOf(package.name);
        const ModuleOrigin origin = originOfModule(m_knowledge, package.name);
        const bool isFromWheel = build && build->hasPublishedWheel();
        const Need need{.name = package.name, .source = build && !isFromWheel ? build->source : origin.source};
        SetupItem item{.name = package.name};
        if (keepsInstalled(item, need))
            continue;
        if (m_knowledge.tables().companionPackages().contains(need.name))
            order(item, {need.name});
        else
            planSupply(item, need, need.source);
        broken << item;
    }
    return broken;
}

} // namespace tw
