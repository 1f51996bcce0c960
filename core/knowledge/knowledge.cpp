#include "core/knowledge/knowledge.h"

#include "core/knowledge/knowledge_data.h"
#include "core/store/store.h"

#include <algorithm>

namespace tw {
namespace {

template<typename Map>
QStringList keysOf(const Map &map)
{
    QStringList keys;
    for (const auto &entry : map)
        keys << entry.first;
    return keys;
}

} // namespace

Knowledge Knowledge::load()
{
    return builtIn().withFolder(dataPath());
}

const Knowledge &Knowledge::builtIn()
{
    // Its patterns and references are left to the test knowledge/layers, which loads resources/ like a user's folder.
    static const Knowledge knowledge = [] {
        auto data = std::make_shared<Data>();
        addRoot(*data, u":"_s, PatternCheck::Never);
        Knowledge loaded;
        loaded.m_data = std::move(data);
        return loaded;
    }();
    return knowledge;
}

Knowledge Knowledge::withFolder(const QString &root) const
{
    if (!holdsKnowledge(root))
        return *this;
    auto layered = std::make_shared<Data>();
    KnowledgeFiles &files = *layered;
    files = data();
    addRoot(files, root, PatternCheck::Now);
    checkReferences(files, data());
    Knowledge knowledge;
    knowledge.m_data = std::move(layered);
    return knowledge;
}

const Knowledge::Data &Knowledge::data() const
{
    static const Data empty;
    return m_data ? *m_data : empty;
}

QStringList Knowledge::problems() const
{
    return data().problems;
}

QStringList Knowledge::causeIds() const
{
    return keysOf(data().causes);
}

QStringList Knowledge::fixIds() const
{
    return keysOf(data().fixes);
}

RecipeBook Knowledge::recipeBook() const
{
    // Each problem names its file.
    static const QRegularExpression ofARecipe(uR"([/\\]recipes[/\\][^/\\]+\.json)"_s);
    RecipeBook book{.recipes = data().recipes.values(), .problems = data().problems.filter(ofARecipe)};
    for (Recipe &recipe : book.recipes)
        recipe.smokeTest = data().smokeTests.value(recipe.smokeTest);
    std::ranges::stable_sort(book.recipes, {}, &Recipe::rank);
    return book;
}

RecipeBook loadRecipes()
{
    return Knowledge::load().recipeBook();
}

Result<Patch> Knowledge::patch(const QString &id) const
{
    if (!data().patches.contains(id))
        return badInput(Tr::sentence("There is no patch \"%1\".").arg(id));
    return data().patches.value(id);
}

QMap<QString, Patch> Knowledge::patches() const
{
    return data().patches;
}

QList<HeaderTrap> Knowledge::headerTraps() const
{
    QList<HeaderTrap> traps = data().traps.values();
    std::ranges::stable_sort(traps, {}, &HeaderTrap::rank);
    return traps;
}

QMap<QString, Guide> Knowledge::guides() const
{
    return data().guides;
}

QList<PublisherFile> Knowledge::publishers() const
{
    QList<PublisherFile> files = data().publishers.values();
    std::ranges::stable_sort(files, {}, &PublisherFile::rank);
    return files;
}

const Tables &Knowledge::tables() const
{
    return data().tables;
}

JsonReader Knowledge::lists(const QString &name) const
{
    static const Json none = Json::object();
    const auto found = data().listFiles.constFind(name);
    return {found == data().listFiles.cend() ? none : *found, data().origins.value(name)};
}

QByteArray Knowledge::document(const QString &path) const
{
    return data().documents.value(path);
}

} // namespace tw
