#include "core/knowledge/action_kind.h"
#include "core/knowledge/fact_names.h"
#include "core/knowledge/fields.h"
#include "core/knowledge/knowledge_files.h"

#include <algorithm>

namespace tw {
namespace {

/// Read from the pattern's text, since compiling every pattern would slow each start.
QStringList groupNamesOf(const QRegularExpression &pattern)
{
    // (?<package>\w+), (?P<package>\w+) or (?'package'\w+)
    static const QRegularExpression group(uR"(\(\?P?[<'](\w+)[>'])"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : group.globalMatch(pattern.pattern()))
        names << match.captured(1);
    return names;
}

QStringList groupNamesOf(const Rule &rule)
{
    QStringList names = groupNamesOf(rule.line.match);
    for (const Neighbour &neighbour : rule.line.nearby)
        names += groupNamesOf(neighbour.pattern);
    for (const LineTest &test : rule.with)
        names += groupNamesOf(test.match);
    return names;
}

/// Checks one item after another. Each `know...` function names what it does not know, and is true if it knows all.
class ReferenceChecker
{
public:
    ReferenceChecker(KnowledgeFiles &files, const KnowledgeFiles &below) : m_files(files), m_below(below) {}

    /// An item is checked after those that it may refer to, since they may be left out.
    void check()
    {
        for (const LogSigns::FactSource &source : m_files.signs.facts)
            m_diagnosisFacts += source.facts.keys();
        checkFixes();
        m_planFacts = planFactNames() + m_files.traps.keys();
        checkWhole(u"traps/"_s, m_files.traps, m_below.traps, &ReferenceChecker::isSoundTrap);
        m_planFacts = planFactNames() + m_files.traps.keys();
        checkWhole(u"publishers/"_s, m_files.publishers, m_below.publishers, &ReferenceChecker::isSoundPublisher);
        checkWhole(u"guides/"_s, m_files.guides, m_below.guides, &ReferenceChecker::isSoundGuide);
        for (auto &[id, cause] : m_files.causes) {
            m_item = u"causes/"_s + id;
            checkCause(cause);
        }
        for (Recipe &recipe : m_files.recipes) {
            m_item = u"recipes/"_s + recipe.id;
            checkRecipe(recipe);
        }
        m_item = u"compatibility"_s;
        checkBuildRules(m_files.tables.rules);
        for (const TorchImportError &error : std::as_const(m_files.tables.torchImportErrors))
            knowCauses({error.cause});
        checkCheckup();
        checkLibraryKinds();
        m_files.problems.removeDuplicates();
    }

private:
    template<typename IsKnown>
    bool knowAll(const QStringList &names, IsKnown isKnown, const QString &fault)
    {
        bool all = true;
        for (const QString &name : names) {
            if (!name.isEmpty() && !isKnown(name)) {
                m_files.problems << fault.arg(m_files.origins.value(m_item), name);
                all = false;
            }
        }
        return all;
    }

    bool knowFacts(const QStringList &names, const QStringList &facts)
    {
        const auto isKnown = [&](const QString &name) { return facts.contains(name); };
        return knowAll(names, isKnown, Tr::tr("%1 names a fact that does not exist: %2."));
    }

    bool knowCauses(const QStringList &ids)
    {
        const auto isKnown = [&](const QString &id) { return m_files.causes.contains(id); };
        return knowAll(ids, isKnown, Tr::tr("%1 names a cause that does not exist: %2."));
    }

    bool knowFixes(const QStringList &ids)
    {
        const auto isKnown = [&](const QString &id) { return m_files.fixes.contains(id); };
        return knowAll(ids, isKnown, Tr::tr("%1 names a fix that does not exist: %2."));
    }

    bool knowPatches(const QStringList &ids)
    {
        const auto isKnown = [&](const QString &id) { return m_files.patches.contains(id); };
        return knowAll(ids, isKnown, Tr::tr("%1 names a patch that does not exist: %2."));
    }

    template<typename Item>
    void checkWhole(const QString &folder, QMap<QString, Item> &items, const QMap<QString, Item> &below,
                    bool (ReferenceChecker::*isSound)(const Item &))
    {
        for (const QString &id : items.keys()) {
            m_item = folder + id;
            if ((this->*isSound)(items.value(id)))
                continue;
            items.remove(id);
            if (below.contains(id))
                items.insert(id, below.value(id));
        }
    }

    void checkFixes()
    {
        std::erase_if(m_files.fixes, [this](const auto &entry) {
            m_item = u"fixes/"_s + entry.first;
            return !isSoundFix(entry.second.info);
        });
        // This adds only those that are missing.
        m_files.fixes.insert(m_below.fixes.begin(), m_below.fixes.end());
    }

