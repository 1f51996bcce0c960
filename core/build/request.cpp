#include "core/build/request.h"

#include "core/base/json.h"
#include "core/packages/identified_source.h"
#include "core/platform/files.h"
#include "core/source/examine.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

bool liesOnDisk(const Source &source)
{
    return source.kind == Source::Kind::Folder || source.kind == Source::Kind::Archive
           || source.kind == Source::Kind::Wheel;
}

/// A relative path would mean something else to a retry from another folder.
QString lastingSpelling(const QString &typed, const Source &source)
{
    if (!liesOnDisk(source))
        return typed.trimmed();
    const QString path = pathFromUser(typed);
    if (QFileInfo::exists(path))
        return path;
    // A command's options are read from it again.
    return isInstallCommand(typed) ? typed.trimmed() : source.location;
}

Recipe recipeOfUnknownPackage(const ResolvedSource &resolved, const Source &source)
{
    Recipe recipe = genericRecipe();
    recipe.name = resolved.name;
    recipe.issuesUrl = resolved.issuesUrl;
    recipe.source = source;
    recipe.customSource = true;
    return recipe;
}

const QMap<QString, Source::Kind> &storedSourceKinds()
{
    static const QMap<QString, Source::Kind> kinds{{u"folder"_s, Source::Kind::Folder},
                                                   {u"archive"_s, Source::Kind::Archive},
                                                   {u"archive-url"_s, Source::Kind::ArchiveUrl},
                                                   {u"git"_s, Source::Kind::Git},
                                                   {u"pypi"_s, Source::Kind::PyPi},
                                                   {u"wheel"_s, Source::Kind::Wheel},
                                                   {u"wheel-url"_s, Source::Kind::WheelUrl}};
    return kinds;
}

Json resolvedSourceToJson(const ResolvedSource &resolved)
{
    Json json = {{"recipe", resolved.recipe}, {"name", resolved.name}, {"issuesUrl", resolved.issuesUrl}};
    if (resolved.findings)
        json["findings"] = findingsToJson(*resolved.findings);
    if (const std::optional<Source> &source = resolved.custom) {
        json["custom"] = {{"kind", storedSourceKinds().key(source->kind)},
                          {"location", source->location},
                          {"ref", source->ref},
                          {"subfolder", source->subfolder},
                          {"submodules", source->submodules}};
    }
    return json;
}

ResolvedSource readResolvedSource(const JsonReader &reader, const QString &spelling)
{
    ResolvedSource resolved{.spelling = spelling,
                            .recipe = reader.requiredString("recipe"),
                            .name = reader.string("name"),
                            .issuesUrl = reader.string("issuesUrl")};
    if (reader.has("findings"))
        resolved.findings = readFindings(reader.object("findings"));
    if (!reader.has("custom"))
        return resolved;
    const JsonReader custom = reader.object("custom");
    if (!storedSourceKinds().contains(custom.string("kind")))
        custom.reject("kind", Tr::sentence("is not known"));
    resolved.custom = Source{.kind = storedSourceKinds().value(custom.string("kind")),
                             .location = custom.requiredString("location"),
                             .ref = custom.string("ref"),
                             .subfolder = custom.string("subfolder"),
                             .submodules = custom.strings("submodules")};
    return resolved;
}

Result<Recipe> recipeOfResolved(const RecipeBook &book, const ResolvedSource &resolved)
{
    const std::optional<Source> &custom = resolved.custom;
    if (custom && liesOnDisk(*custom) && !QFileInfo::exists(custom->location)) {
        return badInput(Tr::sentence("%1 no longer exists.").arg(nativePath(custom->location)),
                        Tr::sentence("Put it back, or choose the package again."));
    }
    if (custom && resolved.recipe == genericRecipe().id)
        return recipeOfUnknownPackage(resolved, *custom);
    const auto known = std::ranges::find(book.recipes, resolved.recipe, &Recipe::id);
    if (known == book.recipes.end()) {
        return badInput(Tr::sentence("The recipe %1 is missing or damaged.").arg(resolved.recipe),
                        Tr::sentence("Put it back, or choose the package again."));
    }
    Recipe recipe = *known;
    if (custom) {
        recipe.source = *custom;
        recipe.customSource = true;
    }
    return recipe;
}

