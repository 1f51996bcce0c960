#pragma once

#include "core/build/record.h"
#include "core/platform/file_entry.h"

/// Finds what Torchwright made and can do without. The user may keep files in the same folders, so each thing needs
/// proof: a mark, a build's record or the journal. What a running build may use is left out.
/// docs/data-folder.md has the rules.
namespace tw {

struct Leftovers
{
    QList<FileEntry> removable;
    /// Made through the journal, and removed by undoing `changes`, which first checks that nobody added to them.
    QList<FileEntry> journalled;
    QStringList changes; ///< Newest first.
};

Leftovers leftWorkFolders(const QList<BuildRecord> &builds);
Leftovers leftWheels(const QList<BuildRecord> &builds);
Leftovers leftLogs(const QList<BuildRecord> &builds);
Leftovers leftDownloads(const QList<BuildRecord> &builds);
Leftovers leftToolkits(const QList<BuildRecord> &builds);
Leftovers leftTorchCopies(const QList<BuildRecord> &builds);

} // namespace tw
