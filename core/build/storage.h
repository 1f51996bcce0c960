#pragma once

#include "core/base/result.h"

#include <QList>

namespace tw {

/// Something that takes up space in the data folder.
struct StorageItem
{
    QString id; ///< "work", "wheels", "logs", "downloads", "toolkits" or "backups".
    QString label;
    QString consequence; ///< What is lost by clearing it.
    qint64 bytes = 0;
};

QList<StorageItem> measureStorage();

/// Clears one item, sparing what a running build uses. Gives the bytes freed.
Result<qint64> clearStorage(const QString &id);

} // namespace tw
