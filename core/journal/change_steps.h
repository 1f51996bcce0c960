#pragma once

#include "core/journal/change_record.h"
#include "core/journal/disk_view.h"

namespace tw {

/// A staged file or folder, and where it goes. Without `staged`, the file at `target` is removed, and so is each folder
/// that then holds only empty folders and Python's caches. The order of a list does not matter, except that the last
/// one wins where several put something at one target.
/// A file can take the place of a folder whose files the list removes, and the other way round. A staged folder can
/// only go where no folder is yet.
struct Replacement
{
    QString target;
    QString staged;
};

/// Fills the record's steps and lists of folders. It changes nothing, and refuses locked files. `beside` is never
/// listed for removal.
Status planSteps(ChangeRecord &record, const QList<Replacement> &replacements, const QString &beside, const Task &task);

Status applySteps(const ChangeRecord &record, const Task &task);

/// The steps that are in their new state on `disk`, last first; `disk` then shows them reverted. An error names a path
/// that something else has changed, or whose backup is lost; one that cannot be read is bad input.
Result<QList<qsizetype>> stepsToRevert(const ChangeRecord &record, DiskView &disk, const Task &task);

/// Refuses when a running program holds a file of these steps.
Status checkUnlocked(const QList<ChangeStep> &steps);

Status revertSteps(const ChangeRecord &record, const QList<qsizetype> &steps);

} // namespace tw
