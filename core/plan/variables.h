#pragma once

#include "core/plan/choices.h"

namespace tw {

/// Turns the user's variables for the architectures, the jobs and the toolkit into those choices, so that all of the
/// plan follows them. A choice that was made outright stays.
Choices withVariablesAsChoices(Choices choices);

} // namespace tw
