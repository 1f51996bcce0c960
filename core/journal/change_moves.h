#pragma once

#include "core/journal/change_record.h"

// Moves that a kill cannot tear, also between drives, where no rename reaches. There the file is copied into a transit
// folder beside its destination, and renamed from that. The folder is named after the change, so recovery finds it.

namespace tw {

/// `to` holds its old content until it holds all of the new. After a kill, `from` may still be there too.
Status moveWhole(const ChangeRecord &record, const QString &from, const QString &to);

/// Like moveWhole(), but `from` stays. It makes a hard link where it can.
Status keepCopy(const ChangeRecord &record, const QString &from, const QString &to);

/// Takes away, in one step, the file or folder that stands at a step's path.
Status discardAtStep(const ChangeRecord &record, qsizetype index);

/// Removes the transit folders that a kill left beside the targets.
Status removeTransitFolders(const ChangeRecord &record);

/// The folders that hold the targets, each once.
QStringList targetFolders(const ChangeRecord &record);

} // namespace tw
