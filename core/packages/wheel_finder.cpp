#include "core/packages/wheel_finder.h"

#include "core/base/version.h"
#include "core/machine/package_name.h"
#include "core/packages/published_files.h"
#include "core/packages/wheel_match.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

/// GitHub allows 60 requests an hour without an account.
constexpr int mostReleasePages = 5;

/// The newest fitting wheel on the first page that has any.
Result<std::optional<PublishedWheel>> askPublisher(const Publisher &publisher, const Plan &plan, const Task &task)
{
    QUrl url = firstPageOf(publisher);
    for (int number = 0; number < mostReleasePages && !url.isEmpty(); ++number) {
        Result<FilePage> page = fetchFilePage(publisher, url, task);
        if (!page)
            return page.error();
        page->files.removeIf([&](const PublishedWheel &file) { return !wheelFits(file.fileName, publisher, plan); });
        if (!page->files.isEmpty())
            return std::optional(*std::ranges::max_element(page->files, isOlderWheel, &PublishedWheel::fileName));
        url = page->next;
    }
    return std::optional<PublishedWheel>();
}

/// The version in the name of a source archive of `project`; empty for any other file.
QString sourceArchiveVersion(const QString &fileName, const QString &project)
{
    static const QRegularExpression form(uR"(\A(\w[\w.-]*?)-(\d[\w.]*)\.(tar\.gz|zip)\z)"_s);
    const QRegularExpressionMatch match = form.match(fileName);
    return normalisedPackageName(match.captured(1)) == normalisedPackageName(project) ? match.captured(2) : QString();
}

} // namespace

QStringList wheelPublishers(const Plan &plan)
{
    QStringList names;
    for (const Publisher &publisher : plan.publishers)
        names.append(publisher.name);
    names.removeDuplicates();
    return names;
}

WheelSearch findPublishedWheel(const Plan &plan, const Task &task)
{
    WheelSearch search;
    for (const Publisher &publisher : plan.publishers) {
        if (task.isCancelled())
            break;
        task.report(Tr::tr("Asking %1 for a ready wheel").arg(publisher.name));
        const Result<std::optional<PublishedWheel>> found = askPublisher(publisher, plan, task);
        if (found && *found) {
            search.wheel = *found;
            search.wheel->publisher = publisher.name;
            break;
        }
        const Sentence why =
            found ? Tr::sentence("It has no wheel for this Python, torch and CUDA.") : found.error().messageSentence();
        search.noteSources.append(Sentence::joined({publisher.name, why}, u": "_s));
    }
    search.notes = textsOf(search.noteSources);
    return search;
}

Result<PublishedWheel> findSourceArchive(const QString &project, const QString &version, const Task &task)
{
    const Publisher pypi{.name = u"PyPI"_s, .kind = Publisher::Kind::PyPi, .location = project};
    Result<FilePage> page = fetchFilePage(pypi, firstPageOf(pypi), task);
    if (!page) {
        Error error = failure(Sentence::joined({pypi.name, page.error().messageSentence()}, u": "_s),
                              page.error().nextStepSentence());
        error.kind = page.error().kind;
        return error;
    }
    static const QRegularExpression release(uR"(\A[\d.]+(?:post(\d+))?\z)"_s);
    const auto versionOf = [&](const PublishedWheel &file) { return sourceArchiveVersion(file.fileName, project); };
    page->files.removeIf([&](const PublishedWheel &file) {
        return version.isEmpty() ? !versionOf(file).contains(release) : versionOf(file) != version;
    });
    if (page->files.isEmpty()) {
        return failure(Tr::sentence("PyPI has no source of %1.").arg((project + u' ' + version).trimmed()),
                       Tr::sentence("Choose another version, or give the project's git URL."));
    }
    PublishedWheel newest = *std::ranges::max_element(page->files, std::less(), [&](const PublishedWheel &file) {
        QList<int> numbers = parseVersion(versionOf(file)).segments();
        numbers.resize(4);
        return numbers << release.match(versionOf(file)).captured(1).toInt();
    });
    newest.publisher = pypi.name;
    return newest;
}

} // namespace tw
