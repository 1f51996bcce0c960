#include "app/gui/advice/fix_review.h"
#include "app/gui/wizard/choice_steps.h"

namespace tw::gui {
namespace {

QPushButton *toolsButton(QWidget *step, Draft &draft, const BuildReview &planned, const FixOffer &offer,
                         ButtonLook look)
{
    const auto arrived = [&draft](const Choices &choices) {
        draft.setChoices(choices);
        emit draft.toolsArrived();
    };
    const auto get = [step, &draft, offer, context = planned.context, arrived] {
        carryOutFix(step->window(), draft.session(), offer, context, arrived, Ending::Quiet);
    };
    return button("getTools", offer.fix.title + u'…', get, look);
}

} // namespace

QWidget *quietToolsOffer(QWidget *step, Draft &draft, const BuildReview &planned)
{
    if (!planned.tools)
        return nullptr;
    QLayout *words = column({label(Tr::tr("To compile it on this PC instead"), Look::Strong),
                             label(planned.tools->fix.description, Look::Small)},
                            2);
    return frame(row({grow(words), toolsButton(step, draft, planned, *planned.tools, ButtonLook::Normal)}, 16), "card",
                 {16, 12, 16, 12});
}

QWidget *toolsOffer(QWidget *step, Draft &draft, const BuildReview &planned)
{
    if (!planned.tools)
        return nullptr;
    const FixOffer &offer = *planned.tools;
    QLayout *words = column({label(Tr::tr("Torchwright can get what is missing"), Look::Heading),
                             bulletList(planned.clearedByTools, Glyph::Info, Tone::Muted), label(offer.fix.description),
                             label(offer.preview->summary, Look::Small)},
                            6);
    QPushButton *control = toolsButton(step, draft, planned, offer, ButtonLook::Primary);
    return frame(row({grow(words), control}, 16), "accent", {18, 16, 18, 16});
}

} // namespace tw::gui
