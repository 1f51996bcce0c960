#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/project/setup_record.h"

namespace tw::gui {

/// The things to do, the guides, and the recent builds.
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
    void showUnfinished(const QList<SetupRecord> &records);

    Session &m_session;
    Group *m_unfinished = new Group;
    Group *m_notices = new Group(8);
    Group *m_guides = new Group;
    Group *m_builds = new Group(8);
    Job m_guidesJob;
    Job m_buildsJob;
    Job m_setupsJob;
};

} // namespace tw::gui
