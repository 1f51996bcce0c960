#include "core/diagnosis/scanner.h"

#include "core/base/version.h"

#include <algorithm>

namespace tw {
namespace {

// A block is scanned between two margins, which hold the neighbours of its first and last lines.
constexpr qsizetype windowBytes = 1 << 20;
constexpr int windowRows = 16000;
constexpr qsizetype marginBytes = 1 << 17;
constexpr int marginRows = 500;
constexpr qsizetype sliceBytes = 1 << 16;

// A prefilter is made anew after this many blocks, or once its hits have cost this much.
constexpr quint64 blocksPerPrefilter = 128;
constexpr Work wastefulPrefilter = 4'000'000;

constexpr int linesOfEvidence = 3;
constexpr int mostMarksOfAKind = 2000;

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

/// Conditions on the machine are left to the verdict, since a later line may still tell of it.
bool groupsRuleOut(const Rule &rule, const Facts &groups)
{
    return meetsConditions(groups, rule.when) == Truth::No || meetsConditions(groups, rule.required) == Truth::No;
}

} // namespace

Scanner::Scanner(const Knowledge::Data &knowledge) : m_knowledge(&knowledge)
{
    const auto watchAll = [this](const std::vector<LineTest> &tests, Role role = Role::Plain, int wanted = 1) {
        for (const LineTest &test : tests)
            m_watches.push_back({.test = &test, .role = role, .wanted = wanted});
    };
    for (const auto &entry : knowledge.causes) {
        for (const Rule &rule : entry.second.rules) {
            m_watches.push_back({.test = &rule.line, .rule = &rule, .wanted = linesOfEvidence});
            watchAll(rule.with);
            watchAll(rule.without);
        }
    }
    const LogSigns &signs = knowledge.signs;
    watchAll(signs.errors, Role::Error, linesOfEvidence);
    watchAll(signs.successes, Role::Success);
    watchAll(signs.footers);
    watchAll(signs.starts);
    for (const LogSigns::FactSource &source : signs.facts)
        m_watches.push_back({.test = &source.line});
    for (const LogSigns::Mark &mark : signs.marks)
        m_watches.push_back({.test = &mark.line, .role = Role::Mark, .wanted = mostMarksOfAKind});
    m_budget = WorkBudget(m_watches.size());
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
        scanRowsBefore(marginStart(m_window, m_window.rowCount()), false);
        const int dropped = marginStart(m_window, m_scanned);
        m_window.dropRowsBefore(dropped);
        m_rowsDropped += dropped;
        m_scanned -= dropped;
        for (Watch &watch : m_watches)
            watch.checkedUpTo = std::max(watch.checkedUpTo - dropped, -1);
    }
}

void Scanner::finish()
{
    scanRowsBefore(marginStart(m_window, m_window.rowCount()), true);
    // A build's error is most often in its last lines, so they do not pay for what came before.
    m_budget.refill();
    scanRowsBefore(m_window.rowCount(), true);
}

void Scanner::scanRowsBefore(int end, bool isLastBlock)
{
    LineMatcher matcher(m_window, m_patterns);
    for (const int first = m_scanned; m_scanned < end;) {
        const int last = sliceEnd(m_window, m_scanned, end);
        m_slice.load(m_window, m_scanned, last);
        if (m_scanned == first)
            choosePrefilter(isLastBlock);
        const Work onHits = m_slice.search(*m_prefilter, m_watches.size()) * work::prefilterHit;
        m_workOnHits += onHits;
        m_budget.earn(m_window.bytesFrom(m_scanned) - m_window.bytesFrom(last),
                      onHits + (last - m_scanned) * work::storingRow);
        checkSlice(matcher);
        m_scanned = last;
    }
    ++m_blocks;
}

void Scanner::choosePrefilter(bool isLastBlock)
{
    // Which patterns are still wanted, and which words are rare, changes as the log goes on. Where a new prefilter
    // does not help, each waits twice as long as the one before.
    const bool isWasteful = m_workOnHits > wastefulPrefilter << m_earlyRebuilds;
    if (!isLastBlock && (m_blocks % blocksPerPrefilter == 0 || isWasteful)) {
        m_prefilter = makePrefilter(m_slice.skeleton());
        m_earlyRebuilds += isWasteful ? 1 : 0;
        m_workOnHits = 0;
    }
    if (m_prefilter)
        return;
    std::call_once(m_knowledge->generalPrefilterBuilt, [&] { m_knowledge->generalPrefilter = makePrefilter({}); });
    m_prefilter = m_knowledge->generalPrefilter;
}

