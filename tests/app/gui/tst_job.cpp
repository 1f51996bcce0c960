#include "app/gui/kit/job.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QThread>

using namespace tw;
using namespace tw::gui;

class JobTest : public QObject
{
    Q_OBJECT

    /// Work that ends only when it is cancelled, and says so.
    static auto untilCancelled(const std::shared_ptr<QSemaphore> &ended)
    {
        return [ended](const Worker &worker) {
            while (!worker.isCancelled())
                QThread::msleep(1);
            worker.post([] {});
            ended->release();
            return 1;
        };
    }

private slots:
    void worksElsewhereAndAnswersHere()
    {
        Job job;
        QList<QThread *> threads;
        job.start([](const Worker &) { return QThread::currentThread(); },
                  [&](QThread *worker) {
                      threads = {worker, QThread::currentThread()};
                  });
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(threads.at(0) != thread());
        QCOMPARE(threads.at(1), thread());
    }

    void newerWorkVoidsOlder()
    {
        Job job;
        QList<int> results;
        const auto ended = std::make_shared<QSemaphore>();
        job.start(untilCancelled(ended), [&](int result) { results << result; });
        const auto afterTheOlder = [ended](const Worker &) {
            ended->acquire();
            QThread::msleep(30);
            return 2;
        };
        job.start(afterTheOlder, [&](int result) { results << result; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList<int>{2});
    }

    void cancelledWorkStillAnswers()
    {
        Job job;
        int answer = 0;
        job.start(untilCancelled(std::make_shared<QSemaphore>()), [&](int result) { answer = result; });
        job.cancel();
        QTRY_COMPARE(answer, 1);
    }

    void endOfTheJobStopsAndSilencesItsWork()
    {
        bool answered = false;
        const auto ended = std::make_shared<QSemaphore>();
        Job().start(untilCancelled(ended), [&](int) { answered = true; });
        QVERIFY(ended->tryAcquire(1, 30'000));
        QTest::qWait(30);
        QVERIFY(!answered);
    }
};

TW_TEST(JobTest)
#include "tst_job.moc"
