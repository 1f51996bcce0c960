#include "core/base/json.h"
#include "core/base/version.h"
#include "core/fix/cuda_supply.h"
#include "core/knowledge/tables.h"
#include "core/packages/suppliers.h"
#include "core/store/tools_folder.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

bool wouldToolkitFit(const FixContext &context, const QString &version)
{
    Machine machine = context.machine;
    machine.cuda = {CudaToolkit{.version = version}};
    Choices choices = context.choices;
    choices.cuda.clear();
    const Result<Plan> plan =
        planBuild({.machine = machine, .recipe = context.recipe, .choices = choices, .knowledge = context.knowledge});
    return plan && !plan->cudaOptions.isEmpty() && plan->cudaOptions.first().fit != Fit::DoesNotFit;
}

bool isSound(const CudaToolkit &toolkit, const QString &version)
{
    return toolkit.version == version && toolkit.problem.isEmpty() && toolkit.missingHeaders.isEmpty();
}

/// NVIDIA's components for the libraries that the recipe or the cause names. Only those in the table can come out.
QStringList namedComponents(const FixRequest &request)
{
    const Facts components = supplierTables(request.knowledge()).stringMap("cudaComponentOfLibrary");
    QStringList named;
    for (const QString &library : request.context.recipe.toolkitLibraries + QStringList{request.value("library")}) {
        if (components.contains(library))
            named << components.value(library);
    }
    return named;
}

/// Those of the `wanted` components whose libraries the toolkit lacks.
QStringList lackedComponents(const FixRequest &request, const CudaToolkit &toolkit, const QStringList &wanted)
{
    const Facts components = supplierTables(request.knowledge()).stringMap("cudaComponentOfLibrary");
    QStringList lacked;
    for (const QString &library : toolkit.missingLibraries) {
        if (wanted.contains(components.value(library)))
            lacked << components.value(library);
    }
    return lacked;
}

/// Whether this build has failed with a toolkit of that version that had all it needs. A second would behave the same.
bool hasFailedWith(const FixRequest &request, const QString &version)
{
    return std::ranges::any_of(request.context.machine.cuda, [&](const CudaToolkit &toolkit) {
        return isSound(toolkit, version) && lackedComponents(request, toolkit, namedComponents(request)).isEmpty()
               && request.context.failedWith.contains(toolkit.path);
    });
}

/// What to download into `folder`: nothing where a whole toolkit is installed, and only the gaps of a private one.
QStringList componentsToInstall(const FixRequest &request, const QString &version, const QString &folder)
{
    QStringList wanted = supplierTables(request.knowledge()).strings("cudaComponents") + namedComponents(request);
    wanted.removeDuplicates();
    QStringList components = QFileInfo::exists(folder) ? QStringList() : wanted;
    for (const CudaToolkit &toolkit : request.context.machine.cuda) {
        const QStringList lacked = lackedComponents(request, toolkit, wanted);
        if (isSound(toolkit, version) && lacked.isEmpty())
            return {};
        if (QFileInfo::exists(folder) && QFileInfo(toolkit.path) == QFileInfo(folder))
            components = lacked;
    }
    return components;
}

/// torch's own version, or the nearest one that fits and that this build has not failed with.
Result<QString> cudaToInstall(const FixRequest &request)
{
    static const QRegularExpression plainVersion(uR"(\A\d{2}\.\d{1,2}(\.\d+)?\z)"_s);
    if (const QString given = request.value("cudaVersion"); !given.isEmpty()) {
        if (!plainVersion.match(given).hasMatch())
            return badInput(Tr::sentence("\"%1\" is not a version.").arg(given));
        return majorMinor(given);
    }
    const QString ofTorch = majorMinor(request.python().torch.cuda.value_or(QString()));
    if (ofTorch.isEmpty())
        return failure(Tr::sentence("This Python has no torch with CUDA."), Tr::sentence("Try another fix."));
    QStringList versions = QStringList{ofTorch} + request.tables().cudaVersions();
    versions.removeIf([&](const QString &version) {
        return hasFailedWith(request, version)
               || parseVersion(version).majorVersion() != parseVersion(ofTorch).majorVersion();
    });
    std::stable_sort(versions.begin(), versions.end(), [&](const QString &one, const QString &other) {
        const int minor = parseVersion(ofTorch).minorVersion();
        return qAbs(parseVersion(one).minorVersion() - minor) < qAbs(parseVersion(other).minorVersion() - minor);
    });
    for (const QString &version : std::as_const(versions)) {
        if (wouldToolkitFit(request.context, version))
            return version;
    }
    return ofTorch;
}

} // namespace

Result<PreparedFix> preparePrivateCuda(const FixRequest &request)
{
    const Result<QString> version = cudaToInstall(request);
    if (!version)
        return version.error();
    if (isBelow(*version, majorMinor(supplierTables(request.knowledge()).strings("cudaReleases").value(0))))
        return failure(Tr::sentence("NVIDIA offers CUDA %1 only as an installer.").arg(*version),
                       Tr::sentence("Follow its steps by hand."));
    const QString folder = toolsFolder() + u"/cuda-"_s + *version;
    const QStringList components = componentsToInstall(request, *version, folder);
    if (components.isEmpty())
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(u"CUDA "_s + *version));
    Result<PrivateTool> toolkit = cudaSupply(request.context, *version, components);
    if (!toolkit)
        return toolkit.error();
    toolkit->folder = folder;
    toolkit->choice = &Choices::cuda;
    return prepareTool(request, *toolkit);
}

} // namespace tw
