#include "core/fix/package_order.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/fix/companion_lookup.h"
#include "core/journal/change_steps.h"
#include "core/knowledge/tables.h"
#include "core/machine/package_name.h"
#include "core/packages/packages.h"
#include "core/packages/pip.h"
#include "core/packages/suppliers.h"
#include "core/plan/torch_needs.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace tw {
namespace {

/// Spares the user a download of gigabytes that ends with "close ComfyUI".
Status checkTorchUnlocked(const Torch &torch)
{
    QList<ChangeStep> libraries;
    if (!torch.folder.isEmpty()) {
        for (const QString &library : filesIn(torch.folder + u"/lib"_s, u"c10*"_s))
            libraries << ChangeStep{library};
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
    QString message = Tr::tr("Installed: %1.").arg(names.join(u", "_s));
    if (!fetched->unmet.isEmpty())
        message += u' ' + Tr::tr("It also asks for %1, which was left as it is.").arg(fetched->unmet.join(u", "_s));
    return request.outcome(
        installWheels({python, fetched->wheels, request.fix.id, request.fix.title, order.replacesTorch}, task),
        message);
}

} // namespace

Result<FetchedWheels> fetchWheels(const Python &python, const PackageOrder &order, const QString &folder,
                                  const Task &task)
{
    const QStringList requirements = withPublishedCompanions(order, task);
    const Json job{{"job", "fetch"},
                   {"folder", folder},
                   {"index", order.index},
                   {"requirements", requirements},
                   {"installed", python.packages},
                   {"upgrade", order.replacesTorch}};
    const Result<Json> answer = runPipJob(python, job, Tr::tr("Downloading %1").arg(requirements.join(u", "_s)), task);
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, u"wheels.py"_s);
    return reader.finish(FetchedWheels{reader.strings("wheels"), reader.strings("unmet")});
}

Result<FixOutcome> withDownloadFolder(const std::function<Result<FixOutcome>(const QString &)> &use)
{
    if (const Status made = makeFolder(dataPath(u"downloads"_s)); !made)
        return made.error();
    const QTemporaryDir folder(dataPath(u"downloads/XXXXXX"_s));
    if (!folder.isValid())
        return writeError(dataPath(u"downloads"_s), folder.errorString());
    return use(folder.path());
}

PreparedFix prepareOrder(const FixRequest &request, const PackageOrder &order)
{
    const Python python = request.python();
    FixPreview preview{Tr::tr("Downloads these and installs them into %1.").arg(nativePath(python.executable))};
    for (const QString &requirement : order.requirements) {
        const QString present = python.packages.value(requirementName(requirement));
        preview.changes << (present.isEmpty() ? requirement
                                              : Tr::tr("%1, in place of version %2").arg(requirement, present));
    }
    preview.changes << (order.replacesTorch ? Tr::tr("Packages that these need, where they are missing or do not fit")
                                            : Tr::tr("Packages that these need, where they are missing"));
    const auto run = [=](const Task &task) {
        return withDownloadFolder([&](const QString &folder) { return installOrder(request, order, folder, task); });
    };
    return {preview, run};
}

Result<QString> torchIndexFor(const Knowledge &knowledge, const QString &torch)
{
    if (!torch.contains(u'+'))
        return QString();
    const Result<QString> index = supplierAddress(knowledge, "torchIndex");
    if (!index)
        return index.error();
    return *index + (torch.contains(u".dev"_s) ? u"/nightly/"_s : u"/"_s) + torch.section(u'+', 1);
}

QString setuptoolsFor(const Tables &tables, const QString &torch)
{
    return setuptoolsFor(tables, Python{.packages = {{u"torch"_s, torch}}});
}

QString setuptoolsFor(const Tables &tables, const Python &python)
{
    const QString name = u"setuptools"_s;
    const QString bounds = tables.boundsBesideTorch(python.packages.value(u"torch"_s), name);
    return name + withinTorchBounds(tables, python, name, bounds).value_or(torchBoundsOn(tables, python, name));
}

bool companionsAreGuessed(const Tables &tables, const QString &torch)
{
    return torch.contains(u".dev") || tables.torchRelease(torch).untested;
}

QString companionOf(const Tables &tables, const QString &torch, const QString &package)
{
    static const QRegularExpression nightAndBuild(uR"((\.dev\d+)?(\+\w+)?\z)"_s);
    QString version = tables.companionVersion(torch, package);
    if (!version.isEmpty() && torch.contains(u".dev"))
        version = majorMinor(version) + u".0"_s;
    return version.isEmpty() ? version : package + u"=="_s + version + nightAndBuild.match(torch).captured();
}

} // namespace tw
