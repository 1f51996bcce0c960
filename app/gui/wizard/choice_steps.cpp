#include "app/gui/wizard/choice_steps.h"

#include "app/gui/advice/fix_review.h"
#include "app/gui/advice/python_picker.h"
#include "app/gui/kit/progress_dialog.h"
#include "app/gui/kit/tile.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/source/wheel_source.h"

#include <QScrollArea>

namespace tw::gui {
namespace {

/// Where a tool comes from. Two toolkits of one version differ in their folders only.
QString originOf(const Option &option, const Machine &machine)
{
    const auto toolset = std::ranges::find(machine.msvc, option.value, &MsvcToolset::toolset);
    if (toolset == machine.msvc.end())
        return option.value.contains(u'/') ? nativePath(option.value) : QString();
    const auto studio = std::ranges::find(machine.visualStudios, toolset->installation, &VisualStudio::installation);
    return studio == machine.visualStudios.end() ? nativePath(toolset->installation) : studio->name;
}

QLayout *optionWords(const Option &option, QWidget *action = nullptr, const QString &origin = {})
{
    QWidget *fit = nullptr;
    if (option.fit == Fit::Fits)
        fit = badge(Tr::tr("Fits"), Tone::Good);
    else if (option.fit == Fit::Untested)
        fit = badge(Tr::tr("Untested"), Tone::Warning);
    else
        fit = badge(Tr::tr("Does not fit"), Tone::Bad);
    QLayout *words = column({label(option.label, Look::Strong), label(option.reason), label(origin, Look::Small)}, 2);
    return row({grow(words), fit, action});
}

QWidget *optionTiles(Draft &draft, const Machine &machine, const QList<Option> &options, QString Choices::*choice)
{
    if (options.isEmpty())
        return label(Tr::tr("None was found on this PC."), Look::Muted);
    QList<Item> tiles;
    for (const Option &option : options) {
        auto *tile =
            named(new Tile(Tile::Kind::Option, option.label, optionWords(option, nullptr, originOf(option, machine))),
                  u"option:"_s + option.value);
        tile->setAccessibleDescription(option.reason);
        tiles << tile->onChoice(option.chosen, [&draft, choice, value = option.value] {
            draft.changeChoices([&](Choices &choices) { choices.*choice = value; });
        });
    }
    // A frame of their own keeps the two sets of options apart.
    return frame(column(tiles, 8));
}

QLayout *toolHeading(QWidget *parent, Session &session, const QString &title, QStringList Settings::*folders)
{
    const auto add = [&session, folders](const QString &folder) {
        session.changeSettings([&](Settings &settings) {
            (settings.*folders) << folder;
            (settings.*folders).removeDuplicates();
        });
        session.detect();
    };
    QPushButton *point = button(
        folders == &Settings::cudaFolders ? "addToolkit" : "addCompiler", Tr::tr("Add one from a folder…"),
        [=] { askForFolder(parent, title, add); }, ButtonLook::Quiet, Glyph::Folder);
    return row({grow(label(title, Look::Heading)), point});
}

/// Where a wheel may do, or the package may need no tools, they are offered in second place.
bool offersToolsAtOnce(const BuildReview &planned)
{
    return planned.tools && planned.publishers.isEmpty() && planned.prospect != Prospect::NeedsSource;
}

QString toolsLead(const BuildReview &planned)
{
    if (isWheel(planned.plan.source))
        return Tr::tr("With a ready-made wheel you need none of these. Go on to the next step.");
    if (planned.prospect == Prospect::NeedsSource)
        return Tr::tr("The package may need none of these. Its source will show that, so go on to the next step.");
    if (offersToolsAtOnce(planned))
        return Tr::tr("As things stand, compiling it would fail.");
    if (planned.plan.buildable())
        return Tr::tr("The best match is already chosen. It is often not the newest.");
    return planned.publishers.isEmpty()
               ? Tr::tr("Something is missing or does not fit. The next step shows what to do.")
               : Tr::tr("With a ready-made wheel you need none of these. Go on to the next step.");
}

QWidget *otherTorch(QWidget *parent, Draft &draft, const Option &option, const FixContext &context)
{
    const auto create = [parent, &draft, option, context] {
        ProgressDialog::run(
            parent->window(), option.label, [=](const Task &) { return offerNewEnvironment(option.value, context); },
            [parent, &draft, context](const FixOffer &offer) {
                carryOutFix(parent->window(), draft.session(), offer, context, [](const Choices &) {});
            });
    };
    QPushButton *action = option.fit == Fit::DoesNotFit ? nullptr : button("newEnvironment", Tr::tr("Set up…"), create);
    return named(frame(optionWords(option, action), "card", {16, 10, 16, 10}), u"torch:"_s + option.value);
}

QList<Item> torchChoices(QWidget *parent, Draft &draft, const BuildReview &planned)
{
    QList<Item> items;
    QList<Option> others;
    for (const Option &option : planned.plan.torchOptions) {
        if (option.chosen)
            items << frame(optionWords(option), "card", {16, 10, 16, 10});
        else
            others << option;
    }
    if (!others.isEmpty()) {
        items << fold("otherTorch", Tr::tr("Use another torch"), [parent, &draft, others, context = planned.context] {
            QList<Item> lines{
                label(Tr::tr("It goes into a new environment. The one you have stays as it is."), Look::Muted)};
            for (const Option &option : others)
                lines << otherTorch(parent, draft, option, context);
            return column(lines, 8);
        });
    }
    if (!items.isEmpty())
        items.prepend(label(u"torch"_s, Look::Heading));
    return items;
}

} // namespace

QWidget *followingPlan(Draft &draft, const std::function<QList<Item>(const BuildReview &)> &content)
{
    auto *group = new Group(10);
    QObject::connect(&draft, &Draft::changed, group, [group, &draft, content] {
        const std::optional<BuildReview> &planned = draft.planned();
        const std::optional<Error> &problem = draft.problem();
        if (problem) {
            const auto forget = [&draft] { draft.setChoices({}); };
            group->set({notice(Tone::Bad, problem->message, problem->nextStep,
                               button("resetChoices", Tr::tr("Let Torchwright choose"), forget))});
        } else if (!planned) {
            group->set({draft.isPlanning() ? new Waiting(Tr::tr("Working out the plan…")) : nullptr});
        } else if (!draft.isPlanning()) {
            group->set(content(*planned));
        }
    });
    return group;
}

QString toolsStepTitle()
{
    return onWindows ? Tr::tr("Visual Studio and CUDA") : Tr::tr("Compiler and CUDA");
}

QWidget *pythonStep(Draft &draft)
{
    QFrame *step = frame(column({}));
    QLayout *heading = pageHeading(Tr::tr("Which Python is it for?"),
                                   Tr::tr("Choose the one that your application runs with. Its torch stays as it is."));
    QWidget *torch =
        followingPlan(draft, [step, &draft](const BuildReview &planned) { return torchChoices(step, draft, planned); });
    step->layout()->addWidget(scrolled(column({heading, pythonPicker(draft.session()), torch}, 16)));
    return step;
}

QWidget *toolsStep(Draft &draft)
{
    QFrame *step = frame(column({}));
    QWidget *tools = followingPlan(draft, [step, &draft](const BuildReview &planned) {
        const Plan &plan = planned.plan;
        QList<Item> items{pageHeading(toolsStepTitle(), toolsLead(planned)), gap(6)};
        if (offersToolsAtOnce(planned))
            items << toolsOffer(step, draft, planned) << gap(6);
        if (plan.compiler) {
            QLayout *words =
                column({label(plan.compilerLabel(), Look::Strong), label(plan.compiler->path, Look::Small)}, 2);
            items << label(Tr::tr("Compiler"), Look::Heading) << frame(words, "card", {16, 12, 16, 12});
        } else {
            items << toolHeading(step, draft.session(), Tr::tr("Compiler"), &Settings::msvcFolders)
                  << optionTiles(draft, planned.context.machine, plan.msvcOptions, &Choices::msvc);
        }
        items << gap(8) << toolHeading(step, draft.session(), Tr::tr("CUDA toolkit"), &Settings::cudaFolders)
              << optionTiles(draft, planned.context.machine, plan.cudaOptions, &Choices::cuda);
        if (!planned.publishers.isEmpty())
            items << gap(8) << quietToolsOffer(step, draft, planned);
        return items;
    });
    step->layout()->addWidget(scrolled(column({tools})));
    return step;
}

} // namespace tw::gui
