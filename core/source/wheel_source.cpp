#include "core/source/wheel_source.h"

#include "core/base/package_name.h"
#include "core/source/package_names.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace tw {

bool isWheelName(const QString &fileName)
{
    return fileName.endsWith(u".whl", Qt::CaseInsensitive);
}

bool isWheel(const Source &source)
{
    return source.kind == Source::Kind::Wheel || source.kind == Source::Kind::WheelUrl;
}

QString wheelFileName(const Source &source)
{
    static const QRegularExpression ending(uR"((?i)( ?\(\d+\))?\.whl\z)"_s);
    const QString path = source.kind == Source::Kind::WheelUrl ? QUrl(source.location).path() : source.location;
    // Some browsers save a name with its %2B, and others with a space for the plus.
    QString name = QUrl::fromPercentEncoding(QFileInfo(path).fileName().toUtf8());
    return name.replace(ending, u".whl"_s).replace(u' ', u'+');
}

Result<Recipe> resolveWheel(const RecipeBook &book, Source source)
{
    // name-1.0+label-cp312-cp312-win_amd64.whl
    static const QRegularExpression form(uR"(\A(\w[\w.]*)-\d[\w.+!]*(-[\w.]+){3,4}\.whl\z)"_s);
    // The page that shows a file on these two sites, in place of the file.
    static const QRegularExpression page(uR"(\A(https://(?:github\.com|huggingface\.co)/(?:[^/]+/){2,3})blob/)"_s);
    const QString name = form.match(wheelFileName(source)).captured(1);
    if (name.isEmpty()) {
        return badInput(Tr::sentence("\"%1\" is not the name of a wheel, which says what the wheel is for.")
                            .arg(wheelFileName(source)),
                        Tr::sentence("Download it again, and keep its name."));
    }
    if (normalisedPackageName(name) == u"torch")
        return torchItselfError();
    source.location.replace(page, source.location.startsWith(u"https://github") ? u"\\1raw/"_s : u"\\1resolve/"_s);
    // A wheel without compiled code is an old release or a namesake, which the recipe's test would not suit.
    const Recipe *known = wheelFileName(source).endsWith(u"-any.whl") ? nullptr : recipeNamed(book, name);
    Recipe recipe = known ? *known : genericRecipe();
    if (!known)
        recipe.name = name;
    recipe.source = source;
    return asWheelRecipe(recipe);
}

Recipe asWheelRecipe(const Recipe &recipe)
{
    Recipe wheel{.id = recipe.id,
                 .name = recipe.name,
                 .description = recipe.description,
                 .distribution = normalisedPackageName(wheelFileName(recipe.source).section(u'-', 0, 0)),
                 .source = recipe.source,
                 .issuesUrl = recipe.issuesUrl,
                 .needsTorch = recipe.needsTorch && recipe.id != genericRecipe().id,
                 .smokeTest = recipe.smokeTest,
                 .needsCuda = false,
                 .needsCompiler = false,
                 .wheelOnly = true,
                 .customSource = true};
    for (const BuildRule &rule : recipe.rules) {
        wheel.rules << BuildRule{
            .when = rule.when, .runRequires = rule.runRequires, .offers = rule.offers, .runFixes = rule.runFixes};
    }
    return wheel;
}

Error torchItselfError()
{
    return badInput(Tr::sentence("This would install torch itself, and a build never replaces your torch."),
                    Tr::sentence("Choose the package that you need. If it takes another torch, Torchwright says so, "
                                 "and offers a change that can be undone."));
}

} // namespace tw
