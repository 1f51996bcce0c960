#include "core/packages/wheel_finder.h"

#include "core/packages/index_project.h"
#include "core/packages/published_files.h"
#include "core/packages/release_version.h"
#include "core/packages/resumable.h"
#include "core/packages/wheel_match.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {

namespace {

/// GitHub allows 60 requests an hour without an account.
constexpr int mostListedEntries = 5 * fullPageSpan;

/// The newest fitting wheel on the first page that has any.
Result<std::optional<PublishedWheel>> askPublisher(const Publisher &publisher, const Plan &plan, const Task &task)
{
    QUrl url = firstPageOf(publisher, plan.python.prefix);
    for (int listed = 0; listed < mostListedEntries && !url.isEmpty();) {
        Result<FilePage> page = fetchFilePage(publisher, url, task);
        if (!page)
            return page.error();
        page->files.removeIf([&](const PublishedWheel &file) {
            return !wheelFits(file.fileName, publisher, plan) || predatesTorch(file.fileName, file.uploadedOn, plan);
        });
        // Such a project's compiled wheel only adds kernels for a few GPUs. Of equal versions, the first is taken.
        const auto isCompiled = [](const PublishedWheel &file) { return !file.fileName.endsWith(u"-any.whl"); };
        if (publisher.purePython)
            std::ranges::stable_sort(page->files, {}, isCompiled);
        if (!page->files.isEmpty())
            return std::optional(*std::ranges::max_element(page->files, isOlderWheel, &PublishedWheel::fileName));
        url = page->next;
        listed += page->span;
    }
    return std::optional<PublishedWheel>();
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
        ++search.publishersAsked;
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

Result<WheelDownload> downloadPublishedWheel(const PublishedWheel &wheel, const Plan &plan, const QString &folder,
                                             const Task &task)
{
    const Download download = resumable({.url = wheel.url,
                                         .target = folder + u'/' + QFileInfo(wheel.fileName).fileName(),
                                         .sha256 = wheel.sha256,
                                         .size = wheel.size});
    const Status fetched = downloadFile(download, task);
    if (fetched)
        return WheelDownload{.path = download.target};
    Error cause = fetched.error();
    if (cause.kind == Error::Kind::Cancelled)
        return cause;
    if (isMissingOrWrong(download, cause))
        return WheelDownload{.fault = cause.messageSentence()};
    const Sentence found = Tr::sentence("%1 has a wheel that fits, but it could not be fetched.").arg(wheel.publisher);
    const Sentence compile = Tr::sentence("Or build from source: use --from-source, or \"Compile even if a ready-made "
                                          "wheel exists\" in the advanced options.");
    return failure(Sentence::joined({found, cause.messageSentence()}),
                   Sentence::joined({cause.nextStepSentence(), plan.recipe.wheelOnly ? Sentence() : compile}));
}

Result<PublishedWheel> findSourceArchive(const QString &project, const QString &version, const Task &task)
{
    const Result<QList<IndexFile>> listed = listIndexFiles(project, {}, task);
    if (!listed && listed.error().kind == Error::Kind::Cancelled)
        return listed.error();
    if (!listed)
        return failure(listed.error().messageSentence(), listed.error().nextStepSentence());
    QList<IndexFile> archives = *listed;
    archives.removeIf([&](const IndexFile &file) {
        const bool isUnaskedVariant = !file.label.isEmpty() && !version.contains(u'+');
        return file.isWheel || isUnaskedVariant || (version.isEmpty() && isPreRelease(file.version));
    });
    archives = filesOfVersion(archives, version.isEmpty() ? newestVersion(archives, {}, false) : version);
    if (archives.isEmpty()) {
        return failure(Tr::sentence("PyPI has no source of %1.").arg((project + u' ' + version).trimmed()),
                       Tr::sentence("Choose another version, or give the project's git URL."));
    }
    PublishedWheel archive = static_cast<const PublishedWheel &>(archives.first());
    archive.publisher = u"PyPI"_s;
    return archive;
}

} // namespace tw
