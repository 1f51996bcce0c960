#pragma once

#include "core/journal/change_record.h"

// Taking changes back: by an undo, after a failure, and after a kill. Every call needs the JournalLock.

namespace tw {

/// The changes of a group, newest first. It fails if a record that names the group cannot be read.
Result<QList<ChangeRecord>> loadChangeGroup(const QString &group);

/// Undoes all of `records`, which are in effect and newest first, or none. Several must belong to one group.
Status undoRecords(const QList<ChangeRecord> &records, const Task &task);

/// Removes a change that has written nothing outside its own folder, so that it leaves no trace.
Status dropStaged(const ChangeRecord &record);

/// Brings a change that stopped half-way, in either direction, to its old state.
Status settleChange(ChangeRecord &record);

/// Whether recoverChanges() may have work. This one needs no lock.
bool hasUnfinishedChanges();

/// Settles each change that a kill interrupted, and says what it did.
QStringList recoverChanges();

/// The same, before other work: what it did is told as progress.
void recoverChanges(const Task &task);

} // namespace tw
