#include "core/journal/journal.h"

#include "core/base/text.h"
#include "core/journal/journal_lock.h"
#include "core/journal/reversal.h"
#include "core/store/store.h"

#include <QFileInfo>

namespace tw {
namespace {

Error noSuchChange(const QString &id)
{
    return badInput(Tr::sentence("There is no change \"%1\".").arg(id), Tr::sentence("The history lists all changes."));
}

Error alreadyUndone(const Sentence &title)
{
    return badInput(Tr::sentence("\"%1\" is already undone.").arg(title));
}

bool hasChangeRecord(const QString &id)
{
    return isRecordId(id) && QFileInfo::exists(changeRecordPath(id));
}

Result<ChangeRecord> findChangeRecord(const QString &id)
{
    if (!hasChangeRecord(id))
        return noSuchChange(id);
    return loadChangeRecord(id);
}

/// A record that cannot be read may be the last change, so it is never passed over. A file of the user's is.
Result<ChangeRecord> lastChange()
{
    for (const QString &id : changeRecordIds()) {
        Result<ChangeRecord> record = loadChangeRecord(id);
        if (record ? record->isInEffect() || record->phase == ChangeRecord::Phase::Staging : isChangeId(id))
            return record;
    }
    return badInput(Tr::sentence("There is no change to undo."));
}

/// The change with that id, or the changes of the group with that id, newest first.
Result<QList<ChangeRecord>> recordsNamed(const QString &id)
{
    if (hasChangeRecord(id)) {
        const Result<ChangeRecord> record = findChangeRecord(id);
        if (!record)
            return record.error();
        return QList<ChangeRecord>{*record};
    }
    Result<QList<ChangeRecord>> members = loadChangeGroup(id);
    if (members && members->isEmpty())
        return noSuchChange(id);
    return members;
}

/// One Change that stands for all of `records`, which are newest first.
Change summaryOf(const QString &id, const QList<ChangeRecord> &records)
{
    Change summary = records.first().change;
    QList<Sentence> titles{records.first().title()};
    for (const ChangeRecord &older : records.mid(1)) {
        titles.prepend(older.title());
        summary.paths = older.change.paths + summary.paths;
        summary.replaced.insert(older.change.replaced);
    }
    summary.id = id;
    summary.titleSource = Sentence::joined(titles, u"; "_s);
    summary.title = summary.titleSource.text();
    summary.paths.removeDuplicates();
    return summary;
}

Status checkNotInTest(const QList<ChangeRecord> &records)
{
    for (const ChangeRecord &record : records) {
        if (record.phase == ChangeRecord::Phase::Provisional
            && ownerOfChange(record.change.id) == ChangeOwner::AnotherProcess) {
            return failure(Tr::sentence("Another Torchwright is still testing \"%1\".").arg(record.title()),
                           Tr::sentence("Wait until it has finished, or cancel it there."));
        }
    }
    return Done{};
}

Result<Change> undoNamedChange(const QString &id, const Task &task)
{
    const Result<QList<ChangeRecord>> named = recordsNamed(id);
    if (!named)
        return named.error();
    QList<ChangeRecord> records = *named;
    records.removeIf([](const ChangeRecord &record) { return !record.isInEffect(); });
    if (records.isEmpty())
        return alreadyUndone(summaryOf(id, *named).titleSource);
    if (const Status idle = checkNotInTest(records); !idle)
        return idle.error();
    if (const Status undone = undoRecords(records, task); !undone)
        return undone.error();
    Change summary = summaryOf(id, records);
    summary.state = Change::State::Undone;
    return summary;
}

/// It chooses before recovery. If a kill interrupted the last change, taking that back is the whole undo.
Result<Change> undoLastChange(const Task &task)
{
    const Result<ChangeRecord> last = lastChange();
    recoverChanges(task);
    if (!last)
        return last.error();
    Change change = last->change;
    // One that had changed nothing yet has left no record.
    if (!hasChangeRecord(change.id)) {
        change.state = Change::State::RolledBack;
        return change;
    }
    const Result<ChangeRecord> recovered = loadChangeRecord(change.id);
    if (recovered && !recovered->isInEffect())
        return changeOf(*recovered);
    return undoNamedChange(change.id, task);
}

} // namespace

QStringList recoverJournal()
{
    if (!hasUnfinishedChanges())
        return {};
    // A copy that holds the lock has recovered already.
    JournalLock lock;
    return lock.tryLock() ? recoverChanges() : QStringList();
}

ChangeList listChanges()
{
    ChangeList list;
    for (const ChangeRecord &record : loadChangeRecords(&list.problems)) {
        if (record.phase != ChangeRecord::Phase::Staging)
            list.changes << changeOf(record);
    }
    return list;
}

QString newChangeGroup()
{
    return u"group-"_s + newRecordId();
}

Status confirmChange(const QString &id)
{
    JournalLock lock;
    if (Status locked = lock.wait({}); !locked)
        return locked;
    Result<ChangeRecord> record = findChangeRecord(id);
    if (!record)
        return record.error();
    if (record->phase == ChangeRecord::Phase::Applied)
        return Done{};
    if (record->phase != ChangeRecord::Phase::Provisional)
        return alreadyUndone(record->title());
    disownChange(id);
    return enterPhase(*record, ChangeRecord::Phase::Applied);
}

Result<Change> undoChange(const QString &id, const Task &task)
{
    JournalLock lock;
    if (const Status locked = lock.wait(task); !locked)
        return locked.error();
    if (id.isEmpty())
        return undoLastChange(task);
    recoverChanges(task);
    return undoNamedChange(id, task);
}

qint64 backupBytes()
{
    qint64 bytes = 0;
    for (const ChangeRecord &record : loadChangeRecords()) {
        if (record.phase == ChangeRecord::Phase::Applied)
            bytes += record.backupBytes();
    }
    return bytes;
}

Status discardBackups()
{
    JournalLock lock;
    if (Status locked = lock.wait({}); !locked)
        return locked;
    recoverChanges();
    for (ChangeRecord &record : loadChangeRecords()) {
        if (record.phase != ChangeRecord::Phase::Applied)
            continue;
        if (record.change.undoable && record.needsBackups()) {
            record.change.undoable = false;
            if (Status saved = saveChangeRecord(record); !saved)
                return saved;
        }
        if (Status removed = removeChangeFolder(record); !removed)
            return removed;
    }
    return Done{};
}

} // namespace tw
