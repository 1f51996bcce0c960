#pragma once

#include <QStringList>

namespace tw {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#else
constexpr bool onWindows = false;
#endif

struct Memory
{
    qint64 total = 0;
    qint64 available = 0;
};

/// The machine's physical memory in bytes, as of now.
Memory systemMemory();

/// While one of these lives on a thread, Windows does not go to sleep.
class KeepAwake
{
public:
    KeepAwake();
    ~KeepAwake();
    Q_DISABLE_COPY_MOVE(KeepAwake)
};

/// Whether a running program holds the file so that it cannot be replaced. Only Windows has such locks.
bool isFileLocked(const QString &path);

/// The raw data of a Windows reparse point, such as an app execution alias; empty for any other file.
QByteArray reparseData(const QString &path);

/// The drives built into a Windows machine ("C:"), without those on the network, which can hang.
QStringList fixedDrives();

/// Readies a command-line program: binary standard streams, a UTF-8 console, and Ctrl+C calling `onInterrupt`,
/// which must do no more than set a flag. Ctrl+C also ends a wait for standard input, and a second later any wait for
/// a reader of the output.
void prepareConsole(void (*onInterrupt)());

/// From now on, a program that still runs a second after Ctrl+C is ended with `exitCode`, whatever it waits for.
/// Only for work that has nothing to take back.
void endSoonAfterInterrupt(int exitCode);

/// Whether standard input is a terminal, so that a question can be answered.
bool hasTerminal();

} // namespace tw
