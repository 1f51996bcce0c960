#include "core/project/needs.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/fix/package_requirements.h"
#include "core/knowledge/modules.h"
#include "core/packages/pip.h"
#include "core/project/project_place.h"
#include "core/source/package_names.h"
#include "core/source/source_resolver.h"
#include "core/source/wheel_source.h"

#include <QDir>
#include <QUrl>

#include <algorithm>

namespace tw {
namespace {

bool isSpeedUp(const Knowledge &knowledge, const QString &name)
{
    return knowledge.lists(u"projects"_s).strings("speedUps").contains(familyOf(knowledge, name));
}

QString withoutVariant(const Knowledge &knowledge, QString package)
{
    return package.remove(QRegularExpression(knowledge.lists(u"projects"_s).string("variantEnding")));
}

class NeedGatherer
{
public:
    NeedGatherer(const Knowledge &knowledge, const SetupTarget &target)
        : m_knowledge(knowledge), m_book(knowledge.recipeBook()), m_top(target.folder)
    {}

    /// What is written down comes before what is imported, since it names the right fork.
    QList<Need> gather(const Survey &survey)
    {
        for (const ProjectSurvey &project : survey.projects)
            addParts(project);
        for (const DeclaredPackage &package : survey.packages)
            addDeclared(package);
        for (const auto add : {&NeedGatherer::addWishes, &NeedGatherer::addWheels, &NeedGatherer::addImports}) {
            for (const ProjectSurvey &project : survey.projects)
                (this->*add)(project);
        }
        for (Need &need : m_needs)
            need.projects.removeDuplicates();
        m_needs.removeIf([this](const Need &need) { return isNoise(need); });
        return m_needs;
    }

private:
    QString fromTop(const ProjectSurvey &project, const QString &path) const
    {
        return m_top.relativeFilePath(QDir::cleanPath(project.place.folder + u'/' + path));
    }

    Need &needNamed(const QString &name)
    {
        const QString family = familyOf(m_knowledge, name);
        if (!m_places.contains(family)) {
            m_places.insert(family, m_needs.size());
            m_needs << Need{.name = name};
        }
        return m_needs[m_places.value(family)];
    }

    const ModuleOrigin &originOf(const QString &module)
    {
        if (!m_origins.contains(module))
            m_origins.insert(module, originOfModule(m_knowledge, module));
        return m_origins[module];
    }

    QString distributionOf(const QString &source, const QString &fallback) const
    {
        const QString known = resolveRecipe(m_book, source).valueOrQuietly({}).distribution;
        return known.isEmpty() ? normalisedPackageName(fallback) : known;
    }

    void addParts(const ProjectSurvey &project)
    {
        const bool namesParts = std::ranges::any_of(project.parts, &ProjectPart::isMentioned);
        for (ProjectPart part : project.parts) {
            part.path = fromTop(project, part.path);
            for (QString &file : part.builtFiles)
                file = fromTop(project, file);
            QString name = part.name;
            // An empty submodule has no setup.py to tell its name.
            if (const ModuleOrigin origin = originOf(part.modules.value(0));
                !part.url.isEmpty() && origin.kind == ModuleOrigin::Kind::Compiled)
                name = normalisedPackageName(origin.name);
            const bool standsForPackage =
                part.kind == ProjectPart::Kind::Installed && (part.isMentioned || part.use > Use::Unused);
            if (const QString family = familyOf(m_knowledge, name); standsForPackage && !m_places.contains(family))
                m_places.insert(family, m_needs.size());
            m_needs << Need{.name = name,
                            .kind = Need::Kind::Part,
                            .projects = {project.place.name},
                            .use = part.use,
                            .modules = part.modules,
                            .isDeclared = part.isDeclared,
                            .part = part,
                            .isPassedOver = namesParts && !part.isMentioned};
        }
    }

    /// For a name that a project has written down, and that PyPI would be asked for.
    Need &addByName(const QString &name, const QString &bounds)
    {
        const Recipe *recipe = recipeNamed(m_book, withoutVariant(m_knowledge, name));
        if (recipe && (recipe->distribution == u"torch" || originOf(name).kind == ModuleOrigin::Kind::Package))
            recipe = nullptr;
        Need &need = needNamed(recipe ? recipe->distribution : name);
        if (need.kind != Need::Kind::Unknown)
            return need;
        const ModuleOrigin origin = originOf(name);
        const bool isNamesake = !checkNoNamesake(m_knowledge, name);
        need.kind = Need::Kind::Compiled;
        if (recipe)
            chooseRecipeVersion(need, *recipe, bounds);
        else if (isNamesake && origin.kind == ModuleOrigin::Kind::Compiled)
            need.source = origin.source;
        else if (origin.kind == ModuleOrigin::Kind::Compiled && origin.source == name)
            need.source = name + bounds;
        else
            need.kind = isNamesake ? Need::Kind::Unknown : Need::Kind::Plain;
        return need;
    }

