#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/knowledge/knowledge.h"

namespace tw {

/// downloads.json: where the fixes get things, and what they ask for.
JsonReader supplierTables(const Knowledge &knowledge);

/// One of its "addresses", or what the data folder's mirrors.json puts in its place. It has no final slash.
Result<QString> supplierAddress(const Knowledge &knowledge, const char *name);

/// A JSON document from the web. Any other answer is an error that names the address.
Result<Json> fetchJson(const QString &address, const Task &task);

} // namespace tw
