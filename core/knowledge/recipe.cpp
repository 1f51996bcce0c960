#include "core/knowledge/recipe.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/knowledge/fields.h"

#include <QRegularExpression>

namespace tw {

namespace {

QString readVersionField(const JsonReader &reader, const char *key)
{
    const QString version = reader.string(key);
    if (!version.isEmpty() && parseVersion(version).isNull())
        reader.reject(key, Tr::sentence("must be a version"));
    return version;
}

QString readRefField(const JsonReader &reader)
{
    const QString ref = reader.string("ref");
    if (!ref.isEmpty() && !isPlainRef(QString(ref).remove(u'{').remove(u'}')))
        reader.reject("ref", Tr::sentence("must be a tag, a branch or a commit"));
    return ref;
}

void requirePlainNames(const JsonReader &reader, const char *key, const QStringList &names)
{
    static const QRegularExpression plain(uR"(\A(\w[\w./-]*)?\z)"_s);
    if (names.filter(plain).size() != names.size() || names.join(u' ').contains(u".."))
        reader.reject(key, Tr::sentence("must be a plain name"));
}

Source readRecipeSource(const JsonReader &reader)
{
    reader.allowOnly({"git", "pypi", "archive", "ref", "subfolder", "submodules"});
    Source source;
    if (reader.has("pypi")) {
        source = {.kind = Source::Kind::PyPi, .location = reader.requiredString("pypi")};
        requirePlainNames(reader, "pypi", {source.location});
    } else {
        const char *key = reader.has("archive") ? "archive" : "git";
        source = {.kind = reader.has("archive") ? Source::Kind::ArchiveUrl : Source::Kind::Git,
                  .location = reader.requiredString(key)};
        if (!source.location.contains(QRegularExpression(uR"(\A(https?|ssh|file)://[^-])"_s)))
            reader.reject(key, Tr::sentence("must be a URL"));
    }
    source.ref = readRefField(reader);
    source.subfolder = reader.string("subfolder");
    source.submodules = reader.strings("submodules");
    requireInnerPaths(reader, "subfolder", {source.subfolder});
    requireInnerPaths(reader, "submodules", source.submodules);
    return source;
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
    recipe.versionsFromPyPi = reader.string("versionsFromPyPi");
    recipe.architectureVariable = reader.string("architectureVariable");
    recipe.architectureMap = reader.stringMap("architectureMap");
    recipe.memoryPerJobGiB = reader.number("memoryPerJobGiB", recipe.memoryPerJobGiB);
    if (recipe.memoryPerJobGiB < 0.1)
        reader.reject("memoryPerJobGiB", Tr::sentence("must be above zero"));
    requirePlainNames(reader, "architectureVariable", {recipe.architectureVariable});
}

} // namespace

Recipe readRecipe(const JsonReader &reader)
{
    // clang-format off
    reader.allowOnly({"format", "id", "name", "description", "distribution", "modules", "source", "repositories",
                      "markers", "issuesUrl", "wheelOnly", "needsTorch", "needsCompiler", "needsCuda", "minTorch",
                      "gpus", "architectureVariable", "architectureMap", "memoryPerJobGiB", "minutes", "smokeTest",
                      "rank", "rules", "publishers", "optionalLibraries", "maxTestedTorch",
                      "toolkitLibraries", "versionsFromPyPi"});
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
    recipe.toolkitLibraries = reader.strings("toolkitLibraries");
    recipe.minutes = int(reader.integer("minutes"));
    recipe.rank = int(reader.integer("rank", recipe.rank));
    requirePlainNames(reader, "id", {recipe.id});
    requirePlainNames(reader, "modules", recipe.modules);
    readRecipeLimits(reader, recipe);
    for (const JsonReader &rule : reader.objects("rules"))
        recipe.rules.append(readBuildRule(rule));
    for (const JsonReader &publisher : reader.objects("publishers"))
        recipe.publishers.append(readPublisher(publisher));
    return recipe;
}

BuildRule readBuildRule(const JsonReader &reader)
{
    reader.allowOnly({"when", "ref", "notAfter", "minCuda", "buildRequires", "runRequires", "adjustments", "precaution",
                      "note", "offers", "runFixes"});
    return {.when = reader.stringMap("when"),
            .ref = readRefField(reader),
            .notAfter = reader.string("notAfter"),
            .minCuda = readVersionField(reader, "minCuda"),
            .buildRequires = reader.stringMap("buildRequires"),
            .runRequires = reader.strings("runRequires"),
            .adjustments = readCheckedAdjustments(reader.object("adjustments")),
            .precaution = reader.string("precaution"),
            .note = reader.string("note"),
            .offers = reader.strings("offers"),
            .runFixes = reader.strings("runFixes")};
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
