#include "core/platform/system.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QRegularExpression>

#include <csignal>
#include <unistd.h>

namespace tw {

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
    static void (*handler)() = nullptr;
    handler = onInterrupt;
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { handler(); });
}

bool hasTerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

} // namespace tw
