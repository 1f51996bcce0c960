#pragma once

#include <QtTypes>

namespace tw {

/// Effort is counted and not timed, so that a log gets the same answer on every machine. A unit is about a nanosecond
/// on the machine of docs/benchmarks.md.
using Work = qint64;

/// What each step of reading a log is counted as.
namespace work {

struct ByLength
{
    Work fixed = 0;
    Work perCharacter = 0;

    constexpr Work of(qsizetype length) const { return fixed + perCharacter * length; }
};

constexpr Work storingRow = 40;
constexpr Work prefilterHit = 40;
constexpr Work listingRow = 15;
constexpr ByLength findingLiterals{.fixed = 90, .perCharacter = 1};
constexpr ByLength decodingRow{.fixed = 150, .perCharacter = 3};
constexpr ByLength search{.fixed = 300, .perCharacter = 3};
constexpr Work lookingAtSeam = 100;
constexpr Work findingMargin = 400;
constexpr ByLength judgingRow{.fixed = 500, .perCharacter = 4};
constexpr ByLength readingLine{.fixed = 800, .perCharacter = 10};
constexpr ByLength excerpt{.fixed = 1000, .perCharacter = 8};

/// For planning only: all the steps of a usual full check.
constexpr Work usualFullCheck = 10'000;

} // namespace work
} // namespace tw
