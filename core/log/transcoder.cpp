#include "core/log/log_decoder.h"
#include "core/log/log_text.h"
#include "core/log/terminal_codes.h"

#include <algorithm>

// Three steps: LogDecoder turns the bytes into text, this file divides it into lines, and terminal_codes.cpp cleans
// each. So "ESC[31merror ESC[0m\r\n", in whatever encoding, becomes "error \n".

namespace tw {
namespace {

/// A longer line is passed on in pieces, so that memory stays bounded.
constexpr qsizetype longestPiece = 1 << 16;

bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

qsizetype lineLength(QByteArrayView text)
{
    return std::find_if(text.begin(), text.end(), [](char byte) { return isLineEnd(byte); }) - text.begin();
}

bool isStrayControl(char byte)
{
    const bool isUsual = byte == '\0' || (byte >= '\a' && byte <= '\r') || byte == '\x1b';
    return uchar(byte) < ' ' && !isUsual;
}

} // namespace

struct LogTranscoder::State
{
    explicit State(const LogEncoding &encoding) : decoder(encoding) {}

    LogDecoder decoder;
    QByteArray pending;    ///< Decoded text whose line has not ended yet.
    std::string output;    ///< Adding a few bytes to a QByteArray is several times slower.
    qsizetype returns = 0; ///< The CRs since the last text or LF.
    bool lineIsOpen = false;

    /// "\r\r\n" is one line end, but "\r\r" before text is two. The first was written at once.
    void writeOwedLineEnds()
    {
        if (returns > 1)
            output.append(size_t(returns - 1), '\n');
        returns = 0;
    }

    void addLineEnd(char byte)
    {
        if (returns == 0)
            output += '\n';
        returns = byte == '\r' ? returns + 1 : 0;
        lineIsOpen = false;
    }

    /// The first `plain` bytes are known to need no cleaning.
    void addText(QByteArrayView text, qsizetype plain)
    {
        writeOwedLineEnds();
        output.append(text.data(), size_t(plain));
        if (plain < text.size())
            appendWithoutTerminalCodes(output, text.sliced(plain));
        lineIsOpen = true;
    }

    /// Takes a line end, a line or a piece of one from the front of `text`. Gives its length; 0 when more is needed.
    qsizetype takeNext(QByteArrayView text)
    {
        if (isLineEnd(text.front())) {
            addLineEnd(text.front());
            return 1;
        }
        text.truncate(std::min(text.size(), longestPiece));
        const qsizetype plain = plainTextLength(text);
        qsizetype length = plain + lineLength(text.sliced(plain));
        if (length == longestPiece)
            length = wholeUtf8Length(text);
        else if (length == text.size())
            return 0;
        addText(text.first(length), std::min(plain, length));
        return length;
    }

    void take(const QString &decoded)
    {
        const QByteArray text = decoded.toUtf8();
        pending += text;
        if (pending.size() < longestPiece && lineLength(text) == text.size())
            return;
        QByteArrayView rest = pending;
        for (qsizetype taken = 0; !rest.isEmpty() && (taken = takeNext(rest)) > 0;)
            rest = rest.sliced(taken);
        pending.remove(0, pending.size() - rest.size());
    }
};

LogTranscoder::LogTranscoder() : LogTranscoder(LogEncoding()) {}

LogTranscoder::LogTranscoder(const LogEncoding &encoding)
    : m_encoding(encoding), m_state(std::make_unique<State>(encoding))
{}

LogTranscoder::~LogTranscoder() = default;

QByteArray LogTranscoder::feed(QByteArrayView bytes)
{
    m_state->take(m_state->decoder.feed(bytes));
    m_lostLetters = m_state->decoder.lostLetters();
    const QByteArray lines = QByteArray::fromStdString(m_state->output);
    m_state->output.clear();
    return lines;
}

QByteArray LogTranscoder::finish()
{
    const std::unique_ptr<State> state = std::exchange(m_state, std::make_unique<State>(m_encoding));
    state->take(state->decoder.finish());
    m_lostLetters = state->decoder.lostLetters();
    if (!state->pending.isEmpty())
        state->addText(state->pending, 0);
    state->writeOwedLineEnds();
    if (state->lineIsOpen)
        state->output += '\n';
    return QByteArray::fromStdString(state->output);
}

bool looksLikeText(QByteArrayView start)
{
    return looksLikeText(start, {});
}

bool looksLikeText(QByteArrayView start, const LogEncoding &encoding)
{
    // Zip, ELF, PNG, JPEG, gzip and PDF.
    for (const QByteArrayView magic : {"PK\x03\x04", "\x7F\x45LF", "\x89PNG", "\xFF\xD8\xFF", "\x1F\x8B", "%PDF-"}) {
        if (start.startsWith(magic))
            return false;
    }
    const auto unicode = encoding.builtIntoQt ? encoding.builtIntoQt : QStringConverter::encodingForData(start);
    const QByteArray bytes = unicode && unicode != QStringConverter::Utf8
                                 ? QString(QStringDecoder(*unicode).decode(start)).toUtf8()
                                 : start.toByteArray();
    const auto isOver = [&](qsizetype percent, qsizetype count) { return count * 100 > bytes.size() * percent; };
    const qsizetype controls = std::ranges::count_if(bytes, isStrayControl);
    const qsizetype beyondAscii = std::ranges::count_if(bytes, [](char byte) { return uchar(byte) >= 0x80; });
    // Text in a code page has no control characters. UTF-16 without a mark has single NULs, and in Russian a
    // control character for each letter, but it is mostly ASCII. Binary data has rows of NULs, or a bit of everything.
    const bool hasRowsOfNuls = isOver(5, bytes.count(QByteArrayView("\0\0\0\0", 4)));
    return !hasRowsOfNuls && !isOver(50, controls) && !(isOver(5, controls) && isOver(30, beyondAscii));
}

} // namespace tw
