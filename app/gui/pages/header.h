#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

class QMenu;

namespace tw::gui {

/// The bar above every page: the way home, to the journal, to the settings and to a running build; language and theme.
class Header : public QWidget
{
    Q_OBJECT

public:
    explicit Header(Session &session);

    void showState(bool building, bool onWizard);

signals:
    void changesRequested();
    void storageRequested();
    void settingsRequested();
    void runningBuildRequested();
    void languageChanged();

private:
    QMenu *makeMenu(const QList<std::pair<QString, QString>> &entries, QString Settings::*setting,
                    const std::function<void()> &onChanged);

    Session &m_session;
    QPushButton *m_running;
    QPushButton *m_language;
};

} // namespace tw::gui
