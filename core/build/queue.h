#pragma once

#include "core/build/builder.h"
#include "core/journal/journal.h"

namespace tw {

struct QueuedBuild
{
    QString name; ///< The package, as the user knows it.
    /// An error says why there is no request, such as a damaged record. It becomes this build's result.
    Result<BuildRequest> request;
};

struct BuildQueue
{
    QList<QueuedBuild> builds;
    /// The journal's group for all that the builds change. Changes made outside the queue can join it.
    QString changeGroup = newChangeGroup();
};

struct QueueResult
{
    QString name;
    Result<BuildRecord> record; ///< An error means that this build never began.

    bool succeeded() const { return record && record->succeeded(); }
    /// For a build that never began, Cancelled or Failed.
    BuildRecord::Outcome outcome() const;
    /// One sentence on how it ended.
    QString summary() const;
};

/// The callbacks of BuildObserver tell of the build that is running.
struct QueueObserver : BuildObserver
{
    std::function<void(qsizetype index)> onBuildBegins;
    std::function<void(const QueueResult &)> onBuildEnded;
};

/// Runs the builds in order, each on the machine as those before it left it, and goes on after a failure. There is
/// one result for each build; after a cancel, that of each later one is cancelled().
QList<QueueResult> runQueue(const BuildQueue &queue, const Knowledge &knowledge, const QueueObserver &observer = {});

} // namespace tw
