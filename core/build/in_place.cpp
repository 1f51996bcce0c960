#include "core/build/in_place.h"

#include "core/base/json.h"
#include "core/journal/transaction.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/source/source_files.h"
#include "core/source/source_folder.h"

#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

QString packageFolderOf(const Source &source)
{
    return QDir::cleanPath(source.location + u'/' + source.subfolder);
}

Json placingJob(const QString &wheel, const CompiledPackage &package, const Source &source, const QString &staging)
{
    QStringList tops;
    for (const QString &module : package.modules + package.strays)
        tops << module.section(u'.', 0, 0);
    const auto describe = [](const CompiledFile &file) { return Json{{"path", file.path}, {"module", file.module}}; };
    return {{"job", "place"},    {"wheel", wheel},   {"source", packageFolderOf(source)},
            {"folder", staging}, {"packages", tops}, {"binaries", jsonArray(package.binaries, describe)}};
}

/// Gives each of the package's binaries its new path.
Result<QList<Replacement>> replacementsIn(const JsonReader &answer, const QString &project, CompiledPackage &package)
{
    QList<Replacement> replacements;
    auto binary = package.binaries.begin();
    for (const JsonReader &file : answer.objects("files")) {
        const QString target = QDir::cleanPath(file.requiredString("target"));
        if (const QString relative = QDir(project).relativeFilePath(target);
            relative.startsWith(u"../") || QDir::isAbsolutePath(relative)) {
            return failure(Tr::sentence("%1 lies outside the source's folder.").arg(nativePath(target)),
                           Tr::sentence("Build and install it instead."));
        }
        (binary++)->path = target;
        if (file.boolean("isThere"))
            continue;
        replacements << Replacement{.target = target, .staged = QDir::cleanPath(file.requiredString("staged"))};
        // Without the mark, the next build only compiles again.
        markAsBuildProduct(replacements.last().staged).logIfFailed();
        for (const QString &rival : file.strings("rivals"))
            replacements << Replacement{.target = QDir::cleanPath(rival)};
    }
    return answer.finish(replacements);
}

/// A package whose folder has another name cannot be imported from the source. Its compiled files are still loaded.
void describeFolder(const JsonReader &answer, CompiledPackage &package)
{
    package.folders = {QDir::cleanPath(answer.string("root"))};
    const QMap<QString, QString> folders = answer.stringMap("packages");
    for (const auto &[name, path] : folders.asKeyValueRange()) {
        if (const QFileInfo folder(QDir::cleanPath(path)); folder.fileName() == name) {
            package.folders << folder.path();
            continue;
        }
        const auto isInside = [top = name](const QString &module) { return module.section(u'.', 0, 0) == top; };
        package.modules.removeIf(isInside);
        package.strays.removeIf(isInside);
    }
    package.folders.removeDuplicates();
}

} // namespace

Status placeCompiledFiles(const Plan &plan, CompiledPackage &package, BuildRecord &record, const Task &task)
{
    package.binaries.removeIf([](const CompiledFile &binary) { return !binary.loadable; });
    if (package.binaries.isEmpty()) {
        return failure(Tr::sentence("The build made no compiled file, so there is nothing to put in place."),
                       Tr::sentence("Build and install it instead."));
    }
    const auto stage = [&](const QString &staging, Change &) -> Result<QList<Replacement>> {
        const Json job = placingJob(record.wheel, package, plan.source, staging);
        const Result<Json> answer = runPipJob(plan.python, job, Tr::tr("Unpacking packages"), task);
        if (!answer)
            return answer.error();
        const JsonReader reader(*answer, u"wheels.py"_s);
        describeFolder(reader, package);
        return replacementsIn(reader, withEnclosingProject(plan.source).location, package);
    };
    const QString folder = packageFolderOf(plan.source);
    const Sentence title = Tr::sentence("Put the compiled files of %1 into %2").arg(package.name, nativePath(folder));
    const Change change{.fix = u"in-place"_s,
                        .title = title.text(),
                        .python = plan.python.executable,
                        .group = record.request.changeGroup,
                        .titleSource = title,
                        .provisional = true};
    const Result<QString> made = makeChange(change, folder, stage, task);
    if (!made)
        return made.error();
    record.installChange = *made;
    for (const CompiledFile &binary : std::as_const(package.binaries))
        record.inPlaceFiles << binary.path;
    return Done{};
}

} // namespace tw
