#pragma once

#include "app/gui/kit/layout.h"
#include "app/gui/session/session.h"
#include "core/project/input_kind.h"

#include <QPointer>

class QMimeData;
class QStackedLayout;
class QSystemTrayIcon;

namespace tw::gui {

class Header;
class SetupPage;
class Wizard;

/// Holds the pages, each made when it is first needed, and takes what is dropped on any of them.
class MainWindow : public QWidget
{
public:
    MainWindow();
    ~MainWindow() override;

    /// Takes a path, an address, a command or a log's text to the page for it.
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
    void take(const QMimeData &data);
    void takePython(const QString &path);
    void route(const UserInput &input);
    /// The one whose build or set-up is running; otherwise null.
    QWidget *busyPage() const;
    bool isBuilding() const { return busyPage() != nullptr; }
    /// Gives false if nothing is running.
    bool turnToRunningWork();
    void updateHeader();
    void announce(const QString &outcome, qint64 seconds);

    Session m_session;
    QWidget *m_content = nullptr;
    Header *m_header = nullptr;
    QStackedLayout *m_pages = nullptr;
    QPointer<Wizard> m_wizard;
    QPointer<SetupPage> m_setup;
    QSystemTrayIcon *m_tray = nullptr;
    bool m_mayStopBuild = false;
    Job m_pathJob;
};

} // namespace tw::gui
