#include "core/log/log_lines.h"

#include "core/log/line_prefix.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestTail = qsizetype(8) << 20;
constexpr size_t mostKeptLines = 200'000;

} // namespace

void LogTail::add(const QByteArray &text)
{
    if (text.isEmpty())
        return;
    m_pieces.push_back(text);
    m_size += text.size();
    for (; m_size - m_pieces.front().size() >= longestTail; m_pieces.pop_front())
        m_size -= m_pieces.front().size();
}

QByteArray LogTail::text() const
{
    QByteArray whole;
    whole.reserve(m_size);
    for (const QByteArray &piece : m_pieces)
        whole += piece;
    return whole;
}

LogLines::LogLines(QByteArray text, qint64 lastLine) : m_text(std::move(text)), m_starts{int(m_text.size())}
{
    while (m_starts.back() > 0 && m_starts.size() <= mostKeptLines) {
        const qsizetype lineEnd = m_starts.back() - 1;
        m_starts.push_back(lineEnd == 0 ? 0 : int(m_text.lastIndexOf('\n', lineEnd - 1)) + 1);
    }
    std::ranges::reverse(m_starts);
    m_all = {.first = lastLine - qint64(m_starts.size()) + 2, .last = lastLine};
}

QByteArrayView LogLines::bytesOf(LineRange range) const
{
    if (range.last < range.first)
        return {};
    const int begin = m_starts.at(size_t(range.first - m_all.first));
    return QByteArrayView(m_text).sliced(begin, m_starts.at(size_t(range.last - m_all.first + 1)) - begin);
}

QByteArrayView LogLines::wordsOf(qint64 line) const
{
    if (!m_all.contains(line))
        return {};
    const QByteArrayView bytes = bytesOf({.first = line, .last = line}).chopped(1);
    return bytes.sliced(prefixOf(bytes).length).trimmed();
}

} // namespace tw
