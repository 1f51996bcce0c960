#pragma once

#include "core/base/json_fwd.h"
#include "core/build/record.h"

namespace tw {

/// The content of build.json: buildToJson() with the request, and with ids and values in place of sentences.
Json storedBuild(const BuildRecord &record);

/// Reads that, of any version up to today's. `origin` names the file in an error.
Result<BuildRecord> readStoredBuild(const Json &json, const QString &id, const QString &origin);

} // namespace tw
