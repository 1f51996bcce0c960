#include "app/gui/wizard/build_step.h"

#include "app/gui/log/log_panel.h"

#include <QProgressBar>

namespace tw::gui {
namespace {

QString amountDone(const BuildProgress &progress)
{
    if (progress.total <= 0)
        return {};
    if (progress.stage == Stage::Compile || progress.stage == Stage::Trial)
        return Tr::tr("Files: %1 of %2").arg(progress.done).arg(progress.total);
    return u"%1 %"_s.arg(progress.done * 100 / progress.total);
}

} // namespace

BuildStep::BuildStep(LazyKnowledge knowledge)
    : m_knowledge(std::move(knowledge)), m_title(new Label({}, Look::Title)),
      m_stage(named(singleLine({}, Look::Strong), "stage")), m_activity(singleLine({}, Look::Muted)),
      m_figures(new Label({}, Look::Small)), m_bar(progressBar()), m_cause(named(new Group, "liveCause")),
      m_log(new LogPanel)
{
    m_activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget *status = card(column({row({spinner(), m_stage, grow(m_activity)}), m_bar, m_figures}, 9), 16);
    setLayout(column({m_title, status, m_cause, grow(m_log)}));
    layout()->setContentsMargins(32, 20, 32, 16);
    // However fast the build reports, the page changes at a pace that can be read.
    m_refresh.setInterval(200);
    connect(&m_refresh, &QTimer::timeout, this, &BuildStep::showProgress);
}

void BuildStep::start(const BuildQueue &queue)
{
    start([queue](const Knowledge &knowledge,
                  const QueueObserver &observer) { return runQueue(queue, knowledge, observer); },
          queue.builds.size());
}

void BuildStep::start(const Work &work, qsizetype buildCount)
{
    m_buildCount = buildCount;
    m_cancelling = false;
    m_clock.start();
    m_refresh.start();
    showNextBuild(0);
    const auto run = [this, work, knowledge = m_knowledge](const Worker &worker) {
        return work(knowledge.get(), observerFor(worker, knowledge.get()));
    };
    m_job.start(run, [this](const QList<QueueResult> &results) {
        m_results = results;
        m_refresh.stop();
        m_log->open({});
        emit finished(m_clock.elapsed() / 1000);
    });
}

void BuildStep::cancel()
{
    m_cancelling = true;
    m_job.cancel();
    showProgress();
}

/// Runs on the worker, so it touches this step only through `post`.
QueueObserver BuildStep::observerFor(const Worker &worker, const Knowledge &knowledge)
{
    QueueObserver observer;
    observer.cancellation = worker.cancellation;
    observer.onBuildBegins = [this, worker](qsizetype index) { worker.post([this, index] { showNextBuild(index); }); };
    observer.onAttempt = [this, worker](const BuildRecord &record) {
        worker.post([this, record] { showAttempt(record); });
    };
    observer.onProgress = [this, worker](const BuildProgress &progress) {
        worker.post([this, progress] { m_progress = progress; });
    };
    observer.onCause = [this, worker, knowledge](const Diagnosis &diagnosis) {
        const QString title = knowledge.describe(diagnosis.causes.value(0), diagnosis.facts).title;
        worker.post([this, title] {
            m_cause->set({notice(Tone::Warning, title, Tr::tr("What to do about it is shown when the build stops."))});
        });
    };
    return observer;
}

void BuildStep::showNextBuild(qsizetype index)
{
    m_buildIndex = index;
    m_buildCount = std::max(m_buildCount, index + 1);
    m_title->setPlainText(Tr::tr("Getting ready…"));
    m_cause->set({});
    m_log->open({});
    m_progress = {};
    showProgress();
}

void BuildStep::showAttempt(const BuildRecord &record)
{
    m_title->setPlainText(Tr::tr("Building %1").arg(record.name));
    m_cause->set({});
    m_log->open(record.attempts.isEmpty() ? QString() : record.attempts.last().log, true);
}

void BuildStep::showProgress()
{
    m_stage->setPlainText(m_cancelling ? Tr::tr("Stopping…") : stageLabel(m_progress.stage));
    m_activity->setPlainText(m_progress.activity == m_stage->text() ? QString() : m_progress.activity.simplified());
    setProgress(m_bar, m_progress.done, m_progress.total);
    QStringList figures{amountDone(m_progress),
                        Tr::tr("Time so far: %1").arg(formatDuration(m_clock.elapsed() / 1000))};
    if (m_buildCount > 1)
        figures.prepend(Tr::tr("Package %1 of %2").arg(m_buildIndex + 1).arg(m_buildCount));
    if (m_progress.secondsLeft > 0)
        figures << Tr::tr("Time left: about %1").arg(formatDuration(m_progress.secondsLeft));
    if (m_progress.memoryTotal > 0)
        figures
            << Tr::tr("Memory: %1 of %2").arg(formatSize(m_progress.memoryUsed), formatSize(m_progress.memoryTotal));
    m_figures->setPlainText(joinedFacts(figures));
}

} // namespace tw::gui
