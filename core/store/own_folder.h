#pragma once

#include "core/base/result.h"
#include "core/platform/file_entry.h"

/// The data folder may be one that the user also keeps files in, so its place alone never proves that a folder is
/// Torchwright's. A folder that is Torchwright's with all that it holds carries a mark.
namespace tw {

/// Creates the folder if need be, and marks it. Refuses an unmarked one that holds anything.
Status claimFolder(const QString &folder);

/// A link is never Torchwright's, wherever it leads.
bool isOwnFolder(const FileEntry &folder);

/// Removes a marked folder, and leaves any other. After a failure or a kill, what is left still has its mark.
Status removeOwnFolder(const FileEntry &folder);

} // namespace tw
