#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/storage/storage.h"

namespace tw::gui {

/// What the data folder holds, and a button to clear each part.
class StoragePage : public QWidget
{
public:
    explicit StoragePage(Session &session);

    void refresh();

private:
    void display(const QList<StorageItem> &items);
    void clear(const StorageItem &item);

    Session &m_session;
    Group *m_list = new Group(10);
    Job m_job;
};

} // namespace tw::gui
