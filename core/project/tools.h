#pragma once

#include "core/fix/fix.h"
#include "core/project/project_place.h"

// For code that is compiled while its program runs: by torch's JIT, Triton or torch.compile.

namespace tw {

/// The plan whose tools such a program gets. Its blockers say which of them this PC lacks.
Result<Plan> planTools(const FixContext &context);

/// The caller's variables, with the plan's tools first.
Result<QProcessEnvironment> environmentWithTools(const Plan &plan, const Task &task = {});

/// A script that starts an application with the tools.
struct ToolsLauncher
{
    QString path;
    QString text;
};

/// It lies beside the application's own launcher and starts that. Without one it starts ComfyUI's main.py, or for any
/// other project the Python with the script's arguments.
ToolsLauncher planLauncher(const Plan &plan, const SetupTarget &target);

/// As a journalled change, whose id it gives.
Result<QString> writeLauncher(const ToolsLauncher &launcher, const Task &task = {});

} // namespace tw
