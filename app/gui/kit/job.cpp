#include "app/gui/kit/job.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMutex>
#include <QThreadPool>

namespace tw::gui {
namespace {

QThreadPool &jobPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        // Jobs mostly wait for other programs, so the number of cores is no limit.
        created->setMaxThreadCount(64);
        // Workers post to the application, which must therefore outlive them.
        qAddPostRoutine([] { jobPool().waitForDone(); });
        return created;
    }();
    return *pool;
}

/// Lets a few reports a second through, and each new activity.
class ProgressThrottle
{
public:
    bool admits(const Progress &progress)
    {
        const QMutexLocker lock(&m_mutex);
        if (m_last.isValid() && !m_last.hasExpired(80) && progress.activity == m_activity)
            return false;
        m_last.start();
        m_activity = progress.activity;
        return true;
    }

private:
    QMutex m_mutex;
    QElapsedTimer m_last;
    QString m_activity;
};

} // namespace

void Job::drop()
{
    m_cancellation.cancel();
    m_dropped.cancel();
    m_running = false;
}

void Job::launch(std::function<void(const Worker &)> work)
{
    drop();
    m_cancellation = {};
    m_dropped = {};
    m_running = true;

    Worker worker;
    worker.cancellation = m_cancellation;
    worker.post = [dropped = m_dropped](std::function<void()> call) {
        const auto deliver = [dropped, call = std::move(call)] {
            if (!dropped.isCancelled())
                call();
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    };
    worker.onProgress = [this, post = worker.post,
                         throttle = std::make_shared<ProgressThrottle>()](const Progress &progress) {
        if (throttle->admits(progress))
            post([this, progress] { emit progressed(progress); });
    };
    jobPool().start([work = std::move(work), worker] { work(worker); });
}

} // namespace tw::gui
