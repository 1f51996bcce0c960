#include "core/fix/package_order.h"

#include "core/base/package_name.h"
#include "core/journal/change_steps.h"
#include "core/packages/packages.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/store/own_folder.h"
#include "core/store/store.h"

#include <QTemporaryDir>

namespace tw {
namespace {

/// Spares the user a download of gigabytes that ends with "close ComfyUI".
Status checkTorchUnlocked(const Torch &torch)
{
    QList<ChangeStep> libraries;
    if (!torch.folder.isEmpty()) {
        for (const QString &library : filesIn(torch.folder + u"/lib"_s, u"c10*"_s))
            libraries << ChangeStep{.path = library};
    }
    return checkUnlocked(libraries);
}

Sentence uncompiledRemark(const FetchedWheels &fetched)
{
    if (fetched.uncompiled.isEmpty())
        return {};
    return Tr::sentence("These have no wheel for this Python, and must be built as packages of their own: %1.")
        .arg(fetched.uncompiled.join(u", "_s));
}

Sentence fetchedMessage(const FetchedWheels &fetched)
{
    QStringList names;
    for (const QString &wheel : fetched.wheels)
        names << wheelPackage(wheel) + u' ' + wheelVersion(wheel);
    QList<Sentence> parts{Tr::sentence("Installed: %1.").arg(names.join(u", "_s))};
    if (!fetched.unmet.isEmpty())
        parts << Tr::sentence("It also asks for %1, which was left as it is.").arg(fetched.unmet.join(u", "_s));
    return Sentence::joined(parts << uncompiledRemark(fetched));
}

Result<FixOutcome> installFetched(const FixRequest &request, const FetchedWheels &fetched, bool replacesTorch,
                                  const QList<Sentence> &remarks, const Task &task)
{
    if (fetched.wheels.isEmpty() && !fetched.uncompiled.isEmpty())
        return failure(uncompiledRemark(fetched), Tr::sentence("Nothing was changed."));
    const Change change = request.change();
    const WheelInstall install{.python = request.python(),
                               .wheels = fetched.wheels,
                               .fix = change.fix,
                               .title = change.title,
                               .mayReplaceTorch = replacesTorch,
                               .group = change.group,
                               .titleSource = change.titleSource};
    return request.outcome(installWheels(install, task),
                           Sentence::joined(QList<Sentence>{fetchedMessage(fetched)} + remarks));
}

} // namespace

Result<FetchedWheels> fetchTogether(const Python &python, PackageOrder order, const PackageOrder &companions,
                                    const QString &folder, const Task &task)
{
    if (companions.requirements.isEmpty())
        return fetchWheels(python, order, folder, task);
    Result<FetchedWheels> first = fetchWheels(python, companions, folder + u"/companions"_s, task);
    if (!first || order.requirements.isEmpty())
        return first;
    for (const QString &requirement : companions.requirements) {
        for (const QString &wheel : std::as_const(first->wheels)) {
            if (wheelPackage(wheel) == requirementName(requirement))
                order.requirements << wheel;
        }
    }
    return fetchWheels(python, order, folder, task);
}

Result<FixOutcome> withDownloadFolder(const std::function<Result<FixOutcome>(const QString &)> &use)
{
    if (const Status made = makeFolder(dataPath(u"downloads"_s)); !made)
        return made.error();
    const QTemporaryDir folder(dataPath(u"downloads/XXXXXX"_s));
    if (!folder.isValid())
        return writeError(dataPath(u"downloads"_s), folder.errorString());
    if (const Status claimed = claimFolder(folder.path()); !claimed)
        return claimed.error();
    return use(folder.path());
}

PreparedFix prepareOrder(const FixRequest &request, const PackageOrder &order, const PackageOrder &companions,
                         const QList<Sentence> &remarks)
{
    const Python python = request.python();
    FixPreview preview{.summary =
                           Tr::tr("Downloads these and installs them into %1.").arg(nativePath(python.executable))};
    for (const QString &requirement : order.requirements + companions.requirements) {
        const QString present = python.packages.value(normalisedPackageName(requirementName(requirement)));
        preview.changes << (present.isEmpty() ? requirement
                                              : Tr::tr("%1, in place of version %2").arg(requirement, present));
    }
    preview.changes << (order.replacesTorch ? Tr::tr("Packages that these need, where they are missing or do not fit")
                                            : Tr::tr("Packages that these need, where they are missing"));
    if (order.compilesNothing)
        preview.changes << Tr::tr(
            "Nothing is compiled: a package that would need it is left out, and named afterwards");
    preview.changes << textsOf(remarks);
    const auto run = [=](const Task &task) {
        return withDownloadFolder([&](const QString &folder) -> Result<FixOutcome> {
            if (const Status unlocked = order.replacesTorch ? checkTorchUnlocked(python.torch) : Done{}; !unlocked)
                return unlocked.error();
            const Result<FetchedWheels> fetched = fetchTogether(python, order, companions, folder, task);
            if (!fetched)
                return fetched.error();
            return installFetched(request, *fetched, order.replacesTorch, remarks, task);
        });
    };
    return {.preview = preview, .run = run};
}

} // namespace tw
