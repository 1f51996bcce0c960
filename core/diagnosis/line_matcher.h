#pragma once

#include "core/diagnosis/pattern_runner.h"
#include "core/knowledge/knowledge_data.h"
#include "core/log/log_window.h"

namespace tw {

/// One line that passed a LineTest.
struct Sighting
{
    Excerpt line;
    QList<Excerpt> neighbours;
    Facts values;
    bool straddles = false; ///< The match runs from one message into the next, and so may be chance.
    qint64 lastLine = 0;    ///< Later than its own, where a console has wrapped it.
};

/// Applies LineTests to the lines of a window that does not change meanwhile. It keeps the lines that it has read.
class LineMatcher
{
public:
    LineMatcher(const LogWindow &window, PatternRunner &patterns) : m_window(window), m_patterns(patterns) {}

    /// The full check: on each reading of the line, and with its neighbours.
    std::optional<Sighting> match(const LineTest &test, LogWindow::Line line);

    /// The quick check: whether the pattern matches this row as it stands, wrapped or not.
    bool matchesRow(const QRegularExpression &pattern, int row);

    /// Whether the last check was left unfinished, because a pattern backtracked too much.
    bool gaveUp() const { return m_patterns.gaveUp(); }

    /// Grows with each check.
    Work workDone() const { return m_patterns.workDone() + m_window.workDone() + m_work; }

private:
    struct Readings
    {
        Passage likeliest;
        std::optional<QList<Passage>> others;
    };

    /// A match, and where it is.
    struct Place
    {
        LogWindow::Line line;
        const Passage &passage;
        Span span;
    };

    enum class Effort { Strict, Generous };

    const Passage &likeliest(LogWindow::Line line);
    const QList<Passage> &others(LogWindow::Line line);
    std::optional<Sighting> matchIn(const LineTest &test, LogWindow::Line line, const Passage &passage);
    std::optional<Sighting> confirm(const LineTest &test, const Place &place);
    std::optional<Excerpt> findNeighbour(const Neighbour &neighbour, const Place &place, Effort effort);
    std::optional<Excerpt> findBeyond(const QRegularExpression &pattern, LogWindow::Line from, int lines,
                                      Effort effort);

    const LogWindow &m_window;
    PatternRunner &m_patterns;
    std::map<int, Readings> m_readings;
    std::vector<QString> m_rows; ///< Normal forms, for those that matchesRow() has seen.
    Work m_work = 0;
    bool m_ruledOut = false; ///< By `unless` or `notNear`; no other reading is tried then.
};

} // namespace tw
