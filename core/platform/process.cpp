#include "core/platform/process.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/process_tree.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

namespace tw {
namespace {

constexpr int pollMilliseconds = 50;
constexpr qsizetype keptOutput = qsizetype(16) << 20;

void appendBounded(QByteArray &kept, const QByteArray &bytes)
{
    kept += bytes;
    if (kept.size() > keptOutput)
        kept.remove(0, kept.size() - keptOutput);
}

void drain(QProcess &process, const RunOptions &options, RunResult &result)
{
    if (options.onOutput) {
        options.onOutput(process.readAllStandardOutput());
        return;
    }
    appendBounded(result.output, process.readAllStandardOutput());
    appendBounded(result.errorOutput, process.readAllStandardError());
}

RunResult::End follow(QProcess &process, const RunOptions &options, RunResult &result)
{
    const QDeadlineTimer deadline =
        options.timeout.count() > 0 ? QDeadlineTimer(options.timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (process.state() != QProcess::NotRunning) {
        if (options.cancellation.isCancelled())
            return RunResult::End::Cancelled;
        if (deadline.hasExpired())
            return RunResult::End::TimedOut;
        process.waitForFinished(pollMilliseconds);
        drain(process, options, result);
    }
    return process.exitStatus() == QProcess::NormalExit ? RunResult::End::Exited : RunResult::End::Crashed;
}

/// A probe that finds no program, or one that fails, is usual. Its caller knows whether that is a failure.
void logProcessEnd(const QString &name, const RunResult &result, qint64 milliseconds)
{
    const QString start = u"%1 after %2 ms:"_s.arg(name, QString::number(milliseconds));
    if (result.end == RunResult::End::Crashed)
        qCWarning(processLog).noquote() << start << "crashed with" << result.exitCode;
    else if (result.end == RunResult::End::TimedOut)
        qCWarning(processLog).noquote() << start << "timed out";
    else if (result.end == RunResult::End::Cancelled)
        qCDebug(processLog).noquote() << start << "cancelled";
    else
        qCDebug(processLog).noquote() << start << "exit code" << result.exitCode;
}

} // namespace

Error RunResult::error(const QString &program) const
{
    const QString name = nativePath(program);
    if (end == End::Cancelled)
        return cancelled();
    if (end == End::NotStarted)
        return failure(Tr::sentence("%1 cannot be started: %2.").arg(name, startError));
    if (end == End::TimedOut)
        return failure(Tr::sentence("%1 did not answer in time.").arg(name));
    const QByteArray printed = (errorOutput.trimmed().isEmpty() ? output : errorOutput).trimmed();
    const QString lastLine = QString::fromUtf8(printed.mid(printed.lastIndexOf('\n') + 1)).left(400);
    return failure(Sentence::joined({Tr::sentence("%1 failed with exit code %2.").arg(name, exitCode), lastLine}));
}

RunResult runProcess(const Command &command, const RunOptions &options)
{
    RunResult result;
    if (options.cancellation.isCancelled()) {
        result.end = RunResult::End::Cancelled;
        return result;
    }
    QProcess process;
    process.setWorkingDirectory(command.workingFolder);
    process.setProcessEnvironment(command.environment);
    process.setProcessChannelMode(options.onOutput ? QProcess::MergedChannels : QProcess::SeparateChannels);
#ifdef Q_OS_WIN
    process.setNativeArguments(command.nativeArguments);
#endif
    ProcessTree tree(process, options.lowPriority);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted()) {
        result.startError = process.errorString();
        qCDebug(processLog).noquote() << nativePath(command.program) << "did not start:" << result.startError;
        return result;
    }
    QElapsedTimer clock;
    clock.start();
    const QString name = u"%1 (%2)"_s.arg(QFileInfo(command.program).fileName()).arg(process.processId());
    qCDebug(processLog).noquote() << name << "started:" << nativePath(command.program) << command.arguments.join(u' ');
    process.write(options.input);
    process.closeWriteChannel();

    result.end = follow(process, options, result);
    tree.kill();
    process.waitForFinished();
    drain(process, options, result);
    result.exitCode = process.exitCode();
    logProcessEnd(name, result, clock.elapsed());
    return result;
}

} // namespace tw
