#include "core/build/attempt.h"
#include "core/build/review.h"
#include "core/build/wording.h"
#include "core/packages/wheel_finder.h"

namespace tw {

AttemptRunner::Next AttemptRunner::findWheel()
{
    const Result<bool> taken = takeEarlierWheel() ? Result<bool>(true) : takePublishedWheel();
    if (!taken)
        return m_log.interruption().value_or(taken.error());
    return *taken ? stageAfterWheel() : startFromSource();
}

Result<bool> AttemptRunner::takePublishedWheel()
{
    // Choosing a package that comes only as a wheel is consent.
    const bool agreed = m_options.askPublishers || m_plan.recipe.wheelOnly;
    if (!agreed || publishersToAsk(m_plan, attempt().choices).isEmpty())
        return false;
    for (Plan rest = m_plan; !rest.publishers.isEmpty();) {
        const WheelSearch search = findPublishedWheel(rest, m_log.task());
        for (const Sentence &note : search.noteSources)
            tell(note);
        if (!search.wheel)
            break;
        if (Result<bool> taken = takeWheelOfPublisher(*search.wheel); !taken || *taken)
            return taken;
        // There is a note for each publisher that was asked before this one.
        rest.publishers.remove(0, search.noteSources.size() + 1);
    }
    return false;
}

Result<bool> AttemptRunner::takeWheelOfPublisher(const PublishedWheel &wheel)
{
    const Result<WheelDownload> file = downloadPublishedWheel(wheel, m_plan, buildFolder(m_record.id), m_log.task());
    if (!file)
        return file.error();
    const Status taken = file->path.isEmpty() ? failure(file->fault) : keepWheel(file->path, wheel.publisher);
    tell(taken ? Tr::sentence("Used %1, published by %2.").arg(wheel.fileName, wheel.publisher)
               : taken.error().messageSentence());
    return taken.ok();
}

} // namespace tw
