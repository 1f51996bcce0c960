#include "core/journal/disk_view.h"

#include "core/base/text.h"
#include "core/platform/file_entry.h"
#include "core/platform/files.h"

#include <QFileInfo>

namespace tw {
namespace {

/// It follows no link.
QList<FileEntry> everythingUnder(const ExactPath &folder)
{
    QList<FileEntry> entries = listEntries(folder).valueOr({});
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (entries[i].isFolder() && !entries[i].isLink)
            entries += listEntries(entries[i].path).valueOr({});
    }
    return entries;
}

QStringList sortedPathsOf(const QList<FileEntry> &entries)
{
    QStringList paths;
    for (const FileEntry &entry : entries)
        paths << readablePath(entry.path);
    paths.sort();
    return paths;
}

} // namespace

QStringList filesUnder(const QString &folder)
{
    QList<FileEntry> entries = everythingUnder(exactPath(folder));
    entries.removeIf([](const FileEntry &entry) { return !entry.isFile(); });
    return sortedPathsOf(entries);
}

QStringList entriesUnder(const QString &folder)
{
    return sortedPathsOf(everythingUnder(exactPath(folder)));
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
    for (const QString &entry : entriesUnder(path)) {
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
