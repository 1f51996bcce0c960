#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QLockFile>

namespace tw {

/// Lets one change run at a time, across threads and copies of the program.
class JournalLock
{
public:
    JournalLock();

    bool tryLock();
    Status wait(const Task &task);

private:
    QLockFile m_file;
};

// A provisional change has a lock file of its own, which shows that its process still runs. The system ends that lock
// with the process, however it ends. These three calls need the JournalLock.

enum class ChangeOwner { Nobody, ThisProcess, AnotherProcess };

Status ownChange(const QString &id);
/// Also removes the file of an owner that has gone.
void disownChange(const QString &id);
ChangeOwner ownerOfChange(const QString &id);

} // namespace tw
