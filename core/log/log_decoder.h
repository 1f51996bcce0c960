#pragma once

#include "core/log/encoding.h"

#include <QStringDecoder>

namespace tw {

/// Turns bytes that arrive split anywhere into text without NULs. It guesses nothing.
class LogDecoder
{
public:
    explicit LogDecoder(LogEncoding encoding = {}) : m_encoding(std::move(encoding)) {}

    /// May hold back the last word, but never a line end.
    QString feed(QByteArrayView bytes);
    QString finish();

    /// Whether any bytes so far were no text in the encoding. NULs count, since they are the trace of UTF-16.
    bool lostLetters() const { return m_lostLetters; }

private:
    bool isSettled() const { return m_encoding.builtIntoQt || m_encoding.codePage != 0; }
    void settleEncoding();
    bool isReadByWords() const;
    QString decodePending(qsizetype size);

    LogEncoding m_encoding;
    QByteArray m_pending;
    QStringDecoder m_decoder;
    QString m_halfCharacter; ///< A high surrogate that waits for the low one.
    bool m_lostLetters = false;
};

/// How many of `bytes` can be taken without cutting a UTF-8 character in two.
qsizetype wholeUtf8Length(QByteArrayView bytes);

} // namespace tw
