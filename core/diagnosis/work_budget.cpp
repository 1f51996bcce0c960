#include "core/diagnosis/work_budget.h"

#include <algorithm>

namespace tw {
namespace {

constexpr Work commonSavings = 280'000'000;
constexpr Work commonPerByte = 3;
constexpr Work leastCommonPerByte = 1;
constexpr Work ownSavings = 50'000;
constexpr Work ownPerByte = 1; ///< For all patterns together.

/// Above this, the common savings go to whoever asks. Below it, they are divided evenly.
constexpr Work scarceBelow = 5'000'000;

} // namespace

WorkBudget::WorkBudget(size_t patterns) : m_common(commonSavings), m_own(patterns, ownSavings) {}

void WorkBudget::earn(qsizetype bytes, Work overhead)
{
    const Work earned = std::max(bytes * commonPerByte - overhead, bytes * leastCommonPerByte);
    m_common = std::min(m_common + earned, commonSavings);
    for (Work &own : m_own)
        own = std::min(own + bytes * ownPerByte / Work(m_own.size()), ownSavings);
}

void WorkBudget::refill()
{
    *this = WorkBudget(m_own.size());
}

Work WorkBudget::shareOfCommon(size_t waiting) const
{
    return std::max(m_common - scarceBelow, m_common / Work(waiting));
}

Work WorkBudget::allowance(int pattern, size_t waiting) const
{
    return shareOfCommon(waiting) + m_own[pattern];
}

void WorkBudget::spend(int pattern, size_t waiting, Work spent)
{
    const Work debt = std::max<Work>(-m_own[pattern], 0);
    const Work fromCommon = std::min(spent + debt, shareOfCommon(waiting));
    m_common -= fromCommon;
    m_own[pattern] += fromCommon - spent;
}

} // namespace tw
