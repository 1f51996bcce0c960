#include "core/fix/private_tool.h"

#include "core/base/json.h"
#include "core/fix/nuget.h"
#include "core/journal/transaction.h"
#include "core/packages/index_project.h"
#include "core/packages/published_files.h"
#include "core/packages/wheel_name.h"
#include "core/platform/files.h"
#include "core/store/own_folder.h"
#include "core/store/store.h"
#include "core/store/tools_folder.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr qint64 megabyte = 1'000'000;

QString downloadFolderOf(const PrivateTool &tool)
{
    return dataPath(u"downloads/tool-"_s + QFileInfo(tool.folder).fileName());
}

Status checkRoomIn(const QString &folder, qint64 needed)
{
    const qint64 free = freeSpace(folder);
    if (free < 0 || needed <= free)
        return Done{};
    return failure(Tr::sentence("The disk is full: the tools need about %1 in %2, and %3 is free.")
                       .arg(formatSize(needed), nativePath(folder), formatSize(free)),
                   Tr::sentence("Free some space, or choose a data folder on another drive in Settings."));
}

/// The archives and what they unpack to are on the disk at the same time.
Status checkRoomFor(const ToolSize &size, qint64 arrived)
{
    if (Status room = checkRoomIn(toolsFolder(), size.download - arrived + size.disk); !room)
        return room;
    return checkRoomIn(dataPath(u"downloads"_s), size.download - arrived);
}

/// `before` bytes of the `total` have arrived in other files.
Status downloadArchive(const ToolArchive &archive, qint64 before, qint64 total, const Task &task)
{
    const auto report = [&](const Progress &progress) {
        task.report(progress.activity, before + std::min(progress.done, archive.size.download), total);
    };
    const Status fetched = downloadFile(archive.download, {.cancellation = task.cancellation, .onProgress = report});
    return fetched && !archive.sha512.isEmpty() ? checkSha512(archive.download, archive.sha512) : fetched;
}

/// A new tool moves as one folder. One that is there already gets only the files that it lacks.
QList<Replacement> toolReplacements(const QString &staged, const QString &target)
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

Result<QString> installTool(const FixRequest &request, const PrivateTool &tool, const Task &task)
{
    const auto stage = [&](const QString &folder, Change &change) -> Result<QList<Replacement>> {
        change.python.clear();
        const QString staged = folder + u"/tool"_s;
        for (const ToolArchive &archive : tool.downloaded) {
            const Status unpacked =
                extractParts(request.python().executable, archive.download.target, archive.parts, staged, task);
            if (!unpacked)
                return unpacked.error();
        }
        if (const Status completed = tool.complete ? tool.complete(staged, task) : Done{}; !completed)
            return completed.error();
        return toolReplacements(staged, tool.folder);
    };
    if (const Status made = makeFolder(toolsFolder()); !made)
        return made.error();
    return makeChange(request.change(), toolsFolder(), stage, task);
}

bool runsOn(const WheelName &wheel, const Machine &machine)
{
    // win_amd64, manylinux_2_27_x86_64
    const auto suits = [&](const QString &platform) {
        if (machine.os == u"windows"_s)
            return platform == u"win_amd64"_s;
        return platform.startsWith(u"manylinux"_s) && platform.endsWith(u"x86_64"_s);
    };
    return std::ranges::any_of(wheel.platforms, suits);
}

} // namespace

ToolSize &ToolSize::operator+=(const ToolSize &other)
{
    download += other.download;
    disk += other.disk;
    return *this;
}

ToolSize toolSizeOf(const JsonReader &entry)
{
    return {.download = entry.integer("downloadMB") * megabyte, .disk = entry.integer("diskMB") * megabyte};
}

ArchiveParts archivePartsOf(const JsonReader &entry, const Facts &values)
{
    ArchiveParts parts{.without = entry.strings("without")};
    const Facts places = entry.stringMap("places");
    for (const auto &[source, target] : places.asKeyValueRange())
        parts.places.insert(filled(source, values), filled(target, values));
    return parts;
}

JsonReader toolTables(const Knowledge &knowledge)
{
    return knowledge.lists(u"tools"_s);
}

