#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/project/checkup.h"

namespace tw::gui {

/// One green, amber or red line for each part of the setup, with its fix.
class CheckPage : public QWidget
{
public:
    explicit CheckPage(Session &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The quick checks come first, so that there is something to read while the slow ones run.
    void check(const CheckRequest &request);
    void display(const Checkup &checkup);
    QWidget *verdict(const Checkup &checkup);
    QWidget *lineView(const CheckLine &line);
    QWidget *repairFold(const char *name, const QString &title, const Diagnosis &diagnosis);

    Session &m_session;
    Group *m_status = new Group;
    Group *m_lines = new Group;
    bool m_outdated = true;
    Job m_job;
};

} // namespace tw::gui