std::shared_ptr<const Prefilter> Scanner::makePrefilter(QByteArrayView sample) const
{
    std::vector<Prefilter::Entry> entries;
    for (size_t id = 0; id < m_watches.size(); ++id) {
        if (m_watches[id].isRetired())
            continue;
        for (const LiteralNeeds &needs : m_watches[id].test->literals)
            entries.push_back({.id = int(id), .needs = needs});
    }
    return std::make_shared<const Prefilter>(entries, sample);
}

void Scanner::checkSlice(LineMatcher &matcher)
{
    struct Turn
    {
        bool isError = false; ///< After the successes, which decide whether another error matters.
        size_t rows = 0;      ///< Those with few go first, and leave the rest of their share to the others.
        int id = 0;

        auto operator<=>(const Turn &) const = default;
    };
    std::vector<Turn> turns;
    for (int id = 0; id < int(m_watches.size()); ++id) {
        if (const size_t rows = m_slice.rowCountOf(id); rows > 0 && !m_watches[id].isRetired())
            turns.push_back({.isError = m_watches[id].role == Role::Error, .rows = rows, .id = id});
    }
    std::sort(turns.begin(), turns.end());
    size_t waiting = turns.size();
    for (const Turn &turn : turns) {
        const bool matters = !turn.isError || !m_watches[turn.id].hasEnough() || endsInSuccess();
        const Work spent = matters ? checkRows(turn.id, m_budget.allowance(turn.id, waiting), matcher) : 0;
        m_budget.spend(turn.id, waiting--, spent);
        m_workOnHits += spent;
    }
}

/// Checks the slice's rows that hold a literal of this watch, as far as `allowance` goes. Gives the work spent.
Work Scanner::checkRows(int id, Work allowance, LineMatcher &matcher)
{
    const Work before = m_ownWork + matcher.workDone();
    const auto spent = [&] { return m_ownWork + matcher.workDone() - before; };
    // One more than it can pay for, so that the loop comes to a row that must be left out.
    const auto mostRows = size_t(std::max<Work>(allowance, 0) / work::findingLiterals.fixed + 2);
    const std::vector<int> rows = m_slice.rowsOf(id, mostRows);
    if (rows.size() == mostRows)
        noteSkimmed(rows.back());
    m_ownWork += Work(rows.size()) * work::listingRow;

    Watch &watch = m_watches[id];
    // The first sightings are the evidence. After those only the last one matters, so the search turns round.
    for (auto first = rows.begin(), end = rows.end(); first != end && !watch.isRetired();) {
        const Work left = allowance - spent();
        if (left <= 0) {
            noteSkimmed(*first);
            break;
        }
        const Depth depth = (end - first) * work::usualFullCheck <= left ? Depth::Full : Depth::Skim;
        if (!watch.hasEnough())
            checkRow(watch, *first++, depth, matcher);
        else if (checkRow(watch, *--end, depth, matcher))
            break;
    }
    return spent();
}

/// Gives whether the row's line passed the test.
bool Scanner::checkRow(Watch &watch, int row, Depth depth, LineMatcher &matcher)
{
    if (row <= watch.checkedUpTo)
        return false;
    if (depth == Depth::Skim && !passesQuickChecks(*watch.test, row, matcher)) {
        noteSkimmed(row);
        return false;
    }
    const LogWindow::Line line = m_window.lineAt(row);
    if (!watch.hasEnough())
        watch.checkedUpTo = line.last;
    const std::optional<Sighting> sighting = matcher.match(*watch.test, line);
    if (matcher.gaveUp())
        noteSkimmed(row);
    if (!sighting || (watch.rule && groupsRuleOut(*watch.rule, sighting->values)))
        return false;
    const Position position{.row = m_rowsDropped + line.first, .column = sighting->line.column};
    if (watch.role == Role::Error)
        m_lastError = std::max(m_lastError, position);
    if (watch.role == Role::Success)
        m_lastSuccess = std::max(m_lastSuccess, position);
    if (!watch.hasEnough()) {
        QList<Sighting> &kept = m_sightings[watch.test];
        kept << *sighting;
        kept.last().lastLine = m_window.lineNumberOf(line.last);
        if (++watch.seen > watch.wanted)
            kept.removeFirst();
    }
    return true;
}

/// These look at the row alone, so they miss only a match that a console has wrapped.
bool Scanner::passesQuickChecks(const LineTest &test, int row, LineMatcher &matcher)
{
    const QByteArrayView skeleton = m_slice.skeletonOfRow(row);
    m_ownWork += work::findingLiterals.of(skeleton.size());
    return holdsLiterals(skeleton, test.literals) && matcher.matchesRow(test.match, row);
}

void Scanner::noteSkimmed(int row)
{
    const qint64 line = m_window.lineNumberOf(row);
    m_skimmedFrom = m_skimmedFrom == 0 ? line : std::min(m_skimmedFrom, line);
}

} // namespace tw
