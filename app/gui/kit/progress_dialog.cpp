#include "app/gui/kit/progress_dialog.h"

namespace tw::gui {

ProgressDialog::ProgressDialog(QWidget *window, const QString &title) : Dialog(window, "progress", u"Torchwright"_s)
{
    auto *waiting = new Waiting(Tr::tr("Working…"));
    connect(&m_job, &Job::progressed, waiting, &Waiting::showProgress);
    present(column({label(title, Look::Heading), waiting, gap(24)}),
            {grow(), button("cancel", Tr::tr("Cancel"), [this] { reject(); })}, 520);
}

void saveAs(QWidget *parent, const QString &fileName, const std::function<Status(const QString &, const Task &)> &write)
{
    askWhereToSave(parent, fileName, [parent, write](const QString &target) {
        ProgressDialog::run(
            parent, Tr::tr("Save"), [write, target](const Task &task) { return write(target, task); }, [](Done) {});
    });
}

} // namespace tw::gui
