#include "core/knowledge/recipe.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

constexpr int recipeFormat = 1;

QString readVersionField(const JsonReader &reader, const char *key)
{
    const QString version = reader.string(key);
    if (!version.isEmpty() && parseVersion(version).isNull())
        reader.reject(key, Tr::tr("must be a version"));
    return version;
}

QString readRefField(const JsonReader &reader)
{
    const QString ref = reader.string("ref");
    if (!ref.isEmpty() && !isPlainRef(QString(ref).remove(u'{').remove(u'}')))
        reader.reject("ref", Tr::tr("must be a tag, a branch or a commit"));
    return ref;
}

void requireInnerPaths(const JsonReader &reader, const char *key, const QStringList &paths)
{
    static const QRegularExpression leadsOut(uR"(^[-/\\]|:|(^|[/\\])\.\.($|[/\\]))"_s);
    if (!paths.filter(leadsOut).isEmpty())
        reader.reject(key, Tr::tr("must stay inside the source"));
}

void requirePlainNames(const JsonReader &reader, const char *key, const QStringList &names)
{
    static const QRegularExpression plain(uR"(\A(\w[\w./-]*)?\z)"_s);
    if (names.filter(plain).size() != names.size() || names.join(u' ').contains(u".."))
        reader.reject(key, Tr::tr("must be a plain name"));
}

Source readRecipeSource(const JsonReader &reader)
{
    reader.allowOnly({"git", "pypi", "archive", "ref", "subfolder", "submodules"});
    Source source;
    if (reader.has("pypi")) {
        source = {Source::Kind::PyPi, reader.requiredString("pypi")};
        requirePlainNames(reader, "pypi", {source.location});
    } else {
        const char *key = reader.has("archive") ? "archive" : "git";
        source = {reader.has("archive") ? Source::Kind::ArchiveUrl : Source::Kind::Git, reader.requiredString(key)};
        if (!source.location.contains(QRegularExpression(uR"(\A(https?|ssh|file)://[^-])"_s)))
            reader.reject(key, Tr::tr("must be a URL"));
    }
    source.ref = readRefField(reader);
    source.subfolder = reader.string("subfolder");
    source.submodules = reader.strings("submodules");
    requireInnerPaths(reader, "subfolder", {source.subfolder});
    requireInnerPaths(reader, "submodules", source.submodules);
    return source;
}

Publisher readPublisher(const JsonReader &reader)
{
    reader.allowOnly({"name", "github", "index", "pypi", "when", "version", "labelPrefix", "states", "anyCudaMinor"});
    Publisher publisher;
    publisher.name = reader.requiredString("name");
    if (reader.has("github")) {
        publisher.kind = Publisher::Kind::GitHub;
        publisher.location = reader.requiredString("github");
    } else if (reader.has("pypi")) {
        publisher.kind = Publisher::Kind::PyPi;
        publisher.location = reader.requiredString("pypi");
    } else {
        publisher.location = reader.requiredString("index");
    }
    publisher.when = reader.stringMap("when");
    publisher.version = reader.string("version");
    publisher.labelPrefix = reader.string("labelPrefix");
    publisher.states = reader.has("states") ? reader.strings("states") : QStringList{u"torch"_s, u"cuda"_s};
    publisher.anyCudaMinor = reader.boolean("anyCudaMinor");
    return publisher;
}

void readRecipeLimits(const JsonReader &reader, Recipe &recipe)
{
    recipe.wheelOnly = reader.boolean("wheelOnly");
    recipe.needsTorch = reader.boolean("needsTorch", true);
    recipe.needsCompiler = reader.boolean("needsCompiler", !recipe.wheelOnly);
    recipe.needsCuda = reader.boolean("needsCuda", recipe.needsCompiler);
    recipe.hasKernels = recipe.needsCuda;
    recipe.minTorch = readVersionField(reader, "minTorch");
    recipe.maxTestedTorch = readVersionField(reader, "maxTestedTorch");
    recipe.gpus = reader.string("gpus");
    recipe.architectureVariable = reader.string("architectureVariable");
    recipe.architectureMap = reader.stringMap("architectureMap");
    recipe.memoryPerJobGiB = reader.number("memoryPerJobGiB", recipe.memoryPerJobGiB);
    if (recipe.memoryPerJobGiB < 0.1)
        reader.reject("memoryPerJobGiB", Tr::tr("must be above zero"));
    requirePlainNames(reader, "architectureVariable", {recipe.architectureVariable});
}

