#include "core/plan/situation.h"

#include <algorithm>

namespace tw {

QList<Publisher> planPublishers(const Situation &situation, const Plan &plan)
{
    const bool custom = plan.facts.value(u"source"_s) == u"custom" && !plan.recipe.wheelOnly;
    if (custom || std::ranges::any_of(plan.blockers, &Blocker::stopsWheels))
        return {};
    QList<Publisher> publishers;
    for (Publisher publisher : plan.recipe.publishers) {
        Conditions when = publisher.when;
        const QString gpus = when.take(u"gpu"_s);
        const auto covered = [&](const QString &gpu) { return gpus.isEmpty() || meetsCondition(gpu, gpus); };
        publisher.location = filled(publisher.location, plan.facts);
        publisher.version = filled(publisher.version, plan.facts);
        if (meetsConditions(plan.facts, when) == Truth::Yes && std::ranges::all_of(situation.gpus, covered)
            && placeholdersOf(publisher.location + publisher.version).isEmpty())
            publishers.append(publisher);
    }
    return publishers;
}

} // namespace tw
