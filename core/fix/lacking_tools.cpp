#include "core/fix/lacking_tools.h"

#include "core/base/package_name.h"
#include "core/knowledge/ids.h"

#include <algorithm>

namespace tw {
namespace {

QStringList packagesNamedIn(const Facts &values)
{
    QStringList names;
    for (const QString &requirement : values.value(u"requirements"_s, values.value(u"package"_s)).split(u'\n'))
        names << normalisedPackageName(requirementName(requirement));
    return names;
}

/// What "Get the tools" does in place of a blocker's own fix; empty if nothing.
QString toolFixFor(const QString &fix, const Facts &values, const Python &python)
{
    static const Facts toolFixes{{fix_id::installPrivateCuda, fix_id::installPrivateCuda},
                                 {fix_id::installBuildTools, fix_id::installPrivateMsvc},
                                 {fix_id::installCppWorkload, fix_id::installPrivateMsvc},
                                 {fix_id::installOlderToolset, fix_id::installPrivateMsvc},
                                 {fix_id::installNewerToolset, fix_id::installPrivateMsvc},
                                 {fix_id::installNinja, fix_id::installPrivateNinja},
                                 {fix_id::addPythonHeaders, fix_id::addPythonHeaders}};
    static const QStringList packageFixes{fix_id::installPackage, fix_id::installRequirements,
                                          fix_id::installSetuptools, fix_id::pinPackage};
    if (!packageFixes.contains(fix))
        return toolFixes.value(fix);
    const auto isThere = [&](const QString &name) { return python.packages.contains(name); };
    return std::ranges::any_of(packagesNamedIn(values), isThere) ? QString() : fix;
}

} // namespace

QList<FixInfo> fixesForLackingTools(const FixContext &context)
{
    const Python python = context.machine.pythons.value(0);
    QList<FixInfo> fixes;
    const auto add = [&](const QString &id, const Facts &values) {
        const auto isSame = [&](const FixInfo &fix) { return fix.id == id && fix.values == values; };
        if (const auto fix = context.knowledge.fix(id, values); fix && std::ranges::none_of(fixes, isSame))
            fixes << *fix;
    };
    const auto namesCMake = [](const Blocker &blocker) { return packagesNamedIn(blocker.values).contains(u"cmake"_s); };
    QList<Blocker> blockers = planBuild(context).valueOrQuietly({}).blockers;
    if (std::ranges::any_of(blockers, namesCMake)) {
        add(fix_id::installPrivateCMake, {});
        FixContext withCMake = context;
        withCMake.machine.cmake = u"cmake"_s;
        blockers = planBuild(withCMake).valueOrQuietly({}).blockers;
    }
    for (const Blocker &blocker : std::as_const(blockers))
        add(toolFixFor(blocker.fix, blocker.values, python), blocker.values);
    return fixes;
}

bool isClearedByGettingTools(const QString &fix, const Facts &values, const Python &python)
{
    return !toolFixFor(fix, values, python).isEmpty();
}

} // namespace tw
