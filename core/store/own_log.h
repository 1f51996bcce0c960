#pragma once

#include "core/base/result.h"

namespace tw {

/// While this lives, the messages of core/base/logging.h go to `torchwright.log` in the data folder, and so does a
/// copy of Qt's own warnings. A program makes one, at the top of main(). docs/data-folder.md has the format.
///
/// Debug messages wait in memory until one of a higher level comes, so a run that only looks writes no file.
/// A thread of its own does the writing, and no caller waits for the disk. Nothing is ever printed: if the file
/// cannot be written, the messages are lost.
class OwnLog
{
public:
    OwnLog();
    /// Writes what is still on its way.
    ~OwnLog();
    Q_DISABLE_COPY_MOVE(OwnLog)
};

/// The entries of the files, oldest first, and then those that this program has not written. Not redacted.
/// An error names a file that cannot be read or is not Torchwright's.
Result<QString> readOwnLog();

} // namespace tw
