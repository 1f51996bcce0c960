#include "core/base/version.h"
#include "core/knowledge/knowledge_data.h"
#include "core/knowledge/modules.h"
#include "core/log/normal_form.h"

#include <algorithm>

namespace tw {
namespace {

bool knowsPlaceholders(const QString &text, const Facts &values)
{
    return std::ranges::all_of(placeholdersOf(text), [&](const QString &name) { return values.contains(name); });
}

/// What a cause passes to a fix; nothing when the fix does not apply.
std::optional<Facts> valuesFor(const Cause::FixChoice &choice, const Facts &known)
{
    if (meetsConditions(known, choice.when) == Truth::No || meetsConditions(known, choice.required) != Truth::Yes)
        return std::nullopt;
    Facts values;
    for (const auto &[name, value] : choice.values.asKeyValueRange()) {
        if (!knowsPlaceholders(value, known))
            return std::nullopt;
        values.insert(name, filled(value, known));
    }
    return values;
}

/// Folders name the user and differ on every machine, so only file names are searched for.
QUrl searchUrlFor(const QString &error)
{
    static const QRegularExpression homes(uR"re(\b(Users|home)/[^/'":]*)re"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression folders(
        uR"re(^…[^:]*/|\w+://\S+|\S+@\S+\.\w+|(?:\b[A-Za-z]:|(?<![^ '"(=]))/(?:[^/:'"]{0,80}/)*|[^ '"(]*/)re"_s);
    static const QRegularExpression positions(uR"(\(\d+(,\d+)?\)|(:\d+)+(?=:)|…)"_s);
    const QString words = normalForm(error).replace(homes, u"\\1/"_s).remove(folders).remove(positions);
    return QUrl::fromEncoded("https://duckduckgo.com/?q=" + QUrl::toPercentEncoding(words.simplified().left(200)));
}

} // namespace

std::optional<FixInfo> Knowledge::fix(const QString &id, const Facts &values) const
{
    const auto found = data().fixes.find(id);
    if (found == data().fixes.end())
        return std::nullopt;
    Facts words = found->second.defaults;
    for (QString &word : words)
        word = translated(word);
    words.insert(values);
    FixInfo fix = found->second.info;
    fix.titleSource = Sentence::fromData(fix.title, words);
    for (QString *text : {&fix.title, &fix.description, &fix.cost.size, &fix.cost.time, &fix.cost.risk})
        *text = filled(translated(*text), words);
    for (QString &step : fix.steps)
        step = filled(translated(step), words);
    fix.values = values;
    return fix;
}

CauseText Knowledge::describe(const Finding &finding, const Facts &facts) const
{
    CauseText text{.id = finding.id, .title = finding.id};
    const auto found = data().causes.find(finding.id);
    if (found == data().causes.end())
        return text;
    const Cause &cause = found->second;
    Facts known = tables().completed(facts);
    known.insert(finding.values);
    known.insert(derivedValues(*this, known));
    text.title = translated(cause.title);
    text.explanation = translated(cause.explanation);
    for (const Cause::Detail &detail : cause.details) {
        if (meetsConditions(known, detail.when) == Truth::Yes && knowsPlaceholders(detail.text, known))
            text.details << filled(translated(detail.text), known);
    }
    for (const Cause::FixChoice &choice : cause.fixes) {
        const bool isListed = std::ranges::any_of(text.fixes, [&](const FixInfo &fix) { return fix.id == choice.id; });
        const std::optional<Facts> values = isListed ? std::nullopt : valuesFor(choice, known);
        if (std::optional<FixInfo> info = values ? fix(choice.id, *values) : std::nullopt) {
            info->leads = choice.leads;
            text.fixes << *info;
        }
    }
    for (const QString &advice : cause.wrongAdvice)
        text.wrongAdvice << translated(advice);
    text.sources = cause.sources;
    if (finding.id == unknownCauseId && !finding.evidence.isEmpty())
        text.searchUrl = searchUrlFor(finding.evidence.first().text);
    return text;
}

} // namespace tw
