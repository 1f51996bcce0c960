#include "core/project/rebuild.h"

#include <algorithm>

namespace tw {

BuildQueue rebuildQueue(const QStringList &builds, const Settings &settings)
{
    BuildQueue queue;
    for (const QString &id : builds) {
        if (const Result<BuildRecord> record = loadBuild(id))
            queue.builds << QueuedBuild{.name = record->name,
                                        .request = withStandingConsents(rebuildRequest(*record), settings)};
        else
            queue.builds << QueuedBuild{.name = id, .request = record.error()};
    }
    return queue;
}

bool leavesBrokenExtension(const Checkup &checkup, const QList<QueueResult> &rebuilt)
{
    const bool allRebuilt = !rebuilt.isEmpty() && std::ranges::all_of(rebuilt, &QueueResult::succeeded);
    return std::ranges::any_of(checkup.lines, [&](const CheckLine &line) {
        const bool mended = allRebuilt && checkup.rebuild.contains(line.build);
        return line.part == u"extension" && line.health == Health::Bad && !mended;
    });
}

} // namespace tw
