#pragma once

#include "core/base/json_fwd.h"
#include "core/journal/journal.h"
#include "tests/support/scratch.h"
#include "tests/support/zip.h"

namespace tw::test {

/// In place of a file's content: an empty folder, and in an edit a file to remove.
inline const QByteArray emptyFolder = "<folder>";
inline const QByteArray removal = "<removal>";

/// Makes one change. Each edit gives the file at `pathOf(name)` its content, or removes it. A name such as `a/b//c`
/// stages the whole folder `a/b`, with the file `c`.
Result<QString> changeFiles(const QString &beside, const std::function<QString(const QString &)> &pathOf,
                            const Files &edits, const Change &change);

/// Files to change, and an empty data folder. Names that start with `far/` lie on a second drive.
class Site
{
public:
    explicit Site(const Files &files);

    static bool hasSecondDrive();

    QString path(const QString &name = {}) const;
    Result<QString> change(const Files &edits, const Change &change = {}) const;
    /// All files and folders, by name.
    Files content() const;

private:
    FreshHome m_home;
    Scratch m_near;
    QTemporaryDir m_far;
};

/// Runs `work`, and breaks it off before the journal's write number `write`, as a kill would. False if it ended first.
bool stopAtWrite(int write, const std::function<void()> &work);

/// Recovers, with a stop at the first write, then at the second, and so on until it gets through.
void recoverDespiteStops();

void editRecord(const QString &id, const char *key, const Json &value);

/// The states of all changes, newest first.
QList<Change::State> changeStates();

} // namespace tw::test
