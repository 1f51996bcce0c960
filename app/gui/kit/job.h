#pragma once

#include "core/base/task.h"

#include <QObject>

namespace tw::gui {

/// What the work of a Job gets: a Task for the core, and a way back to the UI thread.
struct Worker : Task
{
    /// Runs the function on the UI thread, unless the work has been dropped by then.
    std::function<void(std::function<void()>)> post;
};

/// Runs one piece of blocking work at a time off the UI thread. Newer work voids the older one's result, and so
/// does the Job's end, so callbacks may use the Job's owner. The work itself must hold copies only.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent = nullptr) : QObject(parent) {}
    ~Job() override { drop(); }

    template<typename Work, typename OnDone>
    void start(Work work, OnDone onDone)
    {
        launch([this, work = std::move(work), onDone = std::move(onDone)](const Worker &worker) {
            worker.post([this, onDone, result = work(worker)] {
                m_running = false;
                onDone(result);
            });
        });
    }

    /// Asks the work to stop. Its result still arrives.
    void cancel() { m_cancellation.cancel(); }
    /// Asks the work to stop, and ignores its result.
    void drop();
    bool isRunning() const { return m_running; }

signals:
    void progressed(const tw::Progress &progress);

private:
    void launch(std::function<void(const Worker &)> work);

    Cancellation m_cancellation;
    Cancellation m_dropped;
    bool m_running = false;
};

} // namespace tw::gui
