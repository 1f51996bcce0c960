#include "core/journal/disk_view.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QDirIterator>

namespace tw {
namespace {

constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

QStringList sortedPathsUnder(const QString &folder, QDir::Filters filters)
{
    QStringList paths;
    for (QDirIterator all(folder, filters, QDirIterator::Subdirectories); all.hasNext();)
        paths << all.next();
    paths.sort();
    return paths;
}

} // namespace

QStringList filesUnder(const QString &folder)
{
    return sortedPathsUnder(folder, QDir::Files | QDir::Hidden);
}

QStringList entriesUnder(const QString &folder)
{
    return sortedPathsUnder(folder, everyEntry);
}

Result<QString> fingerprint(const QString &path)
{
    return DiskView().fingerprintOf(path);
}

QString parentOf(const QString &path)
{
    return QFileInfo(path).absolutePath();
}

bool isRealFolder(const QString &path)
{
    const QFileInfo info(path);
    return info.isDir() && !info.isSymLink() && !info.isJunction();
}

bool isPythonCache(const QString &path)
{
    return parentOf(path).endsWith(u"/__pycache__"_s);
}

void DiskView::putFile(const QString &path, const QString &hash)
{
    m_hashes.insert(path, hash);
}

void DiskView::remove(const QString &path)
{
    QStringList gone = pretendedFilesUnder(path) << path;
    if (isRealFolder(path))
        gone << entriesUnder(path);
    for (const QString &entry : std::as_const(gone))
        m_hashes.insert(entry, {});
}

bool DiskView::isFile(const QString &path) const
{
    if (m_hashes.contains(path))
        return !m_hashes.value(path).isEmpty();
    const QFileInfo info(path);
    return info.exists() && !info.isDir();
}

QStringList DiskView::pretendedFilesUnder(const QString &folder) const
{
    const QString prefix = folder + u'/';
    QStringList files;
    for (auto file = m_hashes.lowerBound(prefix); file != m_hashes.end() && file.key().startsWith(prefix); ++file) {
        if (!file->isEmpty())
            files << file.key();
    }
    return files;
}

Result<QString> DiskView::fingerprintOf(const QString &path) const
{
    if (isFile(path))
        return m_hashes.contains(path) ? m_hashes.value(path) : sha256OfFile(path);
    const bool isOnDisk = !m_hashes.contains(path) && QFileInfo(path).isDir();
    QStringList files = pretendedFilesUnder(path);
    if (!isOnDisk && files.isEmpty())
        return QString();
    for (const QString &file : filesUnder(path)) {
        if (!m_hashes.contains(file))
            files << file;
    }
    files.removeIf(isPythonCache);
    files.sort();
    QByteArray listing;
    for (const QString &file : std::as_const(files)) {
        const Result<QString> hash = fingerprintOf(file);
        if (!hash)
            return hash.error();
        listing += (*hash + file.mid(path.size()) + u'\n').toUtf8();
    }
    return sha256(listing);
}

bool DiskView::isVacant(const QString &path) const
{
    if (isFile(path) || !pretendedFilesUnder(path).isEmpty())
        return false;
    if (!isRealFolder(path))
        return m_hashes.contains(path) || !QFileInfo::exists(path);
    for (QDirIterator all(path, everyEntry, QDirIterator::Subdirectories); all.hasNext();) {
        const QString entry = all.next();
        if (!m_hashes.contains(entry) && !isRealFolder(entry) && !isPythonCache(entry))
            return false;
    }
    return true;
}

bool DiskView::hasFileAbove(const QString &path) const
{
    for (QString folder = parentOf(path); folder != parentOf(folder); folder = parentOf(folder)) {
        if (isFile(folder))
            return true;
        if (QFileInfo(folder).isDir())
            break;
    }
    return false;
}

} // namespace tw
