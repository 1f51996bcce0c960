#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/machine/host.h"
#include "core/machine/machine.h"

namespace tw {

struct DetectRequest
{
    /// An executable, a name on PATH, or the folder of an environment or application. When empty, every Python
    /// that can be found is listed, those with torch first. torch is imported in the first Python alone.
    QString python;
    QStringList cudaFolders; ///< Toolkits that the user points to, besides those found.
    QStringList msvcFolders; ///< Portable toolchains that the user points to.
    /// Saves the seconds that importing torch takes, unless torch's files give a reason for doubt.
    bool trustTorchFiles = false;
};

/// Runs all probes side by side, each under a timeout. It fails only when cancelled, or when the requested Python
/// is missing or no Python. It writes nothing outside the temporary folder.
Result<Machine> detectMachine(const DetectRequest &request, const Task &task = {}, const Host &host = {});

/// The Pythons in the folder of an environment or an application, such as one dropped on the window. It starts no
/// program, but reads the disk.
QStringList pythonsInFolder(const QString &folder, const Host &host = {});

} // namespace tw
