#include "core/build/offers.h"
#include "core/build/review.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

using namespace tw;
using namespace tw::test;

/// What the user agreed to is what is carried out.
class RequestsTest : public QObject
{
    Q_OBJECT

    void writeRecipeThatNeeds(const Json &packages) const
    {
        m_shop->writeRecipe(u"demo"_s, {{"rules", Json::array({Json{{"buildRequires", packages}}})},
                                        {"publishers", m_shop->publishersOf(u"demo"_s)}});
    }

    /// A build that needs newer versions of the packages "first" and "second", which are both on the index.
    BuildRecord blockedByTwoPackages()
    {
        m_shop->publishNewerThanInstalled(u"first"_s);
        m_shop->publishNewerThanInstalled(u"second"_s);
        writeRecipeThatNeeds({{"first>=1", ""}, {"second>=1", ""}});
        return buildOrAbort(m_shop->request(m_shop->writePackage(u"demo"_s)));
    }

    static FixOffer offerFor(const BuildRecord &record, qsizetype cause)
    {
        const Knowledge knowledge = Knowledge::load();
        const Diagnosis diagnosis = record.diagnosis();
        const FixContext context = valueOrAbort(detectFixContext(knowledge, record));
        return offerFixes(diagnosis.causes.value(cause), diagnosis.facts, context, knowledge).value(0);
    }

    BuildReview review(const QString &source) const
    {
        const Knowledge knowledge = Knowledge::load();
        return valueOrAbort(reviewBuild(source, {.machine = valueOrAbort(detectFor(m_shop->python)),
                                                 .recipe = valueOrAbort(recipeOf(knowledge, {.source = source})),
                                                 .knowledge = knowledge}));
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
    }

    void retryInstallsThePackageThatWasPreviewed()
    {
        const BuildRecord blocked = blockedByTwoPackages();
        const FixOffer offer = offerFor(blocked, 1);
        QCOMPARE(offer.fix.values.value(u"package"_s), u"second"_s);
        const BuildRequest retry = retryWithOffer(blocked, offer);
        buildOrAbort(retry);
        QVERIFY(m_shop->isInstalled(u"second"_s));
        QVERIFY(!m_shop->isInstalled(u"first"_s));
        const BuildRecord stored = valueOrAbort(loadBuild(blocked.id));
        QCOMPARE(stored.request.agreedFixes, retry.agreedFixes);
        QCOMPARE(stored.lastAttempt().appliedFixes, retry.agreedFixes);
    }

    void changedPreviewStopsTheBuildBeforeAnyFix()
    {
        const BuildRecord blocked = blockedByTwoPackages();
        FixOffer outdated = offerFor(blocked, 1);
        QVERIFY(outdated.preview);
        outdated.preview->changes.removeLast();
        BuildRequest retry = retryWithOffer(blocked, offerFor(blocked, 0));
        retry.agreedFixes += retryWithOffer(blocked, outdated).agreedFixes;

        const Result<BuildRecord> refused = runBuild(retry, Knowledge::load());
        QVERIFY(!refused);
        TW_VERIFY_CONTAINS(refused.error().message, outdated.fix.title);
        QVERIFY(!applyAgreedFix(outdated.fix, *outdated.preview, fixContextOf(blocked)));
        QVERIFY(listChanges().changes.isEmpty());
        QCOMPARE(valueOrAbort(loadBuild(blocked.id)).attempts.size(), 1);
    }

    void fixesAreWeighedWithTheMemoryOfTheFailedAttempt()
    {
        BuildRecord failed = buildOrAbort(m_shop->request(m_shop->writePackage(u"demo"_s, "1 / 0")));
        failed.machine.freeMemoryGiB = 0.5;
        QCOMPARE(valueOrAbort(detectFixContext(Knowledge::load(), failed)).machine.freeMemoryGiB, 0.5);
    }

