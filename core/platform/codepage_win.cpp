#include "core/platform/codepage.h"

#include <windows.h>

namespace tw {

std::optional<QString> decodeCodePage(QByteArrayView bytes, int codePage)
{
    if (bytes.isEmpty())
        return QString();
    QString text(bytes.size(), Qt::Uninitialized);
    const int length = MultiByteToWideChar(UINT(codePage), MB_ERR_INVALID_CHARS, bytes.data(), int(bytes.size()),
                                           reinterpret_cast<wchar_t *>(text.data()), int(text.size()));
    if (length <= 0)
        return std::nullopt;
    text.truncate(length);
    return text;
}

} // namespace tw
