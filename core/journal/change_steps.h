#pragma once

#include "core/journal/change_record.h"

namespace tw {

/// A staged file or folder, and where it goes. Without `staged`, the file at `target` is removed. A folder can only
/// go where nothing is yet.
struct Replacement
{
    QString target;
    QString staged;
};

/// Every file under `folder`, sorted.
QStringList filesUnder(const QString &folder);

/// The SHA-256 of a file, or of a folder's names and files without Python's caches. Empty where nothing is.
Result<QString> fingerprint(const QString &path);

/// Fills the record's steps, and gives the staged path of each. It changes nothing, and refuses locked files.
Result<QStringList> planSteps(ChangeRecord &record, const QList<Replacement> &replacements, const Task &task);

Status applySteps(const ChangeRecord &record, const QStringList &staged, const Task &task);

/// The steps that are in their new state, last first. An error names a path that something else has changed, or
/// whose backup is lost; one that cannot be read is bad input.
/// With `partly`, a step may also be in its old state.
Result<QList<qsizetype>> stepsToRevert(const ChangeRecord &record, bool partly, const Task &task);

/// Refuses when a running program holds a file of these steps.
Status checkUnlocked(const QList<ChangeStep> &steps);

Status revertSteps(const ChangeRecord &record, const QList<qsizetype> &steps);

} // namespace tw
