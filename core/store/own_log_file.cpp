#include "core/store/own_log_file.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QFileInfo>
#include <QLockFile>

#include <chrono>

namespace tw {
namespace {

constexpr QByteArrayView ownLogHeader = "torchwright-log 1\n";

QString newerLogIn(const QString &folder)
{
    return folder + u"/torchwright.log"_s;
}

QString olderLogIn(const QString &folder)
{
    return folder + u"/torchwright.1.log"_s;
}

/// Fails for what has the name but not the header: someone else's file, or a newer release's.
Status checkMissingOrOwn(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists() && !info.isSymLink())
        return Done{};
    QFile file(path);
    if (info.isFile() && !info.isSymLink()) {
        if (!file.open(QIODevice::ReadOnly))
            return readError(file);
        if (file.read(ownLogHeader.size()) == ownLogHeader)
            return Done{};
    }
    return failure(Tr::sentence("%1 is in the way.").arg(nativePath(path)),
                   Tr::sentence("Move it elsewhere and try again."));
}

Status rotateOwnLog(const QString &folder)
{
    if (checkMissingOrOwn(olderLogIn(folder)))
        return movePath(newerLogIn(folder), olderLogIn(folder));
    return removePath(newerLogIn(folder));
}

Status appendUnderLock(const QString &folder, const QByteArray &lines)
{
    const QString path = newerLogIn(folder);
    if (Status own = checkMissingOrOwn(path); !own)
        return own;
    if (QFileInfo(path).size() + lines.size() > ownLogFileLimit) {
        if (Status rotated = rotateOwnLog(folder); !rotated)
            return rotated;
    }
    // In one step, or a kill could leave a file without the header that shows whose it is.
    if (!QFileInfo::exists(path))
        return writeFileAtomically(path, ownLogHeader.toByteArray() + lines);
    QFile file(path);
    if (!file.open(QIODevice::Append) || file.write(lines) != lines.size() || !file.flush())
        return writeError(path, file.errorString());
    return Done{};
}

} // namespace

Status appendToOwnLog(const QString &folder, const QByteArray &lines)
{
    using namespace std::chrono_literals;
    if (Status made = makeFolder(folder); !made)
        return made;
    QLockFile lock(newerLogIn(folder) + u".lock"_s);
    lock.setStaleLockTime(5s);
    if (!lock.tryLock(6s))
        return writeError(newerLogIn(folder), Tr::sentence("the file cannot be created"));
    return appendUnderLock(folder, lines);
}

Result<QByteArray> readOwnLogFiles(const QString &folder)
{
    if (const Status own = checkMissingOrOwn(newerLogIn(folder)); !own)
        return own.error();
    QByteArray lines;
    for (const QString &path : {olderLogIn(folder), newerLogIn(folder)}) {
        if (!QFileInfo::exists(path) || !checkMissingOrOwn(path))
            continue;
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return bytes;
        lines += bytes->mid(ownLogHeader.size());
    }
    return lines;
}

} // namespace tw
