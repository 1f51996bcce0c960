#include "core/platform/elevate.h"
#include "core/platform/process.h"

namespace tw {

Result<int> runElevated(const QString &program, const QStringList &arguments)
{
    const RunResult run = runProcess({.program = program, .arguments = arguments});
    if (run.end != RunResult::End::Exited)
        return run.error(program);
    return run.exitCode;
}

} // namespace tw