Result<Recipe> readRecipeFile(const QString &path)
{
    const Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(path));
    if (reader.integer("format") != recipeFormat)
        reader.reject("format", Tr::tr("must be %1 for this release").arg(recipeFormat));
    // clang-format off
    reader.allowOnly({"format", "id", "name", "description", "distribution", "modules", "source", "repositories",
                      "markers", "issuesUrl", "wheelOnly", "needsTorch", "needsCompiler", "needsCuda", "minTorch",
                      "gpus", "architectureVariable", "architectureMap", "memoryPerJobGiB", "minutes", "smokeTest",
                      "rank", "rules", "publishers", "optionalLibraries", "maxTestedTorch"});
    // clang-format on
    Recipe recipe;
    recipe.id = reader.requiredString("id");
    recipe.name = reader.string("name", recipe.id);
    recipe.description = reader.string("description");
    recipe.distribution = reader.string("distribution");
    recipe.modules = reader.strings("modules");
    recipe.source = readRecipeSource(reader.object("source"));
    recipe.repositories = reader.strings("repositories");
    recipe.markers = reader.strings("markers");
    recipe.issuesUrl = reader.string("issuesUrl");
    recipe.smokeTest = reader.string("smokeTest");
    recipe.optionalLibraries = reader.stringMap("optionalLibraries");
    recipe.minutes = int(reader.integer("minutes"));
    recipe.rank = int(reader.integer("rank", recipe.rank));
    requirePlainNames(reader, "id", {recipe.id});
    requirePlainNames(reader, "modules", recipe.modules);
    if (!recipe.smokeTest.isEmpty() && !QFileInfo::exists(u":/python/%1.py"_s.arg(recipe.smokeTest)))
        reader.reject("smokeTest", Tr::tr("is not known"));
    readRecipeLimits(reader, recipe);
    for (const JsonReader &rule : reader.objects("rules"))
        recipe.rules.append(readBuildRule(rule));
    for (const JsonReader &publisher : reader.objects("publishers"))
        recipe.publishers.append(readPublisher(publisher));
    return reader.finish(recipe);
}

} // namespace

BuildRule readBuildRule(const JsonReader &reader)
{
    reader.allowOnly({"when", "ref", "notAfter", "minCuda", "buildRequires", "runRequires", "adjustments", "precaution",
                      "note", "offers", "runFixes"});
    reader.object("adjustments")
        .allowOnly({"defines", "msvcFlags", "nvccFlags", "setVariables", "unsetVariables", "sourcePatches"});
    return {reader.stringMap("when"),
            readRefField(reader),
            reader.string("notAfter"),
            readVersionField(reader, "minCuda"),
            reader.stringMap("buildRequires"),
            reader.strings("runRequires"),
            readAdjustments(reader.object("adjustments")),
            reader.string("precaution"),
            reader.string("note"),
            reader.strings("offers"),
            reader.strings("runFixes")};
}

RecipeBook loadRecipes()
{
    RecipeBook book;
    const QString wildcard = u"*.json"_s;
    for (const QString &path : filesIn(u":/recipes"_s, wildcard) + filesIn(dataPath(u"recipes"_s), wildcard)) {
        const Result<Recipe> recipe = readRecipeFile(path);
        if (!recipe) {
            book.problems.append(recipe.error().message);
            continue;
        }
        book.recipes.removeIf([&](const Recipe &earlier) { return earlier.id == recipe->id; });
        book.recipes.append(*recipe);
    }
    std::stable_sort(book.recipes.begin(), book.recipes.end(),
                     [](const Recipe &one, const Recipe &other) { return one.rank < other.rank; });
    return book;
}

Recipe genericRecipe()
{
    Recipe recipe;
    recipe.id = u"generic"_s;
    recipe.name = Tr::tr("A CUDA extension");
    return recipe;
}

bool isPlainRef(const QString &ref)
{
    static const QRegularExpression plain(uR"(\A\w[\w./+-]{0,199}\z)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    return ref.contains(plain) && !ref.contains(u"..");
}

} // namespace tw
