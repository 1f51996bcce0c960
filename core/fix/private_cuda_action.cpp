#include "core/base/json.h"
#include "core/base/version.h"
#include "core/fix/action.h"
#include "core/journal/transaction.h"
#include "core/knowledge/tables.h"
#include "core/packages/suppliers.h"
#include "core/plan/tool_limits.h"
#include "core/platform/archive.h"
#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/store/store.h"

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

/// Whether this build has failed with a toolkit of that version that had all it needs. A second would behave the same.
bool hasFailedWith(const FixContext &context, const QString &version)
{
    return std::ranges::any_of(context.machine.cuda, [&](const CudaToolkit &toolkit) {
        return isSound(toolkit, version) && librariesLackedFor(context.recipe, toolkit).isEmpty()
               && context.failedWith.contains(toolkit.path);
    });
}

/// NVIDIA's components for those of the toolkit's missing libraries that a private toolkit has.
QStringList lackedComponents(const FixRequest &request, const CudaToolkit &toolkit)
{
    const QMap<QString, QString> components = supplierTables(request.knowledge()).stringMap("cudaComponentOfLibrary");
    QStringList lacked;
    for (const QString &library : toolkit.missingLibraries) {
        if (components.contains(library))
            lacked << components.value(library);
    }
    return lacked;
}

