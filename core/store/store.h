#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"

namespace tw {

/// A path in the data folder, or the folder itself. `TORCHWRIGHT_HOME` moves it. Nothing is created.
QString dataPath(const QString &relative = {});

/// A kind of file that Torchwright keeps for the user. docs/data-folder.md lists them.
struct StoredFormat
{
    const char *name;
    int version;
};

/// Reads a stored file. One that is damaged, of another format or from a newer release gives an error that names it.
Result<Json> loadStored(const QString &path, StoredFormat format);

/// Writes `content`, an object, atomically under its format's name and version. A file from a newer release is
/// never replaced, and a damaged one is first copied to `PATH.damaged-HASH`.
Status saveStored(const QString &path, StoredFormat format, const Json &content);

/// A fresh id for a stored record, such as `20260301-081530-2074f2`. Later ids sort after earlier ones.
QString newRecordId();

/// Whether `id` is a plain name, and so safe to use in a path.
bool isRecordId(const QString &id);

} // namespace tw