Result<Download> indexWheel(const QString &package, const QString &version, const Machine &machine, const Task &task)
{
    const Result<QList<IndexFile>> files = listIndexFiles(package, {}, task);
    if (!files)
        return files.error();
    const Sentence nextStep = Tr::sentence("Choose another package index in Settings, or try again later.");
    for (const IndexFile &file : filesOfVersion(*files, version)) {
        if (!runsOn(parseWheelName(file.fileName).value_or(WheelName()), machine))
            continue;
        if (file.sha256.isEmpty())
            return failure(Tr::sentence("%1 gives no hash for %2.").arg(indexHost(), file.fileName), nextStep);
        return Download{.url = file.url, .target = file.fileName, .sha256 = file.sha256};
    }
    return failure(Tr::sentence("%1 has no %2.").arg(indexHost(), package + u' ' + version), nextStep);
}

QString indexHost()
{
    return firstPageOf({.kind = Publisher::Kind::PyPi}).host();
}

QString describeToolSize(const ToolSize &size, const Knowledge &knowledge)
{
    const qint64 minutes = 1 + size.download / (toolTables(knowledge).integer("megabytesPerMinute") * megabyte);
    return Tr::tr("About %1 to download and %2 on disk. It takes about %3 min on a usual connection.")
        .arg(formatSize(size.download), formatSize(size.disk), QString::number(minutes));
}

Status downloadTools(const QList<std::shared_ptr<PrivateTool>> &tools, const Task &task)
{
    QList<std::pair<PrivateTool *, QList<ToolArchive>>> orders;
    ToolSize total;
    qint64 arrived = 0;
    for (const std::shared_ptr<PrivateTool> &tool : tools) {
        if (!tool->downloaded.isEmpty())
            continue;
        task.report(Tr::tr("Looking up %1").arg(tool->label.text()));
        Result<QList<ToolArchive>> archives = tool->listArchives(task);
        if (!archives)
            return archives.error();
        for (ToolArchive &archive : *archives) {
            archive.download.target.prepend(downloadFolderOf(*tool) + u'/');
            archive.download.persistent = true;
            total += archive.size;
        }
        arrived += sizeOnDisk(downloadFolderOf(*tool));
        orders.append({tool.get(), *archives});
    }
    if (Status room = checkRoomFor(total, arrived); !room)
        return room;
    qint64 done = 0;
    for (const auto &[tool, archives] : std::as_const(orders)) {
        if (Status claimed = claimFolder(downloadFolderOf(*tool)); !claimed)
            return claimed;
        for (const ToolArchive &archive : archives) {
            if (Status fetched = downloadArchive(archive, done, total.download, task); !fetched)
                return fetched;
            done += archive.size.download;
        }
        tool->downloaded = archives;
    }
    return Done{};
}

void removeArchives(const PrivateTool &tool)
{
    removeOwnFolder(entryAt(exactPath(downloadFolderOf(tool)))).logIfFailed();
}

PreparedFix prepareTool(const FixRequest &request, const PrivateTool &tool)
{
    PreparedFix prepared{.preview = {.summary = Tr::tr("Downloads %1 from %2.").arg(tool.label.text(), tool.origin)
                                                + u' ' + describeToolSize(tool.size, request.knowledge()),
                                     .changes = {nativePath(tool.folder)}},
                         .tool = std::make_shared<PrivateTool>(tool)};
    for (const Licence &licence : tool.licences)
        prepared.preview.addLicence(licence);
    prepared.run = [request, shared = prepared.tool](const Task &task) -> Result<FixOutcome> {
        const bool downloadsItself = shared->downloaded.isEmpty();
        if (const Status fetched = downloadTools({shared}, task); !fetched)
            return fetched.error();
        Result<FixOutcome> outcome =
            request.outcome(installTool(request, *shared, task), Tr::sentence("Installed: %1.").arg(shared->label));
        if (outcome && downloadsItself)
            removeArchives(*shared);
        if (outcome && shared->choice)
            outcome->choices.*shared->choice = shared->folder;
        return outcome;
    };
    return prepared;
}

} // namespace tw
