#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw::gui {

class LogPanel;

/// Runs a queue of builds, and shows each one's stage, progress and log, and the cause of a failure as soon as it
/// appears.
class BuildStep : public QWidget
{
    Q_OBJECT

public:
    explicit BuildStep(LazyKnowledge knowledge);

    void start(const BuildQueue &queue);
    /// Work that runs about `buildCount` builds among other things. It runs on a worker thread.
    using Work = std::function<QList<QueueResult>(const Knowledge &, const QueueObserver &)>;
    void start(const Work &work, qsizetype buildCount);
    /// Stops the running build, and those after it.
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }

    /// Those of the queue that finished last.
    const QList<QueueResult> &results() const { return m_results; }

signals:
    void finished(qint64 seconds);

private:
    QueueObserver observerFor(const Worker &worker, const Knowledge &knowledge);
    void showNextBuild(qsizetype index);
    void showAttempt(const BuildRecord &record);
    void showProgress();

    LazyKnowledge m_knowledge;
    Label *m_title;
    Label *m_stage;
    Label *m_activity;
    Label *m_figures;
    QProgressBar *m_bar;
    Group *m_cause;
    LogPanel *m_log;
    qsizetype m_buildCount = 0;
    qsizetype m_buildIndex = 0;
    QList<QueueResult> m_results;
    BuildProgress m_progress;
    bool m_cancelling = false;
    QElapsedTimer m_clock;
    QTimer m_refresh;
    Job m_job;
};

} // namespace tw::gui
