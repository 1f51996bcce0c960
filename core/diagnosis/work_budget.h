#pragma once

#include "core/log/work.h"

#include <vector>

namespace tw {

/// Bounds the work on a log by its size, and divides it so that a pattern which is flooded with near misses does not
/// starve the others. Patterns are known by their number. docs/logs.md describes the effect.
class WorkBudget
{
public:
    explicit WorkBudget(size_t patterns = 0);

    /// Each byte of the log earns some work. `overhead` has gone into finding the lines to check among these bytes.
    void earn(qsizetype bytes, Work overhead);
    /// Brings back the savings that it started with.
    void refill();

    /// What a pattern may spend now, when `waiting` patterns, with itself, have lines to check.
    Work allowance(int pattern, size_t waiting) const;
    /// `spent` may be more than was allowed, since a check cannot be stopped halfway. The pattern then has a debt.
    void spend(int pattern, size_t waiting, Work spent);

private:
    Work shareOfCommon(size_t waiting) const;

    Work m_common;
    std::vector<Work> m_own; ///< Lets a pattern that seldom has a line to check do so at any time.
};

} // namespace tw
