#pragma once

#include "core/fix/action.h"

namespace tw {

/// The fix that installs several requirements as one change. Its value `requirements` has one a line.
constexpr QLatin1StringView installRequirementsFix("install-requirements");

/// Installs those of `lines` that may be installed. The preview says of each other one why it is left out.
Result<PreparedFix> prepareRequirements(const FixRequest &request, const QString &lines);

/// Whether `python` lacks `package`, but has one that brings the same modules, as opencv-python-headless does.
bool hasEquivalentOf(const Knowledge &knowledge, const Python &python, const QString &package);

} // namespace tw
