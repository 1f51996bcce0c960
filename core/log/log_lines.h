#pragma once

#include <QByteArray>

#include <deque>
#include <vector>

namespace tw {

/// Lines `first` to `last` of a log, counted from 1.
struct LineRange
{
    qint64 first = 1;
    qint64 last = 0;

    bool contains(qint64 line) const { return line >= first && line <= last; }
    bool operator==(const LineRange &) const = default;
};

/// Keeps the last 8 MB of a transcoded log that passes by.
class LogTail
{
public:
    void add(const QByteArray &text);
    QByteArray text() const;

private:
    std::deque<QByteArray> m_pieces;
    qsizetype m_size = 0;
};

/// The last lines of a transcoded log, at most 200,000, by their numbers.
class LogLines
{
public:
    /// `text` ends with the line end of line `lastLine`.
    LogLines(QByteArray text, qint64 lastLine);

    LineRange all() const { return m_all; }

    /// With their line ends. The range must lie within all().
    QByteArrayView bytesOf(LineRange range) const;
    /// Without its prefix and the white space around it. Empty for a line that is not kept.
    QByteArrayView wordsOf(qint64 line) const;

private:
    QByteArray m_text;
    std::vector<int> m_starts; ///< The last is where the text ends.
    LineRange m_all;
};

} // namespace tw
