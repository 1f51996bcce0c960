#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace tw {

/// One change on disk, as the journal lists it.
struct Change
{
    enum class State { Applied, Undone, RolledBack };

    QString id;
    QString fix;    ///< A fix id, or "install" for a built or downloaded wheel.
    QString title;  ///< In the language of the moment.
    QString python; ///< The environment that it changed; may be empty.
    QDateTime time;
    State state = State::Applied;
    QStringList paths;               ///< The files and folders that it touched.
    bool undoable = true;            ///< False for what another program did, such as Microsoft's installer.
    QMap<QString, QString> replaced; ///< The versions of the packages that it replaced, by normalised name.
    QString group;                   ///< Changes that share this id can be undone as one; may be empty.
    Sentence titleSource; ///< What is stored, and `title` is made from. Without it, `title` is stored as it is.
    /// Stands only once confirmChange() is called. If its process ends before that, recovery rolls it back.
    bool provisional = false;
};

struct ChangeList
{
    QList<Change> changes; ///< Newest first.
    QStringList problems;  ///< Names each damaged or newer record, which is kept.
};

/// Finishes or rolls back what a kill interrupted, and says what it did. That includes each provisional change whose
/// process has gone. Front ends call it once at their start.
QStringList recoverJournal();

ChangeList listChanges();

/// A fresh value for Change::group.
QString newChangeGroup();

/// Lets a provisional change stand. One that stands already is no failure; one that was taken back is.
Status confirmChange(const QString &id);

/// Restores the exact bytes. Refuses, and says why, when something that the change wrote has changed since.
/// An empty id means the newest change that is still applied, even if that one cannot be undone. If a kill interrupted
/// the newest change, only that is taken back; so do not call recoverJournal() just before.
/// A group's id undoes all its applied changes or none, newest first, and gives one Change that sums them up.
Result<Change> undoChange(const QString &id, const Task &task = {});

/// The bytes kept so that changes can be undone.
qint64 backupBytes();

/// Frees them. The changes that need them can no longer be undone.
Status discardBackups();

} // namespace tw
