#include "core/platform/process.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/password_filter.h"
#include "core/platform/process_tree.h"
#include "core/platform/proxy.h"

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

/// Passes on what a program prints, without the password of its proxy.
class OutputReader
{
public:
    OutputReader(QProcess &process, const RunOptions &options, RunResult &result)
        : m_process(process), m_options(options), m_result(result),
          m_output(proxyPasswordsIn(process.processEnvironment())), m_errors(m_output)
    {}

    void drain()
    {
        const QByteArray errors = m_options.onOutput ? QByteArray() : m_process.readAllStandardError();
        pass(m_output.feed(m_process.readAllStandardOutput()), m_errors.feed(errors));
    }

    void finish()
    {
        drain();
        pass(m_output.finish(), m_errors.finish());
    }

private:
    void pass(const QByteArray &output, const QByteArray &errors)
    {
        if (m_options.onOutput)
            m_options.onOutput(output);
        else
            appendBounded(m_result.output, output);
        appendBounded(m_result.errorOutput, errors);
    }

    QProcess &m_process;
    const RunOptions &m_options;
    RunResult &m_result;
    PasswordFilter m_output;
    PasswordFilter m_errors;
};

RunResult::End follow(QProcess &process, const RunOptions &options, OutputReader &reader)
{
    const QDeadlineTimer deadline =
        options.timeout.count() > 0 ? QDeadlineTimer(options.timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (process.state() != QProcess::NotRunning) {
        if (options.cancellation.isCancelled())
            return RunResult::End::Cancelled;
        if (deadline.hasExpired())
            return RunResult::End::TimedOut;
        process.waitForFinished(pollMilliseconds);
        reader.drain();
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

    OutputReader reader(process, options, result);
    result.end = follow(process, options, reader);
    tree.kill();
    process.waitForFinished();
    reader.finish();
    result.exitCode = process.exitCode();
    logProcessEnd(name, result, clock.elapsed());
    return result;
}

} // namespace tw
