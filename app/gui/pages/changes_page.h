#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/journal/journal.h"

namespace tw::gui {

/// The journal: each change on disk, with its Undo button.
class ChangesPage : public QWidget
{
public:
    explicit ChangesPage(Session &session);

    void refresh();

private:
    QWidget *changeCard(const Change &change);
    void undo(const Change &change);

    Session &m_session;
    Group *m_list = new Group(10);
    Job m_job;
};

} // namespace tw::gui
