#include "app/gui/advice/fix_review.h"
#include "app/gui/wizard/choice_steps.h"

namespace tw::gui {

QWidget *toolsOffer(QWidget *step, Draft &draft, const BuildReview &planned)
{
    if (!planned.tools)
        return nullptr;
    const FixOffer &offer = *planned.tools;
    const auto arrived = [&draft](const Choices &choices) {
        draft.setChoices(choices);
        emit draft.toolsArrived();
    };
    const auto get = [step, &draft, offer, context = planned.context, arrived] {
        carryOutFix(step->window(), draft.session(), offer, context, arrived, Ending::Quiet);
    };
    QLayout *words = column({label(Tr::tr("Torchwright can get what is missing"), Look::Heading),
                             bulletList(planned.clearedByTools, Glyph::Info, Tone::Muted), label(offer.fix.description),
                             label(offer.preview->summary, Look::Small)},
                            6);
    QPushButton *control = button("getTools", offer.fix.title + u'…', get, ButtonLook::Primary);
    return frame(row({grow(words), control}, 16), "accent", {18, 16, 18, 16});
}

} // namespace tw::gui
