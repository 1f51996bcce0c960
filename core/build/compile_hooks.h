#pragma once

#include "core/plan/plan.h"

namespace tw {

/// Puts the hooks of docs/compiling.md into the work folder, and gives `command`, which starts the plan's Python, so
/// changed that it runs with them.
Result<Command> withCompileHooks(Command command, const Plan &plan, const QString &workFolder);

/// One sentence for each different list of architectures that the hooks have replaced since that call.
QList<Sentence> narrowedLists(const QString &workFolder);

} // namespace tw
