#include "core/build/file_count.h"

#include "core/log/log_text.h"

#include <algorithm>

namespace tw {

void FileCount::read(QByteArrayView line, qint64 now)
{
    const std::optional<CompileProgress> progress = progressOf(line);
    if (!progress)
        return;
    if (progress->done == 0) {
        // ninja counts from 0 too, as in "[0/2] Re-checking globbed directories...".
        if (m_total > 0 && !line.contains("files to compile"))
            return;
        // [0/12] files to compile, extension by extension
        m_spansRuns = line.trimmed().endsWith("extension by extension");
        m_start = now;
        m_done = 0;
        m_total = progress->total;
    } else if (m_spansRuns) {
        // Each line is one file, also where the runs go on side by side.
        ++m_done;
        m_total = std::max(m_total, m_done + progress->total - progress->done);
    } else {
        // Another run of ninja has begun, with a count of its own.
        if (progress->done < m_done || m_done == m_total)
            m_start = m_lastFileAt;
        m_done = progress->done;
        m_total = progress->total;
    }
    m_lastFileAt = now;
}

int FileCount::secondsLeft(qint64 now) const
{
    if (m_done == 0 || m_done >= m_total)
        return -1;
    const qint64 left = m_start + (m_lastFileAt - m_start) * m_total / m_done - now;
    return left > 0 ? int(left / 1000) : -1;
}

} // namespace tw
