#include "core/source/examine.h"

#include "core/base/json.h"
#include "core/source/declared_requirements.h"
#include "core/source/patching.h"
#include "core/source/source_files.h"
#include "core/source/source_folder.h"

#include <QDir>

namespace tw {
namespace {

/// A project this large is looked after, and reading all of it would keep the user waiting.
constexpr int mostFilesToPort = 2000;

/// Adds the sign, an entry of source-signs.json, if one of its files shows it.
void lookForSign(const JsonReader &sign, const QString &folder, SourceFindings &findings)
{
    // "    # os.getenv('FORCE_CUDA')"
    static const QRegularExpression commentLine(uR"(^[ \t]*#.*$)"_s, QRegularExpression::MultilineOption);
    const QRegularExpression pattern(sign.string("pattern"));
    const QString id = sign.string("id");
    QMap<QString, QString> settings;
    for (const QString &file : sign.strings("files")) {
        for (const QRegularExpressionMatch &match :
             pattern.globalMatch(projectFileText(folder, file).remove(commentLine))) {
            findings.signs << id;
            const QString name = match.captured(u"name");
            // The value that the script compares with is better than the usual one.
            if (match.hasCaptured(u"value"))
                settings.insert(name, name + u'=' + match.captured(u"value"));
            else if (!name.isEmpty() && !settings.contains(name))
                settings.insert(name, name + u'=' + sign.string("value"));
        }
    }
    if (!settings.isEmpty())
        findings.switches.insert(id, settings.values().join(u' '));
}

} // namespace

SourceFindings examineSource(const Knowledge &knowledge, const QString &packageFolder, const QString &sourceFolder,
                             const QString &originalsFolder)
{
    const SourceSurvey survey = surveySource(packageFolder);
    SourceFindings findings{.needsCompiler = survey.needsCompiler,
                            .needsCuda = survey.needsCuda,
                            .needsTorch = survey.needsTorch,
                            .hasKernels = survey.hasKernels,
                            .usesCMake = survey.usesCMake,
                            .compiledFiles = survey.compiledFiles,
                            .buildRequires = declaredBuildRequirements(packageFolder)};
    for (const JsonReader &sign : knowledge.lists(u"source-signs"_s).objects("signs"))
        lookForSign(sign, packageFolder, findings);
    findings.signs.removeDuplicates();
    if (survey.compiledFiles <= mostFilesToPort)
        findings.ports =
            portsFor(knowledge, {.sourceFolder = sourceFolder, .packageFolder = packageFolder}, originalsFolder);
    return findings;
}

Recipe withFindings(Recipe recipe, const SourceFindings &findings)
{
    recipe.findings = findings;
    if (recipe.source.subfolder.isEmpty())
        recipe.source.subfolder = findings.subfolder;
    if (recipe.id == genericRecipe().id) {
        recipe.needsCompiler = findings.needsCompiler;
        recipe.needsCuda = findings.needsCuda;
        recipe.needsTorch = findings.needsTorch;
        recipe.hasKernels = findings.hasKernels;
    }
    return recipe;
}

Recipe withFindings(const Knowledge &knowledge, const Recipe &recipe)
{
    if (recipe.source.kind != Source::Kind::Folder || recipe.source.location.isEmpty())
        return recipe;
    const Source source = withEnclosingProject(recipe.source);
    return withFindings(
        recipe, examineSource(knowledge, QDir::cleanPath(source.location + u'/' + source.subfolder), source.location));
}

} // namespace tw
