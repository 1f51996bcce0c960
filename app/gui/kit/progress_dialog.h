#pragma once

#include "app/gui/kit/dialog.h"
#include "app/gui/kit/job.h"

namespace tw::gui {

/// Keeps the window modal while something changes on disk. Closing it cancels, and waits for the work to end.
class ProgressDialog : public Dialog
{
public:
    /// `work` gives a Result. Its error is shown; its value goes to `onSuccess`.
    template<typename Work, typename OnSuccess>
    static void run(
        QWidget *window, const QString &title, Work work, OnSuccess onSuccess,
        const std::function<void()> &afterFailure = [] {})
    {
        auto *dialog = new ProgressDialog(window, title);
        dialog->m_job.start(std::move(work), [window, dialog, onSuccess, afterFailure](const auto &result) {
            dialog->accept();
            if (result) {
                onSuccess(*result);
            } else if (result.error().kind != Error::Kind::Cancelled) {
                showError(window, result.error());
                afterFailure();
            }
        });
    }

    void reject() override { m_job.cancel(); }

private:
    ProgressDialog(QWidget *window, const QString &title);

    Job m_job;
};

/// Asks where to save, and runs `write` for that path.
void saveAs(QWidget *parent, const QString &fileName,
            const std::function<Status(const QString &, const Task &)> &write);

} // namespace tw::gui
