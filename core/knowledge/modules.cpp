#include "core/knowledge/modules.h"

#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/knowledge/knowledge_data.h"
#include "core/knowledge/library_kinds.h"

#include <algorithm>

namespace tw {
namespace {

using Kind = ModuleOrigin::Kind;

const Recipe *recipeOfModule(const Knowledge &knowledge, const QString &name)
{
    const auto isIt = [&](const QString &other) { return normalisedPackageName(other.section(u'.', 0, 0)) == name; };
    for (const Recipe &recipe : knowledge.data().recipes) {
        // Neither a missing torch nor one that fails is a reason to compile it.
        if (recipe.distribution != u"torch"
            && (isIt(recipe.id) || isIt(recipe.distribution) || std::ranges::any_of(recipe.modules, isIt)))
            return &recipe;
    }
    return nullptr;
}

std::optional<ModuleOrigin> listedOrigin(const Knowledge &knowledge, const QString &module)
{
    const JsonReader lists = knowledge.lists(u"modules"_s);
    const QString name = normalisedPackageName(module);
    const QByteArray key = name.toUtf8();
    const QMap<QString, QString> packages = lists.stringMap("packageOfModule");
    if (packages.contains(name))
        return ModuleOrigin{.kind = Kind::Package, .name = packages.value(name)};
    if (lists.strings("namedAsTheirModule").contains(name))
        return ModuleOrigin{.kind = Kind::Package, .name = name};
    const QString source = lists.object("sourceOfModule").string(key.constData());
    if (const Recipe *recipe = recipeOfModule(knowledge, source.isEmpty() ? name : source))
        return ModuleOrigin{.kind = Kind::Compiled, .name = recipe->distribution, .source = recipe->id};
    if (!source.isEmpty())
        return ModuleOrigin{.kind = Kind::Compiled, .name = source.contains(u'/') ? module : source, .source = source};
    const JsonReader namesake = knowledge.lists(u"namesakes"_s).object("names").object(key.constData());
    if (namesake.has("source"))
        return ModuleOrigin{.kind = Kind::Compiled, .name = module, .source = namesake.string("source")};
    return std::nullopt;
}

QString idOfKind(Kind kind)
{
    static const QMap<Kind, QString> ids{{Kind::Package, u"package"_s},
                                         {Kind::Compiled, u"compiled"_s},
                                         {Kind::Part, u"part"_s},
                                         {Kind::Local, u"local"_s}};
    return ids.value(kind, u"unknown"_s);
}

/// "einops, timm". The first that is no plain package decides, since the others are then of little use.
Facts valuesOfModules(const Knowledge &knowledge, const QString &list)
{
    static const QRegularExpression separator(u"[, ]+"_s);
    QList<ModuleOrigin> origins;
    QStringList packages;
    for (const QString &module : list.split(separator, Qt::SkipEmptyParts)) {
        origins << originOfModule(knowledge, module);
        if (origins.last().kind == Kind::Package)
            packages << origins.last().name;
    }
    if (origins.isEmpty())
        return {};
    const auto other = std::ranges::find_if(origins, [](const ModuleOrigin &one) { return one.kind != Kind::Package; });
    const ModuleOrigin &origin = other == origins.end() ? origins.first() : *other;
    Facts values{{u"moduleKind"_s, idOfKind(origin.kind)}, {u"about"_s, origin.name}, {u"source"_s, origin.source}};
    values.insert(u"package"_s, packages.join(u' '));
    if (packages.size() > 1)
        values.insert(u"requirements"_s, packages.join(u'\n'));
    return values;
}

Facts valuesOfLibrary(const Knowledge &knowledge, const Facts &known)
{
    const LibraryKind kind = kindOfLibrary(knowledge, known.value(u"library"_s), known.value(u"symbol"_s), known);
    Facts values{{u"libraryKind"_s, kind.id}, {u"builtFor"_s, kind.builtFor}};
    if (const QString own = known.value(u"torchCuda"_s); kind.id == u"cuda" && !parseVersion(own).isNull())
        values.insert(u"cudaFit"_s, sameMajor(own, kind.builtFor) ? u"same"_s : u"other"_s);
    return values;
}

/// ">=2.0.0rc4, <2.2.0." as pip takes it; empty for anything but bounds.
QString plainBounds(QString bounds)
{
    static const QRegularExpression form(uR"(\A((?:(?:[<>]=?|[=!~]=)\d[\w.*]*?,?)+)[.,]?\z)"_s);
    return form.match(bounds.remove(u' ')).captured(1);
}

} // namespace

ModuleOrigin originOfModule(const Knowledge &knowledge, const QString &module)
{
    const QString top = module.section(u'.', 0, 0);
    // google.protobuf is a package of its own, but torch.sparse is not torch-sparse.
    for (const QString &name : {top, top == u"torch" ? top : module.section(u'.', 0, 1)}) {
        if (const std::optional<ModuleOrigin> origin = listedOrigin(knowledge, name))
            return *origin;
    }
    const JsonReader lists = knowledge.lists(u"modules"_s);
    const QStringList compiledParts = lists.strings("compiledParts") << u"(?!)"_s;
    if (module.section(u'.', -1).contains(QRegularExpression(compiledParts.join(u'|'))))
        return {.kind = Kind::Part, .name = top};
    return {.kind = lists.strings("usuallyLocal").contains(top) ? Kind::Local : Kind::Unknown, .name = top};
}

QStringList knownModules(const Knowledge &knowledge)
{
    const JsonReader lists = knowledge.lists(u"modules"_s);
    QStringList names = lists.object("packageOfModule").keys() + lists.strings("namedAsTheirModule")
                        + lists.object("sourceOfModule").keys()
                        + knowledge.lists(u"namesakes"_s).object("names").keys();
    for (const Recipe &recipe : knowledge.data().recipes) {
        for (const QString &module : recipe.modules + QStringList{recipe.distribution})
            names << normalisedPackageName(module.section(u'.', 0, 0));
    }
    return names;
}

QStringList knownPackages(const Knowledge &knowledge)
{
    const JsonReader lists = knowledge.lists(u"modules"_s);
    return lists.stringMap("packageOfModule").values() + lists.strings("namedAsTheirModule");
}

Facts derivedValues(const Knowledge &knowledge, const Facts &known)
{
    Facts values = valuesOfModules(knowledge, known.value(u"module"_s));
    if (known.contains(u"library"_s) || known.contains(u"symbol"_s))
        values.insert(valuesOfLibrary(knowledge, known));
    if (const QString about = known.value(u"about"_s); !about.isEmpty() && about != values.value(u"about"_s))
        values.insert(u"source"_s, originOfModule(knowledge, about).source);
    values.insert(u"version"_s, plainBounds(known.value(u"bounds"_s)));
    if (QString &source = values[u"source"_s]; !source.isEmpty() && !source.contains(u'/'))
        source += values.value(u"version"_s);
    values.removeIf([&](const Facts::iterator &entry) { return entry->isEmpty() || known.contains(entry.key()); });
    return values;
}

} // namespace tw
