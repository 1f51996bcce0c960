#include "core/search/prefilter.h"

#include "core/log/normal_form.h"

#include <QHash>

#include <algorithm>
#include <bit>
#include <cstring>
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

/// Which byte of the gram at that offset sticks out of the literal; -1 for none.
qsizetype openByte(const QByteArray &literal, qsizetype offset)
{
    return offset < 0 ? 0 : offset + gramSize > literal.size() ? gramSize - 1 : -1;
}

/// With `filler` in the place of a byte that sticks out.
quint32 gramOf(const QByteArray &literal, qsizetype offset, int filler)
{
    const qsizetype open = openByte(literal, offset);
    if (open < 0)
        return gramAt(literal.constData() + offset);
    char gram[gramSize];
    for (qsizetype i = 0; i < gramSize; ++i)
        gram[i] = i == open ? char(filler) : literal[offset + i];
    return gramAt(gram);
}

/// How common each literal, and each part of it, is in a sample of the log.
class Frequencies
{
public:
    explicit Frequencies(QByteArrayView sample)
        : m_sample(sample.first(std::min(sample.size(), largestSample))),
          m_slots(sample.isEmpty() ? 0 : 1 << countBits), m_earlier(size_t(m_sample.size()))
    {
        for (qsizetype i = 0; i + gramSize <= m_sample.size(); ++i) {
            Slot &slot = m_slots[slotOf(gramAt(m_sample.data() + i))];
            m_earlier[i] = std::exchange(slot.last, quint16(i));
            ++slot.count;
        }
    }

    /// Two neighbouring grams of a literal: the offset of the first, and how often they were seen.
    struct Window
    {
        qsizetype offset = 0;
        qint64 probes = 0;
    };

    Window rarestWindow(const QByteArray &skeleton) const
    {
        if (skeleton.size() <= gramSize)
            return {.offset = skeleton.size() - gramSize, .probes = 0};
        Window best = windowAt(skeleton, 0);
        const auto consider = [&](qsizetype offset) {
            if (const Window window = windowAt(skeleton, offset); window.probes < best.probes)
                best = window;
        };
        for (qsizetype i = 1; best.probes > 0 && i + gramSize < skeleton.size(); ++i)
            consider(i);
        // A gram that sticks out fills the table with its many spellings, so it must save a good deal.
        for (const qsizetype offset : {qsizetype(-1), skeleton.size() - gramSize}) {
            if (best.probes > openGramCost)
                consider(offset);
        }
        return best;
    }

    /// A hit costs about as much as a hundred probes that come to nothing. Among unseen literals, long ones win.
    qint64 costOf(const LiteralChoice &choice) const
    {
        qint64 cost = 0;
        for (const Literal &literal : choice) {
            const qsizetype size = literal.skeleton.size();
            cost += size > gramSize ? 1 + longestLiteral / size : 100 * (gramSize + 1 - size);
            cost += hitsOf(literal) * 100 + rarestWindow(literal.skeleton).probes;
        }
        return cost;
    }

private:
    struct Slot
    {
        quint16 count = 0;
        quint16 last = 0;
    };

    static constexpr int countBits = 16;
    static constexpr qint64 openGramCost = 6;

    static quint32 slotOf(quint32 gram) { return hashOfGram(gram) >> (hashBits - countBits); }

    qint64 countAt(const QByteArray &skeleton, qsizetype at) const
    {
        if (m_slots.empty())
            return 0;
        if (openByte(skeleton, at) < 0)
            return m_slots[slotOf(gramOf(skeleton, at, 0))].count;
        qint64 count = openGramCost;
        for (int byte = '!'; byte <= '~'; ++byte)
            count += m_slots[slotOf(gramOf(skeleton, at, byte))].count;
        return count;
    }

    Window windowAt(const QByteArray &skeleton, qsizetype at) const
    {
        return {.offset = at, .probes = countAt(skeleton, at) + countAt(skeleton, at + 1)};
    }

