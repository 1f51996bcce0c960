#include "core/base/text.h"
#include "core/platform/elevate.h"
#include "core/platform/files.h"

#include <QDir>
#include <QRegularExpression>

#include <windows.h>

// These need windows.h first.
#include <objbase.h>
#include <shellapi.h>

namespace tw {
namespace {

/// As CommandLineToArgvW reads it: backslashes count double only before a quote.
QString quotedForArgv(QString argument)
{
    argument.replace(QRegularExpression(uR"re((\\*)")re"_s), uR"(\1\1\")"_s);
    if (!argument.isEmpty() && !argument.contains(u' '))
        return argument;
    return u'"' + argument.replace(QRegularExpression(uR"((\\+)\z)"_s), uR"(\1\1)"_s) + u'"';
}

} // namespace

Result<int> runElevated(const QString &program, const QStringList &arguments)
{
    QStringList quoted;
    for (const QString &argument : arguments)
        quoted << quotedForArgv(argument);
    const std::wstring file = nativePath(program).toStdWString();
    const std::wstring parameters = quoted.join(u' ').toStdWString();
    // Microsoft's installer must not be started from its own folder.
    const std::wstring folder = nativePath(QDir::tempPath()).toStdWString();
    SHELLEXECUTEINFOW info{};
    info.cbSize = sizeof info;
    info.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    info.lpVerb = L"runas";
    info.lpFile = file.c_str();
    info.lpParameters = parameters.c_str();
    info.lpDirectory = folder.c_str();
    info.nShow = SW_SHOWNORMAL;

    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const bool started = ShellExecuteExW(&info) && info.hProcess;
    const DWORD error = GetLastError();
    if (SUCCEEDED(com))
        CoUninitialize();
    if (!started && error == ERROR_CANCELLED)
        return cancelled();
    if (!started)
        return failure(Tr::sentence("%1 cannot be started: %2.").arg(nativePath(program), qt_error_string(int(error))));
    WaitForSingleObject(info.hProcess, INFINITE);
    DWORD exitCode = 1;
    GetExitCodeProcess(info.hProcess, &exitCode);
    CloseHandle(info.hProcess);
    return int(exitCode);
}

} // namespace tw
