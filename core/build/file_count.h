#pragma once

#include <QByteArrayView>

namespace tw {

/// How many files one program has compiled, of how many, from what it prints. Times are its milliseconds so far.
class FileCount
{
public:
    void read(QByteArrayView line, qint64 now);

    int done() const { return m_done; }
    /// 0 while unknown.
    int total() const { return m_total; }
    /// -1 while unknown.
    int secondsLeft(qint64 now) const;

private:
    int m_done = 0;
    int m_total = 0;
    bool m_spansRuns = false; ///< The total was announced for several runs of ninja together.
    qint64 m_start = 0;       ///< When the files of this total were begun.
    qint64 m_lastFileAt = 0;
};

} // namespace tw
