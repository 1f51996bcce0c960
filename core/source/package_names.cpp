#include "core/source/package_names.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/source/source_survey.h"

#include <QDir>

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

qsizetype typingDistance(const QString &from, const QString &to)
{
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.last();
}

/// Short names are near each other by chance.
bool isSlipFor(const QString &typed, const QString &meant)
{
    const qsizetype mostSlips = meant.size() < 8 ? 1 : 2;
    return typingDistance(normalisedPackageName(typed), normalisedPackageName(meant)) <= mostSlips;
}

QStringList faultsOfRecipeFile(const RecipeBook &book, const QString &text)
{
    return book.problems.filter(text + u".json"_s, Qt::CaseInsensitive);
}

bool isKnownOnPyPi(const Knowledge &knowledge, const QString &name)
{
    const auto isIt = [&](const PublishedPackage &package) {
        return package.onPyPi && normalisedPackageName(package.distribution) == normalisedPackageName(name);
    };
    return std::ranges::any_of(knowledge.publishers(),
                               [&](const PublisherFile &file) { return std::ranges::any_of(file.packages, isIt); });
}

QStringList whatMayBeMeant(const RecipeBook &book, const QString &name)
{
    QStringList meant;
    for (const Recipe &recipe : book.recipes) {
        const bool isItsStart = name.size() >= 4 && recipe.id.startsWith(normalisedPackageName(name));
        if (isItsStart || isSlipFor(name, recipe.id))
            meant << recipe.id;
    }
    for (const QString &folder : QDir().entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (isSlipFor(name, folder) && holdsProject(folder))
            meant << u"./"_s + folder;
    }
    return meant;
}

} // namespace

const Recipe *recipeNamed(const RecipeBook &book, const QString &text)
{
    const QString name = normalisedPackageName(text);
    const auto found = std::ranges::find_if(book.recipes, [&](const Recipe &recipe) {
        return normalisedPackageName(recipe.id) == name || normalisedPackageName(recipe.distribution) == name;
    });
    return found == book.recipes.end() ? nullptr : &*found;
}

Sentence adviceOnUnknownName(const RecipeBook &book, const QString &text)
{
    const QString name = normalisedPackageName(text);
    QStringList similar;
    for (const Recipe &recipe : book.recipes) {
        if (typingDistance(name, recipe.id) <= 2 || (name.size() >= 4 && recipe.id.contains(name.left(6))))
            similar.append(recipe.id);
    }
    return similar.isEmpty() ? Tr::sentence("Give a package's name, a folder, an archive or a git URL.")
                             : Tr::sentence("Did you mean %1?").arg(similar.join(u", "));
}

Error unknownSource(const RecipeBook &book, const QString &text)
{
    // The recipe that was meant may be the user's own, skipped for a fault.
    if (const QStringList skipped = faultsOfRecipeFile(book, text); !skipped.isEmpty())
        return badInput(skipped.first(), Tr::sentence("Correct the file, or choose another one."));
    return badInput(Tr::sentence("\"%1\" is neither a known package nor a folder or file that exists.").arg(text),
                    adviceOnUnknownName(book, text));
}

Status checkNotMistyped(const Knowledge &knowledge, const QString &name)
{
    const RecipeBook book = knowledge.recipeBook();
    if (!faultsOfRecipeFile(book, name).isEmpty())
        return unknownSource(book, name);
    const QStringList meant = whatMayBeMeant(book, name);
    if (meant.isEmpty() || isKnownOnPyPi(knowledge, name))
        return Done{};
    return badInput(
        unknownSource(book, name).messageSentence(),
        Sentence::joined(
            {Tr::sentence("Did you mean %1?").arg(meant.join(u", ")),
             Tr::sentence("For the project of just this name on PyPI, give a version too: %1").arg(name + u">=0"_s)}));
}

Status checkNoNamesake(const Knowledge &knowledge, const QString &name)
{
    const JsonReader names = knowledge.lists(u"namesakes"_s).object("names");
    const QByteArray key = normalisedPackageName(name).toUtf8();
    if (!names.has(key.constData()))
        return Done{};
    const JsonReader meant = names.object(key.constData());
    return badInput(Tr::sentence("The name \"%1\" on PyPI does not belong to %2, so it is not installed.")
                        .arg(name, meant.string("project")),
                    meant.has("source") ? Tr::sentence("Give its own address instead: %1").arg(meant.string("source"))
                                        : Sentence::fromData(meant.string("remedy")));
}

} // namespace tw
