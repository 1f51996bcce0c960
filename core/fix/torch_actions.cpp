#include "core/base/json.h"
#include "core/base/version.h"
#include "core/fix/package_order.h"
#include "core/fix/torch_archive.h"
#include "core/journal/transaction.h"
#include "core/knowledge/tables.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

QString installedTorch(const FixRequest &request)
{
    return request.python().packages.value(u"torch"_s);
}

bool isTorchVersion(const QString &version)
{
    static const QRegularExpression pattern(uR"(\A\d+\.\d+\.\d+(\.dev\d{8})?(\+(cu\d{2,3}|cpu))?\z)"_s);
    return pattern.match(version).hasMatch();
}

/// The nearest option, other than the installed torch, that may work and meets the condition; empty when none does.
QString nearestTorchOption(QList<Option> options, const QString &condition)
{
    options.removeIf([&](const Option &option) {
        return option.chosen || option.fit == Fit::DoesNotFit
               || (!condition.isEmpty() && !meetsCondition(option.value, condition));
    });
    return options.isEmpty() ? QString() : std::ranges::min_element(options, {}, &Option::distance)->value;
}

/// The cause may name a build ("2.10.0+cu128"), a release ("2.10.0"), a bound (">=2.7") or nothing.
Result<QString> torchToInstall(const FixRequest &request)
{
    static const QRegularExpression bounds(uR"(\A((?:[<>]=?|[!=]=)?\d+(?:\.\d+){0,2})(,(?1)){0,3}\z)"_s);
    const QString wanted = request.value("version");
    const bool exact = isTorchVersion(wanted);
    if (exact && wanted.contains(u'+'))
        return wanted;
    if (!wanted.isEmpty() && !bounds.match(wanted).hasMatch())
        return badInput(Tr::sentence("\"%1\" is not a version.").arg(wanted));
    // A package that does not use the GPU would find every torch fitting, or list none.
    const Recipe &recipe = request.context.recipe;
    const bool usesGpu = recipe.needsTorch && (recipe.needsCuda || recipe.wheelOnly);
    const Result<Plan> plan = planBuild({.machine = request.context.machine,
                                         .recipe = usesGpu ? recipe : genericRecipe(),
                                         .knowledge = request.knowledge()});
    if (!plan)
        return plan.error();
    QString best = nearestTorchOption(plan->torchOptions, exact ? majorMinor(wanted) : wanted);
    // A release that is newer than the tables is taken to have the builds of their last.
    if (best.isEmpty() && exact && request.tables().torchRelease(wanted).untested)
        best = nearestTorchOption(plan->torchOptions, majorMinor(request.tables().torch.last().version));
    if (best.isEmpty())
        return failure(Tr::sentence("No known torch fits this GPU, driver and Python together."),
                       Tr::sentence("Try another fix."));
    return exact ? wanted + u'+' + best.section(u'+', 1) : best;
}

/// torch, with those of its companions that the present environment has.
Result<PackageOrder> torchOrder(const FixRequest &request, const QString &version)
{
    const Result<QString> index = torchIndexFor(request.knowledge(), version);
    if (!index)
        return index.error();
    PackageOrder order{.requirements = {u"torch=="_s + version},
                       .index = *index,
                       .replacesTorch = true,
                       .guessesCompanions = companionsAreGuessed(request.tables(), version)};
    for (const QString &companion : request.tables().companionPackages()) {
        if (request.python().packages.contains(companion))
            order.requirements << companionOf(request.tables(), version, companion);
    }
    return order;
}

PreparedFix prepareArchivedTorch(const FixRequest &request, const QStringList &wheels)
{
    PreparedFix prepared = prepareOrder(request, {.requirements = wheels, .replacesTorch = true});
    prepared.preview.summary =
        Tr::tr("Installs the copy that you kept into %1.").arg(nativePath(request.python().executable));
    for (qsizetype i = 0; i < wheels.size(); ++i)
        prepared.preview.changes[i] = wheelPackage(wheels[i]) + u' ' + wheelVersion(wheels[i]);
    return prepared;
}

Result<PreparedFix> prepareTorch(const FixRequest &request, const QString &version)
{
    if (installedTorch(request) == version && request.python().torch.problem.isEmpty())
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(u"torch "_s + version));
    if (const QStringList wheels = archivedTorchWheels(request.python(), version); !wheels.isEmpty())
        return prepareArchivedTorch(request, wheels);
    const Result<PackageOrder> order = torchOrder(request, version);
    if (!order)
        return order.error();
    return prepareOrder(request, *order);
}

std::optional<Change> changeThatReplaced(const Python &python, const QString &version)
{
    for (const Change &change : listChanges().changes) {
        const QString old = change.replaced.value(u"torch"_s);
        if (change.state == Change::State::Applied && change.undoable && change.python == python.executable
            && !old.isEmpty() && (version.isEmpty() || old == version))
            return change;
    }
    return std::nullopt;
}

/// A system's Python may lie where the user cannot write.
QString environmentFolder(const Python &python, const QString &torch)
{
    const bool beside = python.kind == u"venv"_s && !python.prefix.isEmpty();
    return (beside ? QFileInfo(python.prefix).absolutePath() : dataPath(u"environments"_s))
           + u"/py%1-torch%2"_s.arg(majorMinor(python.version), QString(torch).replace(u'+', u'-'));
}

