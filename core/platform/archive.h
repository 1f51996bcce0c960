#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

namespace tw {

/// Whether the name ends as a zip or tar archive's does.
bool isArchiveName(const QString &name);

/// Unpacks a zip or tar archive into `folder`, which must not exist yet, with the standard library of `python`.
/// With `stripTopFolder`, a single top folder is left out. An entry or link that would lead outside `folder`
/// refuses the whole archive. After any failure `folder` does not exist.
Status extractArchive(const QString &python, const QString &archive, const QString &folder, bool stripTopFolder,
                      const Task &task);

} // namespace tw
