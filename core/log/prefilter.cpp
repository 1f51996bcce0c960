#include "core/log/prefilter.h"

#include <algorithm>
#include <climits>
#include <cstring>

namespace tw {
namespace {

constexpr int hashBits = 18;
constexpr qsizetype gramSize = 4;
constexpr qsizetype largestSample = 1 << 17;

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

class GramCounts
{
public:
    explicit GramCounts(QByteArrayView sample) : m_counts(size_t(1) << hashBits)
    {
        for (qsizetype i = 0; i + gramSize <= std::min(sample.size(), largestSample); ++i) {
            quint16 &count = m_counts[hashOfGram(gramAt(sample.data() + i))];
            count += count < USHRT_MAX ? 1 : 0;
        }
    }

    struct Window
    {
        qsizetype offset = 0;
        qint64 cost = 0;
    };

    /// The rarest two neighbouring grams. A short literal has none, and is a last resort.
    Window rarestIn(const QByteArray &literal) const
    {
        if (literal.size() <= gramSize)
            return {0, literal.size() == gramSize ? 200 + countOf(literal, 0) * 200 : 2000};
        Window best{0, INT_MAX};
        for (qsizetype i = 0; i + gramSize < literal.size(); ++i) {
            const qint64 cost = (countOf(literal, i) + countOf(literal, i + 1)) * 100 + longestLiteral - literal.size();
            if (cost < best.cost)
                best = {i, cost};
        }
        return best;
    }

    qint64 costOf(const LiteralChoice &choice) const
    {
        qint64 cost = 0;
        for (const QByteArray &literal : choice)
            cost += rarestIn(literal).cost;
        return cost;
    }

private:
    qint64 countOf(const QByteArray &literal, qsizetype at) const
    {
        return m_counts[hashOfGram(gramAt(literal.constData() + at))];
    }

    std::vector<quint16> m_counts;
};

} // namespace

void Prefilter::prepare(const std::vector<Entry> &entries, QByteArrayView sample)
{
    const GramCounts counts(sample);
    m_marks.assign(size_t(1) << hashBits, 0);
    m_probes.clear();
    for (const Entry &entry : entries) {
        const auto cost = [&](const LiteralChoice &choice) { return counts.costOf(choice); };
        for (const QByteArray &literal : *std::ranges::min_element(entry.needs, {}, cost))
            add(entry.id, literal, counts.rarestIn(literal).offset);
    }
    std::ranges::stable_sort(m_probes, {}, &Probe::gram);
}

void Prefilter::add(int id, const QByteArray &literal, qsizetype window)
{
    // One gram for the literal at an even position and one for an odd one. Where a gram sticks out of a short
    // literal, it is marked with every byte in that place, and filed with a zero there.
    const qsizetype first = literal.size() < gramSize ? -1 : window;
    for (const qsizetype offset : {first, first + 1}) {
        const qsizetype open = offset < 0 ? 0 : offset + gramSize > literal.size() ? gramSize - 1 : -1;
        char gram[gramSize] = {};
        for (qsizetype i = 0; i < gramSize; ++i)
            gram[i] = i == open ? '\0' : literal[offset + i];
        m_probes.push_back({gramAt(gram), int(offset), id, literal});
        if (open < 0)
            m_marks[hashOfGram(gramAt(gram))] |= 1;
        for (int byte = 0; open >= 0 && byte < 256; ++byte) {
            gram[open] = char(byte);
            m_marks[hashOfGram(gramAt(gram))] |= open == 0 ? 2 : 4;
        }
    }
}

void Prefilter::scan(QByteArrayView skeleton, const std::function<void(int, qsizetype)> &onHit) const
{
    const uchar *marks = m_marks.data();
    const char *text = skeleton.data();
    const auto markAt = [&](qsizetype at) { return marks[hashOfGram(gramAt(text + at))]; };
    const qsizetype end = skeleton.size() - padding;
    for (qsizetype at = padding - 2; at < end; at += 8) {
        if ((markAt(at) | markAt(at + 2) | markAt(at + 4) | markAt(at + 6)) == 0)
            continue;
        for (qsizetype i = at; i < at + 8; i += 2) {
            if (markAt(i) != 0)
                verify(skeleton, i, onHit);
        }
    }
}

void Prefilter::verify(QByteArrayView skeleton, qsizetype at, const std::function<void(int, qsizetype)> &onHit) const
{
    const uchar mark = m_marks[hashOfGram(gramAt(skeleton.data() + at))];
    for (const int kind : {1, 2, 4}) {
        if ((mark & kind) == 0)
            continue;
        char gram[gramSize];
        std::memcpy(gram, skeleton.data() + at, gramSize);
        if (kind != 1)
            gram[kind == 2 ? 0 : gramSize - 1] = '\0';
        const quint32 key = gramAt(gram);
        for (auto probe = std::ranges::lower_bound(m_probes, key, {}, &Probe::gram);
             probe != m_probes.end() && probe->gram == key; ++probe) {
            const qsizetype begin = at - probe->offset;
            if (begin >= 0 && skeleton.sliced(begin).startsWith(probe->literal))
                onHit(probe->id, begin);
        }
    }
}

} // namespace tw
