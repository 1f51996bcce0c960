#include "core/platform/files.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStorageInfo>

namespace tw {
namespace {

constexpr qint64 nearlyFull = qint64(1) << 20;

} // namespace

QString nativePath(const QString &path)
{
    return QDir::toNativeSeparators(path);
}

QString pathFromUser(const QString &text)
{
    QString path = text.trimmed();
    if (path.size() >= 2 && path.front() == path.back() && (path.front() == u'"' || path.front() == u'\''))
        path = path.mid(1, path.size() - 2);
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(QDir::fromNativeSeparators(path)).absoluteFilePath());
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return readError(file);
    // A pipe or a device has no size, so the read is bounded as well.
    constexpr qint64 smallestRead = 4096;
    QByteArray bytes;
    for (qsizetype before = -1; bytes.size() > before && std::max<qint64>(file.size(), bytes.size()) <= limit;) {
        before = bytes.size();
        bytes += file.read(std::max(file.size() - before, smallestRead));
    }
    if (file.error() != QFile::NoError)
        return readError(file);
    if (std::max<qint64>(file.size(), bytes.size()) > limit) {
        return badInput(Tr::sentence("%1 is larger than the limit of %2.").arg(nativePath(path), formatSize(limit)),
                        Tr::sentence("Check that it is the right file."));
    }
    return bytes;
}

Result<Json> readJsonFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    return parseJson(*bytes, nativePath(path));
}

Status writeFileAtomically(const QString &path, const QByteArray &bytes)
{
    if (Status made = makeFolder(QFileInfo(path).absolutePath()); !made)
        return made;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return Done{};
    return file.error() == QFile::ResourceError ? diskFullError(path) : writeError(path, file.errorString());
}

Status makeFolder(const QString &path)
{
    if (QDir().mkpath(path))
        return Done{};
    return writeError(path, Tr::sentence("the folder cannot be created"));
}

Error readError(const QFile &file)
{
    if (file.exists())
        return readError(file.fileName(), file.errorString());
    return badInput(Tr::sentence("%1 does not exist.").arg(nativePath(file.fileName())),
                    Tr::sentence("Check the path and try again."));
}

Error readError(const QString &path, const QString &reason)
{
    return badInput(Tr::sentence("%1 cannot be read: %2.").arg(nativePath(path), reason),
                    Tr::sentence("Check the path and try again."));
}

Error diskFullError(const QString &path)
{
    return failure(Tr::sentence("The disk is full: %1 cannot be written.").arg(nativePath(path)),
                   Tr::sentence("Free some space on that drive and try again."));
}

bool isDiskFull(const QString &path)
{
    const qint64 free = freeSpace(path);
    return free >= 0 && free < nearlyFull;
}

Error writeError(const QString &path, const QString &reason)
{
    return writeError(path, Sentence(reason));
}

Error writeError(const QString &path, const Sentence &reason)
{
    if (isDiskFull(path))
        return diskFullError(path);
    return failure(Tr::sentence("%1 cannot be written: %2.").arg(nativePath(path), reason),
                   Tr::sentence("Close the programs that use it, check that you may write there, and try again."));
}

qint64 freeSpace(const QString &path)
{
    QFileInfo existing(QFileInfo(path).absoluteFilePath());
    while (!existing.exists() && existing.absolutePath() != existing.absoluteFilePath())
        existing.setFile(existing.absolutePath());
    const QStorageInfo storage(existing.absoluteFilePath());
    return storage.isValid() && storage.bytesTotal() > 0 ? storage.bytesAvailable() : -1;
}

QString sha256(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

Result<QString> sha256OfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return readError(file);
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace tw
