#include "core/fix/toolset_choice.h"

#include "core/base/version.h"
#include "core/fix/private_tool.h"
#include "core/packages/suppliers.h"

#include <algorithm>

namespace tw {
namespace {

/// The plan also knows which CUDA is still to come.
QString wantedToolset(const FixRequest &request)
{
    if (const QString named = request.value("toolset"); !named.isEmpty())
        return majorMinor(named);
    for (const Blocker &blocker : planBuild(request.context).valueOrQuietly({}).blockers) {
        if (const QString planned = blocker.values.value(u"toolset"_s); !planned.isEmpty())
            return majorMinor(planned);
    }
    return {};
}

} // namespace

Plan planWithToolset(const FixContext &context, const QString &version)
{
    Machine machine = context.machine;
    machine.msvc = {MsvcToolset{.toolset = version}};
    Choices choices = context.choices;
    choices.msvc.clear();
    return planBuild({.machine = machine, .recipe = context.recipe, .choices = choices, .knowledge = context.knowledge})
        .valueOr({});
}

bool wouldToolsetFit(const FixContext &context, const QString &version)
{
    const QList<Option> options = planWithToolset(context, version).msvcOptions;
    return !options.isEmpty() && options.first().fit != Fit::DoesNotFit;
}

bool hasToolset(const Machine &machine, const QString &version)
{
    return std::ranges::any_of(machine.msvc, [&](const MsvcToolset &toolset) {
        return majorMinor(toolset.toolset) == version && toolset.problem.isEmpty();
    });
}

Result<OfferedToolset> toolsetToDownload(const FixRequest &request)
{
    if (request.context.machine.os != u"windows"_s)
        return failure(Tr::sentence("This fix is for Windows only."), Tr::sentence("Try another fix."));
    const Result<QString> address = supplierAddress(request.knowledge(), "visualStudio");
    if (!address)
        return address.error();
    const QList<JsonReader> rows = supplierTables(request.knowledge()).objects("toolsets");
    const QString wanted = wantedToolset(request);
    auto row = std::ranges::find(rows, wanted, [](const JsonReader &one) { return one.string("toolset"); });
    if (row == rows.end()) {
        row = std::ranges::find_if(
            rows, [&](const JsonReader &one) { return wouldToolsetFit(request.context, one.string("toolset")); });
    }
    if (row == rows.end())
        return failure(Tr::sentence("Microsoft offers no compiler that fits this build."),
                       Tr::sentence("Try another fix."));
    const JsonReader release =
        toolTables(request.knowledge()).object("visualStudioReleases").object(qPrintable(row->string("release")));
    return OfferedToolset{.version = row->string("toolset"),
                          .row = *row,
                          .release = release,
                          .address = *address + u'/' + release.string("path")};
}

} // namespace tw
