#include "core/log/terminal_codes.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace tw {
namespace {

constexpr char escapeCharacter = '\x1b';
constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// What a paste makes of the escape character: "←", "␛" or a replacement character.
constexpr QByteArrayView pastedEscapes[] = {"\xE2\x86\x90", "\xE2\x90\x9B", "\xEF\xBF\xBD"};
constexpr qsizetype pastedEscapeSize = 3;

/// By byte: whether something to be dropped can start with it.
constexpr std::array<bool, 256> mayStartCode = [] {
    std::array<bool, 256> table{};
    for (size_t byte = 0; byte < ' '; ++byte)
        table[byte] = byte != '\t';
    table[0xE2] = table[0xEF] = true;
    return table;
}();

/// Every byte of a log passes here, so eight are tested at once. Taking a space from a control character sets its
/// top bit, which bytes beyond ASCII have anyway.
bool areEightPrintableAscii(const char *bytes)
{
    constexpr quint64 spaces = 0x2020202020202020;
    constexpr quint64 topBits = 0x8080808080808080;
    const auto eight = qFromUnaligned<quint64>(bytes);
    return (((eight - spaces) | eight) & topBits) == 0;
}

/// The length of the command at the front of `text`, which starts with the escape character.
qsizetype commandLength(QByteArrayView text)
{
    qsizetype end = 1;
    const auto skipWhile = [&](auto belongs) {
        while (end < text.size() && belongs(text[end]))
            ++end;
    };
    // A link or a window title: ESC ]8;;file:///a.cu BEL
    if (text.startsWith("\x1b]")) {
        skipWhile([](char byte) { return byte != '\a' && byte != escapeCharacter; });
        return end;
    }
    // A colour or a move of the cursor: ESC [1;31m
    if (text.startsWith("\x1b[")) {
        ++end;
        skipWhile([](char byte) { return byte >= ' ' && byte < '@'; });
    }
    // A character set: ESC (B
    if (text.startsWith("\x1b("))
        ++end;
    const bool hasFinalLetter = end < text.size() && uchar(text[end]) < 0x80;
    return hasFinalLetter ? end + 1 : end;
}

/// The length of a pasted colour code at the front of `text`, as in "←[31m"; else 0.
qsizetype pastedColourLength(QByteArrayView text)
{
    if (text.size() <= pastedEscapeSize || text[pastedEscapeSize] != '['
        || std::ranges::count(pastedEscapes, text.first(pastedEscapeSize)) == 0)
        return 0;
    qsizetype end = pastedEscapeSize + 1;
    while (end < text.size() && text[end] >= '0' && text[end] <= ';')
        ++end;
    return end < text.size() && (text[end] == 'm' || text[end] == 'K') ? end + 1 : 0;
}

/// How many bytes to drop from the front of `text`, whose first byte may start a code.
qsizetype codeLength(QByteArrayView text)
{
    if (text.front() == escapeCharacter)
        return commandLength(text);
    if (uchar(text.front()) < ' ')
        return 1;
    return text.startsWith(byteOrderMark) ? byteOrderMark.size() : pastedColourLength(text);
}

} // namespace

qsizetype plainTextLength(QByteArrayView utf8)
{
    const char *at = utf8.begin();
    while (utf8.end() - at >= 8 && areEightPrintableAscii(at))
        at += 8;
    return std::find_if(at, utf8.end(), [](char byte) { return mayStartCode[uchar(byte)]; }) - utf8.begin();
}

void appendWithoutTerminalCodes(std::string &output, QByteArrayView utf8)
{
    qsizetype uncopied = 0;
    for (qsizetype at = plainTextLength(utf8); at < utf8.size(); at += plainTextLength(utf8.sliced(at))) {
        const qsizetype length = codeLength(utf8.sliced(at));
        if (length == 0) {
            ++at;
            continue;
        }
        output.append(utf8.begin() + uncopied, size_t(at - uncopied));
        at += length;
        uncopied = at;
    }
    output.append(utf8.begin() + uncopied, size_t(utf8.size() - uncopied));
}

} // namespace tw