    bool isSoundFix(const FixInfo &fix)
    {
        if (!fix.action)
            return true;
        const JsonReader action(*fix.action, m_files.origins.value(m_item));
        action.allowOnly({"kind", "adjustments", "patch", "in", "copy", "add", "folders", "package", "packages",
                          "version", "cudaVersion", "toolset", "architectures", "ref"});
        if (!actionKindNamed(action.string("kind")))
            action.reject("kind", Tr::sentence("is not known"));
        const Adjustments adjustments = readCheckedAdjustments(action.object("adjustments"));
        const bool known = knowPatches(adjustments.sourcePatches + QStringList{action.string("patch")});
        if (const Status read = action.status(); !read) {
            m_files.problems << read.error().message;
            return false;
        }
        return known;
    }

    bool isSoundTrap(const HeaderTrap &trap)
    {
        if (planFactNames().contains(trap.id)) {
            m_files.problems
                << Tr::tr("%1 has the id of a fact that exists already.").arg(m_files.origins.value(m_item));
            return false;
        }
        const BuildRule &rule = trap.precaution;
        return knowFacts(trap.expected.keys() + rule.when.keys() + factsNamedIn(rule), m_planFacts)
               && knowPatches(rule.adjustments.sourcePatches)
               && (rule.precaution == trap.id || knowCauses({rule.precaution}));
    }

    bool knowFactsOfPlaces(const QList<Publisher> &places)
    {
        QStringList names;
        for (const Publisher &place : places)
            names += place.when.keys() + placeholdersOf(place.location + place.version);
        return knowFacts(names, m_planFacts + publisherPlaceholders());
    }

    bool isSoundPublisher(const PublisherFile &file)
    {
        return knowFactsOfPlaces(file.placesForAnyName)
               && std::ranges::all_of(file.packages, [this](const PublishedPackage &package) {
                      return knowFacts(package.when.keys(), m_planFacts) && knowFactsOfPlaces(package.places);
                  });
    }

    bool isSoundGuide(const Guide &guide)
    {
        return std::ranges::all_of(guide.steps, [this](const Guide::Step &step) {
            return knowFacts(step.when.keys() + placeholdersOf(step.text), m_diagnosisFacts)
                   && knowCauses({step.cause});
        });
    }

    void checkCause(Cause &cause)
    {
        QStringList facts = m_diagnosisFacts;
        for (const Rule &rule : cause.rules)
            facts += groupNamesOf(rule);
        std::erase_if(cause.rules, [&](const Rule &rule) {
            return !knowFacts(rule.when.keys() + rule.required.keys(), m_diagnosisFacts + groupNamesOf(rule));
        });
        cause.fixes.removeIf([&](const Cause::FixChoice &choice) {
            knowFacts(placeholdersOf(choice.values.values().join(u' ')), facts);
            return !knowFixes({choice.id}) || !knowFacts(choice.when.keys() + choice.required.keys(), facts);
        });
        // These have no effect as they are, so they only need to be named.
        for (const Cause::Detail &detail : std::as_const(cause.details))
            knowFacts(detail.when.keys() + placeholdersOf(detail.text), facts);
        knowCauses(cause.outranks);
    }

    static QStringList factsNamedIn(const BuildRule &rule)
    {
        const QStringList texts =
            QStringList{rule.ref, rule.notAfter, rule.note} + rule.runRequires + rule.adjustments.setVariables.values();
        return placeholdersOf(texts.join(u' '));
    }

    /// A rule with an unknown fact in `when` never holds, so it can stay.
    void checkBuildRules(QList<BuildRule> &rules)
    {
        const auto isUnknownFix = [this](const QString &id) { return !knowFixes({id}); };
        for (BuildRule &rule : rules) {
            knowFacts(rule.when.keys() + factsNamedIn(rule), m_planFacts);
            knowCauses({rule.precaution});
            knowPatches(rule.adjustments.sourcePatches);
            rule.offers.removeIf(isUnknownFix);
            rule.runFixes.removeIf(isUnknownFix);
        }
    }

    void checkRecipe(Recipe &recipe)
    {
        checkBuildRules(recipe.rules);
        knowFactsOfPlaces(recipe.publishers);
    }

    void checkCheckup()
    {
        m_item = u"checkup"_s;
        const Json lists = m_files.listFiles.value(m_item, Json::object());
        const JsonReader parts = JsonReader(lists, m_item).object("parts");
        for (const QString &part : parts.keys())
            knowCauses(parts.strings(qPrintable(part)));
    }

    void checkLibraryKinds()
    {
        m_item = u"library-kinds"_s;
        const Json lists = m_files.listFiles.value(m_item, Json::object());
        for (const JsonReader &kind : JsonReader(lists, m_item).objects("kinds"))
            knowCauses({kind.string("absent"), kind.string("lacking")});
    }

    KnowledgeFiles &m_files;
    const KnowledgeFiles &m_below;
    QStringList m_planFacts;
    QStringList m_diagnosisFacts = diagnosisFactNames();
    QString m_item; ///< The key in `origins` of what is being checked.
};

} // namespace

void checkReferences(KnowledgeFiles &files, const KnowledgeFiles &below)
{
    ReferenceChecker(files, below).check();
}

} // namespace tw
