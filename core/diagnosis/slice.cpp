#include "core/diagnosis/slice.h"

#include "core/log/normal_form.h"

#include <algorithm>

namespace tw {
namespace {

/// Literal::isAt() looks this far past a literal.
constexpr qsizetype bytesAfterLiteral = 2;

void makeEmptyLists(std::vector<std::vector<int>> &lists, size_t count)
{
    lists.resize(count);
    for (std::vector<int> &list : lists)
        list.clear();
}

} // namespace

void Slice::load(const LogWindow &window, int first, int end)
{
    m_first = first;
    m_skeleton.resize(window.bytesFrom(first) + 2 * Prefilter::padding);
    char *begin = m_skeleton.data();
    char *output = std::fill_n(begin, Prefilter::padding, ' ');
    m_rowStarts.assign(1, output - begin);
    for (int row = first; row < end; ++row) {
        output = writeSkeleton(window.content(row), output);
        m_rowStarts.push_back(output - begin);
    }
    // A literal may start in the last row and end in the next.
    const char *rowsEnd = output;
    for (int row = end; row < window.rowCount() && output - rowsEnd < longestLiteral + bytesAfterLiteral; ++row)
        output = writeSkeleton(window.content(row), output);
    m_skeleton.resize(std::fill_n(output, Prefilter::padding, ' ') - begin);
}

QByteArrayView Slice::skeletonOfRow(int row) const
{
    const qsizetype begin = m_rowStarts[row - m_first];
    return skeleton().sliced(begin, m_rowStarts[row - m_first + 1] - begin + bytesAfterLiteral);
}

qint64 Slice::search(const Prefilter &prefilter, size_t idCount)
{
    makeEmptyLists(m_rowsByLiteral, size_t(prefilter.literalCount()));
    makeEmptyLists(m_literalsById, idCount);
    qint64 hits = 0;
    int index = 0; // Of the last hit's row. The next is seldom far from it.
    prefilter.scan(skeleton(), [&](int literal, qsizetype offset) {
        ++hits;
        if (offset >= m_rowStarts.back())
            return;
        while (offset >= m_rowStarts[index + 1])
            ++index;
        while (offset < m_rowStarts[index])
            --index;
        std::vector<int> &rows = m_rowsByLiteral[literal];
        if (rows.empty()) {
            for (const int id : prefilter.idsOf(literal))
                m_literalsById[id].push_back(literal);
        }
        if (rows.empty() || rows.back() != m_first + index)
            rows.push_back(m_first + index);
    });
    return hits;
}

size_t Slice::rowCountOf(int id) const
{
    size_t count = 0;
    for (const int literal : m_literalsById[id])
        count += m_rowsByLiteral[literal].size();
    return count;
}

std::vector<int> Slice::rowsOf(int id, size_t most) const
{
    std::vector<int> rows;
    for (const int literal : m_literalsById[id]) {
        const std::vector<int> &more = m_rowsByLiteral[literal];
        rows.insert(rows.end(), more.begin(), more.begin() + qsizetype(std::min(more.size(), most)));
    }
    if (m_literalsById[id].size() > 1) {
        std::sort(rows.begin(), rows.end());
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    }
    rows.resize(std::min(rows.size(), most));
    return rows;
}

} // namespace tw