/// `torch` comes from PyTorch's index, and `tools` from the user's own.
Result<QString> createEnvironment(const FixRequest &request, const PackageOrder &torch, const PackageOrder &tools,
                                  const QString &target, const QString &downloads, const Task &task)
{
    Python bare = request.python();
    bare.packages.clear();
    // The tools first, since their bounds on numpy and setuptools hold for torch too.
    Result<FetchedWheels> fetched = fetchWheels(bare, tools, downloads, task);
    if (fetched)
        fetched = fetchWheels(bare, torch, downloads, task);
    if (!fetched)
        return fetched.error();
    const Result<qsizetype> room = roomToUnpack(bare, fetched->wheels, target, task);
    if (!room)
        return room.error();
    const QString name = u'/' + QFileInfo(target).fileName();
    const auto stage = [&](const QString &folder, Change &) -> Result<QList<Replacement>> {
        const QString staged = folder + name;
        const Json job{{"job", "environment"}, {"folder", staged}, {"target", target}, {"wheels", fetched->wheels}};
        if (const Result<Json> made = runPipJob(bare, job, Tr::tr("Unpacking packages"), task); !made)
            return made.error();
        return QList<Replacement>{{.target = target, .staged = staged}};
    };
    return makeChange(request.change(), QFileInfo(target).absolutePath(), stage, task, *room - name.size());
}

} // namespace

Result<PreparedFix> prepareReplaceTorch(const FixRequest &request)
{
    const Result<QString> version = torchToInstall(request);
    if (!version)
        return version.error();
    return prepareTorch(request, *version);
}

Result<PreparedFix> prepareRestoreTorch(const FixRequest &request)
{
    const std::optional<Change> ours = changeThatReplaced(request.python(), request.value("version"));
    QString version = ours ? ours->replaced.value(u"torch"_s) : request.value("version");
    if (version.isEmpty())
        version = lastArchivedTorch(request.python());
    if (version.isEmpty())
        return failure(Tr::sentence("It is not known which torch you had before."), Tr::sentence("Try another fix."));
    Result<PreparedFix> download = isTorchVersion(version)
                                       ? prepareTorch(request, version)
                                       : badInput(Tr::sentence("\"%1\" is not a version.").arg(version));
    if (!ours || installedTorch(request) == version)
        return download;
    const auto run = [=](const Task &task) -> Result<FixOutcome> {
        const Result<Change> undone = undoChange(ours->id, task);
        if (undone)
            return request.outcome(QString(), Tr::sentence("Installed: %1.").arg(u"torch "_s + version));
        return download && !task.isCancelled() ? download->run(task) : undone.error();
    };
    FixPreview preview{Tr::tr("Undoes \"%1\". If its files have changed since, torch %2 is downloaded instead.")
                           .arg(ours->title, version)};
    for (const QString &path : ours->paths)
        preview.changes << nativePath(path);
    return PreparedFix{.preview = preview, .run = run};
}

Result<PreparedFix> prepareNewEnvironment(const FixRequest &request)
{
    const Python python = request.python();
    if (python.kind == u"embedded"_s)
        return failure(Tr::sentence("%1 cannot create environments.").arg(nativePath(python.executable)),
                       Tr::sentence("Try another fix."));
    if (const QString failed = request.value("failedPython"); !failed.isEmpty() && !isAbove(python.version, failed))
        return failure(
            Tr::sentence("The new environment would have Python %1, which is too old as well.").arg(python.version),
            Tr::sentence("Choose a newer Python first."));
    const Result<QString> version = torchToInstall(request);
    const Result<PackageOrder> torch = version ? torchOrder(request, *version) : version.error();
    if (!torch)
        return torch.error();
    const QString folder = environmentFolder(python, *version);
    FixOutcome outcome{.choices = request.context.choices,
                       .python = folder + (onWindows ? u"/Scripts/python.exe"_s : u"/bin/python"_s)};
    outcome.messageSource = Tr::sentence("From now on, use %1.").arg(nativePath(outcome.python));
    outcome.message = outcome.messageSource.text();
    if (QFileInfo::exists(outcome.python))
        return PreparedFix{.preview = {outcome.message}, .run = [outcome](const Task &) { return outcome; }};

    const bool sameRelease = majorMinor(*version) == majorMinor(installedTorch(request));
    const Tables &tables = request.tables();
    const QString setuptools = sameRelease ? setuptoolsFor(tables, python) : setuptoolsFor(tables, *version);
    const QString numpy = u"numpy"_s + tables.boundsBesideTorch(*version, u"numpy"_s);
    const PackageOrder tools{.requirements = {u"pip"_s, setuptools, u"wheel"_s, u"ninja"_s, numpy}};
    const auto run = [=](const Task &task) {
        return withDownloadFolder([&](const QString &downloads) -> Result<FixOutcome> {
            const Result<QString> id = createEnvironment(request, *torch, tools, folder, downloads, task);
            if (!id)
                return id.error();
            FixOutcome made = outcome;
            made.changeId = *id;
            return made;
        });
    };
    return PreparedFix{
        .preview = {.summary = Tr::tr("Downloads these and installs them into %1.").arg(nativePath(folder)),
                    .changes = torch->requirements + tools.requirements},
        .run = run};
}

} // namespace tw
