#include "core/platform/process_tree.h"

#include <QProcess>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Linux has no job object, so a keeper stands between Torchwright and each program:
//
//     Torchwright -> keeper -> pip -> ninja -> nvcc ...
//
// The keeper is the child that QProcess forks. It forks again, and only that second child becomes the program. As a
// "subreaper" it inherits every orphan below it, also one that has left the session. When the program ends, or when
// SIGTERM comes, it kills all that is left and ends as the program did. The kernel sends it SIGTERM when Torchwright
// dies, in whatever way.
//
// It is a copy of a process that had threads, so it must not call Qt, whose locks may be held for ever.

namespace tw {
namespace {

/// 0 for a process that has gone.
pid_t parentOfProcess(pid_t id)
{
    std::array<char, 32> path{};
    std::snprintf(path.data(), path.size(), "/proc/%d/stat", id);
    const int file = ::open(path.data(), O_RDONLY);
    if (file < 0)
        return 0;
    // 4711 (nvcc) S 4700 4711 ...
    // The name may hold spaces and brackets. The parent comes after the state.
    std::array<char, 256> line{};
    const bool wasRead = ::read(file, line.data(), line.size() - 1) > 0;
    ::close(file);
    const char *nameEnd = std::strrchr(line.data(), ')');
    return wasRead && nameEnd ? std::atoi(nameEnd + std::strlen(") S ")) : 0;
}

/// False if there was none that may be killed.
bool killOwnChildren()
{
    DIR *processes = ::opendir("/proc");
    if (!processes)
        return false;
    bool killedAny = false;
    while (const dirent *entry = ::readdir(processes)) {
        const pid_t id = std::atoi(entry->d_name);
        if (id > 0 && parentOfProcess(id) == ::getpid() && ::kill(id, SIGKILL) == 0)
            killedAny = true;
    }
    ::closedir(processes);
    return killedAny;
}

/// Collects the children that have ended; false once none is left.
bool collectEndedChildren()
{
    pid_t ended = 0;
    do {
        ended = ::waitpid(-1, nullptr, WNOHANG);
    } while (ended > 0);
    return ended == 0;
}

/// The children of each killed process become the keeper's, and die in the next round.
void killDescendants()
{
    while (collectEndedChildren() && killOwnChildren())
        ::wait(nullptr);
}

/// The keeper must hold open none of Torchwright's pipes, locks and sockets.
void closeAllFiles()
{
#ifdef SYS_close_range
    if (::syscall(SYS_close_range, 0U, ~0U, 0U) == 0)
        return;
#endif
    for (long file = ::sysconf(_SC_OPEN_MAX) - 1; file >= 0; --file)
        ::close(int(file));
}

/// The program's status as waitpid() gives it, or nothing if SIGTERM came first.
std::optional<int> awaitProgram(pid_t program)
{
    sigset_t awaited;
    ::sigemptyset(&awaited);
    ::sigaddset(&awaited, SIGCHLD);
    ::sigaddset(&awaited, SIGTERM);
    while (::sigwaitinfo(&awaited, nullptr) != SIGTERM) {
        int status = 0;
        for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program)
                return status;
        }
    }
    return std::nullopt;
}

[[noreturn]] void dieBySignal(int number)
{
    // The crash is the program's, so the keeper leaves no core file.
    ::prctl(PR_SET_DUMPABLE, 0);
    std::signal(number, SIG_DFL);
    sigset_t only;
    ::sigemptyset(&only);
    ::sigaddset(&only, number);
    ::sigprocmask(SIG_UNBLOCK, &only, nullptr);
    ::kill(::getpid(), number);
    ::_exit(EXIT_FAILURE);
}

[[noreturn]] void keepProgram(pid_t program)
{
    // Under Torchwright's name, `killall` would hit the keeper too.
    ::prctl(PR_SET_NAME, "tw-keeper");
    closeAllFiles();
    const std::optional<int> status = awaitProgram(program);
    killDescendants();
    if (status && WIFEXITED(*status))
        ::_exit(WEXITSTATUS(*status));
    dieBySignal(status ? WTERMSIG(*status) : SIGKILL);
}

/// Leaves the terminal's session, whose signals are Torchwright's to handle, and asks for `number` at the parent's end.
void bindToParent(pid_t parent, int number)
{
    ::setsid();
    ::prctl(PR_SET_PDEATHSIG, number);
    if (::getppid() != parent)
        ::_exit(EXIT_FAILURE);
}

/// Returns only in the process that is to become the program.
void forkBelowKeeper(pid_t torchwright)
{
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, &before);
    std::signal(SIGCHLD, SIG_DFL);
    bindToParent(torchwright, SIGTERM);
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t keeper = ::getpid();
    const pid_t program = ::fork();
    if (program < 0) {
        std::perror("fork");
        ::_exit(EXIT_FAILURE);
    }
    if (program > 0)
        keepProgram(program);
    bindToParent(keeper, SIGKILL);
    ::sigprocmask(SIG_SETMASK, &before, nullptr);
}

} // namespace

struct ProcessTree::State
{
    QProcess *process = nullptr;
};

ProcessTree::ProcessTree(QProcess &process, bool lowPriority) : m_state(std::make_unique<State>())
{
    m_state->process = &process;
    process.setChildProcessModifier([lowPriority, torchwright = ::getpid()] {
        constexpr int niceness = 10;
        forkBelowKeeper(torchwright);
        if (lowPriority)
            ::setpriority(PRIO_PROCESS, 0, niceness);
    });
}

ProcessTree::~ProcessTree()
{
    kill();
}

void ProcessTree::kill()
{
    if (m_state->process->state() == QProcess::NotRunning)
        return;
    m_state->process->terminate();
    m_state->process->waitForFinished();
}

} // namespace tw
