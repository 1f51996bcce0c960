#include "core/platform/terminal.h"

#include "core/platform/network_route.h"

#include <QProcess>

#include <windows.h>

namespace tw {

// Windows has no such signal.
void passTerminationOn(qint64) {}

Status openTerminal(const QString &folder, const QProcessEnvironment &environment)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(withNetworkRoute(environment));
    process.setProgram(environment.value(u"SystemRoot"_s, uR"(C:\Windows)"_s) + uR"(\System32\cmd.exe)"_s);
    // Qt would hide the console, and give the program Torchwright's own input and output.
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments *arguments) {
        arguments->flags = (arguments->flags & ~DWORD(CREATE_NO_WINDOW)) | CREATE_NEW_CONSOLE;
        arguments->startupInfo->dwFlags &= ~DWORD(STARTF_USESTDHANDLES);
    });
    if (process.startDetached())
        return Done{};
    return failure(Tr::sentence("No terminal could be opened."),
                   Tr::sentence("Start your program with \"torchwright-cli run\" instead."));
}

} // namespace tw
