#pragma once

#include "core/journal/journal.h"

namespace tw {

/// One path of a change. At every moment it holds what `before` or what `after` describes.
struct ChangeStep
{
    QString path;
    QString before; ///< From fingerprint(); empty where nothing is.
    QString after;
};

/// A file in the data folder's journal/. docs/fixes.md describes it.
struct ChangeRecord
{
    enum class Phase { Staging, Applying, Applied, Undoing, Undone, RolledBack };

    Change change;
    Phase phase = Phase::Staging;
    QString folder; ///< Holds the new files until they are in place, and the old ones afterwards.
    QList<ChangeStep> steps;
    QStringList madeFolders;

    /// Where the old file of that step is kept.
    QString backupOf(qsizetype step) const;
};

/// Newest first. Each unreadable one is named in `problems`.
QList<ChangeRecord> loadChangeRecords(QStringList *problems = nullptr);
Status saveChangeRecord(const ChangeRecord &record);
Status removeChangeRecord(const ChangeRecord &record);

/// The record as listChanges() shows it.
Change changeOf(const ChangeRecord &record);

/// Calls `observer` before each write of the journal, so that a test can see every state that a kill can leave.
void observeJournalWrites(std::function<void()> observer);
void beforeJournalWrite();

} // namespace tw
