#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tw {

/// Runs a program with administrator rights, after Windows has asked the user, and gives its exit code. A refusal
/// there is a cancel. The program itself cannot be stopped from here. Elsewhere it runs with the user's own rights.
Result<int> runElevated(const QString &program, const QStringList &arguments);

} // namespace tw
