#pragma once

#include "core/base/version.h"
#include "core/machine/machine.h"

// pip requirements such as "rich[jupyter]>=13; os_name == 'nt'". The user's Python judges them with `packaging`
// during detection. A machine that was only described has no such verdicts, so there the plainest bounds are compared
// here, and all else counts as met.

namespace tw {

/// A package and bounds on its version, without extras or a marker.
struct Requirement
{
    QString package; ///< Normalised.
    QString bounds;  ///< ">=77,<82"; may be empty.

    QString text() const { return package + bounds; }
};

/// What `python` must be given to meet the requirement: that package, or one that its extras ask for.
/// Nothing when it is met, does not apply to this Python, or cannot be judged.
std::optional<Requirement> lackingFor(const Python &python, const QString &requirement);

/// What pip would say of `version` and bounds such as ">=3.2,!=3.3.*,<4". Unknown where that takes more than
/// comparing numbers: for "~=", an epoch, or a pre-release of the very version that a bound names.
Truth meetsBounds(const QString &version, const QString &bounds);

} // namespace tw
