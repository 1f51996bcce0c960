#include "core/diagnosis/pattern_runner.h"

#include "core/knowledge/cause.h"

namespace tw {
namespace {

struct Retry
{
    int limit = 0; ///< On the steps from each place where a match could start.
    work::ByLength cost;
};

constexpr Retry retries[] = {{.limit = 5'000, .cost = {.fixed = 5'000, .perCharacter = 30}},
                             {.limit = 100'000, .cost = {.fixed = 300'000, .perCharacter = 300}}};

/// A rule with many neighbours makes hundreds of searches for one line.
constexpr Work mostWorkForOneCheck = 20'000'000;

} // namespace

void PatternRunner::beginCheck()
{
    m_gaveUp = false;
    m_workBeforeCheck = m_work;
}

QRegularExpressionMatch PatternRunner::search(const QRegularExpression &pattern, QStringView text, qsizetype from)
{
    m_gaveUp = m_gaveUp || m_work - m_workBeforeCheck > mostWorkForOneCheck;
    if (m_gaveUp)
        return {};
    const auto run = [&](const QRegularExpression &expression, work::ByLength cost) {
        m_work += cost.of(text.size() - from);
        return expression.matchView(text, from, QRegularExpression::NormalMatch,
                                    QRegularExpression::DontCheckSubjectStringMatchOption);
    };
    // A match is invalid when the search ran into its limit.
    QRegularExpressionMatch match = run(pattern, work::search);
    for (const Retry &retry : retries) {
        if (!match.isValid())
            match = run(withLimit(pattern, retry.limit), retry.cost);
    }
    m_gaveUp = !match.isValid();
    return match;
}

const QRegularExpression &PatternRunner::withLimit(const QRegularExpression &pattern, int limit)
{
    const auto [entry, isNew] = m_withHigherLimit.try_emplace({pattern.pattern(), limit});
    if (isNew) {
        const QString source = pattern.pattern().mid(backtrackingGuard.size());
        entry->second = QRegularExpression(u"(*LIMIT_MATCH=%1)"_s.arg(limit) + source, pattern.patternOptions());
    }
    return entry->second;
}

} // namespace tw
