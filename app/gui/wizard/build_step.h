#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw::gui {

class LogPanel;

/// Runs a build, and shows its stage, its progress, the cause of a failure as soon as it appears, and its log.
class BuildStep : public QWidget
{
    Q_OBJECT

public:
    BuildStep();

    void start(const BuildRequest &request);
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }

signals:
    void finished(const tw::Result<tw::BuildRecord> &record, qint64 seconds);

private:
    BuildObserver observerFor(const Worker &worker);
    void showAttempt(const BuildRecord &record);
    void showProgress();

    Label *m_title;
    Label *m_stage;
    Label *m_activity;
    Label *m_figures;
    QProgressBar *m_bar;
    Group *m_cause;
    LogPanel *m_log;
    BuildProgress m_progress;
    bool m_cancelling = false;
    QElapsedTimer m_clock;
    QTimer m_refresh;
    Job m_job;
};

} // namespace tw::gui
