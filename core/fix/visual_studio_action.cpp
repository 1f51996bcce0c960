#include "core/base/json.h"
#include "core/base/version.h"
#include "core/fix/toolset_choice.h"
#include "core/fix/visual_studio_installer.h"
#include "core/knowledge/ids.h"
#include "core/packages/suppliers.h"
#include "core/plan/tool_limits.h"
#include "core/platform/files.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

/// One run of Microsoft's installer.
struct InstallerJob
{
    VisualStudio studio;
    QStringList components;         ///< Without any, it updates.
    std::optional<QString> toolset; ///< One that must be there afterwards; an empty string for any.
};

bool offers(const VisualStudio &studio, const JsonReader &row)
{
    return meetsCondition(studio.version, row.string("visualStudio"));
}

/// Adds the wanted toolset, or else the newest that fits, as far as this Visual Studio offers it.
std::optional<InstallerJob> toolsetJob(const FixRequest &request, const VisualStudio &studio)
{
    const QString wanted = majorMinor(request.value("toolset"));
    std::optional<InstallerJob> job;
    for (const JsonReader &row : supplierTables(request.knowledge()).objects("toolsets")) {
        const QString toolset = row.string("toolset");
        if (!offers(studio, row) || hasToolset(request.context.machine, toolset))
            continue;
        if (toolset == wanted || (!job && wouldToolsetFit(request.context, toolset)))
            job = InstallerJob{.studio = studio, .components = {row.string("component")}, .toolset = toolset};
    }
    return job;
}

/// Whether the last toolset that this Visual Studio will ever get is new to it, and new enough.
bool wouldUpdateHelp(const FixRequest &request, const VisualStudio &studio)
{
    const QString last = lastToolsetOf(request.tables(), studio);
    if (last.isEmpty())
        return true;
    const QString wanted = majorMinor(request.value("toolset"));
    const auto isLast = [&](const MsvcToolset &toolset) {
        return toolset.installation == studio.installation && majorMinor(toolset.toolset) == last;
    };
    const auto isTooOld = [](const Blocker &blocker) { return blocker.id == cause_id::msvcTooOld; };
    return (wanted.isEmpty() || canGetToolset(request.tables(), studio, wanted))
           && std::ranges::none_of(request.context.machine.msvc, isLast)
           && std::ranges::none_of(planWithToolset(request.context, last).blockers, isTooOld);
}

/// An update renews only the toolset that came with the workload, so adding one by its name is surer.
std::optional<InstallerJob> newerToolsetJob(const FixRequest &request, const VisualStudio &studio)
{
    std::optional<InstallerJob> added = toolsetJob(request, studio);
    const auto isOlder = [&](const MsvcToolset &toolset) {
        return parseVersion(toolset.toolset) < parseVersion(*added->toolset);
    };
    if (added && std::ranges::all_of(request.context.machine.msvc, isOlder))
        return added;
    if (studio.hasCpp && wouldUpdateHelp(request, studio))
        return InstallerJob{.studio = studio};
    return std::nullopt;
}

std::optional<InstallerJob> installerJob(const FixRequest &request, const QString &what, const VisualStudio &studio)
{
    if (what == u"older-toolset"_s)
        return toolsetJob(request, studio);
    if (what == u"newer-toolset"_s)
        return newerToolsetJob(request, studio);
    if (what == u"sdk"_s) {
        for (const JsonReader &row : supplierTables(request.knowledge()).objects("sdks")) {
            if (offers(studio, row))
                return InstallerJob{.studio = studio, .components = {row.string("component")}};
        }
        return std::nullopt;
    }
    // A machine stored by an earlier release has no product.
    QString product = studio.product.isEmpty() ? studio.name + studio.installation : studio.product;
    const bool buildTools = product.remove(u' ').contains(u"BuildTools"_s);
    InstallerJob job{.studio = studio,
                     .components = {buildTools ? u"Workload.VCTools"_s : u"Workload.NativeDesktop"_s},
                     .toolset = QString()};
    // The workload brings the newest toolset, which CUDA may refuse.
    if (const auto older = request.value("toolset").isEmpty() ? std::nullopt : toolsetJob(request, studio))
        job.components += older->components;
    return job;
}

QStringList installerArguments(const InstallerJob &job)
{
    QStringList arguments{job.components.isEmpty() ? u"update"_s : u"modify"_s, u"--installPath"_s,
                          nativePath(job.studio.installation)};
    for (const QString &component : job.components)
        arguments << u"--add"_s << u"Microsoft.VisualStudio."_s + component;
    // Without this, a workload has no compiler.
    if (job.components.value(0).startsWith(u"Workload."_s))
        arguments << u"--includeRecommended"_s;
    return arguments << u"--passive"_s << u"--norestart"_s;
}

Result<FixOutcome> runInstaller(const FixRequest &request, const InstallerJob &job, const Task &task)
{
    Change change = request.change();
    change.paths = {job.studio.installation};
    Result<FixOutcome> outcome =
        runMicrosoftInstaller(request, change, visualStudioInstaller(), installerArguments(job), task);
    // The installer passes over a component that Microsoft has retired.
    const QString toolsets = job.studio.installation + u"/VC/Tools/MSVC"_s;
    if (outcome && job.toolset && foldersIn(toolsets).filter(toolsets + u'/' + *job.toolset).isEmpty()) {
        return failure(Tr::sentence("Microsoft's installer has finished, but the toolset is still missing."),
                       Tr::sentence("Follow its steps by hand."));
    }
    return outcome;
}

} // namespace

Result<PreparedFix> prepareVisualStudio(const FixRequest &request)
{
    const Machine &machine = request.context.machine;
    const QString what = request.action.requiredString("add");
    const QString wanted = majorMinor(request.value("toolset"));
    if (machine.os != u"windows"_s)
        return failure(Tr::sentence("This fix is for Windows only."), Tr::sentence("Try another fix."));
    if (what.endsWith(u"toolset"_s) && !wanted.isEmpty() && hasToolset(machine, wanted))
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(u"MSVC "_s + wanted));

    QList<VisualStudio> studios = machine.visualStudios;
    std::sort(studios.begin(), studios.end(), [&](const VisualStudio &one, const VisualStudio &other) {
        const auto rank = [&](const VisualStudio &studio) {
            return std::tuple(studio.hasCpp != (what == u"workload"_s), studio.problem.isEmpty(), !studio.prerelease,
                              parseVersion(studio.version));
        };
        return rank(one) > rank(other);
    });
    const QString installer = visualStudioInstaller();
    for (const VisualStudio &studio : std::as_const(studios)) {
        const std::optional<InstallerJob> job = installerJob(request, what, studio);
        if (!job || installer.isEmpty() || studio.installation.isEmpty())
            continue;
        const FixPreview preview{
            .summary =
                Tr::tr("Starts Microsoft's installer for %1. Windows asks for administrator rights.").arg(studio.name),
            .changes = {nativePath(installer) + u' ' + installerArguments(*job).join(u' ')}};
        return PreparedFix{.preview = preview,
                           .run = [=](const Task &task) { return runInstaller(request, *job, task); }};
    }
    return failure(Tr::sentence("No installed Visual Studio offers what is needed."),
                   Tr::sentence("Install Microsoft's Build Tools for C++."));
}

} // namespace tw
