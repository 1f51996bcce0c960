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
    void display(const ChangeList &list);
    QWidget *groupCard(const QList<Change> &changes);
    QWidget *changeCard(const Change &change);
    /// `id` is a change's or a group's.
    void undo(const QString &id, const QString &question, const QString &detail);

    Session &m_session;
    Group *m_list = new Group(10);
    Job m_job;
};

} // namespace tw::gui
