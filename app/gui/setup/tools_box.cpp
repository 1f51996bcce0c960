#include "app/gui/setup/tools_box.h"

#include "app/gui/kit/progress_dialog.h"
#include "core/platform/files.h"
#include "core/platform/terminal.h"

#include <QPlainTextEdit>

namespace tw::gui {
namespace {

class LauncherDialog : public Dialog
{
public:
    LauncherDialog(QWidget *window, const ToolsLauncher &launcher, const QStringList &lacking)
        : Dialog(window, "launcherDialog", Tr::tr("What will change"))
    {
        present(
            column({label(Tr::tr("This file will be written. Your own launcher stays as it is.")),
                    label(nativePath(launcher.path), Look::Strong), codeBox(launcher.text, Tr::tr("What will change")),
                    bulletList(lacking, Glyph::Warning, Tone::Warning)}),
            {grow(), button("cancel", Tr::tr("Cancel"), [this] { reject(); }),
             button(
                 "agree", Tr::tr("Go ahead"), [this] { accept(); }, ButtonLook::Primary)},
            760);
    }
};

void openToolsTerminal(QWidget *window, const FixContext &context, const QString &folder)
{
    const auto open = [context, folder](const Task &task) -> Status {
        const Result<Plan> plan = planTools(context);
        const Result<QProcessEnvironment> environment = plan ? environmentWithTools(*plan, task) : plan.error();
        return environment ? openTerminal(folder, *environment) : environment.error();
    };
    ProgressDialog::run(window, Tr::tr("Open a terminal"), open, [](Done) {});
}

void offerLauncher(QWidget *window, const FixContext &context, const SetupTarget &target)
{
    using Planned = std::pair<ToolsLauncher, QStringList>;
    const auto prepare = [context, target](const Task &) -> Result<Planned> {
        const Result<Plan> plan = planTools(context);
        if (!plan)
            return plan.error();
        QStringList lacking;
        for (const Blocker &blocker : plan->blockers)
            lacking << blocker.detail;
        return Planned(planLauncher(*plan, target), lacking);
    };
    const QString title = Tr::tr("Make a launcher");
    ProgressDialog::run(window, title, prepare, [window, title](const Planned &planned) {
        const auto write = [launcher = planned.first](const Task &task) { return writeLauncher(launcher, task); };
        const auto tell = [window, title, path = nativePath(planned.first.path)](const QString &) {
            showMessage(window, Tr::tr("Done: %1").arg(title), Tr::tr("From now on, use %1.").arg(path));
        };
        QObject::connect(new LauncherDialog(window, planned.first, planned.second), &QDialog::accepted, window,
                         [=] { ProgressDialog::run(window, title, write, tell); });
    });
}

} // namespace

QWidget *toolsBox(const FixContext &context, const SetupTarget &target)
{
    QPushButton *terminal = button("terminal", Tr::tr("Open a terminal"), {});
    QPushButton *launcher = button("launcher", Tr::tr("Make a launcher"), {});
    QObject::connect(terminal, &QPushButton::clicked, terminal,
                     [=] { openToolsTerminal(terminal->window(), context, target.folder); });
    QObject::connect(launcher, &QPushButton::clicked, launcher,
                     [=] { offerLauncher(launcher->window(), context, target); });
    QLayout *words = column(
        {label(Tr::tr("Start it with the build tools"), Look::Strong),
         label(Tr::tr("Triton, torch.compile and some projects compile while they run, and need a compiler then."),
               Look::Small)},
        2);
    return frame(row({grow(words), terminal, launcher}), "sunken", {16, 12, 16, 12});
}

} // namespace tw::gui
