#include "app/gui/wizard/choice_steps.h"

#include "core/plan/variables.h"

#include <QFormLayout>
#include <QIntValidator>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tw::gui {
namespace {

QLayout *variablesField(Draft &draft, const QString &title)
{
    QStringList lines;
    for (const auto &[name, value] : draft.choices().variables.asKeyValueRange())
        lines << name + u'=' + value;
    auto *field = named(new QPlainTextEdit(lines.join(u'\n')), "variables");
    field->setAccessibleName(title);
    field->setPlaceholderText(Tr::tr("One on each line, such as %1").arg(u"FORCE_CUDA=1"_s));
    field->setTabChangesFocus(true);
    field->setFixedHeight(3 * field->fontMetrics().lineSpacing() + 28);
    auto *fault = new Group;
    QObject::connect(field, &QPlainTextEdit::textChanged, fault, [&draft, field, fault] {
        const Result<Facts> parsed = parseVariables(field->toPlainText());
        fault->set({parsed ? nullptr : label(parsed.error().text(), Look::Small)});
        if (parsed)
            draft.changeChoices([&parsed](Choices &changed) { changed.variables = *parsed; });
    });
    return column({field, fault}, 4);
}

QLayout *advancedFields(Draft &draft)
{
    auto *form = new QFormLayout;
    form->setHorizontalSpacing(20);
    const auto addField = [form](const char *name, const QString &title, const QString &text) {
        QLineEdit *field = lineEdit(name, title, Tr::tr("Automatic"));
        field->setText(text);
        form->addRow(singleLine(title), field);
        return field;
    };
    const Choices &choices = draft.choices();

    QLineEdit *architectures = addField("architectures", Tr::tr("GPU architectures"), choices.architectures.join(u';'));
    auto *fault = new Group;
    form->addRow(fault);
    QObject::connect(architectures, &QLineEdit::textChanged, fault, [&draft, fault](const QString &text) {
        const Result<QStringList> parsed = text.trimmed().isEmpty() ? QStringList() : parseArchitectures(text);
        fault->set({parsed ? nullptr : label(parsed.error().text(), Look::Small)});
        draft.changeChoices([&parsed](Choices &changed) { changed.architectures = parsed.valueOrQuietly({}); });
    });

    QLineEdit *jobs =
        addField("jobs", Tr::tr("Files at a time"), choices.jobs > 0 ? QString::number(choices.jobs) : QString());
    jobs->setValidator(new QIntValidator(1, 999, jobs));
    QObject::connect(jobs, &QLineEdit::textChanged, jobs, [&draft](const QString &text) {
        draft.changeChoices([&text](Choices &changed) { changed.jobs = text.toInt(); });
    });

    QLineEdit *ref = addField("ref", Tr::tr("Version, branch or commit"), choices.ref);
    QObject::connect(ref, &QLineEdit::textChanged, ref, [&draft](const QString &text) {
        draft.changeChoices([&text](Choices &changed) { changed.ref = text.trimmed(); });
    });

    const QString variables = Tr::tr("Environment variables");
    form->addRow(singleLine(variables), variablesField(draft, variables));
    return form;
}

QWidget *advancedCard(Draft &draft)
{
    const auto flag = [&draft](const char *name, const QString &text, bool Choices::*choice) {
        return checkBox(name, text, draft.choices().*choice, [&draft, choice](bool on) {
            draft.changeChoices([=](Choices &changed) { changed.*choice = on; });
        });
    };
    return card(column(
        {advancedFields(draft), flag("precautions", Tr::tr("Avoid known problems"), &Choices::precautions),
         flag("fromSource", Tr::tr("Compile even if a ready-made wheel exists"), &Choices::fromSource),
         flag("cleanBuild", Tr::tr("Reuse nothing from earlier builds"), &Choices::cleanBuild),
         flag("inPlace", Tr::tr("Build in place: put the compiled files into the source's folder"), &Choices::inPlace),
         checkBox("install", Tr::tr("Install the package after building it"), draft.installs(),
                  [&draft](bool on) { draft.setInstalls(on); })},
        10));
}

} // namespace

QWidget *advancedOptions(Draft &draft)
{
    return fold("advanced", Tr::tr("Advanced options"), [&draft] {
        auto *options = new Group;
        const auto fill = [options, &draft] { options->set({advancedCard(draft)}); };
        fill();
        QObject::connect(&draft, &Draft::choicesReplaced, options, fill);
        return column({options});
    });
}

} // namespace tw::gui
