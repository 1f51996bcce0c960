#include "core/platform/terminal.h"

#include "core/platform/network_route.h"

#include <QProcess>

#include <atomic>
#include <csignal>

namespace tw {

void passTerminationOn(qint64 process)
{
    static std::atomic<pid_t> receiver;
    receiver = pid_t(process);
    std::signal(SIGTERM, [](int) { kill(receiver, SIGTERM); });
}

Status openTerminal(const QString &folder, const QProcessEnvironment &environment)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(withNetworkRoute(environment));
    for (const QString &program :
         {environment.value(u"TERMINAL"_s), u"x-terminal-emulator"_s, u"gnome-terminal"_s, u"konsole"_s, u"xterm"_s}) {
        process.setProgram(program);
        if (!program.isEmpty() && process.startDetached())
            return Done{};
    }
    return failure(Tr::sentence("No terminal could be opened."),
                   Tr::sentence("Start your program with \"torchwright-cli run\" instead."));
}

} // namespace tw
