#pragma once

#include "core/knowledge/cause.h"
#include "core/knowledge/knowledge.h"

#include <map>
#include <mutex>

namespace tw {

struct Knowledge::Data
{
    std::map<QString, Cause> causes;
    std::map<QString, FixFile> fixes;
    LogSigns signs;
    QStringList problems;

    /// Serves every log that is too short to deserve a prefilter of its own. The first Scanner builds it.
    mutable std::shared_ptr<const Prefilter> generalPrefilter;
    mutable std::once_flag generalPrefilterBuilt;
};

} // namespace tw
