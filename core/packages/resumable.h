#pragma once

#include "core/platform/download.h"

namespace tw {

/// The same download, made persistent. Its part lies in the data folder, where a later build or fix goes on with it.
Download resumable(Download download);

} // namespace tw
