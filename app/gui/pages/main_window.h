#pragma once

#include "app/gui/kit/layout.h"
#include "app/gui/session/session.h"

#include <QPointer>

class QStackedLayout;
class QSystemTrayIcon;

namespace tw::gui {

class Header;
class Wizard;

/// Holds the pages, each made when it is first needed, and takes what is dropped on any of them.
class MainWindow : public QWidget
{
public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a log or report; takes an archive as a package, and a folder as a package or a Python's home.
    void openPath(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    template<typename Page>
    Page *turnTo();
    void connectNavigation();
    void makePages();
    void route(const QString &path, bool isFolder);
    bool isBuilding() const;
    void updateHeader();
    void announce(const QString &outcome, qint64 seconds);

    Session m_session;
    QWidget *m_content = nullptr;
    Header *m_header = nullptr;
    QStackedLayout *m_pages = nullptr;
    QPointer<Wizard> m_wizard;
    QSystemTrayIcon *m_tray = nullptr;
    bool m_mayStopBuild = false;
    Job m_pathJob;
};

} // namespace tw::gui
