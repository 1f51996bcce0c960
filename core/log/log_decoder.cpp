#include "core/log/log_decoder.h"

#include "core/platform/codepage.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestMark = 4;
constexpr qsizetype longestHeldWord = 1 << 16;

/// In UTF-8 and in every code page, line ends, spaces and the punctuation below '0' are never part of a longer
/// character. So text can be decoded in parts that end with one.
bool endsWord(char byte)
{
    return uchar(byte) < '0';
}

} // namespace

qsizetype wholeUtf8Length(QByteArrayView bytes)
{
    constexpr qsizetype longestCharacter = 4;
    for (qsizetype at = bytes.size() - 1; at >= 0 && at > bytes.size() - longestCharacter; --at) {
        if (uchar(bytes[at]) >= 0xC0) // The first byte of a character that may be unfinished.
            return at;
    }
    return bytes.size();
}

QString LogDecoder::feed(QByteArrayView bytes)
{
    m_pending += bytes;
    if (!isSettled() && m_pending.size() < longestMark && !m_pending.contains('\n') && !m_pending.contains('\r'))
        return {};
    settleEncoding();
    if (!isReadByWords())
        return decodePending(m_pending.size());
    const qsizetype lastWord = std::find_if(bytes.rbegin(), bytes.rend(), endsWord) - bytes.rbegin();
    if (lastWord < bytes.size())
        return decodePending(m_pending.size() - lastWord);
    return m_pending.size() > longestHeldWord ? decodePending(wholeUtf8Length(m_pending)) : QString();
}

QString LogDecoder::finish()
{
    settleEncoding();
    return decodePending(m_pending.size());
}

void LogDecoder::settleEncoding()
{
    if (!isSettled())
        m_encoding.builtIntoQt = QStringConverter::encodingForData(m_pending).value_or(QStringConverter::Utf8);
    if (m_decoder.isValid() || !m_encoding.builtIntoQt)
        return;
    // Qt 6.8 swallows a good byte when a bad UTF-8 byte ended the part before, so there it is to keep no state.
    using Flag = QStringConverter::Flag;
    m_decoder = QStringDecoder(*m_encoding.builtIntoQt, isReadByWords() ? Flag::Stateless : Flag::Default);
}

bool LogDecoder::isReadByWords() const
{
    return !m_encoding.builtIntoQt || m_encoding.builtIntoQt == QStringConverter::Utf8;
}

QString LogDecoder::decodePending(qsizetype size)
{
    const QByteArrayView bytes = QByteArrayView(m_pending).first(size);
    DecodedText decoded;
    if (m_encoding.builtIntoQt) {
        decoded.text = m_decoder.decode(bytes);
        decoded.lostLetters = m_decoder.hasError();
    } else {
        decoded = decodeCodePage(bytes, m_encoding.codePage).value_or(DecodedText{.lostLetters = true});
    }
    m_pending.remove(0, size);
    QString text = std::move(decoded.text);
    text.prepend(std::exchange(m_halfCharacter, {}));
    if (!text.isEmpty() && text.back().isHighSurrogate()) {
        m_halfCharacter = text.last(1);
        text.chop(1);
    }
    const qsizetype withNuls = text.size();
    text.remove(QChar::Null);
    m_lostLetters = m_lostLetters || decoded.lostLetters || text.size() < withNuls;
    return text;
}

} // namespace tw
