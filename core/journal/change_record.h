#pragma once

#include "core/journal/journal.h"

namespace tw {

/// One path of a change. At every moment it holds what `before` or what `after` describes.
struct ChangeStep
{
    QString path;
    QString before; ///< From fingerprint(); empty where nothing is.
    QString after;
    QString staged; ///< Where the new file waits while the change is made. It is not stored.
};

/// A file in the data folder's journal/. docs/journal.md describes it.
struct ChangeRecord
{
    enum class Phase { Staging, Applying, Provisional, Applied, UndoingGroup, Undoing, Undone, RolledBack };

    Change change;
    Phase phase = Phase::Staging;
    QString folder; ///< Holds the new files until they are in place, and the old ones afterwards.
    QList<ChangeStep> steps;
    QStringList madeFolders;    ///< Deepest first.
    QStringList removedFolders; ///< Deepest first.

    QString stagingFolder() const;
    /// Where the old file of that step is kept.
    QString backupOf(qsizetype step) const;
    /// Where an undo puts what that step added, to delete it.
    QString binOf(qsizetype step) const;
    qint64 backupBytes() const;

    bool needsBackups() const;
    /// Whether any of its files may be in place.
    bool isInEffect() const;
    /// The title, for use in other sentences.
    Sentence title() const;
};

/// The ids of all JSON files in journal/, newest first. Some may be unreadable, or no records at all.
QStringList changeRecordIds();
QString changeRecordPath(const QString &id);

/// Whether the id has the form that Torchwright gives.
bool isChangeId(const QString &id);
/// It sorts after all others, even if the clock has been set back.
QString newChangeId();

/// Whether the record is applied, undone or rolled back. It reads only the file's first bytes, and says no in doubt.
bool isFinishedChange(const QString &id);

/// Paths inside the data folder follow it, if it has moved since the record was saved.
Result<ChangeRecord> loadChangeRecord(const QString &id);
/// Newest first. Each unreadable one is named in `problems`.
QList<ChangeRecord> loadChangeRecords(QStringList *problems = nullptr);

Status saveChangeRecord(const ChangeRecord &record);
/// Saves the record in that phase.
Status enterPhase(ChangeRecord &record, ChangeRecord::Phase phase);
Status removeChangeRecord(const ChangeRecord &record);

/// Deletes what the journal put into the record's folder, and the folder itself if nothing else is in it.
Status removeChangeFolder(const ChangeRecord &record);

/// The record as listChanges() shows it.
Change changeOf(const ChangeRecord &record);

/// Calls `observer` before each write of the journal, so that a test can see every state that a kill can leave.
void observeJournalWrites(std::function<void()> observer);
void beforeJournalWrite();

} // namespace tw
