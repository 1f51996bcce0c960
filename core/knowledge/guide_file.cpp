#include "core/knowledge/guide_file.h"

#include "core/base/json.h"

#include <QSet>

#include <algorithm>

namespace tw {
namespace {

Guide::Step readGuideStep(const JsonReader &step)
{
    using Kind = Guide::Step::Kind;
    if (step.has("probe")) {
        step.allowOnly({"probe", "checked", "next"});
        const QStringList parts = u"python torch gpu cuda compiler tools disk trial extension update"_s.split(u' ');
        if (!std::ranges::all_of(step.strings("probe"), [&](const QString &part) { return parts.contains(part); }))
            step.reject("probe", Tr::sentence("must be one of: %1").arg(parts.join(u", "_s)));
        return {.kind = Kind::Probe,
                .text = step.requiredString("checked"),
                .parts = step.strings("probe"),
                .next = step.requiredString("next")};
    }
    if (step.has("answers")) {
        step.allowOnly({"text", "answers"});
        Guide::Step question{.kind = Kind::Question, .text = step.requiredString("text")};
        for (const JsonReader &answer : step.objects("answers")) {
            answer.allowOnly({"id", "text", "next"});
            question.answers << Guide::Answer{.id = answer.requiredString("id"),
                                              .text = answer.requiredString("text"),
                                              .next = answer.requiredString("next")};
        }
        return question;
    }
    step.allowOnly({"conclusion", "when", "cause", "wantsLog", "next"});
    return {.kind = Kind::Conclusion,
            .text = step.requiredString("conclusion"),
            .when = step.stringMap("when"),
            .cause = step.string("cause"),
            .wantsLog = step.boolean("wantsLog"),
            .next = step.has("when") ? step.requiredString("next") : QString()};
}

QStringList stepsAfter(const Guide::Step &step)
{
    QStringList ids{step.next};
    for (const Guide::Answer &answer : step.answers)
        ids << answer.next;
    ids.removeAll(QString());
    return ids;
}

/// Those from which a way leads to a missing step, or in a circle.
QStringList stepsWithoutEnd(const Guide &guide)
{
    QStringList open = guide.steps.keys();
    QSet<QString> ending;
    const auto ends = [&](const QString &id) { return ending.contains(id); };
    const auto allWaysEnd = [&](const QString &id) {
        if (std::ranges::all_of(stepsAfter(guide.steps.value(id)), ends))
            ending << id;
        return ends(id);
    };
    while (open.removeIf(allWaysEnd) > 0) {
    }
    return open;
}

} // namespace

Guide readGuide(const JsonReader &reader)
{
    reader.allowOnly({"format", "order", "title", "description", "steps"});
    const JsonReader steps = reader.object("steps");
    Guide guide{.order = int(reader.integer("order")),
                .title = reader.requiredString("title"),
                .description = reader.string("description"),
                .firstStep = steps.keys().value(0)};
    for (const QString &id : steps.keys())
        guide.steps.insert(id, readGuideStep(steps.object(qUtf8Printable(id))));
    if (guide.steps.isEmpty())
        reader.reject("steps", Tr::sentence("is missing"));
    if (const QStringList endless = stepsWithoutEnd(guide); !endless.isEmpty())
        reader.reject("steps",
                      Tr::sentence("leads in a circle or to a missing step, from %1").arg(endless.join(u", "_s)));
    return guide;
}

} // namespace tw
