#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/platform/files.h"
#include "core/source/examine.h"
#include "core/source/install_line.h"
#include "core/source/package_names.h"
#include "core/source/source_resolver.h"
#include "core/source/source_survey.h"
#include "core/source/wheel_source.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tw {
namespace {

/// A project tags its releases "v1.2" unless its recipe shows "1.2".
QString tagOfVersion(const Recipe &recipe, const QString &version)
{
    const QString usual = recipe.source.ref;
    return !usual.isEmpty() && usual.front().isDigit() ? version : u'v' + version;
}

Result<Recipe> recipeAtVersion(Recipe recipe, const QString &version)
{
    // Its publishers are asked for that version: see withTypedOptions().
    if (version.isEmpty() || recipe.wheelOnly)
        return recipe;
    if (recipe.source.kind == Source::Kind::ArchiveUrl) {
        return badInput(Tr::sentence("The recipe of %1 has only one version.").arg(recipe.name),
                        Tr::sentence("Leave the version out, or give that version's archive or git URL."));
    }
    // A label such as "+cu128" names a wheel, not a source.
    const QString release = version.section(u'+', 0, 0);
    const QString ref = recipe.source.kind == Source::Kind::Git ? tagOfVersion(recipe, release) : release;
    const auto choosesRef = [](const BuildRule &rule) { return !rule.ref.isEmpty(); };
    if (ref == recipe.source.ref && std::ranges::none_of(recipe.rules, choosesRef))
        return recipe;
    // A fork tags its builds of a release as in "v1.2-windows".
    if (std::ranges::any_of(recipe.rules, [&](const BuildRule &rule) { return rule.ref.startsWith(ref + u'-'); }))
        return recipe;
    recipe.source.ref = ref;
    recipe.customSource = true;
    return recipe;
}

bool isLeftToPyPi(const Recipe &recipe, const QString &version)
{
    return !version.isEmpty() && !recipe.versionsFromPyPi.isEmpty() && meetsCondition(version, recipe.versionsFromPyPi);
}

/// A mirror of PyPI holds the same strangers' projects. A project's own index has another kind of address.
bool mayBePyPi(const InstallLine &line)
{
    return !line.replacesPyPi() || line.index.endsWith(u"/simple") || line.index.endsWith(u"/simple/");
}

Result<Recipe> resolveNamedPackage(const Knowledge &knowledge, const NamedPackage &package, const InstallLine &line)
{
    const RecipeBook book = knowledge.recipeBook();
    if (!package.version.isEmpty() && !isPlainRef(package.version))
        return badInput(Tr::sentence("\"%1\" is not a tag, a branch or a commit.").arg(package.version));
    if (const Recipe *known = recipeNamed(book, package.name); known && !isLeftToPyPi(*known, package.version))
        return recipeAtVersion(*known, package.version);
    if (mayBePyPi(line)) {
        Status meant = checkNoNamesake(knowledge, package.name);
        if (meant && !line.isCommand && !package.namesVersions())
            meant = checkNotMistyped(knowledge, package.name);
        if (!meant)
            return meant.error();
    }
    Recipe recipe = genericRecipe();
    recipe.name = package.name;
    recipe.source = {.kind = Source::Kind::PyPi, .location = package.name, .ref = package.version};
    recipe.customSource = true;
    return recipe;
}

/// A README's "pip install ." is written for a folder that the user has gone into.
Status checkPathOfCommand(const QString &target)
{
    // git+https://host/name    git@host:name    github.com/owner/name
    static const QRegularExpression remote(uR"(://|@.*:|^github\.com/)"_s);
    const QFileInfo path(pathFromUser(target));
    if (target.contains(remote) || QDir::isAbsolutePath(target) || path.isFile() || holdsProject(path.filePath()))
        return Done{};
    return badInput(
        Tr::sentence("The line's \"%1\" is meant from inside a project's folder, and there is no package at %2.")
            .arg(target, nativePath(path.filePath())),
        Tr::sentence("Choose the project's folder, or put its whole path into the line."));
}

Result<Recipe> resolveTarget(const Knowledge &knowledge, const InstallLine &line)
{
    const RecipeBook book = knowledge.recipeBook();
    const bool isPath = QFileInfo::exists(pathFromUser(line.target));
    if (!line.isCommand && (isPath || recipeNamed(book, line.target)))
        return resolveRecipe(book, line.target);
    if (const std::optional<NamedPackage> package = readNamedPackage(line.target)) {
        if (normalisedPackageName(package->name) == u"torch" || package->name == u"pytorch")
            return torchItselfError();
        return package->url.isEmpty() ? resolveNamedPackage(knowledge, *package, line)
                                      : resolveRecipe(book, package->url);
    }
    if (const Status found = line.isCommand ? checkPathOfCommand(line.target) : Done{}; !found)
        return found.error();
    // To pip, a file URL without "git+" is a folder.
    const bool isFolderUrl = line.isCommand && line.target.startsWith(u"file:");
    return resolveRecipe(book, isFolderUrl ? QUrl(line.target).toLocalFile() : line.target);
}

/// The line's indexes as pip's variables, without passwords, so that an exported script asks the same places.
Facts indexVariablesOf(const InstallLine &line)
{
    const auto shown = [](QStringList addresses) {
        for (QString &address : addresses)
            address = QUrl(address).toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded);
        return addresses.join(u' ');
    };
    Facts variables{{u"PIP_INDEX_URL"_s, shown({line.index})},
                    {u"PIP_EXTRA_INDEX_URL"_s, shown(line.extraIndexes)},
                    {u"PIP_FIND_LINKS"_s, shown(line.linkPages)},
                    {u"PIP_NO_INDEX"_s, line.usesNoIndex ? u"1"_s : QString()}};
    variables.removeIf([](Facts::iterator variable) { return variable.value().isEmpty(); });
    return variables;
}

