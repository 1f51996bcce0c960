#include "core/fix/package_order.h"

#include "core/journal/change_steps.h"
#include "core/machine/package_name.h"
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

Result<FixOutcome> installOrder(const FixRequest &request, const PackageOrder &order, const QString &folder,
                                const Task &task)
{
    const Python python = request.python();
    if (const Status unlocked = order.replacesTorch ? checkTorchUnlocked(python.torch) : Done{}; !unlocked)
        return unlocked.error();
    const Result<FetchedWheels> fetched = fetchWheels(python, order, folder, task);
    if (!fetched)
        return fetched.error();
    QStringList names;
    for (const QString &wheel : fetched->wheels)
        names << wheelPackage(wheel) + u' ' + wheelVersion(wheel);
    Sentence message = Tr::sentence("Installed: %1.").arg(names.join(u", "_s));
    if (!fetched->unmet.isEmpty())
        message = Sentence::joined(
            {message, Tr::sentence("It also asks for %1, which was left as it is.").arg(fetched->unmet.join(u", "_s))});
    const Change change = request.change();
    const WheelInstall install{.python = python,
                               .wheels = fetched->wheels,
                               .fix = change.fix,
                               .title = change.title,
                               .mayReplaceTorch = order.replacesTorch,
                               .group = change.group,
                               .titleSource = change.titleSource};
    return request.outcome(installWheels(install, task), message);
}

} // namespace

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

PreparedFix prepareOrder(const FixRequest &request, const PackageOrder &order)
{
    const Python python = request.python();
    FixPreview preview{.summary =
                           Tr::tr("Downloads these and installs them into %1.").arg(nativePath(python.executable))};
    for (const QString &requirement : order.requirements) {
        const QString present = python.packages.value(normalisedPackageName(requirementName(requirement)));
        preview.changes << (present.isEmpty() ? requirement
                                              : Tr::tr("%1, in place of version %2").arg(requirement, present));
    }
    preview.changes << (order.replacesTorch ? Tr::tr("Packages that these need, where they are missing or do not fit")
                                            : Tr::tr("Packages that these need, where they are missing"));
    const auto run = [=](const Task &task) {
        return withDownloadFolder([&](const QString &folder) { return installOrder(request, order, folder, task); });
    };
    return {.preview = preview, .run = run};
}

} // namespace tw
