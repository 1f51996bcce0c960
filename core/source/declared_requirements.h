#pragma once

#include <QStringList>

namespace tw {

/// What the project in `folder` says that building it needs: `[build-system] requires` in pyproject.toml, and
/// `setup_requires` in setup.py and setup.cfg. Only what stands there as a list of plain texts counts, since setup.py
/// is not run. A requirement that names a URL or a path is left out.
QStringList declaredBuildRequirements(const QString &folder);

} // namespace tw
