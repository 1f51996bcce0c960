#include "core/journal/journal_lock.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

#include <chrono>
#include <map>
#include <memory>
#include <mutex>

namespace tw {
namespace {

/// QLockFile deletes a file that nobody holds, so a file of the user's with the usual name must be passed over.
QString journalLockPath()
{
    // Empty until its owner has written "4242\ntorchwright-cli\nHOST\n"; zeros after a power cut.
    static const QRegularExpression lockText(uR"(\A(\x00*\z|\d+\r?\n.*\n.*\n))"_s);
    constexpr qint64 headBytes = 1024;
    const QString usual = dataPath(u"journal/lock"_s);
    QFile file(usual);
    const bool isForeign = file.open(QIODevice::ReadOnly)
                               ? !lockText.match(QString::fromLatin1(file.read(headBytes))).hasMatch()
                               : QFileInfo(usual).isDir();
    file.close();
    return isForeign ? dataPath(u"journal/torchwright.lock"_s) : usual;
}

Error lockFileError(const QLockFile &file)
{
    return writeError(file.fileName(), Tr::sentence("the file cannot be created"));
}

QString ownerLockPath(const QString &id)
{
    return dataPath(u"journal/%1.lock"_s.arg(id));
}

std::unique_ptr<QLockFile> ownerLock(const QString &id)
{
    auto file = std::make_unique<QLockFile>(ownerLockPath(id));
    // This leaves the answer to the system's lock, since a process id may have been given out again.
    file->setStaleLockTime(std::chrono::milliseconds(1));
    return file;
}

struct OwnedChanges
{
    std::mutex mutex;
    std::map<QString, std::unique_ptr<QLockFile>> locks; ///< By path.
};

OwnedChanges &ownedChanges()
{
    static OwnedChanges owned;
    return owned;
}

} // namespace

JournalLock::JournalLock() : m_file(journalLockPath())
{
    // Age alone never breaks a lock that a live process holds. It frees one whose owner died before it wrote its id.
    m_file.setStaleLockTime(std::chrono::seconds(2));
}

bool JournalLock::tryLock()
{
    return m_file.tryLock(0);
}

Status JournalLock::wait(const Task &task)
{
    if (Status made = makeFolder(dataPath(u"journal"_s)); !made)
        return made;
    while (!tryLock()) {
        if (m_file.error() != QLockFile::LockFailedError)
            return lockFileError(m_file);
        if (task.isCancelled())
            return cancelled();
        task.report(Tr::tr("Waiting for another change to end"));
        QThread::msleep(20);
    }
    return Done{};
}

Status ownChange(const QString &id)
{
    std::unique_ptr<QLockFile> file = ownerLock(id);
    if (!file->tryLock(0))
        return lockFileError(*file);
    const std::scoped_lock guard(ownedChanges().mutex);
    ownedChanges().locks[ownerLockPath(id)] = std::move(file);
    return Done{};
}

void disownChange(const QString &id)
{
    const std::scoped_lock guard(ownedChanges().mutex);
    if (ownedChanges().locks.erase(ownerLockPath(id)) == 0)
        QFile::remove(ownerLockPath(id));
}

ChangeOwner ownerOfChange(const QString &id)
{
    const std::scoped_lock guard(ownedChanges().mutex);
    if (ownedChanges().locks.contains(ownerLockPath(id)))
        return ChangeOwner::ThisProcess;
    return ownerLock(id)->tryLock(0) ? ChangeOwner::Nobody : ChangeOwner::AnotherProcess;
}

} // namespace tw