void addLineOptions(Recipe &recipe, const InstallLine &line, bool fromIndex)
{
    Facts variables = line.variables;
    if (const Facts indexes = indexVariablesOf(line); fromIndex) {
        variables.insert(indexes);
    } else if (!indexes.isEmpty()) {
        recipe.notes << Tr::sentence("The line's indexes and links are left out. Torchwright knows where this package "
                                     "comes from, and looks for what fits your torch.");
    }
    // The plan decides whether this suits the PC.
    recipe.namedArchitectures = variables.take(u"TORCH_CUDA_ARCH_LIST"_s);
    QStringList taken = line.taken;
    for (const auto &[name, value] : variables.asKeyValueRange())
        taken << name + u'=' + value;
    if (!taken.isEmpty())
        recipe.notes << Tr::sentence("Taken from the line: %1").arg(taken.join(u", "_s));
    recipe.notes << line.notes;
    // This becomes a choice: see withTypedChoices().
    variables.remove(u"MAX_JOBS"_s);
    if (!variables.isEmpty())
        recipe.rules << BuildRule{.adjustments = {.setVariables = variables}};
}

void addRequirementOptions(Recipe &recipe, const NamedPackage &package)
{
    recipe.namedVersion = package.version;
    recipe.namedBounds = package.bounds;
    if (!package.extras.isEmpty())
        recipe.notes << extrasNote(package.extras);
    if (!package.marker.isEmpty())
        recipe.notes << Tr::sentence("The condition \"%1\" is left out: the package is installed in any case.")
                            .arg(package.marker);
    if (recipe.id == genericRecipe().id || !package.namesVersions())
        return;
    if (!recipe.wheelOnly && !recipe.customSource && !package.bounds.isEmpty())
        recipe.notes << Tr::sentence("You asked for %1. The version is the one that Torchwright knows to suit your "
                                     "torch; for another, name it exactly.")
                            .arg(package.name + package.bounds);
    if (recipe.wheelOnly && !package.version.isEmpty())
        recipe.rules << BuildRule{.ref = package.version};
}

} // namespace

Recipe withTypedOptions(Recipe recipe, const QString &typed)
{
    if (isWheel(recipe.source))
        recipe = asWheelRecipe(recipe);
    // A path may look like a command.
    const InstallLine line = readInstallLine(typed).valueOrQuietly({});
    const std::optional<NamedPackage> package = readNamedPackage(line.target);
    const bool fromIndex = comesFromIndex(recipe, line);
    if (fromIndex) {
        recipe.distribution = normalisedPackageName(recipe.name);
        // Another index's source archive is given by its URL. PyPI's project of that name may be anybody's.
        if (line.replacesPyPi() && recipe.source.kind == Source::Kind::PyPi)
            recipe.wheelOnly = true;
    }
    addLineOptions(recipe, line, fromIndex);
    if (package)
        addRequirementOptions(recipe, *package);
    return recipe;
}

Result<Recipe> resolveSource(const Knowledge &knowledge, const QString &typed)
{
    // A path that exists is taken to the letter, whatever quotes or words it holds.
    const bool isPath = QFileInfo::exists(pathFromUser(typed));
    const Result<InstallLine> line = isPath ? InstallLine{.target = typed} : readInstallLine(typed);
    const Result<Recipe> recipe = line ? resolveTarget(knowledge, *line) : line.error();
    if (!recipe)
        return recipe.error();
    return withFindings(knowledge, withTypedOptions(*recipe, typed));
}

} // namespace tw
