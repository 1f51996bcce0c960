#include "core/packages/given_wheel.h"

#include "core/knowledge/ids.h"
#include "core/packages/index_project.h"
#include "core/packages/wheel_match.h"
#include "core/plan/obstacle.h"
#include "core/source/wheel_source.h"

#include <QUrlQuery>

#include <algorithm>
#include <tuple>

namespace tw {

Result<Plan> withWheelJudged(Result<Plan> plan)
{
    if (!plan || !isWheel(plan->source))
        return plan;
    plan->publishers.clear();
    const QString name = wheelFileName(plan->source);
    // The last three parts of a name are about the Python and the system. What comes before is about torch and CUDA.
    const bool suitsPython = whyWheelDoesNotFit(u"any-1-"_s + name.section(u'-', -3), *plan).isEmpty();
    const QList<Sentence> reasons = whyWheelDoesNotFit(name, *plan);
    if (!reasons.isEmpty()) {
        addBlocker(*plan,
                   {.id = suitsPython ? cause_id::torchAbiMismatch : cause_id::wheelNotSupported,
                    .detail = Sentence::joined({Tr::sentence("This wheel does not fit."), Sentence::joined(reasons)}),
                    .remedy = Tr::sentence("Get the wheel that fits, or give the package's name or address, so "
                                           "that it is built for this PC."),
                    .stopsWheels = true});
        return plan;
    }
    addNote(*plan, Tr::sentence("By its name, this wheel fits. Nothing is compiled: it is installed and tested, and "
                                "taken out again if it fails."));
    for (const Sentence &doubt : doubtsAboutWheel(name, *plan))
        addNote(*plan, doubt);
    return plan;
}

PublishedWheel wheelAtUrl(const Source &source)
{
    const QUrl url(source.location);
    return {.fileName = wheelFileName(source),
            .url = url.adjusted(QUrl::RemoveFragment),
            .publisher = url.host(),
            .sha256 = QUrlQuery(url.fragment()).queryItemValue(u"sha256"_s).toLower()};
}

Result<IndexWheelSearch> findIndexWheel(const Plan &plan, const QString &typed, const Task &task)
{
    const InstallLine line = readInstallLine(typed).valueOrQuietly({});
    if (!comesFromIndex(plan.recipe, line))
        return IndexWheelSearch();
    const Result<QList<IndexFile>> files = listIndexFiles(plan.recipe.name, line, task, plan.python.prefix);
    if (!files)
        return files.error();
    QList<IndexFile> wheels = filesOfVersion(*files, plan.source.ref);
    IndexWheelSearch search{.hasSource = wheels.removeIf([](const IndexFile &file) { return !file.isWheel; }) > 0};
    if (wheels.isEmpty())
        return search;
    // A wheel with compiled code is better than the project's fallback without.
    const IndexFile best = *std::ranges::min_element(wheels, {}, [&](const IndexFile &file) {
        return std::tuple(whyWheelDoesNotFit(file.fileName, plan).size(), file.fileName.endsWith(u"-any.whl"),
                          doubtsAboutWheel(file.fileName, plan).size());
    });
    search.misfits = whyWheelDoesNotFit(best.fileName, plan);
    if (search.misfits.isEmpty())
        search.wheel = static_cast<const PublishedWheel &>(best);
    else
        search.misfits.prepend(Tr::sentence("No wheel on the index fits. The nearest is %1.").arg(best.fileName));
    return search;
}

} // namespace tw
