#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"

#include <algorithm>

namespace tw {
namespace {

/// What vswhere and the installer's state files spell alike.
VisualStudio readInstance(const Prober &prober, const JsonReader &instance)
{
    VisualStudio studio;
    studio.installation = prober.cleanPath(instance.string("installationPath"));
    studio.version = firstCapture(uR"(^(\d{1,9}(?:\.\d{1,9})*))"_s, instance.string("installationVersion"));
    return studio;
}

QList<VisualStudio> askVswhere(const Prober &prober)
{
    const QString vswhere = prober.places("vswhere").value(0);
    if (vswhere.isEmpty())
        return {};
    // Without these, it hides Build Tools, previews and unfinished installations.
    const RunResult run =
        prober.run(vswhere, {u"-all"_s, u"-prerelease"_s, u"-products"_s, u"*"_s, u"-format"_s, u"json"_s, u"-utf8"_s});
    const Result<Json> json = run.succeeded() ? parseJson(run.output, nativePath(vswhere)) : run.error(vswhere);
    if (!json || !json->is_array()) {
        prober.addProblem(uselessRun(vswhere, run));
        return {};
    }
    QList<VisualStudio> studios;
    for (const Json &item : *json) {
        const JsonReader instance(item, {});
        VisualStudio studio = readInstance(prober, instance);
        studio.name = instance.string("displayName");
        studio.product = instance.string("productId").section(u'.', -1);
        studio.prerelease = instance.boolean("isPrerelease");
        if (instance.boolean("isRebootRequired"))
            studio.problem = prober.problemText(Tr::sentence("Its installation is not finished. Restart Windows."));
        else if (!instance.boolean("isComplete", true))
            studio.problem = prober.problemText(
                Tr::sentence("Its installation is not finished. Resume it in the Visual Studio Installer."));
        studios << studio;
    }
    return studios;
}

QList<VisualStudio> readInstallerStates(const Prober &prober)
{
    QList<VisualStudio> studios;
    for (const QString &file : prober.places("visualStudioStates")) {
        const Result<Json> json = readJsonFile(file);
        if (!json) {
            prober.addProblem(json.error().messageSentence());
            continue;
        }
        const JsonReader state(*json, file);
        const JsonReader catalog = state.object("catalogInfo");
        VisualStudio studio = readInstance(prober, state);
        studio.product = state.object("product").string("id").section(u'.', -1);
        studio.name = u"Visual Studio %1 %2"_s.arg(studio.product, catalog.string("productLineVersion")).simplified();
        for (const JsonReader &resource : state.objects("localizedResources")) {
            if (resource.string("language").startsWith(u"en") && resource.has("title"))
                studio.name = resource.string("title");
        }
        studio.prerelease = catalog.string("productMilestoneIsPreRelease") == u"True";
        studios << studio;
    }
    return studios;
}

MsvcToolset readToolset(const Prober &prober, const QString &installation, const QString &folder, bool hasScripts)
{
    MsvcToolset toolset{.toolset = QFileInfo(folder).fileName(),
                        .installation = installation,
                        .compiler = folder + u"/bin/Hostx64/x64/cl.exe"_s};
    if (hasScripts)
        toolset.vcvars = installation + u"/VC/Auxiliary/Build/vcvarsall.bat"_s;
    for (const QString &file :
         {folder + u"/lib/x64/msvcrt.lib"_s, folder + u"/include"_s, toolset.vcvars, toolset.compiler}) {
        if (!file.isEmpty() && !QFileInfo::exists(file))
            toolset.problem = prober.problemText(Tr::sentence("%1 does not exist.").arg(nativePath(file)));
    }
    if (const QString header = sourceText(folder + u"/include/yvals_core.h"_s); !header.isNull())
        toolset.minCuda = firstCapture(uR"(STL1002.*expected CUDA (\d+\.\d+))"_s, header);
    return toolset;
}

QList<MsvcToolset> toolsetsIn(const Prober &prober, const QString &installation, bool hasScripts)
{
    QList<MsvcToolset> toolsets;
    for (const QString &folder : foldersIn(installation + u"/VC/Tools/MSVC"_s)) {
        if (!firstCapture(uR"(/(\d\d\.\d\d\.\d+)$)"_s, folder).isEmpty())
            toolsets << readToolset(prober, installation, folder, hasScripts);
    }
    return toolsets;
}

/// The user may point at the toolchain's top folder, at cl.exe, or at anything between.
QString portableRoot(const QString &path)
{
    constexpr int depthOfCompiler = 8;
    for (int level = 0; level <= depthOfCompiler && QFileInfo::exists(path); ++level) {
        if (QDir(folderAbove(path, level)).exists(u"VC/Tools/MSVC"_s))
            return folderAbove(path, level);
    }
    return path;
}

QList<WindowsSdk> sdksIn(const QStringList &kits)
{
    QList<WindowsSdk> sdks;
    for (const QString &kit : kits) {
        for (const QString &folder : matchesUnder(kit, u"Include/10.*"_s)) {
            // An uninstalled SDK leaves parts behind, and the Universal CRT comes alone with some workloads.
            const QString version = QFileInfo(folder).fileName();
            if (isVersionText(version) && QDir(folder).exists(u"um/Windows.h"_s)
                && QDir(kit).exists(u"Lib/%1/ucrt/x64"_s.arg(version)))
                sdks << WindowsSdk{.folder = kit, .version = version};
        }
    }
    std::stable_sort(sdks.begin(), sdks.end(), [](const WindowsSdk &a, const WindowsSdk &b) {
        return parseVersion(a.version) > parseVersion(b.version);
    });
    return sdks;
}

QList<VisualStudio> installedStudios(const Prober &prober)
{
    // vswhere also answers with an empty list when the installer's COM server has lost its registration.
    QList<VisualStudio> studios = askVswhere(prober);
    if (studios.isEmpty())
        studios = readInstallerStates(prober);
    studios.removeIf([](const VisualStudio &studio) { return studio.installation.isEmpty(); });
    keepFirstOfEach(studios, [&](const VisualStudio &studio) { return prober.identity(studio.installation); });
    return studios;
}

} // namespace

QList<WindowsSdk> windowsSdks(const Prober &prober, const QStringList &installations)
{
    QStringList own;
    for (const QString &installation : installations)
        own << matchesUnder(installation, u"Windows Kits/10"_s);
    QStringList system;
    for (const QString &root : {u"HKLM/SOFTWARE/WOW6432Node/Microsoft/"_s, u"HKLM/SOFTWARE/Microsoft/"_s}) {
        const Registry &registry = prober.registry();
        system << prober.cleanPath(registry.value(root + u"Windows Kits/Installed Roots"_s, u"KitsRoot10"_s))
               << prober.cleanPath(registry.value(root + u"Microsoft SDKs/Windows/v10.0"_s, u"InstallationFolder"_s));
    }
    QList<WindowsSdk> sdks = sdksIn(own) + sdksIn(system + prober.places("windowsKits"));
    keepFirstOfEach(sdks, [](const WindowsSdk &sdk) { return sdk.version; });
    return sdks;
}

MsvcToolset withWindowsSdk(const Prober &prober, MsvcToolset toolset)
{
    const WindowsSdk sdk = windowsSdks(prober, {toolset.installation}).value(0);
    toolset.sdkFolder = sdk.folder;
    toolset.sdkVersion = sdk.version;
    return toolset;
}

MsvcFindings probeMsvc(const Prober &prober, const QStringList &portableFolders)
{
    MsvcFindings found{installedStudios(prober)};
    for (VisualStudio &studio : found.visualStudios) {
        const QList<MsvcToolset> toolsets = toolsetsIn(prober, studio.installation, true);
        studio.hasCpp = std::any_of(toolsets.begin(), toolsets.end(),
                                    [](const MsvcToolset &toolset) { return QFileInfo::exists(toolset.compiler); });
        if (!QFileInfo::exists(studio.installation))
            studio.problem =
                prober.problemText(Tr::sentence("%1 does not exist.").arg(nativePath(studio.installation)));
        found.toolsets << toolsets;
    }
    QStringList roots;
    for (const QString &folder : portableFolders + prober.privateTools(u"msvc-*"_s)) {
        const QString root = portableRoot(folder);
        // Portable toolchains carry an empty vcvarsall.bat to satisfy nvcc. The real one calls VsDevCmd.bat.
        const QList<MsvcToolset> toolsets =
            toolsetsIn(prober, root, QDir(root).exists(u"Common7/Tools/VsDevCmd.bat"_s));
        if (toolsets.isEmpty())
            prober.addProblem(Tr::sentence("There is no MSVC compiler in %1.").arg(nativePath(folder)));
        found.toolsets << toolsets;
        roots << root;
    }
    keepFirstOfEach(found.toolsets, [&](const MsvcToolset &toolset) { return prober.identity(toolset.compiler); });
    for (MsvcToolset &toolset : found.toolsets) {
        if (toolset.vcvars.isEmpty())
            toolset = withWindowsSdk(prober, toolset);
    }
    for (const WindowsSdk &sdk : windowsSdks(prober, roots))
        found.sdks << sdk.version;
    return found;
}

} // namespace tw
