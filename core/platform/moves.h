#pragma once

#include "core/base/result.h"

namespace tw {

/// Renames a file or folder within one drive, in one step that a kill cannot split. A file at `to` is replaced,
/// and other hard links to it keep their content. QFile::rename() does not replace, and may copy instead.
Status movePath(const QString &from, const QString &to);

/// Gives a file a second name; false where the drive has no hard links.
bool makeHardLink(const QString &file, const QString &link);

/// Waits until a file's content, or a folder's list of names, would outlast a power cut.
void flushToDisk(const QString &path);

} // namespace tw