    /// An old version seldom compiles with a new torch. It is taken only where the project may well rely on it.
    void chooseRecipeVersion(Need &need, const Recipe &recipe, const QString &bounds) const
    {
        const bool isExact = bounds.startsWith(u"==") && !bounds.contains(u',') && !bounds.contains(u'*');
        const bool followsPin =
            isExact && recipe.source.kind == Source::Kind::PyPi && !isSpeedUp(m_knowledge, need.name);
        need.source = followsPin ? recipe.distribution + bounds : recipe.id;
        if (isExact && resolveSource(m_knowledge, need.name + bounds).valueOrQuietly(recipe).id != recipe.id)
            need.source = need.name + bounds;
    }

    void addDeclared(const DeclaredPackage &package)
    {
        Need &need = addByName(package.name, package.bounds);
        need.projects << package.askedBy;
        if (!need.isDeclared || !package.installed.isEmpty())
            need.package = package;
        need.isDeclared = true;
    }

    Need &addByAddress(const ProjectWish &wish)
    {
        if (isWheelName(QUrl(wish.address).fileName())) {
            Need &need = addWheel(wish.name);
            // A README's link is an example, for its author's torch.
            if (wish.isDeclared)
                need.wheels << wish.address;
            return need;
        }
        const ModuleOrigin origin = originOf(wish.name);
        const bool isCompiled = origin.kind == ModuleOrigin::Kind::Compiled;
        Need &need = needNamed(distributionOf(wish.address, isCompiled ? origin.name : wish.name));
        const bool hasWrittenSource = need.kind == Need::Kind::Part || isRepositoryAddress(need.source);
        // For a plain package, a README's address is one more way to get it. For a speed-up it is often AMD's fork.
        const bool hasUsualSource = need.kind == Need::Kind::Plain || origin.kind == ModuleOrigin::Kind::Package
                                    || isSpeedUp(m_knowledge, need.name);
        if (!hasWrittenSource && (wish.isDeclared || !hasUsualSource)) {
            need.kind = Need::Kind::Compiled;
            need.source = wish.address;
        }
        return need;
    }

    Need &addWheel(const QString &name)
    {
        Need &need = needNamed(name);
        if (need.kind == Need::Kind::Unknown) {
            need.kind = Need::Kind::Compiled;
            need.source = originOf(name).source;
        }
        return need;
    }

    Need *addWish(const ProjectSurvey &project, const ProjectWish &wish)
    {
        const QString path = QDir(project.place.folder).absoluteFilePath(wish.path);
        if (!wish.address.isEmpty())
            return &addByAddress(wish);
        if (wish.path.isEmpty()) {
            const bool isKnown = originOf(wish.name).kind == ModuleOrigin::Kind::Compiled
                                 || knownPackages(m_knowledge).contains(wish.name);
            return wish.hasOwnIndex && !isKnown ? &needNamed(wish.name) : &addByName(wish.name, wish.bounds);
        }
        if (!wish.isDeclared)
            return nullptr;
        if (isWheelName(path)) {
            Need &need = addWheel(wheelPackage(path));
            need.wheels << QDir::cleanPath(path);
            return &need;
        }
        const QString folder = QDir::cleanPath(path);
        Need &need = needNamed(distributionOf(folder, QFileInfo(folder).fileName()));
        if (need.kind != Need::Kind::Part) {
            need.kind = Need::Kind::Part;
            need.part = {.path = m_top.relativeFilePath(folder), .name = need.name, .isDeclared = true};
        }
        return &need;
    }

    void addWishes(const ProjectSurvey &project)
    {
        static const QRegularExpression script(uR"(\.(sh|bat|ps1)\z)"_s);
        for (const ProjectWish &wish : project.wishes) {
            Need *need = addWish(project, wish);
            if (!need)
                continue;
            need->projects << project.place.name;
            need->isDeclared = need->isDeclared || wish.isDeclared;
            need->isScripted = need->isScripted || wish.file.contains(script);
            if (need->namedIn.isEmpty()) {
                need->namedIn = fromTop(project, wish.file);
                need->bounds = wish.bounds;
            }
        }
    }

