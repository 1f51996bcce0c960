#pragma once

#include "core/base/result.h"

#include <QStringList>

// Where a change keeps its new and old files. Within a drive they move without being copied, so that is the drive
// of `beside`, a folder near the change's targets.

namespace tw {

/// The data folder's backups/ID, or a folder in `beside` if that lies on another drive.
QString usualChangeFolder(const QString &id, const QString &beside);

/// Other places of at most `length` characters: above `beside` and then above the data folder, each up to the top of
/// the drive. The nearest comes first, since files keep the permissions of the folder that they were made in.
QStringList shortChangeFolders(const QString &id, const QString &beside, qsizetype length);

/// Where the folder that a record names is now. backups/ID is always the one in today's data folder, which may have
/// moved. Empty if no change with this id can have such a folder.
QString presentChangeFolder(const QString &id, const QString &stored);

Error pathsTooLong(const QString &folder);

} // namespace tw
