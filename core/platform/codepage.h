#pragma once

#include <QString>

#include <optional>

namespace tw {

/// Decodes text in a Windows code page, such as 1252 or 936. Gives nothing for bytes that the page does not allow,
/// and for a page that this system lacks.
std::optional<QString> decodeCodePage(QByteArrayView bytes, int codePage);

} // namespace tw
