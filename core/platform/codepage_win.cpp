#include "core/platform/codepage.h"

#include <windows.h>

namespace tw {

std::optional<DecodedText> decodeCodePage(QByteArrayView bytes, int codePage)
{
    if (!::IsValidCodePage(UINT(codePage)))
        return std::nullopt;
    if (bytes.isEmpty())
        return DecodedText{};
    QString text(bytes.size(), Qt::Uninitialized);
    const auto convert = [&](DWORD flags) {
        return ::MultiByteToWideChar(UINT(codePage), flags, bytes.data(), int(bytes.size()),
                                     reinterpret_cast<wchar_t *>(text.data()), int(text.size()));
    };
    // Windows either tells of bad bytes or replaces them, never both.
    const int length = convert(MB_ERR_INVALID_CHARS);
    const bool lostLetters = length == 0 && ::GetLastError() == ERROR_NO_UNICODE_TRANSLATION;
    text.truncate(length > 0 ? length : convert(0));
    return DecodedText{.text = text, .lostLetters = lostLetters};
}

int systemCodePage()
{
    // GetOEMCP() would answer UTF-8, which our manifest asks for.
    DWORD page = 0;
    ::GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTCODEPAGE | LOCALE_RETURN_NUMBER,
                     reinterpret_cast<wchar_t *>(&page), sizeof page / sizeof(wchar_t));
    return int(page);
}

} // namespace tw
