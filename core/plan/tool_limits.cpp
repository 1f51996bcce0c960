#include "core/plan/tool_limits.h"

#include "core/base/version.h"

namespace tw {
namespace {

/// _MSC_VER 1944 is toolset 14.44.
QString toolsetOfMscVer(int mscVer)
{
    return u"%1.%2"_s.arg(mscVer / 100 - 5).arg(mscVer % 100);
}

} // namespace

CudaLimits limitsOf(const Tables &tables, const CudaToolkit &toolkit)
{
    CudaLimits limits = tables.cudaLimits(toolkit.version);
    if (toolkit.minMsvc > 0)
        limits.minMsvc = toolsetOfMscVer(toolkit.minMsvc);
    if (toolkit.maxMsvc > 0)
        limits.maxMsvc = toolsetOfMscVer(toolkit.maxMsvc);
    if (toolkit.maxGcc > 0)
        limits.maxGcc = toolkit.maxGcc;
    return limits;
}

MsvcLimits limitsOf(const Tables &tables, const MsvcToolset &toolset)
{
    MsvcLimits limits = tables.msvcLimits(toolset.toolset);
    limits.minCuda = toolset.minCuda.value_or(limits.minCuda);
    return limits;
}

QString lastToolsetOf(const Tables &tables, const VisualStudio &studio)
{
    return tables.lastToolsetOfVisualStudio.value(studio.version.section(u'.', 0, 0));
}

bool canGetToolset(const Tables &tables, const VisualStudio &studio, const QString &toolset)
{
    const QString last = lastToolsetOf(tables, studio);
    return last.isEmpty() || meetsCondition(toolset, u"<="_s + last);
}

QStringList librariesLackedFor(const Recipe &recipe, const CudaToolkit &toolkit)
{
    QStringList libraries = recipe.toolkitLibraries;
    libraries.removeIf([&](const QString &library) { return !toolkit.missingLibraries.contains(library); });
    return libraries;
}

} // namespace tw
