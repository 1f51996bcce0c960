#pragma once

#include "core/search/literals.h"

#include <functional>
#include <vector>

namespace tw {

/// Finds, in a log's skeleton, the few places where any of hundreds of patterns might match. It hashes four bytes at
/// every second position, so its speed hardly depends on their number.
class Prefilter
{
public:
    using OnHit = std::function<void(int, qsizetype)>;

    struct Entry
    {
        int id = 0;
        LiteralNeeds needs;
    };

    /// Looks for each entry by the literal, and the part of it, that is rarest in `sample`. The sample affects only
    /// the speed.
    Prefilter(const std::vector<Entry> &entries, QByteArrayView sample);

    /// Calls `onHit(literal, offset)` wherever a chosen literal stands. Each one's offsets come in order.
    void scan(QByteArrayView skeleton, const OnHit &onHit) const;

    /// The chosen literals are numbered from 0. Entries may share one.
    int literalCount() const { return int(m_targets.size()); }
    const std::vector<int> &idsOf(int literal) const { return m_targets[literal].ids; }

    /// `skeleton` must start and end with this many spaces.
    static constexpr qsizetype padding = 16;

private:
    struct Target
    {
        Literal literal;
        std::vector<int> ids;
    };

    struct Probe
    {
        quint64 head = 0; ///< The literal's first eight bytes, and which of them it has.
        quint64 headMask = 0;
        int offset = 0; ///< Of the gram in the literal; -1 when it starts before it.
        int target = 0;
        quint32 gram = 0;
        int next = -1; ///< In its bucket.
    };

    void addProbes(int target, qsizetype window);
    void verify(QByteArrayView skeleton, qsizetype at, const OnHit &onHit) const;

    std::vector<uchar> m_marks; ///< By hash: whether some probe may have this gram.
    std::vector<int> m_buckets; ///< By a shorter hash: the first probe, or -1.
    std::vector<Probe> m_probes;
    std::vector<Target> m_targets;
};

} // namespace tw
