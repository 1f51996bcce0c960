#include "core/diagnosis/scanner.h"

#include "core/log/normal_form.h"

#include <algorithm>
#include <cstring>

namespace tw {
namespace {

// A block is scanned between two margins, which hold the neighbours of its first and last lines.
constexpr qsizetype windowBytes = 1 << 20;
constexpr int windowRows = 16000;
constexpr qsizetype marginBytes = 1 << 17;
constexpr int marginRows = 500;

// A block's skeleton is made and searched in slices that stay in the processor's cache.
constexpr qsizetype sliceBytes = 1 << 16;

// What it takes to try a pattern on a line and to make a prefilter, counted in hits that are ignored.
constexpr qint64 patternEffort = 200;
constexpr qint64 prefilterEffort = 100'000;

constexpr int linesOfEvidence = 3;

/// The first row of the margin that ends before row `end`.
int marginStart(const LogWindow &window, int end)
{
    int row = end;
    while (row > 0 && end - row < marginRows && window.bytesFrom(row) - window.bytesFrom(end) < marginBytes)
        --row;
    return row;
}

int sliceEnd(const LogWindow &window, int row, int end)
{
    const qsizetype left = window.bytesFrom(row) - sliceBytes;
    while (row < end && window.bytesFrom(row) > left)
        ++row;
    return row;
}

} // namespace

Scanner::Scanner(const Knowledge::Data &knowledge) : m_knowledge(&knowledge)
{
    for (const auto &entry : knowledge.causes) {
        for (const Rule &rule : entry.second.rules) {
            watch(rule.line, linesOfEvidence);
            for (const LineTest &test : rule.with)
                watch(test);
            for (const LineTest &test : rule.without)
                watch(test);
        }
    }
    const LogSigns &signs = knowledge.signs;
    for (const LineTest &test : signs.errors)
        watch(test, linesOfEvidence, Role::Error);
    for (const LineTest &test : signs.successes)
        watch(test, 1, Role::Success);
    for (const LineTest &test : signs.footers)
        watch(test);
    for (const LineTest &test : signs.starts)
        watch(test);
    for (const LogSigns::FactSource &source : signs.facts)
        watch(source.line);
}

void Scanner::watch(const LineTest &test, int wanted, Role role)
{
    m_watches.push_back({&test, role, wanted});
}

const QList<Sighting> &Scanner::sightings(const LineTest &test) const
{
    static const QList<Sighting> none;
    const auto found = m_sightings.find(&test);
    return found == m_sightings.end() ? none : found->second;
}

void Scanner::feed(QByteArrayView text)
{
    for (text = m_window.fill(text, windowBytes, windowRows); !text.isEmpty();
         text = m_window.fill(text, windowBytes, windowRows)) {
        scanRowsBefore(marginStart(m_window, m_window.rowCount()));
        const int dropped = marginStart(m_window, m_scanned);
        m_window.dropRowsBefore(dropped);
        m_scanned -= dropped;
    }
}

void Scanner::finish()
{
    scanRowsBefore(m_window.rowCount());
}

QByteArrayView Scanner::buildSkeleton(int end)
{
    m_skeleton.resize(m_window.bytesFrom(m_scanned) + 2 * Prefilter::padding);
    char *begin = m_skeleton.data();
    std::memset(begin, ' ', Prefilter::padding);
    char *output = begin + Prefilter::padding;
    m_rowEnds.clear();
    for (int row = m_scanned; row < end;)
        output = writeSkeleton(m_window.takeContents(row, end), output);
    // A literal may start in the last row and end in the next.
    const char *rowsEnd = output;
    for (int row = end; row < m_window.rowCount() && output - rowsEnd < longestLiteral + 2; ++row)
        output = writeSkeleton(m_window.content(row), output);
    std::memset(output, ' ', Prefilter::padding);
    return {begin, output - begin + Prefilter::padding};
}

std::shared_ptr<const Prefilter> Scanner::makePrefilter(QByteArrayView sample) const
{
    std::vector<Prefilter::Entry> entries;
    for (size_t id = 0; id < m_watches.size(); ++id) {
        if (m_watches[id].isRetired())
            continue;
        for (const LiteralNeeds &needs : m_watches[id].test->literals)
            entries.push_back({int(id), needs});
    }
    return std::make_shared<const Prefilter>(entries, sample);
}

int Scanner::rowAt(qsizetype offset, int end)
{
    QByteArray scratch;
    qsizetype reached = m_rowEnds.empty() ? Prefilter::padding : m_rowEnds.back();
    for (int row = m_scanned + int(m_rowEnds.size()); row < end && reached <= offset; ++row) {
        const QByteArrayView content = m_window.content(row);
        scratch.resize(content.size());
        char *begin = scratch.data();
        reached += writeSkeleton(content, begin) - begin;
        m_rowEnds.push_back(reached);
    }
    return m_scanned + int(std::ranges::upper_bound(m_rowEnds, offset) - m_rowEnds.begin());
}

void Scanner::choosePrefilter(bool isLastBlock, QByteArrayView sample)
{
    // Which patterns are still wanted, and which words are rare, changes as the log goes on.
    const bool isWasteful = m_effort > prefilterEffort << std::min(m_earlyRebuilds, 20);
    if (!isLastBlock && (m_blocks % 128 == 0 || isWasteful)) {
        m_prefilter = makePrefilter(sample);
        m_earlyRebuilds += isWasteful ? 1 : 0;
        m_effort = 0;
    }
    if (m_prefilter)
        return;
    std::call_once(m_knowledge->generalPrefilterBuilt, [&] { m_knowledge->generalPrefilter = makePrefilter({}); });
    m_prefilter = m_knowledge->generalPrefilter;
}

void Scanner::scanRowsBefore(int end)
{
    if (end <= m_scanned)
        return;
    for (Watch &watch : m_watches)
        watch.triedUpTo = -1;
    LineMatcher matcher(m_window, &m_patterns);
    for (const int first = m_scanned; m_scanned < end;) {
        const int last = sliceEnd(m_window, m_scanned, end);
        const QByteArrayView skeleton = buildSkeleton(last);
        if (m_scanned == first)
            choosePrefilter(end == m_window.rowCount(), skeleton);
        scanSlice(skeleton, last, matcher);
        m_scanned = last;
    }
    ++m_blocks;
}

void Scanner::scanSlice(QByteArrayView skeleton, int end, LineMatcher &matcher)
{
    m_prefilter->scan(skeleton, [&](int id, qsizetype offset) {
        Watch &watch = m_watches[id];
        ++m_effort;
        if (!isAwake(watch))
            return;
        if (const int row = rowAt(offset, end); row < end && row > watch.triedUpTo)
            tryWatch(watch, row, matcher);
    });
}

bool Scanner::isAwake(const Watch &watch) const
{
    if (watch.isRetired())
        return false;
    return watch.seen < watch.wanted || m_endsInSuccess == (watch.role == Role::Error);
}

void Scanner::tryWatch(Watch &watch, int row, LineMatcher &matcher)
{
    const LogWindow::Line line = m_window.lineAt(row);
    watch.triedUpTo = line.last;
    m_effort += patternEffort;
    const std::optional<Sighting> sighting = matcher.match(*watch.test, line);
    watch.patience -= matcher.gaveUp() ? 1 : 0;
    if (!sighting)
        return;
    if (watch.role != Role::Plain)
        m_endsInSuccess = watch.role == Role::Success;
    if (watch.seen < watch.wanted) {
        ++watch.seen;
        m_sightings[watch.test] << *sighting;
    }
}

} // namespace tw
