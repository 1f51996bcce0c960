#include "core/base/json.h"
#include "core/packages/wheel_finder.h"
#include "core/storage/storage.h"
#include "tests/support/http_server.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// The server stands in for GitHub's "List releases" and for an index in the form of PEP 503.
class WheelFinderTest : public QObject
{
    Q_OBJECT

    static Plan planWith(const QList<Publisher> &publishers)
    {
        Plan plan;
        plan.os = u"windows"_s;
        plan.recipe.distribution = u"demo"_s;
        plan.python.version = u"3.12.1"_s;
        plan.facts = {{u"torch"_s, u"2.8.0"_s}, {u"torchCuda"_s, u"12.8"_s}, {u"torchChannel"_s, u"release"_s}};
        plan.publishers = publishers;
        return plan;
    }

    static Publisher onGitHub() { return {u"Maker"_s, Publisher::Kind::GitHub, u"maker/demo"_s}; }

    static QString wheel(const QString &version) { return u"demo-%1-cp312-cp312-win_amd64.whl"_s.arg(version); }

    static QByteArray releases(const HttpServer &server, const QStringList &names, const char *mark = "latest",
                               const QString &uploaded = u"2025-09-01T10:00:00Z"_s)
    {
        const Json assets = jsonArray(names, [&](const QString &name) {
            return Json{{"name", name},
                        {"state", "uploaded"},
                        {"size", 1234},
                        {"created_at", uploaded},
                        {"digest", "sha256:" + std::string(64, 'a')},
                        {"browser_download_url", server.address(u'/' + name)}};
        });
        return jsonBytes(Json::array({Json{{mark, true}, {"assets", assets}}}));
    }

private slots:
    void followsPagesToTheNewestExactMatch()
    {
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        const QByteArray link = '<' + server.address(u"/more"_s).toUtf8() + R"(>; rel="next")";
        server.serve(u"/repos/maker/demo/releases"_s,
                     {releases(server, {wheel(u"3.0+cu128torch2.9.0"_s)}), 200, {{"Link", link}}});
        const QString best = wheel(u"2.0+cu128torch2.8.0.post10"_s);
        server.serve(u"/more"_s,
                     releases(server, {wheel(u"2.0+cu128torch2.8.0.post9"_s), best, wheel(u"1.0+cu128torch2.8.0"_s)}));
        const WheelSearch search = findPublishedWheel(planWith({onGitHub()}), {});
        QVERIFY2(search.wheel, qPrintable(search.notes.join(u' ')));
        QCOMPARE(search.wheel->fileName, best);
        QCOMPARE(search.wheel->publisher, u"Maker"_s);
        QCOMPARE(search.wheel->sha256, QString(64, u'a'));
        QCOMPARE(search.wheel->size, 1234);
    }

