#pragma once

#include "core/base/text.h"
#include "core/plan/choices.h"

namespace tw {

/// Turns the user's variables for the architectures, the jobs and the toolkit into those choices, so that all of the
/// plan follows them. A choice that was made outright stays.
Choices withVariablesAsChoices(Choices choices);

/// Whether a list such as "8.0;9.0" leaves out every GPU of a machine that has one.
bool servesNoGpu(const QString &architectureList, const Machine &machine);

/// Adds the list of a pasted command, unless the user has chosen another or it is only for other GPUs.
Choices withNamedArchitectures(Choices choices, const Recipe &recipe, const Machine &machine);

/// `later`, ready to take the place of `earlier`: CMake's options add up, so its CMAKE_ARGS begins with the earlier.
Facts withEarlierOptions(const Facts &earlier, Facts later);

/// Fails for a name that no shell could set.
Status checkVariableNames(const Facts &variables);

/// Reads one NAME=VALUE from each line, also as a README writes it: after "set", "export" or "$env:", and in quotes.
Result<Facts> parseVariables(const QString &lines);

} // namespace tw
