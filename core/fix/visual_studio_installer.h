#pragma once

#include "core/fix/action.h"

namespace tw {

/// The setup.exe that every Visual Studio since 2017 brings along; empty when there is none.
QString visualStudioInstaller();

/// What its exit code means: a sentence for the user if it did its work, or else an error.
Result<Sentence> judgeInstallerExit(int exitCode);

/// Runs it with administrator rights, and lists `change` in the history unless it fails.
Result<FixOutcome> runMicrosoftInstaller(const FixRequest &request, Change change, const QString &program,
                                         const QStringList &arguments, const Task &task);

} // namespace tw
