#pragma once

#include "core/project/setup.h"

namespace tw {

/// Installs the set-up's plain packages in one resolution, with the tools that its builds lack. One without a wheel is
/// left to a build of its own: its item gets a request, and a dependency gets an item.
void installPlainPackages(Setup &setup, const Knowledge &knowledge, const Task &task);

/// The normalised name that a pip requirement starts with.
QString packageNameIn(const QString &requirement);

} // namespace tw