    void fallsBackToTheNextPublisher_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("note");
        QTest::newRow("rate limit") << 403 << QByteArray(R"({"message": "API rate limit exceeded"})")
                                    << "no more requests";
        QTest::newRow("too many requests") << 429 << QByteArray() << "no more requests";
        QTest::newRow("no releases") << 200 << QByteArray("[]") << "no wheel";
        QTest::newRow("no repository") << 404 << QByteArray(R"({"message": "Not Found"})") << "no wheel";
        QTest::newRow("a login page") << 200 << QByteArray("<html>") << "could not be read";
        QTest::newRow("odd entries") << 200 << QByteArray(R"([1, {"assets": 2}])") << "no wheel";
        QTest::newRow("server fault") << 502 << QByteArray() << "502";
    }

    void fallsBackToTheNextPublisher()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, note);
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        server.serve(u"/repos/maker/demo/releases"_s, {body, status, {{"X-RateLimit-Remaining", "0"}}});
        // No raw string here: moc takes the "//" in one for a comment.
        const QByteArray ending = "%2Bpt2.8.0cu128-cp312-cp312-win_amd64.whl";
        server.serve(u"/index/demo/"_s, "<a data-requires-python=\">=3.9\" href=\"../demo-1.0" + ending
                                            + "#sha256=" + QByteArray(64, 'b')
                                            + "\">one</a>\n"
                                              "<a href=\"demo-2.0"
                                            + ending
                                            + "\" data-yanked=\"\">withdrawn</a>\n"
                                              "<a href=\"file:///demo-3.0"
                                            + ending + "\">local</a>");
        const Publisher index{
            .name = u"Index"_s, .kind = Publisher::Kind::Index, .location = server.address(u"/index/demo/"_s)};
        const WheelSearch search = findPublishedWheel(planWith({onGitHub(), index}), {});
        TW_VERIFY_CONTAINS(search.notes.join(u' '), note);
        QCOMPARE(textsOf(search.noteSources), search.notes);
        QVERIFY(search.wheel);
        QCOMPARE(search.wheel->url.path(), u"/index/"_s + wheel(u"1.0+pt2.8.0cu128"_s));
        QCOMPARE(search.wheel->sha256, QString(64, u'b'));
    }

    void endlessPagesAndDraftsGiveNothing()
    {
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        const QString path = u"/repos/maker/demo/releases"_s;
        const QByteArray link = '<' + server.address(path).toUtf8() + R"(>; rel="next")";
        server.serve(path, {releases(server, {wheel(u"1.0+cu128torch2.8.0"_s)}, "draft"), 200, {{"Link", link}}});
        QVERIFY(!findPublishedWheel(planWith({onGitHub()}), {}).wheel);
        QCOMPARE(server.requests().size(), 5);
    }

    void preReleasesCountWhereThePublisherSaysSo()
    {
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        server.serve(u"/repos/maker/demo/releases"_s, releases(server, {wheel(u"1.0+cu128torch2.8"_s)}, "prerelease"));
        Publisher publisher = onGitHub();
        QVERIFY(!findPublishedWheel(planWith({publisher}), {}).wheel);
        publisher.preReleases = true;
        QVERIFY(findPublishedWheel(planWith({publisher}), {}).wheel);
    }

    void aWheelFromBeforeItsTorchIsOfANightly_data()
    {
        QTest::addColumn<QString>("uploaded");
        QTest::addColumn<bool>("taken");
        // torch 2.8 came out on 2025-08-06.
        QTest::newRow("months before") << "2025-05-20T10:00:00Z" << false;
        QTest::newRow("on a candidate") << "2025-07-25T10:00:00Z" << true;
        QTest::newRow("not said") << "" << true;
    }

    void aWheelFromBeforeItsTorchIsOfANightly()
    {
        QFETCH(QString, uploaded);
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        server.serve(u"/repos/maker/demo/releases"_s,
                     releases(server, {wheel(u"1.0+cu128torch2.8"_s)}, "latest", uploaded));
        QTEST(findPublishedWheel(planWith({onGitHub()}), {}).wheel.has_value(), "taken");
    }

    void aPageThatTimesOutIsReadInSmallerOnes()
    {
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        const QString path = u"/repos/maker/demo/releases"_s;
        const QByteArray link = '<' + server.address(path).toUtf8() + R"(?per_page=100&page=2>; rel="next")";
        server.serve(path + u"?per_page=100"_s, {"[]", 200, {{"Link", link}}});
        server.serve(path + u"?per_page=100&page=2"_s, {.status = 504});
        server.serve(path + u"?per_page=20&page=6"_s, {.status = 504});
        server.serve(path + u"?per_page=4&page=26"_s, releases(server, {wheel(u"1.0+cu128torch2.8"_s)}));
        QVERIFY(findPublishedWheel(planWith({onGitHub()}), {}).wheel);
    }

    void readsAFolderOnHuggingFace()
    {
        HttpServer server;
        const ScopedVariable endpoint("HF_ENDPOINT", server.address());
        const QString name = wheel(u"1.0+cu128torch2.8"_s);
        const Json file{{"type", "file"},
                        {"path", u"all mine/"_s + name},
                        {"size", 1234},
                        {"oid", std::string(40, 'b')},
                        {"lfs", {{"oid", std::string(64, 'a')}}}};
        const Json folder{{"type", "directory"}, {"path", wheel(u"2.0+cu128torch2.8"_s)}};
        server.serve(u"/api/models/maker/demo/tree/main?recursive=true"_s, jsonBytes(Json::array({folder, file})));
        const PublishedWheel found =
            findPublishedWheel(planWith({{u"Maker"_s, Publisher::Kind::HuggingFace, u"maker/demo"_s}}), {})
                .wheel.value_or(PublishedWheel());
        QCOMPARE(found.fileName, name);
        QCOMPARE(found.url.path(), u"/maker/demo/resolve/main/all mine/"_s + name);
        QCOMPARE(found.sha256, QString(64, u'a'));
        QCOMPARE(found.size, 1234);
    }

    void aBrokenDownloadLeavesAPartForTheNextBuild_data()
    {
        QTest::addColumn<bool>("cleared");
        QTest::newRow("kept") << false;
        QTest::newRow("cleared in Storage") << true;
    }

    void aBrokenDownloadLeavesAPartForTheNextBuild()
    {
        QFETCH(bool, cleared);
        const FreshHome home;
        const Scratch builds;
        HttpServer server;
        const QByteArray content = QByteArray("0123456789abcdefg").repeated(20'000);
        const PublishedWheel published{
            .fileName = wheel(u"1.0"_s), .url = server.url(u"/a"_s), .publisher = u"Maker"_s};
        server.serve(u"/a"_s, {.body = content, .cutAfter = 100'000, .ranges = false});
        const Result<WheelDownload> broken = downloadPublishedWheel(published, planWith({}), builds.path(u"1"_s), {});
        QVERIFY(!broken);
        TW_VERIFY_CONTAINS(broken.error().message, u"Maker has a wheel that fits"_s);
        TW_VERIFY_CONTAINS(broken.error().nextStep, u"--from-source"_s);
        QVERIFY(!cleared || valueOrAbort(clearStorage(u"downloads"_s)) > 0);

        server.serve(u"/a"_s, content);
        QCOMPARE(valueOrAbort(downloadPublishedWheel(published, planWith({}), builds.path(u"2"_s), {})).path,
                 builds.path(u"2/"_s + published.fileName));
        QCOMPARE(builds.read(u"2/"_s + published.fileName), content);
        QCOMPARE(server.requests().last().headers.contains("range"), !cleared);
        QCOMPARE(valueOrAbort(clearStorage(u"downloads"_s)), 0);
    }

    void aBrokenConnectionIsANote()
    {
        HttpServer server;
        server.serve(u"/demo/"_s, {QByteArray(1000, ' '), 200, {}, 10});
        const WheelSearch search =
            findPublishedWheel(planWith({{u"Index"_s, Publisher::Kind::Index, server.address(u"/demo/"_s)}}), {});
        QVERIFY(!search.wheel);
        QCOMPARE(search.notes.size(), 1);
        QVERIFY(!search.notes.first().contains(u"no wheel"));
        QCOMPARE(server.requests().size(), 2);
    }

    void findsASourceArchive()
    {
        HttpServer server;
        const ScopedVariable index("PIP_INDEX_URL", server.address(u"/simple/"_s));
        QByteArray page;
        for (const char *name :
             {"my_demo-1.10.post1.dev2.tar.gz", "my_demo-1.11+mine.tar.gz", "my_demo-1.10.post1.tar.gz",
              "my-demo-1.9.zip", "my_demo-1.10.tar.gz", "my_demo-2.0rc1.tar.gz", "my_demo-3.0-py3-none-any.whl"})
            page += "<a href='/files/" + QByteArray(name) + "'>file</a>";
        server.serve(u"/simple/my-demo/"_s, page);
        QCOMPARE(findSourceArchive(u"My_Demo"_s, {}, {}).valueOr({}).fileName, u"my_demo-1.10.post1.tar.gz"_s);
        QCOMPARE(findSourceArchive(u"my-demo"_s, u"1.9"_s, {}).valueOr({}).url,
                 server.url(u"/files/my-demo-1.9.zip"_s));
        QCOMPARE(findSourceArchive(u"my-demo"_s, u"1.10.post1"_s, {}).valueOr({}).fileName,
                 u"my_demo-1.10.post1.tar.gz"_s);
        QVERIFY(!findSourceArchive(u"my-demo"_s, u"1.11"_s, {}));
        QVERIFY(!findSourceArchive(u"my-demo"_s, u"3.0"_s, {}));
    }
};

TW_TEST(WheelFinderTest)
#include "tst_wheel_finder.moc"
