#include "core/build/attempt.h"
#include "core/build/review.h"
#include "core/build/wording.h"
#include "core/packages/wheel_finder.h"
#include "core/platform/download.h"

#include <QFileInfo>

namespace tw {

AttemptRunner::Next AttemptRunner::findWheel()
{
    if (takeEarlierWheel() || takePublishedWheel())
        return stageAfterWheel();
    return startFromSource();
}

bool AttemptRunner::takePublishedWheel()
{
    // Choosing a package that comes only as a wheel is consent.
    const bool agreed = m_options.askPublishers || m_plan.recipe.wheelOnly;
    if (!agreed || publishersToAsk(m_plan, attempt().choices).isEmpty())
        return false;
    const WheelSearch search = findPublishedWheel(m_plan, m_log.task());
    for (const Sentence &note : search.noteSources)
        tell(note);
    if (!search.wheel)
        return false;
    const PublishedWheel &wheel = *search.wheel;
    const QString file = buildFolder(m_record.id) + u'/' + QFileInfo(wheel.fileName).fileName();
    Status taken =
        downloadFile({.url = wheel.url, .target = file, .sha256 = wheel.sha256, .size = wheel.size}, m_log.task());
    if (taken)
        taken = keepWheel(file, wheel.publisher);
    tell(taken ? Tr::sentence("Used %1, published by %2.").arg(wheel.fileName, wheel.publisher)
               : taken.error().messageSentence());
    return taken.ok();
}

} // namespace tw
