#include "core/platform/system.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QRegularExpression>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace tw {
namespace {

void (*interruptHandler)() = nullptr;
std::atomic_int exitCodeAfterInterrupt = -1;

void onInterruptSignal(int /*number*/)
{
    const int savedError = errno;
    interruptHandler();
    // A read that was waiting starts again after this, and then finds the end of the input.
    if (const int nothing = ::open("/dev/null", O_RDONLY); nothing > STDIN_FILENO) {
        ::dup2(nothing, STDIN_FILENO);
        ::close(nothing);
    }
    ::alarm(1);
    errno = savedError;
}

/// Comes each second after an interrupt, and breaks off a write that nobody reads.
void onAlarmSignal(int /*number*/)
{
    if (exitCodeAfterInterrupt >= 0)
        ::_exit(exitCodeAfterInterrupt);
    ::alarm(1);
}

void handleSignal(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = flags;
    ::sigaction(number, &action, nullptr);
}

} // namespace

Memory systemMemory()
{
    const QString table = QString::fromLatin1(readFile(u"/proc/meminfo"_s).valueOr({}));
    const auto bytes = [&](const QString &name) {
        return QRegularExpression(name + uR"(:\s*(\d+) kB)"_s).match(table).captured(1).toLongLong() * 1024;
    };
    return {.total = bytes(u"MemTotal"_s), .available = bytes(u"MemAvailable"_s)};
}

KeepAwake::KeepAwake() = default;
KeepAwake::~KeepAwake() = default;

bool isFileLocked(const QString & /*path*/)
{
    return false;
}

QByteArray reparseData(const QString & /*path*/)
{
    return {};
}

QStringList fixedDrives()
{
    return {};
}

void prepareConsole(void (*onInterrupt)())
{
    interruptHandler = onInterrupt;
    handleSignal(SIGALRM, onAlarmSignal, 0);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        handleSignal(number, onInterruptSignal, SA_RESTART);
}

void endSoonAfterInterrupt(int exitCode)
{
    exitCodeAfterInterrupt = exitCode;
}

bool hasTerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

} // namespace tw
