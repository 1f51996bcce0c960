#pragma once

#include "core/knowledge/finding.h"
#include "core/machine/machine.h"

// A pasted log may come from another Python of this PC, or from another computer.

namespace tw {

/// Whether the following calls can say more if they are given this PC's other Pythons.
bool concernsOtherPythons(const Diagnosis &diagnosis, const Python &chosen);

/// `pythons`, and for each other one of the `executables` that the user once pointed to, what its path says.
QList<Python> withRememberedPythons(QList<Python> pythons, const QStringList &executables);

/// The one of `pythons` that the log comes from, by its folder or its application's. Nothing if none or several do.
std::optional<Python> pythonOfLog(const Diagnosis &diagnosis, const QList<Python> &pythons);

/// What to say before any fix if the log's system or Python is not the machine's first; otherwise empty.
QString otherOriginNote(const Diagnosis &diagnosis, const Machine &machine);

/// Where a missing module is installed after all, in the chosen Python or in one of `pythons`, says so.
Diagnosis withPackagesElsewhere(Diagnosis diagnosis, const Python &chosen, const QList<Python> &pythons);

} // namespace tw
