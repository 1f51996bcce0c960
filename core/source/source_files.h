#pragma once

#include "core/base/task.h"
#include "core/platform/file_entry.h"

#include <QFileInfo>

namespace tw {

struct SourceFile
{
    FileEntry entry;
    ExactPath relative; ///< From the top of the source.
};

struct SourceListing
{
    QList<SourceFile> files; ///< In a fixed order, each folder before what it holds.
    bool isCutShort = false;
};

/// What counts as the source in a folder: all but earlier build products, Python environments and model weights.
/// Links are followed, except in a circle. The listing stops after `limit` entries, or when the task is cancelled.
SourceListing listSourceFiles(const QString &folder, qsizetype limit, const Task &task = {});

/// From now on a compiled file with these very bytes is no part of any source. For what a build puts in place.
Status markAsBuildProduct(const QString &file);

/// Above this size a file is data rather than code.
constexpr qint64 largeSourceFile = qint64(32) << 20;

/// Whether anything directly in the folder matches one of the wildcards.
bool holdsAny(const ExactPath &folder, const QStringList &wildcards);

/// The files and folders directly in `folder`, without links, hidden ones and those that a QString cannot name.
QList<QFileInfo> plainEntriesIn(const QString &folder);

/// Whether the text of a setup.py names a folder above its own.
bool reachesIntoParentFolder(const QString &buildScript);

/// The text of a small file at the top of a project, such as setup.py; empty if there is none.
QString projectFileText(const QString &folder, const QString &name);

} // namespace tw
