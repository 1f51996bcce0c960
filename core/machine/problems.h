#pragma once

#include "core/machine/machine.h"

namespace tw {

/// One of the machine's problems, in a form that can be stored.
Sentence problemSentence(const Machine &machine, const QString &problem);

/// The machine, with every problem in the language of the moment.
Machine retranslated(Machine machine);

} // namespace tw