/// What to download into `folder`: nothing where a whole toolkit is installed, and only the gaps of a private one.
QStringList componentsToInstall(const FixRequest &request, const QString &version, const QString &folder)
{
    QStringList components =
        QFileInfo::exists(folder) ? QStringList() : supplierTables(request.knowledge()).strings("cudaComponents");
    for (const CudaToolkit &toolkit : request.context.machine.cuda) {
        if (isSound(toolkit, version) && lackedComponents(request, toolkit).isEmpty())
            return {};
        if (QFileInfo::exists(folder) && QFileInfo(toolkit.path) == QFileInfo(folder))
            components = lackedComponents(request, toolkit);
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
        return hasFailedWith(request.context, version)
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

/// The manifest of a release that the table lacks is looked for under X.Y.0.
QString cudaReleaseOf(const FixRequest &request, const QString &version)
{
    for (const QString &release : supplierTables(request.knowledge()).strings("cudaReleases")) {
        if (majorMinor(release) == version)
            return release;
    }
    return version + u".0"_s;
}

Result<QList<Download>> cudaDownloads(const QString &address, const QString &release, const QStringList &components,
                                      bool windows, const Task &task)
{
    static const QRegularExpression plainPath(uR"(\A(\w[\w.+-]*/)*\w[\w.+-]*\z)"_s);
    const QString manifestAddress = u"%1/redistrib_%2.json"_s.arg(address, release);
    const Result<Json> manifest = fetchJson(manifestAddress, task);
    if (!manifest)
        return manifest.error();
    const JsonReader reader(*manifest, manifestAddress);
    const char *platform = windows ? "windows-x86_64" : "linux-x86_64";
    QList<Download> downloads;
    for (const QString &name : components) {
        // Components come and go between releases.
        const JsonReader component = reader.object(qPrintable(name));
        const bool essential = name == u"cuda_nvcc"_s || name == u"cuda_cudart"_s || components.size() == 1;
        if (!component.has(platform) && essential)
            return failure(Tr::sentence("%1 has no %2.").arg(manifestAddress, name),
                           Tr::sentence("Follow its steps by hand."));
        if (!component.has(platform))
            continue;
        const JsonReader archive = component.object(platform);
        const QString path = archive.requiredString("relative_path");
        if (!plainPath.match(path).hasMatch())
            archive.reject("relative_path", Tr::sentence("is damaged"));
        downloads << Download{.url = QUrl(address + u'/' + path),
                              .target = dataPath(u"downloads/"_s + path.section(u'/', -1)),
                              .sha256 = archive.requiredString("sha256"),
                              .size = archive.string("size").toLongLong()};
    }
    return reader.finish(downloads);
}

/// Each archive holds one top folder with its share of bin/, include/ and lib/.
Status mergeComponent(const Python &python, const QString &archive, const QString &toolkit, const Task &task)
{
    const QString unpacked = toolkit + u"-part"_s;
    if (Status extracted = extractArchive(python.executable, archive, unpacked, true, task); !extracted)
        return extracted;
    for (const QString &file : filesUnder(unpacked)) {
        const QString target = toolkit + file.mid(unpacked.size());
        if (Status made = makeFolder(QFileInfo(target).absolutePath()); !made)
            return made;
        if (Status moved = movePath(file, target); !moved)
            return moved;
    }
    return removePath(unpacked);
}

/// A new toolkit moves as one folder. One that is there already gets only the files that it lacks.
QList<Replacement> toolkitReplacements(const QString &staged, const QString &target)
{
    if (!QFileInfo::exists(target))
        return {{.target = target, .staged = staged}};
    QList<Replacement> replacements;
    for (const QString &file : filesUnder(staged)) {
        if (const QString place = target + file.mid(staged.size()); !QFileInfo::exists(place))
            replacements << Replacement{.target = place, .staged = file};
    }
    return replacements;
}

Result<QString> installToolkit(const FixRequest &request, const QList<Download> &downloads, const QString &target,
                               const Task &task)
{
    for (const Download &download : downloads) {
        if (const Status fetched = downloadFile(download, task); !fetched)
            return fetched.error();
    }
    const auto stage = [&](const QString &folder, Change &change) -> Result<QList<Replacement>> {
        change.python.clear();
        const QString staged = folder + u"/cuda"_s;
        for (const Download &download : downloads) {
            if (const Status merged = mergeComponent(request.python(), download.target, staged, task); !merged)
                return merged.error();
        }
        return toolkitReplacements(staged, target);
    };
    Result<QString> id = makeChange(request.change(), QFileInfo(target).absolutePath(), stage, task);
    // After a failure they stay, so that the next try need not download them again.
    for (const Download &download : id ? downloads : QList<Download>())
        removePath(download.target).logIfFailed();
    return id;
}

} // namespace

Result<PreparedFix> preparePrivateCuda(const FixRequest &request)
{
    const Result<QString> version = cudaToInstall(request);
    const Result<QString> address = version ? supplierAddress(request.knowledge(), "cudaArchives") : version;
    if (!address)
        return address.error();
    if (isBelow(*version, majorMinor(supplierTables(request.knowledge()).strings("cudaReleases").value(0))))
        return failure(Tr::sentence("NVIDIA offers CUDA %1 only as an installer.").arg(*version),
                       Tr::sentence("Follow its steps by hand."));
    const QString folder = dataPath(u"toolkits/cuda-"_s + *version);
    const QStringList components = componentsToInstall(request, *version, folder);
    if (components.isEmpty())
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(u"CUDA "_s + *version));

    const QString release = cudaReleaseOf(request, *version);
    const FixPreview preview{
        .summary =
            Tr::tr("Downloads the compiler and libraries of CUDA %1 from %2.").arg(release, QUrl(*address).host()),
        .changes = {nativePath(folder)},
        .licenceName = u"NVIDIA CUDA Toolkit EULA"_s,
        .licenceUrl = supplierTables(request.knowledge()).string("cudaLicence")};
    const auto run = [=](const Task &task) -> Result<FixOutcome> {
        const Result<QList<Download>> downloads =
            cudaDownloads(*address, release, components, request.context.machine.os == u"windows"_s, task);
        if (!downloads)
            return downloads.error();
        Result<FixOutcome> outcome = request.outcome(installToolkit(request, *downloads, folder, task),
                                                     Tr::sentence("Installed: %1.").arg(u"CUDA "_s + release));
        if (outcome)
            outcome->choices.cuda = folder;
        return outcome;
    };
    return PreparedFix{.preview = preview, .run = run};
}

} // namespace tw
