#pragma once

#include "core/base/result.h"
#include "core/knowledge/finding.h"

#include <optional>

namespace tw {

/// Why a step of a build did not succeed: a diagnosed cause, or a plain error.
struct Setback
{
    Setback(Diagnosis found) : diagnosis(std::move(found)) {}
    Setback(Error plain) : error(std::move(plain)) {}

    Diagnosis diagnosis;
    std::optional<Error> error;
};

/// Empty when the step succeeded.
using StepResult = std::optional<Setback>;

} // namespace tw
