#pragma once

#include "core/diagnosis/log_parts.h"

namespace tw {

/// Finds what each finding in this part of a log is about, adds the values that follow from that, and notes the
/// folders of the part's Python and application.
void nameSubjects(Diagnosis &diagnosis, const LogParts &log, LineRange range);

/// Whether `text` holds the package's name, however either is spelled.
bool mentionsPackage(const QString &text, const QString &package);

/// Whether `later` only shows that the package is absent which `earlier` failed to build.
bool followsFromBuild(const Finding &later, const Finding &earlier);

} // namespace tw