bool isResolved(const BuildRequest &request)
{
    return request.resolved && request.resolved->spelling == request.source;
}

} // namespace

void setSource(BuildRequest &request, const QString &typed, const Recipe &recipe)
{
    request.source = lastingSpelling(typed, recipe.source);
    request.resolved = ResolvedSource{.spelling = request.source,
                                      .recipe = recipe.id,
                                      .name = recipe.name,
                                      .issuesUrl = recipe.issuesUrl,
                                      .findings = recipe.findings};
    if (recipe.customSource)
        request.resolved->custom = recipe.source;
}

Result<std::optional<IndexProject>> settleSource(const Knowledge &knowledge, BuildRequest &request, const Task &task)
{
    if (isResolved(request))
        return std::optional<IndexProject>();
    request.choices = withTypedChoices(request.choices, request.source);
    if (!namesPackage(request.source))
        return std::optional<IndexProject>();
    const Result<IdentifiedSource> source = identifySourceFor(knowledge, request.source, request.python, task);
    if (!source)
        return source.error();
    setSource(request, request.source, source->recipe);
    return source->project;
}

Result<Recipe> recipeOf(const Knowledge &knowledge, const BuildRequest &request)
{
    if (!isResolved(request))
        return resolveSource(knowledge, request.source);
    Result<Recipe> recipe = recipeOfResolved(knowledge.recipeBook(), *request.resolved);
    if (!recipe)
        return recipe;
    recipe = withTypedOptions(*recipe, request.source);
    // The user may have changed a folder since.
    if (recipe->source.kind == Source::Kind::Folder || !request.resolved->findings)
        return withFindings(knowledge, *recipe);
    return withFindings(*recipe, *request.resolved->findings);
}

Json agreedFixToJson(const AgreedFix &fix)
{
    return {{"id", fix.id}, {"values", fix.values}, {"preview", fix.preview}};
}

AgreedFix readAgreedFix(const JsonReader &reader)
{
    return {
        .id = reader.requiredString("id"), .values = reader.stringMap("values"), .preview = reader.string("preview")};
}

Json requestToJson(const BuildRequest &request)
{
    Json json = {{"source", request.source},
                 {"python", request.python},
                 {"choices", choicesToJson(request.choices)},
                 {"fixes", request.fixes},
                 {"agreedFixes", jsonArray(request.agreedFixes, agreedFixToJson)},
                 {"autoFix", request.autoFix},
                 {"install", request.install},
                 {"askPublishers", request.askPublishers},
                 {"reviewedPlan", request.reviewedPlan},
                 {"changeGroup", request.changeGroup}};
    if (isResolved(request))
        json["resolved"] = resolvedSourceToJson(*request.resolved);
    return json;
}

BuildRequest readRequest(const JsonReader &reader)
{
    BuildRequest request{.source = reader.string("source"),
                         .python = reader.string("python"),
                         .choices = readChoices(reader.object("choices")),
                         .fixes = reader.strings("fixes"),
                         .autoFix = reader.boolean("autoFix"),
                         .install = reader.boolean("install", true),
                         .askPublishers = reader.boolean("askPublishers"),
                         .reviewedPlan = reader.stringMap("reviewedPlan"),
                         .changeGroup = reader.string("changeGroup")};
    if (reader.has("resolved"))
        request.resolved = readResolvedSource(reader.object("resolved"), request.source);
    for (const JsonReader &fix : reader.objects("agreedFixes"))
        request.agreedFixes << readAgreedFix(fix);
    return request;
}

} // namespace tw
