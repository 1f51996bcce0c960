#include "core/platform/file_entry.h"

#include "core/platform/files.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>

namespace tw {
namespace {

namespace fs = std::filesystem;

/// Asks the disk nothing for an entry whose kind the listing gave.
FileEntry describeEntry(const fs::directory_entry &found)
{
    std::error_code unknown;
    FileEntry entry{.path = found.path(), .name = readablePath(found.path().filename())};
    entry.isLink = found.is_symlink(unknown);
    if (found.is_regular_file(unknown))
        entry.kind = FileEntry::Kind::File;
    else if (found.is_directory(unknown))
        entry.kind = FileEntry::Kind::Folder;
    else if (found.exists(unknown))
        entry.kind = FileEntry::Kind::Other;
    return entry;
}

Status statusOfWrite(const ExactPath &path, std::error_code error)
{
    if (!error)
        return Done{};
    if (error == std::errc::no_space_on_device)
        return diskFullError(readablePath(path));
    return writeError(readablePath(path), qt_error_string(error.value()));
}

} // namespace

ExactPath exactPath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

QString readablePath(const ExactPath &path)
{
    return QString::fromStdString(path.native());
}

QByteArray pathBytes(const ExactPath &path)
{
    return QByteArray::fromStdString(path.native());
}

FileEntry entryAt(const ExactPath &path)
{
    std::error_code missing;
    fs::directory_entry found;
    found.assign(path, missing);
    return describeEntry(found);
}

Result<QList<FileEntry>> listEntries(const ExactPath &folder)
{
    QList<FileEntry> entries;
    std::error_code error;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator(); next.increment(error))
        entries << describeEntry(*next);
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
        return readError(readablePath(folder), qt_error_string(error.value()));
    return entries;
}

qint64 fileSize(const ExactPath &file)
{
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    return error ? 0 : qint64(size);
}

ExactPath resolvedPath(const ExactPath &path)
{
    std::error_code missing;
    return fs::canonical(path, missing);
}

Status openForReading(QFile &file, const ExactPath &path)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0 && file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return Done{};
    const QString reason = qt_error_string(errno);
    return readError(readablePath(path), reason);
}

Status makeEntryFolder(const ExactPath &path)
{
    std::error_code error;
    fs::create_directory(path, error);
    return statusOfWrite(path, error);
}

Status copyEntry(const ExactPath &file, const ExactPath &copy)
{
    std::error_code error;
    if (fs::copy_file(file, copy, error))
        fs::permissions(copy, fs::perms::owner_read | fs::perms::owner_write, fs::perm_options::add, error);
    return statusOfWrite(copy, error);
}

Status moveEntry(const ExactPath &from, const QString &to)
{
    std::error_code error;
    fs::rename(from, exactPath(to), error);
    return statusOfWrite(exactPath(to), error);
}

void allowRemoval(const FileEntry &entry)
{
    // Only a folder's mode counts. If it cannot be changed, the removal that follows fails and says so.
    std::error_code refused;
    if (entry.isFolder() && !entry.isLink)
        fs::permissions(entry.path, fs::perms::owner_all, fs::perm_options::add, refused);
}

bool removeEntry(const FileEntry &entry)
{
    std::error_code error;
    fs::remove(entry.path, error);
    return !error;
}

} // namespace tw
