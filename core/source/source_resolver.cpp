#include "core/source/source_resolver.h"

#include "core/base/package_name.h"
#include "core/base/repository_key.h"
#include "core/base/text.h"
#include "core/knowledge/fields.h"
#include "core/platform/archive.h"
#include "core/platform/files.h"
#include "core/source/package_names.h"
#include "core/source/project_folder.h"
#include "core/source/source_survey.h"
#include "core/source/wheel_source.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include "core/source/whole_project.h"
#include <algorithm>

namespace tw {

namespace {

constexpr qsizetype longestSource = 2000;

Recipe genericRecipeFor(const Source &source, const QString &name)
{
    Recipe recipe = genericRecipe();
    recipe.name = name;
    recipe.source = source;
    recipe.customSource = true;
    return recipe;
}

Recipe withCustomSource(Recipe recipe, const Source &source)
{
    recipe.source = source;
    recipe.customSource = true;
    return recipe;
}

/// Splits "git+URL@ref#subdirectory=folder" and GitHub's "/tree/REF/FOLDER" links.
Source gitSourceOf(QString url)
{
    static const QRegularExpression subdirectory(uR"([#&]subdirectory=([^&]+))"_s);
    static const QRegularExpression tail(uR"([#?].*$)"_s);
    // https://github.com/owner/name/tree/v1.2/csrc/ops
    static const QRegularExpression page(
        uR"(^(https?://(?:www\.)?github\.com/[^/]+/[^/@]+)/(?:tree|commit|releases/tag)/([^/]+)/?(.*?)/*$)"_s);
    // https://host/owner/name.git@v1.2    git@host:owner/name@v1.2
    static const QRegularExpression atRef(uR"(^(\w+://[^/]*/[^@]+|[^/@:]+@[^/:]+:[^@]+)@([^@]+)$)"_s);
    Source source{.kind = Source::Kind::Git};
    source.submodules = QStringList{u"."_s};
    source.subfolder = subdirectory.match(url).captured(1);
    source.location = url.remove(tail);
    if (const QRegularExpressionMatch link = page.match(url); link.hasMatch()) {
        source.location = link.captured(1);
        source.ref = link.captured(2);
        source.subfolder = QUrl::fromPercentEncoding(link.captured(3).toUtf8());
    } else if (const QRegularExpressionMatch pinned = atRef.match(url); pinned.hasMatch()) {
        source.location = pinned.captured(1);
        source.ref = pinned.captured(2);
    }
    return source;
}

/// Several packages can share a repository: the subfolder decides, and without one the package at its top,
/// or else the first.
const Recipe *recipeOfRepository(const RecipeBook &book, const Source &source)
{
    const QString key = repositoryKey(source.location);
    const Recipe *fallback = nullptr;
    for (const Recipe &recipe : book.recipes) {
        // Such a recipe only says whose wheels to take. Whoever gives the repository itself wants it built.
        if (recipe.wheelOnly && recipe.source.kind == Source::Kind::Git)
            continue;
        const QStringList urls = recipe.repositories + QStringList{recipe.source.location};
        if (std::ranges::none_of(urls, [&](const QString &url) { return repositoryKey(url) == key; }))
            continue;
        if (recipe.source.subfolder == source.subfolder)
            return &recipe;
        if (source.subfolder.isEmpty() && !fallback)
            fallback = &recipe;
    }
    return fallback;
}

Status checkSubfolder(const QString &subfolder)
{
    if (leadsOutOfFolder(subfolder))
        return badInput(Tr::sentence("The subfolder \"%1\" must stay inside the source.").arg(subfolder));
    return Done{};
}

Result<Recipe> resolveGitUrl(const RecipeBook &book, const QString &url)
{
    Source source = gitSourceOf(url);
    if (!source.ref.isEmpty() && !isPlainRef(source.ref))
        return badInput(Tr::sentence("\"%1\" is not a tag, a branch or a commit.").arg(source.ref));
    if (const Status inside = checkSubfolder(source.subfolder); !inside)
        return inside.error();
    const QString key = repositoryKey(source.location);
    const Recipe *known = recipeOfRepository(book, source);
    if (!known) {
        Recipe recipe =
            genericRecipeFor(source, (key + u'/' + source.subfolder).split(u'/', Qt::SkipEmptyParts).last());
        if (key.startsWith(u"github.com/"))
            recipe.issuesUrl = u"https://%1/issues/new"_s.arg(key);
        return recipe;
    }
    const bool sameRepository = repositoryKey(known->source.location) == key;
    if (sameRepository && source.ref.isEmpty())
        return *known;
    source.subfolder = known->source.subfolder;
    if (sameRepository && !known->source.submodules.isEmpty())
        source.submodules = known->source.submodules;
    return withCustomSource(*known, source);
}

/// An archive named "gsplat-1.5.3.tar.gz" or "nvdiffrast-main.zip" holds that package.
Recipe resolveArchive(const RecipeBook &book, Source source, const QString &fileName)
{
    static const QRegularExpression ending(uR"((-(v?\d.*|main|master))?(\.tar)?\.\w+$)"_s);
    const QString name = QString(fileName).remove(ending);
    for (const Recipe &recipe : book.recipes) {
        if (!recipe.wheelOnly
            && (normalisedPackageName(name) == recipe.id || normalisedPackageName(name) == recipe.distribution)) {
            source.subfolder = recipe.source.subfolder;
            return withCustomSource(recipe, source);
        }
    }
    return genericRecipeFor(source, name);
}

Result<Recipe> resolveFolder(const RecipeBook &book, const QString &path)
{
    const QDir folder(path);
    Source source{.kind = Source::Kind::Folder, .location = path};
    for (const Recipe &recipe : book.recipes) {
        // At the top of a repository whose package lies in a subfolder, the top's own project comes first.
        const QString inner = holdsProject(path) ? QString() : recipe.source.subfolder;
        const QDir project(folder.filePath(inner));
        const auto present = [&](const QString &marker) { return project.exists(marker); };
        if (!recipe.markers.isEmpty() && holdsProject(project.path()) && std::ranges::all_of(recipe.markers, present)) {
            source.subfolder = inner;
            return withCustomSource(recipe, source);
        }
    }
    if (isNodePack(path) && !folder.exists(u"setup.py"_s))
        return wholeProjectError(path);
    const Result<QString> subfolder = findProjectSubfolder(path);
    if (!subfolder)
        return subfolder.error();
    if (!subfolder->isEmpty()) {
        // The whole folder is copied, since a project further down often uses files from above.
        Result<Recipe> inner = resolveFolder(book, folder.filePath(*subfolder));
        if (inner)
            inner->source = {.kind = Source::Kind::Folder, .location = path, .subfolder = *subfolder};
        return inner;
    }
    if (!holdsProject(path) && listsRequirements(path))
        return wholeProjectError(path);
    if (!holdsProject(path)) {
        return badInput(
            Tr::sentence("%1 holds no setup.py or pyproject.toml.").arg(nativePath(path)),
            Tr::sentence("Choose the folder that holds one. If it is an empty submodule, fetch it with git."));
    }
    Recipe recipe = genericRecipeFor(source, folder.dirName());
    // The plan is to demand no tool that an unknown project does not use.
    const SourceSurvey survey = surveySource(path);
    recipe.needsCuda = survey.needsCuda;
    recipe.needsCompiler = survey.needsCompiler;
    recipe.needsTorch = survey.needsTorch;
    return recipe;
}

Result<Recipe> resolvePath(const RecipeBook &book, const QFileInfo &path)
{
    if (path.isDir())
        return resolveFolder(book, path.filePath());
    if (path.fileName() == u"setup.py" || path.fileName() == u"pyproject.toml")
        return resolveFolder(book, path.path());
    if (isRequirementsName(path.fileName()))
        return wholeProjectError(path.filePath());
    if (isWheelName(path.fileName()))
        return resolveWheel(book, {.kind = Source::Kind::Wheel, .location = path.filePath()});
    if (isArchiveName(path.fileName()))
        return resolveArchive(book, {.kind = Source::Kind::Archive, .location = path.filePath()}, path.fileName());
    return badInput(Tr::sentence("%1 is neither a folder nor a zip or tar archive.").arg(nativePath(path.filePath())),
                    Tr::sentence("Give a package's name, a folder, an archive or a git URL."));
}

/// Takes pip's "#subdirectory=folder" off a path or URL.
QString takeSubdirectory(QString &text)
{
    static const QRegularExpression fragment(uR"(#(?:.*&)?subdirectory=([^&]+).*$)"_s);
    const QString subfolder = fragment.match(text).captured(1);
    text.remove(fragment);
    return subfolder;
}

Result<Recipe> inSubfolder(Result<Recipe> recipe, const QString &subfolder)
{
    if (const Status inside = checkSubfolder(subfolder); !inside)
        return inside.error();
    if (recipe && !subfolder.isEmpty())
        recipe->source.subfolder = subfolder;
    return recipe;
}

Result<Recipe> resolveUrl(const RecipeBook &book, QString text)
{
    const QUrl url(text);
    if (!isArchiveName(url.fileName()) && !isWheelName(url.fileName()))
        return resolveGitUrl(book, text);
    const QString subfolder = takeSubdirectory(text);
    if (url.isLocalFile())
        return inSubfolder(resolveRecipe(book, url.toLocalFile()), subfolder);
    if (isWheelName(url.fileName()))
        return resolveWheel(book, {.kind = Source::Kind::WheelUrl, .location = text});
    return inSubfolder(resolveArchive(book, {.kind = Source::Kind::ArchiveUrl, .location = text}, url.fileName()),
                       subfolder);
}

} // namespace

Result<Recipe> resolveRecipe(const RecipeBook &book, const QString &source)
{
    static const QRegularExpression wrapping(uR"(^[\s"']+|[\s"']+$)"_s);
    // What git would take for an option or a helper program: "--upload-pack=x", "ext::x", "ssh://-oProxyCommand=x"
    static const QRegularExpression unsafe(uR"(^-|^[\w+.-]+::|^[^/]*(://|@)-|[\x00-\x1f])"_s);
    // https://host/name    git@host:name
    static const QRegularExpression remote(uR"(^(https?|ssh|git|file)://.|^[\w.-]+@[\w.-]+:.)"_s);
    if (source.size() > longestSource)
        return badInput(Tr::sentence("The source is too long."),
                        Tr::sentence("Give a package's name, a folder, an archive or a git URL."));
    QString text = QString(source).remove(wrapping);
    if (text.startsWith(u"git+"))
        text.remove(0, 4);
    if (text.isEmpty() || text.contains(unsafe)) {
        return badInput(Tr::sentence("\"%1\" cannot be a source.").arg(text.simplified()),
                        Tr::sentence("Give a package's name, a folder, an archive or a git URL."));
    }
    if (const Recipe *named = recipeNamed(book, text))
        return *named;
    if (const QFileInfo path(pathFromUser(source)); path.exists())
        return resolvePath(book, path);
    QString file = text;
    if (const QString subfolder = takeSubdirectory(file);
        !subfolder.isEmpty() && QFileInfo::exists(pathFromUser(file))) {
        const QFileInfo path(pathFromUser(file));
        return path.isDir() ? resolveRecipe(book, file + u'/' + subfolder)
                            : inSubfolder(resolvePath(book, path), subfolder);
    }
    if (text.startsWith(u"github.com/"))
        text.prepend(u"https://");
    return text.contains(remote) ? resolveUrl(book, text) : unknownSource(book, text);
}

} // namespace tw
