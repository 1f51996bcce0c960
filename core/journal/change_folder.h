#pragma once

#include "core/base/result.h"

#include <QStringList>

// Where a change keeps its new and old files. They move in one step only within a drive, so that is always the drive
// of `beside`, a folder near the change's targets.

namespace tw {

/// The data folder's backups/ID, or a folder in `beside` if that lies on another drive.
QString usualChangeFolder(const QString &id, const QString &beside);

/// Other places of at most `length` characters: above `beside` and then above the data folder, each up to the top of
/// the drive. The nearest comes first, since files keep the permissions of the folder that they were made in.
QStringList shortChangeFolders(const QString &id, const QString &beside, qsizetype length);

Error pathsTooLong(const QString &folder);

} // namespace tw
