#include "core/base/json.h"
#include "core/plan/situation.h"

namespace tw {
namespace {

/// `sign` is an entry of source-signs.json, and `switches` what was found for it: "FORCE_CUDA=1 WITH_CUDA=ON".
BuildRule ruleOfSign(const JsonReader &sign, const QString &switches)
{
    BuildRule rule{
        .when = sign.stringMap("when"), .precaution = sign.string("precaution"), .note = sign.string("note")};
    QStringList cmakeOptions;
    for (const QString &setting : switches.split(u' ', Qt::SkipEmptyParts)) {
        if (sign.string("sets") == u"cmake-option")
            cmakeOptions << u"-D"_s + setting;
        else
            rule.adjustments.setVariables.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    }
    if (!cmakeOptions.isEmpty())
        rule.adjustments.setVariables.insert(u"CMAKE_ARGS"_s, cmakeOptions.join(u' '));
    return rule;
}

} // namespace

QList<BuildRule> rulesOfFindings(const Situation &situation)
{
    const std::optional<SourceFindings> &findings = situation.recipe.findings;
    if (!findings)
        return {};
    QList<BuildRule> rules;
    for (const QString &id : findings->ports) {
        // A stored build may name a patch that has gone since.
        if (const Result<Patch> patch = situation.knowledge.patch(id); patch && patch->precaution)
            rules << *patch->precaution;
    }
    // A recipe knows its project's switches better than a pattern does.
    if (situation.recipe.id != genericRecipe().id)
        return rules;
    for (const JsonReader &sign : situation.knowledge.lists(u"source-signs"_s).objects("signs")) {
        if (const QString id = sign.string("id"); findings->signs.contains(id))
            rules << ruleOfSign(sign, findings->switches.value(id));
    }
    return rules;
}

} // namespace tw
