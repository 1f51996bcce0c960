#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"

#include <QFileInfo>

#include <windows.h>

namespace tw {
namespace {

/// The prefix lifts the limit of 260 characters.
std::wstring unlimitedPath(const QString &path)
{
    const QString native = nativePath(QFileInfo(path).absoluteFilePath());
    return (native.startsWith(uR"(\\)"_s) ? uR"(\\?\UNC)"_s + native.mid(1) : uR"(\\?\)"_s + native).toStdWString();
}

} // namespace

Status movePath(const QString &from, const QString &to)
{
    const std::wstring source = unlimitedPath(from);
    const std::wstring target = unlimitedPath(to);
    DWORD error = ERROR_SUCCESS;
    // A virus scanner holds each new file for a moment.
    for (DWORD pause = 10; pause < 1000; pause *= 2) {
        if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return Done{};
        error = GetLastError();
        if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
            break;
        Sleep(pause);
    }
    return writeError(to, qt_error_string(int(error)));
}

bool makeHardLink(const QString &file, const QString &link)
{
    return CreateHardLinkW(unlimitedPath(link).c_str(), unlimitedPath(file).c_str(), nullptr) != FALSE;
}

void flushToDisk(const QString &path)
{
    // A folder does not open this way, and need not: NTFS logs changes of names in order.
    const HANDLE file = CreateFileW(unlimitedPath(path).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return;
    FlushFileBuffers(file);
    CloseHandle(file);
}

} // namespace tw
