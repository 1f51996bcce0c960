#pragma once

#include "core/diagnosis/line_matcher.h"
#include "core/diagnosis/slice.h"
#include "core/diagnosis/work_budget.h"

#include <unordered_map>

namespace tw {

/// Runs all of a knowledge's LineTests over a transcoded log, a block at a time, in bounded memory and with bounded
/// work. A copy goes on by itself. The knowledge must outlive it.
class Scanner
{
public:
    explicit Scanner(const Knowledge::Data &knowledge);

    void feed(QByteArrayView text);

    /// Scans the rows that were waiting for the lines below them.
    void finish();

    /// The first few lines that passed `test`. For a rule's line, only those whose groups fit the rule's conditions.
    const QList<Sighting> &sightings(const LineTest &test) const;

    /// Whether a sign of success came after every error.
    bool endsInSuccess() const { return m_lastSuccess > m_lastError; }

    qint64 lineCount() const { return m_window.lineCount(); }

    /// The first line that held a test's words and did not get the full check; 0 for none.
    qint64 skimmedFrom() const { return m_skimmedFrom; }

private:
    enum class Role { Plain, Error, Success, Mark };

    /// A test, and how far it has come.
    struct Watch
    {
        const LineTest *test = nullptr;
        const Rule *rule = nullptr; ///< If the test is a rule's own line.
        Role role = Role::Plain;
        int wanted = 1;
        int seen = 0;
        int checkedUpTo = -1; ///< The last row of this block that it has seen.

        /// Of a mark, the last sightings are kept, since the last attempt decides.
        bool hasEnough() const { return role != Role::Mark && seen >= wanted; }
        /// Errors and successes are watched to the end, for which of them comes last.
        bool isRetired() const { return role == Role::Plain && hasEnough(); }
    };

    /// Orders the sightings of a whole log, even of one without line breaks.
    struct Position
    {
        qint64 row = -1;
        qsizetype column = 0;

        auto operator<=>(const Position &) const = default;
    };

    enum class Depth { Full, Skim };

    void scanRowsBefore(int end, bool isLastBlock);
    void choosePrefilter(bool isLastBlock);
    std::shared_ptr<const Prefilter> makePrefilter(QByteArrayView sample) const;
    void checkSlice(LineMatcher &matcher);
    Work checkRows(int id, Work allowance, LineMatcher &matcher);
    bool checkRow(Watch &watch, int row, Depth depth, LineMatcher &matcher);
    bool passesQuickChecks(const LineTest &test, int row, LineMatcher &matcher);
    void noteSkimmed(int row);

    const Knowledge::Data *m_knowledge;
    std::vector<Watch> m_watches;
    std::unordered_map<const LineTest *, QList<Sighting>> m_sightings;
    Position m_lastError;
    Position m_lastSuccess;
    qint64 m_skimmedFrom = 0;

    LogWindow m_window;
    qint64 m_rowsDropped = 0;
    int m_scanned = 0; ///< Rows of the window.
    Slice m_slice;
    PatternRunner m_patterns;
    WorkBudget m_budget;
    Work m_ownWork = 0; ///< Beside the matcher's.

    std::shared_ptr<const Prefilter> m_prefilter;
    quint64 m_blocks = 0;
    Work m_workOnHits = 0; ///< Of the present prefilter.
    int m_earlyRebuilds = 0;
};

} // namespace tw
