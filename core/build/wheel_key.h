#pragma once

#include "core/plan/plan.h"

// What a wheel depends on. detection/build-variables.json holds the lists of variables.

namespace tw {

/// The environment variables that the scripts in a source folder may read, in capitals. Where a script puts a name
/// together, `*` stands for the rest. A name too many only costs a compile when that variable changes.
QStringList variablesNamedIn(const Knowledge &knowledge, const QString &folder);

/// A hash of the variables and flags that decide what a build produces: the plan's, and those of the caller that a
/// build tool reads or that `sourceVariables` names.
QString variablesDigest(const Plan &plan, const QStringList &sourceVariables);

/// A hash of the plan's source patches, with their content.
QString patchesDigest(const Plan &plan);

/// A hash of all that the wheel of this plan and revision depends on. Two builds with one key make the same wheel.
QString wheelKeyOf(const Plan &plan, const QString &revision, const QStringList &sourceVariables);

} // namespace tw
