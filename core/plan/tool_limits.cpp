#include "core/plan/tool_limits.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/platform/files.h"

namespace tw {
namespace {

JsonReader toolLimits()
{
    static const Json limits = *readJsonFile(u":/tool-limits.json"_s);
    return {limits, u"tool-limits.json"_s};
}

} // namespace

QString lastToolsetOf(const VisualStudio &studio)
{
    return toolLimits().stringMap("lastToolsetOfVisualStudio").value(studio.version.section(u'.', 0, 0));
}

bool canGetToolset(const VisualStudio &studio, const QString &toolset)
{
    const QString last = lastToolsetOf(studio);
    return last.isEmpty() || meetsCondition(toolset, u"<="_s + last);
}

QStringList librariesLackedFor(const Recipe &recipe, const CudaToolkit &toolkit)
{
    QStringList libraries = toolLimits().object("toolkitLibrariesOfRecipe").strings(qPrintable(recipe.id));
    libraries.removeIf([&](const QString &library) { return !toolkit.missingLibraries.contains(library); });
    return libraries;
}

} // namespace tw