    void changedPlanStopsTheBuild()
    {
        const auto writeRecipeWith = [this](const char *mode) {
            const Json rule = {{"adjustments", {{"setVariables", {{"DEMO_MODE", mode}}}}}};
            m_shop->writeRecipe(u"demo"_s, {{"rules", Json::array({rule})}});
        };
        const QString source = m_shop->writePackage(u"demo"_s, "os.environ['DEMO_MODE']");
        writeRecipeWith("reviewed");
        const BuildRequest request = review(source).request;
        writeRecipeWith("other");
        const Result<BuildRecord> refused = runBuild(request, Knowledge::load());
        QVERIFY(!refused);
        TW_VERIFY_CONTAINS(refused.error().message, u"The exact commands");
        QVERIFY(listBuilds().builds.isEmpty());

        writeRecipeWith("reviewed");
        QVERIFY(buildOrAbort(request).succeeded());
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"reviewed"_s);
    }

    void publishedWheelIsFoundHoweverTheSourceIsSpelled_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("the id") << "demo";
        QTest::newRow("in capitals") << "DEMO";
        QTest::newRow("in quotes") << "\"demo\"";
    }

    void publishedWheelIsFoundHoweverTheSourceIsSpelled()
    {
        QFETCH(QString, source);
        m_shop->publish(u"demo"_s);
        writeRecipeThatNeeds({{"absent", ""}});
        QCOMPARE(review(source).prospect, Prospect::NeedsWheel);
        BuildRequest request = m_shop->request(source);
        request.askPublishers = true;
        QCOMPARE(buildOrAbort(request).wheelOrigin, u"Maker"_s);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"published"_s);
    }

    void noPublisherIsAskedWithoutConsentOrForTheUsersOwnFolder()
    {
        m_shop->publish(u"demo"_s);
        writeRecipeThatNeeds({{"absent", ""}});
        QCOMPARE(buildOrAbort(m_shop->request(u"demo"_s)).outcome, BuildRecord::Outcome::Blocked);
        BuildRequest own = m_shop->request(m_shop->writePackage(u"demo"_s));
        own.askPublishers = true;
        QCOMPARE(buildOrAbort(own).outcome, BuildRecord::Outcome::Blocked);
        QVERIFY(m_shop->server.requests().isEmpty());
    }

    void aWheelThatCannotBeFetchedIsNotCompiledInstead()
    {
        m_shop->publish(u"demo"_s);
        writeRecipeThatNeeds(Json::object());
        BuildRequest request = m_shop->request(u"demo"_s);
        request.askPublishers = true;
        QCOMPARE(buildOrAbort(request).wheelOrigin, u"Maker"_s);
        m_shop->server.serve(m_shop->server.requests().last().target, {.body = "half a wheel", .status = 503});
        const BuildRecord record = buildOrAbort(request);
        QCOMPARE(record.outcome, BuildRecord::Outcome::Failed);
        QCOMPARE(record.lastAttempt().stage, Stage::FindWheel);
    }

    void aListedWheelThatIsGoneOrWrongLeadsToTheNextPublisher_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("gone") << 404;
        QTest::newRow("not its hash") << 200;
    }

    void aListedWheelThatIsGoneOrWrongLeadsToTheNextPublisher()
    {
        QFETCH(int, status);
        m_shop->publish(u"demo"_s);
        const QString path = u"/stale/demo-1.0-py3-none-any.whl"_s;
        m_shop->server.serve(path, {.body = "something else", .status = status});
        m_shop->server.serve(u"/stale/"_s, "<a href='" + path.toUtf8() + "#sha256=" + QByteArray(64, 'a') + "'>");
        const Json stale{{"name", "Stale"},
                         {"index", m_shop->server.address(u"/stale/"_s)},
                         {"states", Json::array()},
                         {"purePython", true}};
        m_shop->writeRecipe(u"demo"_s, {{"publishers", Json::array({stale, m_shop->publishersOf(u"demo"_s).front()})}});
        BuildRequest request = m_shop->request(u"demo"_s);
        request.askPublishers = true;
        QCOMPARE(buildOrAbort(request).wheelOrigin, u"Maker"_s);
        QCOMPARE(std::ranges::count(m_shop->server.requests(), path, &HttpServer::Request::target), 1);
    }

    void rebuildKeepsTheConsentToAskPublishers()
    {
        m_shop->publish(u"demo"_s);
        writeRecipeThatNeeds({{"absent", ""}});
        BuildRequest request = m_shop->request(u"demo"_s);
        request.askPublishers = true;
        const QString id = buildOrAbort(request).id;
        m_shop->breakInstalled(u"demo"_s);
        QCOMPARE(buildOrAbort(rebuildRequest(valueOrAbort(loadBuild(id)))).wheelOrigin, u"Maker"_s);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"published"_s);
    }

    void retryInstallsNothingIfTheBuildWasNotTo()
    {
        BuildRequest request = m_shop->request(m_shop->writePackage(u"demo"_s, "1 / 0"));
        request.install = false;
        const QString id = buildOrAbort(request).id;
        m_shop->writePackage(u"demo"_s);
        QVERIFY(buildOrAbort(retryRequest(valueOrAbort(loadBuild(id)), {})).succeeded());
        QVERIFY(!m_shop->isInstalled(u"demo"_s));
    }

    void recordKeepsWhatItsSourceMeant()
    {
        m_shop->writeRecipe(u"demo"_s);
        const QString source = m_shop->writePackage(u"demo"_s);
        const QString id = buildOrAbort(m_shop->request(source)).id;
        BuildRequest again = rebuildRequest(valueOrAbort(loadBuild(id)));
        // By its spelling, the folder is now an unknown package.
        TW_VERIFY_OK(removePath(source + u"/demo.marker"_s));
        QCOMPARE(valueOrAbort(recipeOf(Knowledge::load(), again)).id, u"demo"_s);

        TW_VERIFY_OK(removePath(dataPath(u"recipes"_s)));
        QVERIFY(!recipeOf(Knowledge::load(), again));
        again.source = u"fused-ssim"_s;
        QCOMPARE(valueOrAbort(recipeOf(Knowledge::load(), again)).id, u"fused-ssim"_s);
    }
};

TW_TEST(RequestsTest)
#include "tst_requests.moc"
