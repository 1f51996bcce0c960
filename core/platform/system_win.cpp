#include "core/platform/system.h"

#include <QDir>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <winioctl.h>

#if defined(__MINGW32__) && defined(__GLIBCXX__)
// When a thread ends, MinGW both frees its thread_local variables and runs their destructors, in the order in which
// the program first needed each service. Freeing usually comes first, so Qt's destructor for a thread that has used
// a regular expression reads freed memory, and the program crashes or hangs at exit. This puts the destructors first.
[[gnu::constructor(101)]] static void destroyThreadLocalsBeforeFreeingThem()
{
    // By name, because a windowed program links MinGW's own function of that name instead of the one that Qt uses.
    using AtThreadExit = int (*)(void (*)(void *), void *, void *);
    if (const FARPROC found = ::GetProcAddress(::GetModuleHandleW(L"libstdc++-6.dll"), "__cxa_thread_atexit"))
        reinterpret_cast<AtThreadExit>(reinterpret_cast<void *>(found))([](void *) {}, nullptr, nullptr);
}
#endif

namespace tw {
namespace {

thread_local int awakeScopes = 0;

/// Opens without keeping anyone else out. The `\\?\` prefix lifts the limit of 260 characters.
HANDLE openShared(const QString &path, DWORD access, DWORD flags)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const std::wstring name = (native.startsWith(u"\\\\") ? L"" : L"\\\\?\\") + native.toStdWString();
    return ::CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                         OPEN_EXISTING, flags, nullptr);
}

bool isRefusedAsShared(const QString &path, DWORD access)
{
    HANDLE file = openShared(path, access, FILE_ATTRIBUTE_NORMAL);
    if (file == INVALID_HANDLE_VALUE)
        return ::GetLastError() == ERROR_SHARING_VIOLATION;
    ::CloseHandle(file);
    return false;
}

void (*interruptHandler)() = nullptr;
std::atomic_int exitCodeAfterInterrupt = -1;
UINT shellCodePage = 0;

void restoreShellCodePage()
{
    if (shellCodePage != 0)
        ::SetConsoleOutputCP(shellCodePage);
}

/// Runs on a thread of its own, from Ctrl+C until the program ends.
DWORD WINAPI breakOffWaits(void * /*unused*/)
{
    for (;;) {
        ::CancelIoEx(::GetStdHandle(STD_INPUT_HANDLE), nullptr);
        ::Sleep(1000);
        if (exitCodeAfterInterrupt >= 0)
            break;
        ::CancelIoEx(::GetStdHandle(STD_OUTPUT_HANDLE), nullptr);
        ::CancelIoEx(::GetStdHandle(STD_ERROR_HANDLE), nullptr);
    }
    restoreShellCodePage();
    ::TerminateProcess(::GetCurrentProcess(), UINT(exitCodeAfterInterrupt.load()));
    return 0;
}

BOOL WINAPI onConsoleEvent(DWORD event)
{
    interruptHandler();
    if (HANDLE thread = ::CreateThread(nullptr, 0, breakOffWaits, nullptr, 0, nullptr))
        ::CloseHandle(thread);
    // For a closed window, Windows ends the program as soon as this returns, and after five seconds at the latest.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        ::Sleep(INFINITE);
    return TRUE;
}

} // namespace

Memory systemMemory()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    if (!::GlobalMemoryStatusEx(&status))
        return {};
    return {.total = qint64(status.ullTotalPhys), .available = qint64(status.ullAvailPhys)};
}

KeepAwake::KeepAwake()
{
    if (awakeScopes++ == 0)
        ::SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
}

KeepAwake::~KeepAwake()
{
    if (--awakeScopes == 0)
        ::SetThreadExecutionState(ES_CONTINUOUS);
}

bool isFileLocked(const QString &path)
{
    // A loaded DLL refuses writing; a file that is merely open usually refuses deletion.
    return isRefusedAsShared(path, GENERIC_WRITE) || isRefusedAsShared(path, DELETE);
}

QByteArray reparseData(const QString &path)
{
    HANDLE file = openShared(path, 0, FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    QByteArray data(MAXIMUM_REPARSE_DATA_BUFFER_SIZE, '\0');
    DWORD size = 0;
    const BOOL read =
        ::DeviceIoControl(file, FSCTL_GET_REPARSE_POINT, nullptr, 0, data.data(), DWORD(data.size()), &size, nullptr);
    ::CloseHandle(file);
    return data.left(read ? size : 0);
}

QStringList fixedDrives()
{
    QStringList drives;
    for (wchar_t letter = L'A'; letter <= L'Z'; ++letter) {
        const std::wstring drive{letter, L':'};
        if (::GetDriveTypeW((drive + L'\\').c_str()) == DRIVE_FIXED)
            drives << QString::fromStdWString(drive);
    }
    return drives;
}

void prepareConsole(void (*onInterrupt)())
{
    for (FILE *stream : {stdin, stdout, stderr})
        static_cast<void>(::_setmode(::_fileno(stream), _O_BINARY));
    // The console belongs to the user's shell, which gets its code page back.
    shellCodePage = ::GetConsoleOutputCP();
    if (shellCodePage != 0 && ::SetConsoleOutputCP(CP_UTF8))
        std::atexit(restoreShellCodePage);
    interruptHandler = onInterrupt;
    ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void endSoonAfterInterrupt(int exitCode)
{
    exitCodeAfterInterrupt = exitCode;
}

bool hasTerminal()
{
    // _isatty is true for NUL as well.
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

} // namespace tw
