#pragma once

#include "core/platform/process.h"

// Programs that the user works with. Unlike those of runProcess(), they do not end when Torchwright does.

namespace tw {

/// Runs the program on Torchwright's own input and output, and gives its exit code as a shell would. A bare name is
/// looked for on the command's PATH.
Result<int> runInForeground(const Command &command);

/// From now on a SIGTERM goes to that process instead. Ctrl+C reaches it by itself.
void passTerminationOn(qint64 process);

/// Opens a terminal window with these variables.
Status openTerminal(const QString &folder, const QProcessEnvironment &environment);

} // namespace tw