    qint64 hitsOf(const Literal &literal) const
    {
        const QByteArray &skeleton = literal.skeleton;
        if (m_slots.empty())
            return 0;
        if (skeleton.size() < gramSize)
            return countAt(skeleton, 0);
        qsizetype rarest = 0;
        for (qsizetype i = 1; i + gramSize <= skeleton.size(); ++i)
            rarest = countAt(skeleton, i) < countAt(skeleton, rarest) ? i : rarest;
        const Slot &slot = m_slots[slotOf(gramOf(skeleton, rarest, 0))];
        qint64 hits = 0;
        for (qsizetype left = slot.count, at = slot.last; left > 0; --left, at = m_earlier[at])
            hits += literal.isAt(m_sample, at - rarest) ? 1 : 0;
        return hits;
    }

    QByteArrayView m_sample;
    std::vector<Slot> m_slots;      ///< By hash.
    std::vector<quint16> m_earlier; ///< For each place in the sample, the one before it with the same hash.
};

} // namespace

Prefilter::Prefilter(const std::vector<Entry> &entries, QByteArrayView sample)
    : m_marks(size_t(1) << hashBits), m_buckets(size_t(1) << bucketBits, -1)
{
    const Frequencies frequencies(sample);
    const auto cost = [&](const LiteralChoice &choice) { return frequencies.costOf(choice); };
    QHash<std::pair<QByteArray, int>, int> known;
    for (const Entry &entry : entries) {
        for (const Literal &literal : *std::ranges::min_element(entry.needs, {}, cost)) {
            const std::pair key(literal.skeleton, int(literal.next));
            const int target = known.value(key, int(m_targets.size()));
            if (target == int(m_targets.size())) {
                known.insert(key, target);
                m_targets.push_back({.literal = literal});
                addProbes(target, frequencies.rarestWindow(literal.skeleton).offset);
            }
            m_targets[target].ids.push_back(entry.id);
        }
    }
}

void Prefilter::addProbes(int target, qsizetype window)
{
    const QByteArray &text = m_targets[target].literal.skeleton;
    Probe probe{.target = target};
    const size_t headSize = std::min(size_t(text.size()), sizeof probe.head);
    std::memcpy(&probe.head, text.constData(), headSize);
    std::memset(&probe.headMask, 0xFF, headSize);
    // One gram for the literal at an even position and one for an odd one. Where a gram sticks out of the literal,
    // it is marked with every byte in that place, and filed with a zero there.
    for (const qsizetype offset : {window, window + 1}) {
        const qsizetype open = openByte(text, offset);
        probe.offset = int(offset);
        probe.gram = gramOf(text, offset, 0);
        probe.next = std::exchange(m_buckets[bucketOfGram(probe.gram)], int(m_probes.size()));
        m_probes.push_back(probe);
        if (open < 0)
            m_marks[hashOfGram(probe.gram)] |= 1;
        for (int byte = 0; open >= 0 && byte < 256; ++byte) {
            if (byte == ' ' || isSkeletonByte(uchar(byte)))
                m_marks[hashOfGram(gramOf(text, offset, byte))] |= open == 0 ? 2 : 4;
        }
    }
}

void Prefilter::scan(QByteArrayView skeleton, const OnHit &onHit) const
{
    const uchar *marks = m_marks.data();
    const auto markAt = [marks](const char *at) { return marks[hashOfGram(gramAt(at))]; };
    const auto marksInEight = [&](const char *at) {
        return markAt(at) | markAt(at + 2) | markAt(at + 4) | markAt(at + 6);
    };
    for (const char *at = skeleton.begin() + padding - 2, *end = skeleton.end() - padding; at < end; at += 16) {
        const int first = marksInEight(at);
        // The last group may reach past the padding.
        const int second = at + 8 < end ? marksInEight(at + 8) : 0;
        if ((first | second) == 0) [[likely]]
            continue;
        // Listed as bits, since a branch on each place would often be mispredicted.
        unsigned marked = 0;
        for (int i = 0; i < (second != 0 ? 16 : 8); i += 2)
            marked |= (markAt(at + i) != 0 ? 1U : 0U) << i;
        for (; marked != 0; marked &= marked - 1)
            verify(skeleton, at - skeleton.begin() + std::countr_zero(marked), onHit);
    }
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
            const qsizetype begin = at - probe.offset;
            if (probe.gram != key || begin < 0)
                continue;
            quint64 head = 0;
            std::memcpy(&head, skeleton.data() + begin, sizeof head);
            if ((head & probe.headMask) == probe.head && m_targets[probe.target].literal.isAt(skeleton, begin))
                onHit(probe.target, begin);
        }
    }
}

} // namespace tw
