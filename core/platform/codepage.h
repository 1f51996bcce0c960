#pragma once

#include <QString>

#include <optional>

namespace tw {

struct DecodedText
{
    QString text;
    bool lostLetters = false; ///< Some bytes meant nothing in the encoding, and a placeholder stands for them.
};

/// Decodes text in a Windows code page, such as 1252 or 936. Gives nothing for a page that this system lacks.
/// QStringDecoder knows these pages only where Qt was built with ICU, so on Windows this asks the system.
std::optional<DecodedText> decodeCodePage(QByteArrayView bytes, int codePage);

/// The code page in which this system's console programs write; 0 on a system that has none.
int systemCodePage();

} // namespace tw
