#include "core/fix/visual_studio_installer.h"

#include "core/base/text.h"
#include "core/journal/transaction.h"
#include "core/platform/elevate.h"

#include <QDir>

namespace tw {

QString visualStudioInstaller()
{
    for (const char *variable : {"ProgramFiles(x86)", "ProgramFiles"}) {
        const QString folder = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
        const QString installer = folder + u"/Microsoft Visual Studio/Installer/setup.exe"_s;
        if (!folder.isEmpty() && QFileInfo(installer).isFile())
            return installer;
    }
    return {};
}

Result<Sentence> judgeInstallerExit(int exitCode)
{
    switch (exitCode) {
    case 0:
        return Tr::sentence("Microsoft's installer has finished.");
    case 1641:
    case 3010:
        return Tr::sentence("Microsoft's installer has finished. Restart Windows before you build.");
    case 1602:
        return cancelled();
    case 740:
        return failure(Tr::sentence("Microsoft's installer needs administrator rights."),
                       Tr::sentence("Ask this computer's administrator."));
    case 1001:
    case 1618:
        return failure(Tr::sentence("Another installation is running."),
                       Tr::sentence("Let it finish, close it, and try again."));
    case 1003:
    case 8006:
        return failure(Tr::sentence("Visual Studio is in use."),
                       Tr::sentence("Close it and every build, and try again."));
    case 5007:
        return failure(Tr::sentence("This computer does not meet Visual Studio's requirements."),
                       Tr::sentence("Start \"Visual Studio Installer\" to see why."));
    default:
        return failure(Tr::sentence("%1 failed with exit code %2.").arg(u"setup.exe"_s, QString::number(exitCode)),
                       Tr::sentence("Start \"Visual Studio Installer\" to see why."));
    }
}

Result<FixOutcome> runMicrosoftInstaller(const FixRequest &request, Change change, const QString &program,
                                         const QStringList &arguments, const Task &task)
{
    if (task.isCancelled())
        return cancelled();
    change.python.clear();
    const Result<QString> id = recordForeignChange(change);
    if (!id)
        return id.error();
    task.report(Tr::tr("Waiting for Microsoft's installer"));
    const Result<int> exitCode = runElevated(program, arguments);
    const Result<Sentence> message = exitCode ? judgeInstallerExit(*exitCode) : exitCode.error();
    if (!message) {
        withdrawForeignChange(*id).logIfFailed();
        return message.error();
    }
    Result<FixOutcome> outcome = request.outcome(id, *message);
    // The planner chooses anew, among what detection finds now.
    outcome->choices.msvc.clear();
    return outcome;
}

} // namespace tw
