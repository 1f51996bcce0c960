#include "app/gui/wizard/choice_steps.h"

#include "app/gui/advice/diagnosis_card.h"
#include "app/gui/advice/fix_review.h"
#include "app/gui/advice/python_picker.h"
#include "app/gui/kit/progress_dialog.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/source/wheel_source.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace tw::gui {
namespace {

QWidget *planSummary(const Plan &plan)
{
    const int minutes = plan.recipe.minutes;
    QList<std::pair<QString, QString>> facts{{Tr::tr("Package"), joinedFacts({plan.recipe.name, plan.source.ref})},
                                             {u"Python"_s, describePython(plan.python)}};
    // Tools that do not fit will not be used.
    if (isWheel(plan.source)) {
        facts.append({Tr::tr("Wheel"), wheelFileName(plan.source)});
    } else if (plan.buildable()) {
        facts.append(
            {{Tr::tr("Compiler"), plan.compilerLabel()},
             {Tr::tr("CUDA toolkit"), plan.cuda ? plan.cuda->version : QString()},
             {Tr::tr("GPU architectures"), plan.architectures.join(u", "_s)},
             {Tr::tr("Files at a time"), plan.jobsLabel()},
             {Tr::tr("Time"), minutes > 0 ? Tr::tr("about %1").arg(formatDuration(minutes * 60)) : QString()}});
    }
    return card(factTable(facts), 18);
}

QWidget *causeCards(QWidget *step, Draft &draft, const Diagnosis &blockers, const FixContext &planned)
{
    auto *cards = new DiagnosisCard(draft.session().knowledge(), FixUse::Plan);
    cards->present(blockers, planned);
    QObject::connect(cards, &DiagnosisCard::fixChosen, step,
                     [step, &draft](const FixOffer &offer, const FixContext &context) {
                         carryOutFix(step->window(), draft.session(), offer, context,
                                     [&draft](const Choices &choices) { draft.setChoices(choices); });
                     });
    return cards;
}

QWidget *blockerCards(QWidget *step, Draft &draft, const BuildReview &planned)
{
    if (!planned.tools)
        return causeCards(step, draft, planned.blockers, planned.context);
    QWidget *otherWays = fold("otherWays", Tr::tr("Other ways to get them"), [step, &draft, planned] {
        return column({causeCards(step, draft, planned.blockers, planned.context)});
    });
    return frame(column({toolsOffer(step, draft, planned),
                         causeCards(step, draft, planned.blockersBeyondTools, planned.context), otherWays}));
}

QWidget *publisherConsent(Draft &draft, const BuildReview &planned)
{
    const QStringList &publishers = planned.publishers;
    if (publishers.isEmpty())
        return nullptr;
    QCheckBox *consent = checkBox("askPublishers", Tr::tr("Look online for a ready-made wheel first"),
                                  draft.asksPublishers(), [&draft](bool on) { draft.setAsksPublishers(on); });
    QString detail = Tr::tr("A wheel is the package, already compiled. You would be trusting its publisher: %1")
                         .arg(publishers.join(u", "_s));
    if (const Recipe &recipe = planned.plan.recipe; recipe.minutes > 0 && !recipe.wheelOnly && planned.plan.buildable())
        detail += u'\n' + Tr::tr("If one fits, it saves you about %1.").arg(formatDuration(recipe.minutes * 60));
    return frame(column({consent, label(detail, Look::Small)}, 4), "accent", {16, 12, 16, 12});
}

QLayout *exactCommands(QWidget *step, const Plan &plan)
{
    const auto exporter = [step, plan](const QString &fileName, ScriptKind kind) {
        const auto write = [plan, kind](const QString &target, const Task &) {
            return writeFileAtomically(target, planScript(plan, kind).toUtf8());
        };
        return button(
            "exportScript", Tr::tr("Save as %1…").arg(fileName), [=] { saveAs(step, fileName, write); },
            ButtonLook::Normal, Glyph::Save);
    };
    QLayout *exports =
        onWindows
            ? row({exporter(u"build.bat"_s, ScriptKind::Bat), exporter(u"build.ps1"_s, ScriptKind::PowerShell), grow()})
            : row({exporter(u"build.sh"_s, ScriptKind::Shell), grow()});
    const QString script = planScript(plan, onWindows ? ScriptKind::Bat : ScriptKind::Shell);
    return column({named(codeBox(script, Tr::tr("The exact commands")), "commands"), exports}, 8);
}

QWidget *runTimeNeeds(Session &session, const BuildReview &planned)
{
    if (planned.runTimeNeeds.isEmpty())
        return nullptr;
    DiagnosisCard *offers = repairCard(session, FixUse::Suggest);
    offers->presentOffers(planned.runTimeNeeds, planned.context);
    return named(
        frame(column({label(Tr::tr("Add these first, or the package will not run"), Look::Caption), offers}, 8)),
        "runTimeNeeds");
}

QLayout *readyHeading(const Plan &plan)
{
    const QString promise = Tr::tr("If the build fails, your installed packages stay as they are.");
    if (isWheel(plan.source))
        return pageHeading(Tr::tr("Ready to install"), Tr::tr("You can take it back afterwards, under Changes."));
    if (plan.recipe.id == genericRecipe().id && plan.source.kind == Source::Kind::PyPi && !plan.fromSource) {
        return pageHeading(Tr::tr("Ready to build"),
                           Tr::tr("If the index has a wheel that fits, nothing is compiled.") + u' ' + promise);
    }
    return pageHeading(Tr::tr("Ready to build"), promise);
}

QLayout *blockedHeading(const BuildReview &planned)
{
    if (isWheel(planned.plan.source))
        return pageHeading(Tr::tr("This wheel cannot be used here"), Tr::tr("Nothing was installed."));
    if (planned.prospect == Prospect::NeedsSource) {
        return pageHeading(Tr::tr("Ready to fetch the source"),
                           Tr::tr("Only its files show which tools this package needs. If it needs one that this PC "
                                  "lacks, the build stops before compiling and says what to do."));
    }
    if (planned.publishers.isEmpty())
        return pageHeading(Tr::tr("Something needs fixing first"), Tr::tr("As things stand, compiling it would fail."));
    return pageHeading(
        Tr::tr("Try a ready-made wheel first"),
        Tr::tr("This PC cannot compile it yet, but a wheel needs no compiler. Tick the box to look for one."));
}

QLayout *reviewHeading(Session &session, const BuildReview &planned)
{
    if (planned.plan.buildable())
        return readyHeading(planned.plan);
    // For whoever has just installed something by hand.
    QPushButton *again = button(
        "lookAgain", Tr::tr("Check again"), [&session] { session.detect(); }, ButtonLook::Normal, Glyph::Refresh);
    return row({grow(blockedHeading(planned)), aligned(again, Qt::AlignTop)});
}

QList<Item> reviewContent(QWidget *step, Draft &draft, const BuildReview &planned)
{
    const Plan &plan = planned.plan;
    QList<Item> items{reviewHeading(draft.session(), planned), gap(2), publisherConsent(draft, planned)};
    QWidget *needs = runTimeNeeds(draft.session(), planned);
    // Where a wheel may do, or the package may need no tools, nobody should be sent to install Visual Studio.
    const bool isUnknown = planned.prospect == Prospect::NeedsSource;
    const QString title = isUnknown ? Tr::tr("What it may need (%1)") : Tr::tr("What compiling it would need (%1)");
    if (plan.buildable() || (planned.publishers.isEmpty() && !isUnknown))
        items << blockerCards(step, draft, planned) << needs;
    else
        items << needs << fold("compileNeeds", title.arg(plan.blockers.size()), [step, &draft, planned] {
            return column({blockerCards(step, draft, planned)});
        });
    items << planSummary(plan);
    if (plan.buildable() && !plan.precautions.isEmpty()) {
        QStringList details;
        for (const Precaution &precaution : plan.precautions)
            details << precaution.detail;
        items << gap(2) << label(Tr::tr("Known problems that Torchwright avoids for you"), Look::Caption)
              << bulletList(details, Glyph::Shield, Tone::Good);
    }
    QStringList notes = plan.notes;
    if (plan.missingAtRunTime.size() > planned.runTimeNeeds.size())
        notes << Tr::tr("To run, this package also needs: %1").arg(plan.missingAtRunTime.join(u", "_s));
    if (!notes.isEmpty())
        items << gap(2) << label(Tr::tr("Good to know"), Look::Caption) << bulletList(notes, Glyph::Info, Tone::Accent);
    return items << fold("showCommands", Tr::tr("The exact commands"),
                         [step, plan] { return exactCommands(step, plan); });
}

} // namespace

QWidget *reviewStep(Draft &draft)
{
    QFrame *step = frame(column({}));
    QWidget *review = followingPlan(
        draft, [step, &draft](const BuildReview &planned) { return reviewContent(step, draft, planned); });
    step->layout()->addWidget(scrolled(column({review, advancedOptions(draft)}, 4)));
    return step;
}

} // namespace tw::gui
