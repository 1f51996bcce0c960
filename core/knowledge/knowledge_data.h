#pragma once

#include "core/knowledge/knowledge_files.h"

#include <mutex>

namespace tw {

struct Knowledge::Data : KnowledgeFiles
{
    /// Serves every log that is too short to deserve a prefilter of its own. The first Scanner builds it.
    mutable std::shared_ptr<const Prefilter> generalPrefilter;
    mutable std::once_flag generalPrefilterBuilt;
};

} // namespace tw
