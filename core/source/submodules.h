#pragma once

#include "core/base/result.h"

#include <QList>

namespace tw {

struct Submodule
{
    QString path; ///< From the repository's top, which it never leaves.
    QString address;
};

/// What the .gitmodules in `folder` lists at or under the `wanted` paths, where "." means all. A relative address is
/// taken from `address`, the repository's own. A path that leads outside the folder, also through a link, is an error.
Result<QList<Submodule>> readSubmodules(const QString &folder, const QString &address, const QStringList &wanted);

} // namespace tw
