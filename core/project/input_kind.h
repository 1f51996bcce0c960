#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// What something that was dropped, pasted or given as an argument is.
struct UserInput
{
    enum class Kind { LogFile, LogText, Package, Project, Python };

    Kind kind = Kind::LogText;
    QString text; ///< For the page that takes it: a path, an address, a command or the log.
    bool isFolder = false;
};

/// It looks at the disk, so it belongs on a worker thread.
UserInput recogniseInput(const Knowledge &knowledge, const QString &given);

} // namespace tw
