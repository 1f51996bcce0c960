#pragma once

#include "core/journal/change_steps.h"

#include <limits>

namespace tw {

/// Prepares the new files in `folder`, which is empty, and says where they go. It may add to `change`.
/// No other change runs meanwhile, in any copy of Torchwright.
using Stager = std::function<Result<QList<Replacement>>(const QString &folder, Change &change)>;

/// Makes one journalled change, wholly or not at all, and gives its id. `beside` is a folder near most of the
/// targets; the backups go there if the data folder is on another drive. Other targets may lie on any drive. The path
/// of the stager's folder has at most `room` characters.
Result<QString> makeChange(Change change, const QString &beside, const Stager &stage, const Task &task,
                           qsizetype room = std::numeric_limits<qsizetype>::max());

/// Lists what another program is about to do, and Torchwright cannot undo. Gives the id.
Result<QString> recordForeignChange(Change change);

/// For when that program changed nothing after all.
Status withdrawForeignChange(const QString &id);

} // namespace tw
