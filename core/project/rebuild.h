#pragma once

#include "core/build/queue.h"
#include "core/project/checkup.h"

namespace tw {

/// The queue that builds the packages of these recorded builds again, for today's machine.
BuildQueue rebuildQueue(const QStringList &builds, const Settings &settings);

/// Whether an extension that `checkup` found broken still is. `rebuilt` holds the results of the queue for
/// Checkup::rebuild, or none if that was not run.
bool leavesBrokenExtension(const Checkup &checkup, const QList<QueueResult> &rebuilt);

} // namespace tw
