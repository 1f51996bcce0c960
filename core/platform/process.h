#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>

namespace tw {

/// A program and its arguments. No shell ever sees them.
struct Command
{
    QString program;
    QStringList arguments;
    QString workingFolder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// Windows only: appended to the command line as it is, for programs with quoting rules of their own.
    QString nativeArguments;
};

struct RunOptions
{
    std::chrono::milliseconds timeout{0}; ///< 0 means none.
    Cancellation cancellation;
    QByteArray input;
    /// When set, both output channels arrive here, merged, instead of in the result. It is also called with no
    /// bytes several times a second while the program is quiet.
    std::function<void(const QByteArray &)> onOutput;
    bool lowPriority = false;
};

struct RunResult
{
    enum class End { Exited, Crashed, NotStarted, TimedOut, Cancelled };

    End end = End::NotStarted;
    int exitCode = -1; ///< After a crash: the signal on Linux, the status code on Windows.
    QByteArray output; ///< Each channel keeps its last 16 MiB.
    QByteArray errorOutput;
    QString startError;

    bool succeeded() const { return end == End::Exited && exitCode == 0; }
    /// Why a run of `program` did not succeed, with the last line that it printed.
    Error error(const QString &program) const;
};

/// Runs a program to its end, without a console window. When this returns, every process that it started has ended.
RunResult runProcess(const Command &command, const RunOptions &options = {});

} // namespace tw
