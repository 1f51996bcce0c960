#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

class QStackedLayout;

namespace tw::gui {

class BuildStep;

/// Make my app work: takes a project, shows all that it needs as one list, and carries that out.
class SetupPage : public QWidget
{
    Q_OBJECT

public:
    explicit SetupPage(Session &session);

    /// Without a target it asks for one. The request's Python, or else the target's own, becomes the chosen one.
    void begin(const SetupRequest &request);
    bool isRunning() const;

signals:
    void buildingChanged();
    void buildEnded(const QString &outcome, qint64 seconds);

private:
    enum View { Choosing, Listing, Running };

    QWidget *makeChoosing();
    QWidget *makeListing();
    QWidget *makeRunning();
    void take(const QString &target);
    void followMachine();
    void plan();
    void takeList(Setup setup);
    void display();
    QWidget *consents();
    void updateSummary();
    void run();
    void finish(const Setup &setup, qint64 seconds);
    void undo();

    Session &m_session;
    QStackedLayout *m_views;
    BuildStep *m_progress;
    Label *m_title = new Label({}, Look::Title);
    Group *m_summary = new Group;
    Group *m_content = new Group(16);
    QPushButton *m_start = nullptr;
    QPushButton *m_undo = nullptr;
    SetupRequest m_request;
    std::optional<Setup> m_setup;
    /// What the user has ticked or unticked, which outlasts a new list.
    QMap<QString, bool> m_ticks;
    std::optional<bool> m_testsLoading;
    /// The work fills it in, and it is read once the work has ended.
    std::shared_ptr<Setup> m_result;
    bool m_showsResult = false; ///< Which the session's look at the machine must not replace.
    Job m_pythonJob;
    Job m_planJob;
};

} // namespace tw::gui
