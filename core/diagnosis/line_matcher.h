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
};

/// Applies LineTests to the lines of a window that does not change meanwhile. It keeps the lines that it has read.
class LineMatcher
{
public:
    /// `patterns` lets the matchers of one log share what they have compiled.
    explicit LineMatcher(const LogWindow &window, PatternRunner *patterns = nullptr)
        : m_window(window), m_shared(patterns)
    {}

    std::optional<Sighting> match(const LineTest &test, LogWindow::Line line);

    /// Whether the last match() ran into a pattern's limit on backtracking.
    bool gaveUp() const { return m_gaveUp; }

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

    /// A Passage is decoded by Qt and cut only between characters, so its text is valid.
    PatternRunner &patterns() { return m_shared ? *m_shared : m_own; }
    const Passage &likeliest(LogWindow::Line line);
    const QList<Passage> &others(LogWindow::Line line);
    std::optional<Sighting> matchIn(const LineTest &test, LogWindow::Line line, const Passage &passage);
    std::optional<Sighting> confirm(const LineTest &test, const Place &place);
    std::optional<Excerpt> findNeighbour(const Neighbour &neighbour, const Place &place, Effort effort);
    std::optional<Excerpt> findBeyond(const QRegularExpression &pattern, LogWindow::Line from, int lines,
                                      Effort effort);

    const LogWindow &m_window;
    PatternRunner *m_shared;
    PatternRunner m_own;
    std::map<int, Readings> m_readings;
    bool m_gaveUp = false;
    bool m_ruledOut = false; ///< By `unless` or `notNear`; no other reading is tried then.
};

} // namespace tw