    void addWheels(const ProjectSurvey &project)
    {
        for (const QString &wheel : project.wheels) {
            Need &need = addWheel(wheelPackage(wheel));
            need.projects << project.place.name;
            need.wheels << project.place.folder + u'/' + wheel;
            if (need.namedIn.isEmpty())
                need.namedIn = fromTop(project, wheel);
        }
    }

    /// `import yaml` is what a declared PyYAML is for, and `import pysdf` what a declared pysdf is for.
    std::optional<qsizetype> placeOfWrittenName(const QString &module) const
    {
        const QString name = normalisedPackageName(module.section(u'.', 0, 0));
        for (const QString &spelling :
             {name, QString(u"py"_s + name), QString(u"python-"_s + name), QString(name + u"-python"_s),
              QString(name + u"-py"_s), QString(name + u"-pytorch"_s)}) {
            if (m_places.contains(spelling))
                return m_places.value(spelling);
        }
        return std::nullopt;
    }

    Need &needOfModule(const QString &module)
    {
        const ModuleOrigin origin = originOf(module);
        const bool isPlain = origin.kind == ModuleOrigin::Kind::Package;
        if (const std::optional<qsizetype> place = placeOfWrittenName(module);
            place && !isPlain && m_needs[*place].kind != Need::Kind::Unknown)
            return m_needs[*place];
        Need &need = needNamed(normalisedPackageName(origin.name));
        if (need.kind == Need::Kind::Unknown && (isPlain || origin.kind == ModuleOrigin::Kind::Compiled)) {
            need.kind = isPlain ? Need::Kind::Plain : Need::Kind::Compiled;
            need.source = origin.source;
        }
        return need;
    }

    void addImports(const ProjectSurvey &project)
    {
        for (const ImportedModule &imported : project.imports) {
            Need &need = needOfModule(imported.module);
            if (imported.use > need.use || need.importedIn.isEmpty())
                need.importedIn = fromTop(project, imported.file);
            need.use = std::max(need.use, imported.use);
            need.isImportable = imported.isInstalled && (need.isImportable || need.modules.isEmpty());
            need.modules << imported.module.section(u'.', 0, 0);
            need.projects << project.place.name;
        }
    }

    /// A list of all that any file imports would hide what matters.
    bool isNoise(const Need &need)
    {
        const bool isImported = !need.importedIn.isEmpty();
        if (need.isDeclared || need.kind == Need::Kind::Part || need.kind == Need::Kind::Compiled)
            return false;
        if (need.name == u"torch" || (isImported && isSpeedUp(m_knowledge, need.name)))
            return false;
        if (need.isImportable || !isImported)
            return true;
        if (need.kind == Need::Kind::Plain)
            return need.use < (need.namedIn.isEmpty() ? Use::OnCall : Use::Optional);
        const bool looksCompiled = originOf(need.modules.first()).kind == ModuleOrigin::Kind::Part;
        return need.use < (looksCompiled ? Use::Optional : Use::OnLoad);
    }

    const Knowledge &m_knowledge;
    RecipeBook m_book;
    QDir m_top;
    QList<Need> m_needs;
    QHash<QString, qsizetype> m_places; ///< By family.
    QHash<QString, ModuleOrigin> m_origins;
};

} // namespace

bool Need::isNeeded(const Knowledge &knowledge) const
{
    if (isDeclared || use == Use::OnLoad)
        return true;
    if (kind == Kind::Part && part.kind != ProjectPart::Kind::FirstUse) {
        // The project's own setup.py may name its modules in a way that cannot be read.
        if (part.isMentioned)
            return use > Use::Unused || part.path == u".";
        return use >= (isPassedOver ? Use::OnCall : Use::Choice);
    }
    if (kind == Kind::Plain && namedIn.isEmpty())
        return false;
    return use >= (isScripted ? Use::Optional : Use::OnCall) && !isSpeedUp(knowledge, name);
}

QList<Need> gatherNeeds(const Knowledge &knowledge, const SetupTarget &target, const Survey &survey)
{
    return NeedGatherer(knowledge, target).gather(survey);
}

QString familyOf(const Knowledge &knowledge, const QString &package)
{
    return equivalentsOf(knowledge, withoutVariant(knowledge, package)).first();
}

} // namespace tw
