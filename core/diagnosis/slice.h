#pragma once

#include "core/log/log_window.h"
#include "core/search/prefilter.h"

namespace tw {

/// Some rows of a window, few enough to stay in the processor's cache, and where the prefilter finds literals in them.
/// One object serves slice after slice, to keep its memory.
class Slice
{
public:
    /// Takes rows `first` to before `end`.
    void load(const LogWindow &window, int first, int end);

    QByteArrayView skeleton() const { return m_skeleton; }
    /// With the start of what follows it.
    QByteArrayView skeletonOfRow(int row) const;

    /// Gives the number of hits.
    qint64 search(const Prefilter &prefilter, size_t idCount);

    /// How many rows hold a literal of that entry of the prefilter. A row with two of them counts twice.
    size_t rowCountOf(int id) const;
    /// The first `most` of those rows, in order.
    std::vector<int> rowsOf(int id, size_t most) const;

private:
    QByteArray m_skeleton;
    int m_first = 0;
    std::vector<qsizetype> m_rowStarts; ///< In the skeleton; the last is where the last row ends.
    std::vector<std::vector<int>> m_rowsByLiteral;
    std::vector<std::vector<int>> m_literalsById; ///< Only those that were found.
};

} // namespace tw
