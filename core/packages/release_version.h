#pragma once

#include "core/base/text.h"

// Versions as a package index spells them: 1.2, 2.0rc1, 2.8.3.post1.

namespace tw {

/// Sorts as pip does: 1.0.dev1, 1.0a1, 1.0rc1, 1.0, 1.0.post1.
QList<int> versionOrder(const QString &version);

bool isPreRelease(const QString &version);

/// As pip's "==" compares: 1.2 is 1.2.0, but not 1.2.post1. The label, which follows a plus, counts only if `named`
/// has one.
bool isNamedVersion(const QString &version, const QString &label, const QString &named);

} // namespace tw
