#pragma once

#include "core/base/json_fwd.h"

#include <QString>

// A log that was saved as a document, and not as plain text.

namespace tw {

/// "HTML", "RTF" or "JSON" for a transcoded log that starts and ends like one; otherwise empty.
QString savedFormatOf(QByteArrayView start, QByteArrayView end);

/// What a notebook's cells printed, or all the texts of any other JSON document, as the lines of a log.
QByteArray logInJson(const Json &document);

} // namespace tw
