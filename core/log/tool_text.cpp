#include "core/log/tool_text.h"

#include "core/log/log_decoder.h"
#include "core/log/log_text.h"
#include "core/platform/codepage.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestToolLine = 1 << 16;

QByteArray utf8FromCodePage(const QByteArray &bytes, int codePage)
{
    const std::optional<DecodedText> decoded = decodeCodePage(bytes, codePage);
    return decoded ? decoded->text.toUtf8() : bytes;
}

/// pip leaves real backslashes as they are, so only the look of a word tells a path from escaped letters.
bool isEscapedWord(const QByteArray &word)
{
    // C:\xb1 and src\xdata\a.cu
    static const QRegularExpression path(uR"((?:\b|-I)[A-Za-z]:\\|\\(?!x[89a-f][0-9a-f]))"_s);
    // Ung\x81ltiges, \xce\xde and \xaa; but not lib\x86 or src\xdata
    static const QRegularExpression letters(uR"(\\x(?!86|[a-f]{2})|\\x[a-f]{2}(?:\\x|[^ -~])|^\\x[a-f]{2}$)"_s);
    if (!word.contains("\\x"))
        return false;
    const QString text = QString::fromLatin1(word);
    return !text.contains(path) && text.contains(letters);
}

/// Each backslash in `word` starts an escape.
QByteArray unescapedBytes(QByteArray word)
{
    return QByteArray::fromPercentEncoding(word.replace('%', "%25").replace("\\x", "%"));
}

QByteArray restoreEscapedLine(const QByteArray &line, int codePage)
{
    QByteArrayList words = line.split(' ');
    if (std::ranges::none_of(words, isEscapedWord))
        return line;
    for (QByteArray &word : words) {
        // A word without escapes is the tool's too, and was valid UTF-8 by chance.
        if (isEscapedWord(word) || !word.contains('\\'))
            word = utf8FromCodePage(unescapedBytes(word), codePage);
    }
    return words.join(' ');
}

} // namespace

QByteArray ToolTextDecoder::feed(QByteArrayView bytes)
{
    if (m_codePage == 0)
        return bytes.toByteArray();
    m_pending += bytes;
    const qsizetype lines = std::max(m_pending.lastIndexOf('\n'), m_pending.lastIndexOf('\r')) + 1;
    return takePending(m_pending.size() - lines > longestToolLine ? wholeUtf8Length(m_pending) : lines);
}

QByteArray ToolTextDecoder::finish()
{
    return takePending(m_pending.size());
}

QByteArray ToolTextDecoder::takePending(qsizetype size)
{
    QByteArrayList lines = m_pending.first(size).split('\n');
    m_pending.remove(0, size);
    for (QByteArray &line : lines) {
        if (!line.isValidUtf8())
            line = utf8FromCodePage(line, m_codePage);
    }
    return lines.join('\n');
}

QByteArray restoreEscapedText(const QByteArray &lines, int codePage)
{
    if (!lines.contains("\\x") || !decodeCodePage({}, codePage))
        return lines;
    QByteArrayList restored = lines.split('\n');
    for (QByteArray &line : restored)
        line = restoreEscapedLine(line, codePage);
    return restored.join('\n');
}

QByteArray restoreEscapedText(const QByteArray &lines)
{
    return restoreEscapedText(lines, systemCodePage());
}

} // namespace tw
