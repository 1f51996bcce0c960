#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QFile>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace tw {

Status movePath(const QString &from, const QString &to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0)
        return Done{};
    return writeError(to, qt_error_string(errno));
}

bool makeHardLink(const QString &file, const QString &link)
{
    return ::link(QFile::encodeName(file).constData(), QFile::encodeName(link).constData()) == 0;
}

void flushToDisk(const QString &path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    ::fsync(descriptor);
    ::close(descriptor);
}

} // namespace tw
