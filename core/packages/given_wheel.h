#pragma once

#include "core/packages/wheel_finder.h"

namespace tw {

/// Where the plan's source is a wheel, adds a blocker for each reason why it does not fit, or else notes that it does,
/// with any doubts. Any other plan stays as it is.
Result<Plan> withWheelJudged(Result<Plan> plan);

/// What to download for a source that is a wheel's URL. It keeps the hash in pip's "#sha256=".
PublishedWheel wheelAtUrl(const Source &source);

struct IndexWheelSearch
{
    std::optional<PublishedWheel> wheel;
    QList<Sentence> misfits; ///< Why the nearest of the release's wheels does not fit.
    bool hasSource = true;
};

/// For a name without a recipe: the wheel of the plan's version that pip would take from the places that `typed`
/// names, if it also fits torch. Any other source has none.
Result<IndexWheelSearch> findIndexWheel(const Plan &plan, const QString &typed, const Task &task);

} // namespace tw
