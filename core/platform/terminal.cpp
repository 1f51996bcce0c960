#include "core/platform/terminal.h"

#include "core/platform/network_route.h"
#include "core/platform/system.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace tw {

Result<int> runInForeground(const Command &command)
{
    const bool isBareName = !QDir::fromNativeSeparators(command.program).contains(u'/');
    QStringList folders = command.environment.value(u"PATH"_s).split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (onWindows)
        folders << QDir::currentPath();
    const QString program = isBareName ? QStandardPaths::findExecutable(command.program, folders) : command.program;
    const Sentence nextStep = Tr::sentence("Give its whole path.");
    if (program.isEmpty())
        return badInput(Tr::sentence("The program %1 was not found.").arg(command.program), nextStep);
    QProcess process;
    process.setWorkingDirectory(command.workingFolder);
    process.setProcessEnvironment(withNetworkRoute(command.environment));
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(program, command.arguments);
    if (!process.waitForStarted(-1))
        return badInput(Tr::sentence("%1 cannot be started: %2.").arg(command.program, process.errorString()),
                        nextStep);
    passTerminationOn(process.processId());
    process.waitForFinished(-1);
    constexpr int firstSignalCode = 128;
    const bool endedBySignal = !onWindows && process.exitStatus() == QProcess::CrashExit;
    return process.exitCode() + (endedBySignal ? firstSignalCode : 0);
}

} // namespace tw
