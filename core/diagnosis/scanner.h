#pragma once

#include "core/diagnosis/line_matcher.h"
#include "core/search/prefilter.h"

#include <unordered_map>

namespace tw {

/// Runs all of a knowledge's LineTests over a transcoded log, a block at a time, in bounded memory. A copy goes on by
/// itself. The knowledge must outlive it.
class Scanner
{
public:
    explicit Scanner(const Knowledge::Data &knowledge);

    void feed(QByteArrayView text);

    /// Scans the rows that were waiting for the lines below them.
    void finish();

    /// The first few lines that passed `test`.
    const QList<Sighting> &sightings(const LineTest &test) const;

    /// Whether a sign of success came after every error.
    bool endsInSuccess() const { return m_endsInSuccess; }

private:
    enum class Role { Plain, Error, Success };

    struct Watch
    {
        const LineTest *test = nullptr;
        Role role = Role::Plain;
        int wanted = 1;
        int patience = 3;   ///< A pattern that keeps running into its limit is given up.
        int triedUpTo = -1; ///< The last row of this block that it has seen.
        int seen = 0;

        bool isRetired() const { return patience == 0 || (role == Role::Plain && seen >= wanted); }
    };

    void watch(const LineTest &test, int wanted = 1, Role role = Role::Plain);
    void scanRowsBefore(int end);
    void choosePrefilter(bool isLastBlock, QByteArrayView sample);
    void scanSlice(QByteArrayView skeleton, int end, LineMatcher &matcher);
    QByteArrayView buildSkeleton(int end);
    int rowAt(qsizetype offset, int end);
    std::shared_ptr<const Prefilter> makePrefilter(QByteArrayView sample) const;
    bool isAwake(const Watch &watch) const;
    void tryWatch(Watch &watch, int row, LineMatcher &matcher);

    const Knowledge::Data *m_knowledge;
    std::vector<Watch> m_watches;
    std::unordered_map<const LineTest *, QList<Sighting>> m_sightings;
    LogWindow m_window;
    std::shared_ptr<const Prefilter> m_prefilter;
    PatternRunner m_patterns;
    QByteArray m_skeleton;
    std::vector<qsizetype> m_rowEnds; ///< In the skeleton, from row `m_scanned` on, as far as a hit has needed them.
    int m_scanned = 0;
    quint64 m_blocks = 0;
    qint64 m_effort = 0; ///< Spent on the hits of the present prefilter.
    int m_earlyRebuilds = 0;
    bool m_endsInSuccess = false;
};

} // namespace tw
