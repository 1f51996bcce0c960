#pragma once

#include <QString>

#include <atomic>
#include <functional>
#include <memory>

namespace tw {

/// The core's long calls block and never need an event loop. A front end runs them on a worker thread and stops
/// them through one of these. Copies share one flag, and every member is thread-safe.
class Cancellation
{
public:
    void cancel() const { m_flag->store(true); }
    bool isCancelled() const { return m_flag->load(); }

private:
    std::shared_ptr<std::atomic_bool> m_flag = std::make_shared<std::atomic_bool>(false);
};

struct Progress
{
    QString activity;
    qint64 done = 0;
    qint64 total = 0; ///< 0 when unknown.
};

/// What a caller hands to a long call. `onProgress` runs on the thread that does the work.
struct Task
{
    Cancellation cancellation;
    std::function<void(const Progress &)> onProgress;

    bool isCancelled() const { return cancellation.isCancelled(); }
    void report(const QString &activity, qint64 done = 0, qint64 total = 0) const
    {
        if (onProgress)
            onProgress({.activity = activity, .done = done, .total = total});
    }
};

} // namespace tw
