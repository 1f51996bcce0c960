#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// Reads the project whose setup.py or pyproject.toml lies in `packageFolder`. It may reach into the rest of
/// `sourceFolder`. `originalsFolder` holds, as they were, the files that are patched already. Nothing is run.
SourceFindings examineSource(const Knowledge &knowledge, const QString &packageFolder, const QString &sourceFolder,
                             const QString &originalsFolder = {});

/// The recipe with these findings in place of any earlier ones. An unknown package then needs only the tools that its
/// files call for.
Recipe withFindings(Recipe recipe, const SourceFindings &findings);

/// The same with what its folder shows now. Any other source is examined once it has been fetched.
Recipe withFindings(const Knowledge &knowledge, const Recipe &recipe);

} // namespace tw
