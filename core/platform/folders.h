#pragma once

#include "core/platform/file_entry.h"

namespace tw {

/// listEntries(), sorted by name.
Result<QList<FileEntry>> entriesIn(const ExactPath &folder);

/// As removePath(), for an entry of any name.
Status removeTree(const FileEntry &entry);

/// As sizeOnDisk(), for an entry of any name.
qint64 treeSize(const FileEntry &entry);

} // namespace tw
