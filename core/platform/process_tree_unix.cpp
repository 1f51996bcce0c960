#include "core/platform/process_tree.h"

#include "core/base/text.h"

#include <QDir>
#include <QProcess>
#include <QSet>
#include <QThread>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tw {
namespace {

struct LiveProcess
{
    pid_t id = 0;
    pid_t parent = 0;
    pid_t session = 0;
};

QList<LiveProcess> liveProcesses()
{
    QList<LiveProcess> processes;
    for (const QString &name : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs, QDir::Unsorted)) {
        QFile file(u"/proc/%1/stat"_s.arg(name));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        // "id (name) state parent group session ...", where the name may hold spaces and brackets.
        const QByteArray line = file.readAll();
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        if (fields.size() > 3 && fields[0] != "Z")
            processes << LiveProcess{name.toInt(), fields[1].toInt(), fields[3].toInt()};
    }
    return processes;
}

/// ninja gives each compiler a process group of its own, so the session is what holds a build together.
/// A descendant that opened another session adds that one.
QSet<pid_t> membersOf(QSet<pid_t> &sessions)
{
    const QList<LiveProcess> processes = liveProcesses();
    QSet<pid_t> members;
    for (qsizetype before = -1; members.size() > before;) {
        before = members.size();
        for (const LiveProcess &process : processes) {
            if (sessions.contains(process.session) || members.contains(process.parent)) {
                members << process.id;
                sessions << process.session;
            }
        }
    }
    return members;
}

} // namespace

struct ProcessTree::State
{
    QProcess *process = nullptr;
    QSet<pid_t> sessions;
};

ProcessTree::ProcessTree(QProcess &process, bool lowPriority) : m_state(std::make_unique<State>())
{
    m_state->process = &process;
    process.setChildProcessModifier([lowPriority] {
        constexpr int niceness = 10;
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (lowPriority)
            ::setpriority(PRIO_PROCESS, 0, niceness);
    });
}

ProcessTree::~ProcessTree()
{
    kill();
}

void ProcessTree::adopt()
{
    if (const auto id = pid_t(m_state->process->processId()); id > 0)
        m_state->sessions = {id};
}

void ProcessTree::kill()
{
    // A member may start another process between the listing and the signal.
    constexpr int rounds = 100;
    for (int round = 0; round < rounds && !m_state->sessions.isEmpty(); ++round) {
        const QSet<pid_t> members = membersOf(m_state->sessions);
        if (members.isEmpty())
            break;
        for (const pid_t member : members)
            ::kill(member, SIGKILL);
        QThread::msleep(10);
    }
    m_state->sessions.clear();
}

} // namespace tw
