#include "core/platform/process_tree.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>

#include <cstddef>
#include <vector>

#include <windows.h>

namespace tw {
namespace {

/// PROC_THREAD_ATTRIBUTE_JOB_LIST, which older MinGW headers lack.
constexpr DWORD_PTR jobListAttribute = 0x0002000D;

/// Windows closes the handle when Torchwright ends, however it ends, and that ends the job's processes.
HANDLE createJob()
{
    HANDLE job = ::CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (job)
        ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

bool hasLiveProcesses(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    return ::QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account, nullptr)
           && account.ActiveProcesses > 0;
}

/// Qt starts its pipe reads on threads of the system's pool. Wine, unlike Windows, ends such a thread after five idle
/// seconds and cancels the read, so whatever a program prints after a pause is lost. This keeps the threads in use.
PTP_TIMER keepWinePoolAlive()
{
    if (!::GetProcAddress(::GetModuleHandleW(L"ntdll.dll"), "wine_get_version"))
        return nullptr;
    constexpr DWORD periodMilliseconds = 100;
    PTP_TIMER timer = ::CreateThreadpoolTimer([](PTP_CALLBACK_INSTANCE, void *, PTP_TIMER) {}, nullptr, nullptr);
    FILETIME now{};
    ::GetSystemTimeAsFileTime(&now);
    if (timer)
        ::SetThreadpoolTimer(timer, &now, periodMilliseconds, 0);
    return timer;
}

} // namespace

struct ProcessTree::State
{
    QProcess *process = nullptr;
    HANDLE job = nullptr;
    std::vector<std::byte> attributeStorage;
    STARTUPINFOEXW startup{};

    /// The process is born inside the job. Assigning it later would leave a moment in which it could start
    /// another one, or outlive us.
    void startInsideJob(QProcess::CreateProcessArguments &arguments)
    {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        attributeStorage.resize(size);
        auto *attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributeStorage.data());
        if (!job || !::InitializeProcThreadAttributeList(attributes, 1, 0, &size))
            return;
        startup.lpAttributeList = attributes;
        if (!::UpdateProcThreadAttribute(attributes, 0, jobListAttribute, &job, sizeof job, nullptr, nullptr))
            return;
        startup.StartupInfo = *arguments.startupInfo;
        startup.StartupInfo.cb = sizeof startup;
        arguments.startupInfo = &startup.StartupInfo;
        arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
    }
};

ProcessTree::ProcessTree(QProcess &process, bool lowPriority) : m_state(std::make_unique<State>())
{
    [[maybe_unused]] static const auto wineTimer = keepWinePoolAlive();
    m_state->process = &process;
    m_state->job = createJob();
    // Children inherit this mode. Without it a missing DLL opens a message box, and the build waits for a click.
    ::SetErrorMode(::GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    process.setCreateProcessArgumentsModifier([this, lowPriority](QProcess::CreateProcessArguments *arguments) {
        // A hidden console of its own also keeps the child on the system's code page, whatever ours is.
        arguments->flags |= CREATE_NO_WINDOW;
        if (lowPriority)
            arguments->flags |= BELOW_NORMAL_PRIORITY_CLASS;
        m_state->startInsideJob(*arguments);
    });
}

ProcessTree::~ProcessTree()
{
    kill();
    m_state->process->setCreateProcessArgumentsModifier({});
    if (m_state->startup.lpAttributeList)
        ::DeleteProcThreadAttributeList(m_state->startup.lpAttributeList);
    if (m_state->job)
        ::CloseHandle(m_state->job);
}

void ProcessTree::kill()
{
    constexpr UINT exitCode = 1;
    if (!m_state->job || !::TerminateJobObject(m_state->job, exitCode)) {
        m_state->process->kill();
        return;
    }
    // The processes end a little later, and hold their files until then.
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    while (hasLiveProcesses(m_state->job) && !deadline.hasExpired())
        QThread::msleep(5);
}

} // namespace tw
