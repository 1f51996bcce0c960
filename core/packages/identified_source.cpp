#include "core/packages/identified_source.h"

#include "core/base/version.h"
#include "core/machine/detect.h"
#include "core/packages/wheel_match.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "core/source/examine.h"
#include "core/source/package_names.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

Error noSuchVersionError(const NamedPackage &package, const QList<IndexFile> &files)
{
    const QString asked = package.version.isEmpty() ? package.bounds : u"=="_s + package.version;
    return badInput(Tr::sentence("The package index has no %1.").arg(package.name + asked),
                    Tr::sentence("Choose another version. The newest is %1.").arg(newestVersion(files, {}, false)));
}

/// As pip does, passes over the releases that have nothing for this Python, unless that leaves none.
QString bestVersion(const QList<IndexFile> &files, const QString &bounds, const InstallLine &line,
                    const QString &pythonVersion)
{
    QList<IndexFile> usable = files;
    usable.removeIf([&](const IndexFile &file) {
        return !pythonVersion.isEmpty()
               && (!isWithinBounds(pythonVersion, file.requiresPython)
                   || (file.isWheel && !wheelSuitsPython(file.fileName, {.version = pythonVersion})));
    });
    const QString version = newestVersion(usable, bounds, line.allowsPreReleases);
    return version.isEmpty() ? newestVersion(files, bounds, line.allowsPreReleases) : version;
}

/// The files of the one release that the requirement means.
Result<QList<IndexFile>> chooseRelease(const NamedPackage &package, const InstallLine &line,
                                       const QList<IndexFile> &files, const QString &pythonVersion = {})
{
    const QString version =
        package.version.isEmpty() ? bestVersion(files, package.bounds, line, pythonVersion) : package.version;
    const QList<IndexFile> release = filesOfVersion(files, version);
    if (version.isEmpty() || release.isEmpty())
        return noSuchVersionError(package, files);
    return release;
}

bool isWheelForThisSystem(const IndexFile &file)
{
    const QString platform = file.fileName.section(u'-', -1);
    return file.isWheel && (platform == u"any.whl" || platform.contains(onWindows ? u"win_" : u"linux"));
}

Recipe pinnedToRelease(Recipe recipe, const NamedPackage &package, const QList<IndexFile> &release)
{
    const auto archive = std::ranges::find_if_not(release, &IndexFile::isWheel);
    // As the source archive spells it, by which it is found again.
    recipe.source.ref = archive == release.end() ? release.first().version : archive->version;
    if (package.version.contains(u'+'))
        recipe.source.ref = package.version;
    if (archive != release.end() && !archive->isOnPyPi) {
        recipe.source.kind = Source::Kind::ArchiveUrl;
        recipe.source.location = archive->url.toString(QUrl::FullyEncoded);
        recipe.wheelOnly = false;
    }
    return recipe;
}

Result<IdentifiedSource> identifyProject(const Knowledge &knowledge, const Recipe &recipe, const InstallLine &line,
                                         const QString &pythonVersion, const Task &task)
{
    const NamedPackage package = readNamedPackage(line.target).value_or(NamedPackage());
    const Result<QList<IndexFile>> files = listIndexFiles(package.name, line, task);
    if (!files)
        return files.error();
    if (files->isEmpty()) {
        return badInput(Tr::sentence("\"%1\" is neither a known package, nor on the package index, nor a folder or "
                                     "file that exists.")
                            .arg(package.name),
                        adviceOnUnknownName(knowledge.recipeBook(), package.name));
    }
    const Result<QList<IndexFile>> release = chooseRelease(package, line, *files, pythonVersion);
    if (!release)
        return release.error();
    IdentifiedSource source{.recipe = pinnedToRelease(recipe, package, *release),
                            .project = describeProject(package.name, *release, task)};
    source.project->latestVersion = newestVersion(*files, {}, false);
    // A ready wheel needs no tools. If none fits after all, the fetched source shows what it needs.
    const bool hasNoSource = source.recipe.wheelOnly || std::ranges::all_of(*release, &IndexFile::isWheel);
    if (hasNoSource || (!line.fromSource && std::ranges::any_of(*release, isWheelForThisSystem)))
        source.recipe = withFindings(source.recipe, SourceFindings());
    return source;
}

bool asksForOtherVersion(const Recipe &recipe, const NamedPackage &package)
{
    return package.namesVersions() && !recipe.wheelOnly && (recipe.customSource || !package.bounds.isEmpty());
}

