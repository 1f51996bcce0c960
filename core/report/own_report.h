#pragma once

#include "core/base/json_fwd.h"
#include "core/report/document.h"

/// The parts of a report about Torchwright itself, before redaction.
namespace tw {

/// The versions of Torchwright, Qt and the system.
Block ownSystemTable();
Json ownSystemToJson();

/// The newest whole lines of the own log that fit `limit` characters, or else why it cannot be read.
QString ownLogExcerpt(qsizetype limit);

} // namespace tw
