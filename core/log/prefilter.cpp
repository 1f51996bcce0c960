#include "core/log/prefilter.h"

#include "core/log/normal_form.h"

#include <algorithm>
#include <climits>
#include <cstring>
#include <map>
#include <utility>

namespace tw {
namespace {

constexpr int hashBits = 19;
constexpr int bucketBits = 14;
constexpr qsizetype gramSize = 4;
constexpr qsizetype largestSample = 1 << 16;

quint32 gramAt(const char *bytes)
{
    quint32 gram = 0;
    std::memcpy(&gram, bytes, gramSize);
    return gram;
}

quint32 hashOfGram(quint32 gram)
{
    return (gram * 0x9E3779B1U) >> (32 - hashBits);
}

quint32 bucketOfGram(quint32 gram)
{
    return hashOfGram(gram) >> (hashBits - bucketBits);
}

/// How common each literal, and each part of it, is in a sample of the log.
class Frequencies
{
public:
    explicit Frequencies(QByteArrayView sample)
        : m_sample(sample.first(std::min(sample.size(), largestSample))),
          m_counts(sample.isEmpty() ? 0 : size_t(1) << hashBits)
    {
        for (qsizetype i = 0; i + gramSize <= m_sample.size(); ++i) {
            quint16 &count = m_counts[hashOfGram(gramAt(m_sample.data() + i))];
            count += count < USHRT_MAX ? 1 : 0;
        }
    }

    /// The offset of the rarest two neighbouring grams.
    qsizetype rarestWindow(const QByteArray &skeleton) const
    {
        qsizetype best = 0;
        for (qsizetype i = 1; !m_sample.isEmpty() && i + gramSize < skeleton.size(); ++i)
            best = probesAt(skeleton, i) < probesAt(skeleton, best) ? i : best;
        return best;
    }

    /// A hit costs about as much as a hundred probes that come to nothing. Among unseen literals, long ones win.
    qint64 costOf(const LiteralChoice &choice) const
    {
        qint64 cost = 0;
        for (const Literal &literal : choice) {
            const qsizetype size = literal.skeleton.size();
            cost += hitsOf(literal) * 100 + (size > gramSize ? 1 + longestLiteral / size : 100 * (gramSize + 1 - size));
            cost += size > gramSize ? probesAt(literal.skeleton, rarestWindow(literal.skeleton)) : 0;
        }
        return cost;
    }

private:
    qint64 countAt(const QByteArray &skeleton, qsizetype at) const
    {
        return m_counts.empty() ? 0 : m_counts[hashOfGram(gramAt(skeleton.constData() + at))];
    }

    qint64 probesAt(const QByteArray &skeleton, qsizetype at) const
    {
        return countAt(skeleton, at) + countAt(skeleton, at + 1);
    }

    qint64 hitsOf(const Literal &literal) const
    {
        const QByteArray &skeleton = literal.skeleton;
        for (qsizetype i = 0; i + gramSize <= skeleton.size(); ++i) {
            if (countAt(skeleton, i) == 0)
                return 0;
        }
        const auto key = std::pair(skeleton, literal.next);
        const auto [entry, isNew] = m_hits.try_emplace(key, 0);
        for (qsizetype at = -1; isNew && (at = m_sample.indexOf(skeleton, at + 1)) >= 0;)
            entry->second += literal.isAt(m_sample, at) ? 1 : 0;
        return entry->second;
    }

    QByteArrayView m_sample;
    std::vector<quint16> m_counts;
    mutable std::map<std::pair<QByteArray, Literal::Next>, qint64> m_hits;
};

} // namespace

Prefilter::Prefilter(const std::vector<Entry> &entries, QByteArrayView sample)
    : m_marks(size_t(1) << hashBits), m_bits(m_marks.size() / 32)
{
    const Frequencies frequencies(sample);
    for (const Entry &entry : entries) {
        const auto cost = [&](const LiteralChoice &choice) { return frequencies.costOf(choice); };
        for (const Literal &literal : *std::ranges::min_element(entry.needs, {}, cost))
            add(entry.id, literal, frequencies.rarestWindow(literal.skeleton));
    }
    m_buckets.assign(size_t(1) << bucketBits, -1);
    for (size_t i = 0; i < m_probes.size(); ++i)
        m_probes[i].next = std::exchange(m_buckets[bucketOfGram(m_probes[i].gram)], int(i));
}

void Prefilter::add(int id, const Literal &literal, qsizetype window)
{
    const QByteArray &text = literal.skeleton;
    // One gram for the literal at an even position and one for an odd one. Where a gram sticks out of a short
    // literal, it is marked with every byte in that place, and filed with a zero there.
    const qsizetype first = text.size() < gramSize ? -1 : window;
    for (const qsizetype offset : {first, first + 1}) {
        const qsizetype open = offset < 0 ? 0 : offset + gramSize > text.size() ? gramSize - 1 : -1;
        char gram[gramSize] = {};
        for (qsizetype i = 0; i < gramSize; ++i)
            gram[i] = i == open ? '\0' : text[offset + i];
        m_probes.push_back({gramAt(gram), int(offset), id, literal});
        if (open < 0)
            mark(gramAt(gram), 1);
        for (int byte = 0; open >= 0 && byte < 256; ++byte) {
            gram[open] = char(byte);
            if (byte == ' ' || isSkeletonByte(uchar(byte)))
                mark(gramAt(gram), open == 0 ? 2 : 4);
        }
    }
}

void Prefilter::scan(QByteArrayView skeleton, const OnHit &onHit) const
{
    const quint32 *bits = m_bits.data();
    const char *text = skeleton.data();
    const auto bitAt = [&](qsizetype at) {
        const quint32 hash = hashOfGram(gramAt(text + at));
        return bits[hash / 32] >> (hash % 32);
    };
    const qsizetype end = skeleton.size() - padding;
    for (qsizetype at = padding - 2; at < end; at += 8) {
        if (((bitAt(at) | bitAt(at + 2) | bitAt(at + 4) | bitAt(at + 6)) & 1) == 0)
            continue;
        for (qsizetype i = at; i < at + 8; i += 2) {
            if ((bitAt(i) & 1) != 0)
                verify(skeleton, i, onHit);
        }
    }
}

void Prefilter::mark(quint32 gram, uchar kind)
{
    const quint32 hash = hashOfGram(gram);
    m_marks[hash] |= kind;
    m_bits[hash / 32] |= 1U << (hash % 32);
}

void Prefilter::verify(QByteArrayView skeleton, qsizetype at, const OnHit &onHit) const
{
    const uchar kinds = m_marks[hashOfGram(gramAt(skeleton.data() + at))];
    for (const int kind : {1, 2, 4}) {
        if ((kinds & kind) == 0)
            continue;
        char gram[gramSize];
        std::memcpy(gram, skeleton.data() + at, gramSize);
        if (kind != 1)
            gram[kind == 2 ? 0 : gramSize - 1] = '\0';
        const quint32 key = gramAt(gram);
        for (int i = m_buckets[bucketOfGram(key)]; i >= 0; i = m_probes[i].next) {
            const Probe &probe = m_probes[i];
            if (probe.gram == key && probe.literal.isAt(skeleton, at - probe.offset))
                onHit(probe.id, at - probe.offset);
        }
    }
}

} // namespace tw