/// A recipe keeps its own choice of version wherever that is within the bounds.
Result<Recipe> settleRecipeVersion(Recipe recipe, const NamedPackage &package, const Task &task)
{
    const QString own = recipe.source.ref.mid(recipe.source.ref.startsWith(u'v') ? 1 : 0);
    const bool hasVersion = !parseVersion(own).isNull();
    if (package.version.isEmpty() && hasVersion && isWithinBounds(own, package.bounds))
        return recipe;
    if (recipe.source.kind != Source::Kind::PyPi) {
        if (!package.version.isEmpty() || !hasVersion)
            return recipe;
        return badInput(
            Tr::sentence("Torchwright builds %1 %2, which does not meet %3.").arg(recipe.name, own, package.bounds),
            Tr::sentence("Name one version exactly, as in %1.").arg(package.name + u"=="_s + own));
    }
    Result<QList<IndexFile>> files = listIndexFiles(recipe.source.location, {}, task);
    // An earlier build of just this version needs no network, and fetching reports what is wrong with the index.
    if (!package.version.isEmpty() && files.valueOr({}).isEmpty())
        return recipe;
    if (!files)
        return files.error();
    const NamedPackage source{
        .name = package.name, .version = package.version.section(u'+', 0, 0), .bounds = package.bounds};
    const Result<QList<IndexFile>> release = chooseRelease(source, {}, *files);
    if (!release)
        return release.error();
    const bool isOwnChoice = own.isEmpty() && release->first().version == newestVersion(*files, {}, false);
    if (isOwnChoice)
        return recipe;
    recipe.customSource = true;
    return pinnedToRelease(recipe, source, *release);
}

/// Empty if it does not run, which the detection then reports.
QString versionOfPython(const QString &given, const Task &task)
{
    const QString path = pathFromUser(given);
    const QString program = QFileInfo(path).isDir() ? pythonsInFolder(path).value(0) : path;
    const RunResult result = runProcess({.program = program, .arguments = {u"--version"_s}},
                                        {.timeout = std::chrono::seconds(30), .cancellation = task.cancellation});
    // Python 3.12.4
    return result.succeeded() ? QString::fromLatin1(result.output).trimmed().section(u' ', 1, 1) : QString();
}

Result<IdentifiedSource> identify(const Knowledge &knowledge, const QString &typed,
                                  const std::function<QString()> &pythonVersion, const Task &task)
{
    const Result<Recipe> recipe = resolveSource(knowledge, typed);
    if (!recipe)
        return recipe.error();
    const InstallLine line = readInstallLine(typed).valueOrQuietly({});
    const NamedPackage package = readNamedPackage(line.target).value_or(NamedPackage());
    if (comesFromIndex(*recipe, line))
        return identifyProject(knowledge, *recipe, line, pythonVersion(), task);
    if (!asksForOtherVersion(*recipe, package))
        return IdentifiedSource{.recipe = *recipe};
    const Result<Recipe> settled = settleRecipeVersion(*recipe, package, task);
    if (!settled)
        return settled.error();
    // Its notes depend on the version that was settled.
    Recipe known = *recipeNamed(knowledge.recipeBook(), package.name);
    known.source = settled->source;
    known.customSource = settled->customSource;
    return IdentifiedSource{.recipe = withTypedOptions(known, typed)};
}

} // namespace

Result<IdentifiedSource> identifySource(const Knowledge &knowledge, const QString &typed, const Task &task,
                                        const QString &pythonVersion)
{
    const auto given = [&] { return pythonVersion; };
    return identify(knowledge, typed, given, task);
}

Result<IdentifiedSource> identifySourceFor(const Knowledge &knowledge, const QString &typed, const QString &python,
                                           const Task &task)
{
    const auto asked = [&] { return python.isEmpty() ? QString() : versionOfPython(python, task); };
    return identify(knowledge, typed, asked, task);
}

bool needsLookUp(const Recipe &recipe, const QString &typed)
{
    const InstallLine line = readInstallLine(typed).valueOrQuietly({});
    const NamedPackage package = readNamedPackage(line.target).value_or(NamedPackage());
    return comesFromIndex(recipe, line)
           || (recipe.source.kind == Source::Kind::PyPi && asksForOtherVersion(recipe, package));
}

bool namesPackage(const QString &typed)
{
    return readNamedPackage(readInstallLine(typed).valueOrQuietly({}).target).has_value();
}

Choices withTypedChoices(Choices choices, const QString &typed)
{
    const InstallLine line = readInstallLine(typed).valueOrQuietly({});
    choices.fromSource |= line.fromSource;
    choices.inPlace |= line.inPlace;
    const QString jobs = u"MAX_JOBS"_s;
    if (choices.jobs == 0 && line.variables.contains(jobs) && !choices.variables.contains(jobs))
        choices.variables.insert(jobs, line.variables.value(jobs));
    return choices;
}

} // namespace tw
