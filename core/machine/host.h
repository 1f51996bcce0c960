#pragma once

#include "core/knowledge/knowledge.h"
#include "core/platform/process.h"
#include "core/platform/registry.h"
#include "core/platform/system.h"

#include <QDir>

namespace tw {

/// All that detection asks of the system besides its files. The defaults are this machine; a test puts in others.
struct Host
{
    bool windows = onWindows;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString home = QDir::homePath();
    QStringList drives = fixedDrives();
    std::shared_ptr<const Registry> registry = systemRegistry();
    /// Runs every tool but Python. It is called from several threads at once.
    std::function<RunResult(const Command &, const RunOptions &)> run = runProcess;
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    /// For importing torch and for vcvarsall, which a cold disk and a virus scanner can slow down greatly.
    std::chrono::milliseconds longTimeout = std::chrono::seconds(120);
    /// Where to look, and for which header traps.
    Knowledge knowledge = Knowledge::builtIn();
};

} // namespace tw
