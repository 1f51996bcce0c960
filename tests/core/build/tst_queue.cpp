#include "core/project/rebuild.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

using namespace tw;
using namespace tw::test;

class QueueTest : public QObject
{
    Q_OBJECT

    QueuedBuild queued(const QString &name, const QByteArray &value = "1") const
    {
        return {.name = name, .request = m_shop->request(m_shop->writePackage(name, value))};
    }

    static QStringList outcomesOf(const QList<QueueResult> &results)
    {
        QStringList outcomes;
        for (const QueueResult &result : results)
            outcomes << result.name + u' ' + outcomeId(result.outcome());
        return outcomes;
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
    }

    void goesOnAfterFailuresAndIsUndoneAsOne()
    {
        const BuildQueue queue{.builds = {queued(u"alpha"_s),
                                          queued(u"beta"_s, "1 / 0"),
                                          {.name = u"gamma"_s, .request = m_shop->request(u"/absent"_s)},
                                          queued(u"delta"_s)}};
        QCOMPARE(outcomesOf(runQueue(queue, Knowledge::load())),
                 (QStringList{u"alpha succeeded"_s, u"beta failed"_s, u"gamma failed"_s, u"delta succeeded"_s}));
        QVERIFY(m_shop->isInstalled(u"alpha"_s) && m_shop->isInstalled(u"delta"_s));
        TW_VERIFY_OK(undoChange(queue.changeGroup));
        QVERIFY(!m_shop->isInstalled(u"alpha"_s) && !m_shop->isInstalled(u"delta"_s));
    }

    void cancelKeepsWhatIsDoneAndBeginsNoMore()
    {
        QueueObserver observer;
        observer.onBuildEnded = [&](const QueueResult &) { observer.cancellation.cancel(); };
        const BuildQueue queue{.builds = {queued(u"alpha"_s), queued(u"beta"_s)}};
        QCOMPARE(outcomesOf(runQueue(queue, Knowledge::load(), observer)),
                 (QStringList{u"alpha succeeded"_s, u"beta cancelled"_s}));
        QVERIFY(m_shop->isInstalled(u"alpha"_s));
        QCOMPARE(listBuilds().builds.size(), 1);
    }

    void rebuildAddsTheSettingsConsentAndNamesAMissingRecord()
    {
        const QString id = buildOrAbort(*queued(u"alpha"_s).request).id;
        QVERIFY(!rebuildQueue({id}, {}).builds.first().request->settingsAskPublishers);
        const BuildQueue queue = rebuildQueue({u"gone"_s, id}, {.askPublishers = true});
        QVERIFY(queue.builds.last().request->settingsAskPublishers);
        const QList<QueueResult> results = runQueue(queue, Knowledge::load());
        QCOMPARE(outcomesOf(results), (QStringList{u"gone failed"_s, u"alpha succeeded"_s}));
        TW_VERIFY_CONTAINS(results.first().summary(), u"no build gone");
        // The user may have withdrawn the setting by the next time.
        const BuildRequest next = *rebuildQueue({results.last().record->id}, {}).builds.first().request;
        QVERIFY(!next.askPublishers && !next.settingsAskPublishers);
    }
};

TW_TEST(QueueTest)
#include "tst_queue.moc"
