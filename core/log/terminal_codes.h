#pragma once

#include <QByteArrayView>

#include <string>

namespace tw {

/// How many bytes at the front of `utf8` are surely plain text: no line end, control character or colour code.
qsizetype plainTextLength(QByteArrayView utf8);

/// Appends one line without its colour codes, terminal links, byte-order marks and control characters. Tabs stay.
void appendWithoutTerminalCodes(std::string &output, QByteArrayView utf8);

} // namespace tw
