#pragma once

#include "core/fix/action.h"
#include "core/platform/archive.h"
#include "core/platform/download.h"

// A private tool is a folder in toolsFolder(), put together from downloaded archives in one journalled change.

namespace tw {

struct ToolSize
{
    qint64 download = 0;
    qint64 disk = 0;

    ToolSize &operator+=(const ToolSize &other);
};

/// The "downloadMB" and "diskMB" of an entry in tools.json.
ToolSize toolSizeOf(const JsonReader &entry);

/// Its "places" and "without", with these values in their placeholders.
ArchiveParts archivePartsOf(const JsonReader &entry, const Facts &values = {});

struct ToolArchive
{
    Download download; ///< Its target is a file name.
    QString sha512;    ///< In base64, where that is the hash that is published.
    ArchiveParts parts;
    ToolSize size; ///< As published, or else as estimated.
};

struct PrivateTool
{
    Sentence label; ///< "CUDA 13.0"
    QString folder;
    QString origin; ///< Where it is downloaded from, for the preview.
    ToolSize size;  ///< An estimate, for the preview.
    QList<Licence> licences;
    QString Choices::*choice = nullptr; ///< The one that is to name its folder afterwards.
    /// Asks the supplier.
    std::function<Result<QList<ToolArchive>>(const Task &)> listArchives;
    /// Checks and completes the unpacked files. May be empty.
    std::function<Status(const QString &unpacked, const Task &)> complete;
    QList<ToolArchive> downloaded; ///< Filled by downloadTools().
};

/// tools.json
JsonReader toolTables(const Knowledge &knowledge);

/// The wheel of that version for this machine, from the user's package index.
Result<Download> indexWheel(const QString &package, const QString &version, const Machine &machine, const Task &task);

/// The host of that index.
QString indexHost();

/// "About 1.2 GB to download and ...".
QString describeToolSize(const ToolSize &size, const Knowledge &knowledge);

/// Downloads those that are not downloaded yet, as one progress. Nothing is fetched unless the disk has room for all.
/// What has arrived stays for the next try. The caller removes it once all its tools are installed.
Status downloadTools(const QList<std::shared_ptr<PrivateTool>> &tools, const Task &task);
void removeArchives(const PrivateTool &tool);

/// The fix that installs the tool. If its folder exists, it gets only the files that it lacks.
PreparedFix prepareTool(const FixRequest &request, const PrivateTool &tool);

} // namespace tw
