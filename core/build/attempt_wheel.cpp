#include "core/build/attempt.h"
#include "core/build/review.h"
#include "core/build/wording.h"
#include "core/packages/given_wheel.h"
#include "core/platform/files.h"
#include "core/source/wheel_source.h"

#include <QFile>

namespace tw {

AttemptRunner::Next AttemptRunner::findWheel()
{
    if (isWheel(m_plan.source)) {
        m_hasSource = false;
        const Status taken = takeGivenWheel();
        return taken ? Next(stageAfterWheel()) : m_log.interruption().value_or(taken.error());
    }
    Result<bool> taken = takeEarlierWheel() ? Result<bool>(true) : takeIndexWheel();
    if (taken && !*taken)
        taken = takePublishedWheel();
    if (!taken)
        return m_log.interruption().value_or(taken.error());
    if (*taken)
        return stageAfterWheel();
    if (m_hasSource)
        return startFromSource();
    const Sentence nextStep = Tr::sentence("Choose another version, or give the project's git URL.");
    return m_log.interruption().value_or(
        failure(Tr::sentence("The index has no source of this version to compile, and no wheel that could be used."),
                Sentence::joined(m_record.noteSources + QList<Sentence>{nextStep})));
}

Status AttemptRunner::takeGivenWheel()
{
    const Source &source = m_plan.source;
    const QString folder = buildFolder(m_record.id);
    if (source.kind == Source::Kind::WheelUrl) {
        const PublishedWheel wheel = wheelAtUrl(source);
        const Result<WheelDownload> file = downloadPublishedWheel(wheel, m_plan, folder, m_log.task());
        if (!file)
            return file.error();
        if (file->path.isEmpty())
            return badInput(file->fault, Tr::sentence("Check the address, or download the wheel and choose its file."));
        return keepWheel(file->path, wheel.publisher);
    }
    // The copy gets the name that pip needs.
    const QString copy = folder + u'/' + wheelFileName(source);
    if (copy != source.location) {
        if (Status removed = removePath(copy); !removed)
            return removed;
        if (QFile file(source.location); !file.copy(copy))
            return writeError(copy, file.errorString());
    }
    return keepWheel(copy, givenWheelOrigin);
}

Result<bool> AttemptRunner::takeIndexWheel()
{
    const Result<IndexWheelSearch> search = findIndexWheel(m_plan, m_record.source, m_log.task());
    if (!search)
        return search.error();
    m_hasSource = search->hasSource;
    if (search->wheel)
        return takeWheelOfPublisher(*search->wheel);
    if (!search->misfits.isEmpty())
        tell(Sentence::joined(search->misfits));
    return false;
}

Result<bool> AttemptRunner::takePublishedWheel()
{
    // Choosing a known package that comes only as a wheel is consent.
    const bool agreed = m_options.askPublishers || (m_plan.recipe.wheelOnly && m_plan.recipe.id != genericRecipe().id);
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
        rest.publishers.remove(0, search.publishersAsked);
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
