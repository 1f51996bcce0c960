#include "core/fix/nuget.h"
#include "core/fix/private_tool.h"
#include "core/fix/toolset_choice.h"
#include "core/packages/suppliers.h"
#include "core/platform/files.h"
#include "core/store/tools_folder.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

Error changedAtMicrosoft(const QString &where, const QString &lacked)
{
    return failure(Tr::sentence("%1 has no %2.").arg(where, lacked),
                   Tr::sentence("Microsoft may have changed its downloads. Use the fix that starts Microsoft's "
                                "installer for the Build Tools."));
}

/// The first of the list with that id that is in English or has no language. Ids differ in case between releases.
std::optional<JsonReader> itemWithId(const QList<JsonReader> &items, const QString &id)
{
    const auto found = std::ranges::find_if(items, [&](const JsonReader &item) {
        return item.string("id").compare(id, Qt::CaseInsensitive) == 0
               && item.string("language", u"en-US"_s).compare(u"en-US"_s, Qt::CaseInsensitive) == 0;
    });
    return found == items.end() || found->objects("payloads").isEmpty() ? std::nullopt : std::optional(*found);
}

/// The channel names the manifest, with a hash that is not that of the file served.
Result<Json> fetchPackageManifest(const QString &channelAddress, const Task &task)
{
    const Result<Json> channel = fetchJson(channelAddress, task);
    if (!channel)
        return channel.error();
    const QString id = u"Microsoft.VisualStudio.Manifests.VisualStudio"_s;
    const std::optional<JsonReader> item = itemWithId(JsonReader(*channel, {}).objects("channelItems"), id);
    if (!item)
        return changedAtMicrosoft(QUrl(channelAddress).host(), id);
    return fetchJson(item->objects("payloads").first().string("url"), task);
}

Result<QList<ToolArchive>> toolsetArchives(const OfferedToolset &toolset, const JsonReader &wanted, const Task &task)
{
    const Result<Json> manifest = fetchPackageManifest(toolset.address + u"/channel"_s, task);
    if (!manifest)
        return manifest.error();
    const QList<JsonReader> packages = JsonReader(*manifest, {}).objects("packages");
    QList<ToolArchive> archives;
    for (const QString &name : wanted.strings("packages")) {
        const QString id = toolset.row.string("packages") + u'.' + name;
        const std::optional<JsonReader> package = itemWithId(packages, id);
        if (!package || package->objects("payloads").first().string("sha256").isEmpty())
            return changedAtMicrosoft(QUrl(toolset.address).host(), id);
        const JsonReader payload = package->objects("payloads").first();
        // The listed size is often not the file's, so it serves as an estimate only.
        const qint64 size = payload.integer("size");
        archives << ToolArchive{
            .download = {.url = QUrl(payload.string("url")),
                         .target = id + u".vsix"_s,
                         .sha256 = payload.string("sha256")},
            .parts = archivePartsOf(wanted),
            .size = {.download = size, .disk = package->object("installSizes").integer("targetDrive", size * 4)}};
    }
    return archives;
}

/// The package 10.0.26100.9457 holds the SDK 10.0.26100.0.
QString sdkFolderName(const QString &packageVersion)
{
    return packageVersion.section(u'.', 0, 2) + u".0"_s;
}

Result<QList<ToolArchive>> sdkArchives(const Knowledge &knowledge, const QString &version, const Task &task)
{
    const Result<QString> address = supplierAddress(knowledge, "nugetPackages");
    if (!address)
        return address.error();
    const JsonReader sdk = toolTables(knowledge).object("sdk");
    QList<ToolArchive> archives;
    for (const JsonReader &package : sdk.objects("packages")) {
        const QString name = package.string("name");
        const QUrl url = nugetPackageUrl(*address, name, version);
        const QString file = url.fileName();
        const Result<QString> published = nugetSha512(knowledge, name, version, task);
        const QString known = published ? QString() : sdk.stringMap("sha256").value(file);
        if (!published && known.isEmpty())
            return published.error();
        archives << ToolArchive{.download = {.url = url, .target = file, .sha256 = known},
                                .sha512 = published.valueOr({}),
                                .parts = archivePartsOf(package, {{u"sdk"_s, sdkFolderName(version)}}),
                                .size = toolSizeOf(package)};
    }
    return archives;
}

Status completeMsvc(const QString &root, const OfferedToolset &toolset, const JsonReader &wanted)
{
    const Facts folders{{u"tools"_s, foldersIn(root + u"/VC/Tools/MSVC"_s).value(0, root)},
                        {u"kit"_s, root + u"/Windows Kits/10"_s},
                        {u"sdk"_s, sdkFolderName(toolset.row.string("sdk"))}};
    for (const QString &file : wanted.strings("essential")) {
        if (!QFileInfo::exists(filled(file, folders)))
            return changedAtMicrosoft(u"MSVC "_s + toolset.version, QFileInfo(file).fileName());
    }
    // nvcc refuses a compiler without these, although it does not need what they would set.
    const Status written = writeFileAtomically(root + u"/VC/Auxiliary/Build/vcvarsall.bat"_s, {});
    return written ? writeFileAtomically(root + u"/VC/Auxiliary/Build/vcvars64.bat"_s, {}) : written;
}

} // namespace

Result<PreparedFix> preparePrivateMsvc(const FixRequest &request)
{
    const Result<OfferedToolset> toolset = toolsetToDownload(request);
    if (!toolset)
        return toolset.error();
    const QString label = u"MSVC "_s + toolset->version;
    const QString folder = toolsFolder() + u"/msvc-"_s + toolset->version;
    if (hasToolset(request.context.machine, toolset->version))
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(label));
    const JsonReader wanted = toolTables(request.knowledge()).object("msvc");
    const JsonReader sdk = toolTables(request.knowledge()).object("sdk");
    PrivateTool tool{
        .label = label + u" + Windows SDK"_s,
        .folder = folder,
        .origin = u"Microsoft"_s,
        .size = toolSizeOf(wanted),
        .licences = {toolset->licence(), {.name = u"Microsoft Windows SDK"_s, .url = sdk.string("licence")}},
        .choice = &Choices::msvc};
    for (const JsonReader &package : sdk.objects("packages"))
        tool.size += toolSizeOf(package);
    tool.listArchives = [=](const Task &task) -> Result<QList<ToolArchive>> {
        const Result<QList<ToolArchive>> compiler = toolsetArchives(*toolset, wanted, task);
        const Result<QList<ToolArchive>> kit =
            compiler ? sdkArchives(request.knowledge(), toolset->row.string("sdk"), task) : compiler;
        return kit ? *compiler + *kit : kit;
    };
    tool.complete = [=](const QString &root, const Task &) { return completeMsvc(root, *toolset, wanted); };
    return prepareTool(request, tool);
}

} // namespace tw
