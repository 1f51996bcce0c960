#pragma once

#include "core/diagnosis/diagnoser.h"
#include "core/diagnosis/scanner.h"

namespace tw {

/// Whether the scanner saw a report of failure, or an error with no success after it.
bool showsFailure(const Knowledge::Data &knowledge, const Scanner &scanner);
bool showsSuccess(const Knowledge::Data &knowledge, const Scanner &scanner);

/// Weighs what the scanner saw in a whole log, or in a part of one.
Diagnosis finalVerdict(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known,
                       KnownOutcome outcome);

/// The same for a log that is still growing: only causes that a line proves by itself.
Diagnosis interimVerdict(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known);

} // namespace tw
