#pragma once

#include "core/base/result.h"

#include <QList>

namespace tw {

/// Something that takes up space in the data folder.
struct StorageItem
{
    QString id; ///< "work", "wheels", "logs", "downloads", "toolkits", "torch" or "backups".
    QString label;
    QString consequence; ///< What is lost by clearing it.
    qint64 bytes = 0;
};

QList<StorageItem> measureStorage();

/// Clears one item, and gives the bytes freed. Only what Torchwright made is counted and removed, and what a running
/// build uses is spared. If something cannot go, the rest is cleared and the error names it.
Result<qint64> clearStorage(const QString &id);

} // namespace tw
