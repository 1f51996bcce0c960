#include "core/build/queue.h"

namespace tw {
namespace {

Result<BuildRecord> runQueued(const QueuedBuild &build, const QString &changeGroup, const Knowledge &knowledge,
                              const BuildObserver &observer)
{
    if (observer.cancellation.isCancelled())
        return cancelled();
    if (!build.request)
        return build.request.error();
    BuildRequest request = *build.request;
    request.changeGroup = changeGroup;
    return runBuild(request, knowledge, observer);
}

} // namespace

BuildRecord::Outcome QueueResult::outcome() const
{
    if (record)
        return record->outcome;
    return record.error().kind == Error::Kind::Cancelled ? BuildRecord::Outcome::Cancelled
                                                         : BuildRecord::Outcome::Failed;
}

QString QueueResult::summary() const
{
    return record ? buildSummary(*record) : record.error().text();
}

QList<QueueResult> runQueue(const BuildQueue &queue, const Knowledge &knowledge, const QueueObserver &observer)
{
    QList<QueueResult> results;
    for (const QueuedBuild &build : queue.builds) {
        if (observer.onBuildBegins)
            observer.onBuildBegins(results.size());
        results << QueueResult{.name = build.name, .record = runQueued(build, queue.changeGroup, knowledge, observer)};
        if (observer.onBuildEnded)
            observer.onBuildEnded(results.last());
    }
    return results;
}

} // namespace tw
