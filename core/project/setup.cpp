#include "core/project/setup.h"

#include "core/base/package_name.h"
#include "core/build/offers.h"
#include "core/fix/lacking_tools.h"
#include "core/knowledge/ids.h"

#include <QDir>

#include <algorithm>

namespace tw {

QString actionId(SetupAction action)
{
    static const QMap<SetupAction, QString> ids{
        {SetupAction::Keep, u"keep"_s},    {SetupAction::Install, u"install"_s},
        {SetupAction::Wheel, u"wheel"_s},  {SetupAction::Build, u"build"_s},
        {SetupAction::Skip, u"skip"_s},    {SetupAction::BuildInPlace, u"build-in-place"_s},
        {SetupAction::Manual, u"manual"_s}};
    return ids.value(action);
}

QString actionLabel(SetupAction action)
{
    const QMap<SetupAction, QString> labels{
        {SetupAction::Keep, Tr::tr("Keep")},         {SetupAction::Install, Tr::tr("Install")},
        {SetupAction::Wheel, Tr::tr("Ready wheel")}, {SetupAction::Build, Tr::tr("Build")},
        {SetupAction::Skip, Tr::tr("Skip")},         {SetupAction::BuildInPlace, Tr::tr("Build in place")},
        {SetupAction::Manual, Tr::tr("By hand")}};
    return labels.value(action);
}

QStringList SetupItem::costs() const
{
    QStringList costs;
    if (size > 0)
        costs << formatSize(size);
    if (minutes > 0)
        costs << Tr::tr("about %1 min").arg(minutes);
    if (!addedPackages.isEmpty())
        costs << Tr::tr("Also installs %1").arg(addedPackages.join(u", "_s));
    return costs;
}

QString SetupItem::whoNeedsIt() const
{
    constexpr qsizetype mostNamed = 3;
    const QString more = projects.size() > mostNamed ? u", …"_s : QString();
    return projects.isEmpty() ? QString() : Tr::tr("For %1").arg(projects.mid(0, mostNamed).join(u", "_s) + more);
}

void SetupItem::end(Outcome how, const Sentence &why)
{
    outcome = how;
    result = why;
}

SetupAction SetupItem::action() const
{
    if (!isOptional || isTicked)
        return work;
    return isInstalled ? SetupAction::Keep : SetupAction::Skip;
}

bool SetupItem::isToDo() const
{
    const bool isIdle =
        action() == SetupAction::Keep || action() == SetupAction::Skip || action() == SetupAction::Manual;
    return !isIdle && outcome != Outcome::Succeeded;
}

QString LoadResult::label() const
{
    if (state == State::Unknown)
        return Tr::tr("Not tried");
    return state == State::Loads ? Tr::tr("Loads") : Tr::tr("Fails");
}

bool Setup::hasWork() const
{
    return checkout || std::ranges::any_of(items, &SetupItem::isToDo);
}

bool Setup::canTestLoading() const
{
    const bool hasProgram = target.packs().isEmpty() || QFileInfo::exists(target.application + u"/main.py"_s);
    return !loads.isEmpty() && hasProgram && (target.packs().isEmpty() || !target.application.isEmpty());
}

bool Setup::succeeded() const
{
    const auto hasFailed = [](const SetupItem &item) { return item.outcome == SetupItem::Outcome::Failed; };
    const auto fails = [](const LoadResult &load) { return load.state == LoadResult::State::Fails; };
    return !hasWork() && std::ranges::none_of(items, hasFailed) && std::ranges::none_of(loads, fails);
}

QString Setup::summary() const
{
    const auto wasRun = [](const SetupItem &item) { return item.outcome != SetupItem::Outcome::NotRun; };
    const auto isByHand = [](const SetupItem &item) { return item.action() == SetupAction::Manual; };
    const auto loadsNow = [](const LoadResult &load) { return load.state == LoadResult::State::Loads; };
    const bool hasRun = std::ranges::any_of(items, wasRun);
    if (hasWork()) {
        const qsizetype left = std::ranges::count_if(items, &SetupItem::isToDo);
        return hasRun ? Tr::tr("Not finished. Packages that are left: %1.").arg(left)
                      : Tr::tr("Packages to get: %1. Your torch stays as it is.").arg(left);
    }
    if (!succeeded())
        return Tr::tr("There is nothing left to install, but not everything loads.");
    if (std::ranges::any_of(items, isByHand))
        return Tr::tr("All that Torchwright can install is there. See the lines marked \"By hand\".");
    if (!loads.isEmpty() && std::ranges::all_of(loads, loadsNow))
        return Tr::tr("Everything is installed, and it loads.");
    return hasRun ? Tr::tr("Everything is installed.") : Tr::tr("There is nothing to do.");
}

QString Setup::whatComesAlong()
{
    return Tr::tr(
        "Missing or outdated dependencies come too, and what has no wheel is compiled, which runs its setup code. All of it can be undone.");
}

QString Setup::whatTheTestRuns() const
{
    if (!target.packs().isEmpty())
        return Tr::tr("ComfyUI is started once, with scratch folders, and loads the packs. This runs their code.");
    QStringList scripts;
    for (const LoadResult &load : loads)
        scripts << load.name;
    return Tr::tr("The imports of these scripts are tried, which runs some of the project's code: %1")
        .arg(scripts.join(u", "_s));
}

Diagnosis Setup::obstacles() const
{
    Diagnosis all;
    for (const SetupItem &item : items) {
        for (const Finding &finding : item.isToDo() ? item.obstacles.causes : QList<Finding>()) {
            all.facts = item.obstacles.facts;
            if (std::ranges::find(all.causes, finding.id, &Finding::id) == all.causes.end())
                all.causes << finding;
        }
    }
    return all;
}

FixContext Setup::contextOfObstacles(const Knowledge &knowledge) const
{
    FixContext context{.machine = machine, .choices = request.choices, .knowledge = knowledge};
    const auto worst = std::ranges::max_element(
        items, {}, [](const SetupItem &item) { return item.isToDo() ? item.obstacles.causes.size() : 0; });
    if (worst != items.end())
        context.recipe = worst->recipe;
    return context;
}

Status tickItem(Setup &setup, const QString &name)
{
    QStringList optional;
    for (SetupItem &item : setup.items) {
        const bool isNamed =
            item.name == normalisedPackageName(name) || item.path == QDir::cleanPath(QDir::fromNativeSeparators(name));
        if (isNamed && (item.isOptional || item.isToDo() || item.work == SetupAction::Keep)) {
            item.isTicked = true;
            return Done{};
        }
        if (item.isOptional)
            optional << item.name;
    }
    return badInput(Tr::sentence("\"%1\" is not among the optional packages of this project.").arg(name),
                    optional.isEmpty() ? Tr::sentence("Leave that out.")
                                       : Tr::sentence("Choose one of: %1.").arg(optional.join(u", "_s)));
}

Status retryWithFix(Setup &setup, const QString &fix, const Knowledge &knowledge)
{
    bool isTaken = false;
    for (SetupItem &item : setup.items) {
        if (!item.isToDo())
            continue;
        const Diagnosis diagnosis = item.build ? item.build->diagnosis() : Diagnosis();
        const auto listsIt = [&](const Finding &finding) {
            const QList<FixInfo> fixes = knowledge.describe(finding, diagnosis.facts).fixes;
            return std::ranges::find(fixes, fix, &FixInfo::id) != fixes.end();
        };
        const auto lacksATool = [&](const Finding &finding) {
            return isClearedByGettingTools(finding.preferredFix, finding.values, setup.machine.pythons.value(0));
        };
        // No cause lists "Get the tools", and no build has to fail first.
        if (fix == fix_id::getTools ? std::ranges::any_of(diagnosis.causes + item.obstacles.causes, lacksATool)
                                    : std::ranges::any_of(diagnosis.causes, listsIt)) {
            item.request.fixes << fix;
            isTaken = true;
        }
    }
    if (isTaken)
        return Done{};
    return badInput(Tr::sentence("No failed build of this project has the fix %1.").arg(fix),
                    Tr::sentence("Choose one of the fixes that the last run has listed."));
}

} // namespace tw
