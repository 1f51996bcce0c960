#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

namespace tw::gui {

/// The three things to do, the guides, and the recent builds.
class HomePage : public QWidget
{
public:
    explicit HomePage(Session &session);

    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeChoices();
    void showBuilds(const BuildHistory &history);

    Session &m_session;
    Group *m_notices = new Group(8);
    Group *m_guides = new Group;
    Group *m_builds = new Group(8);
    Job m_guidesJob;
    Job m_buildsJob;
};

} // namespace tw::gui
