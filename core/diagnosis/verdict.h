#pragma once

#include "core/diagnosis/diagnoser.h"
#include "core/diagnosis/scanner.h"

namespace tw {

/// Weighs what the scanner saw in a whole log.
Diagnosis finalVerdict(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known,
                       KnownOutcome outcome);

/// The same for a log that is still growing: only causes that a line proves by itself.
Diagnosis interimVerdict(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known);

} // namespace tw
