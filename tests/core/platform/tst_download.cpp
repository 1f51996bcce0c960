#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/http_server.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class DownloadTest : public QObject
{
    Q_OBJECT

    struct Site
    {
        Site() { server.serve(u"/file"_s, content); }

        QString failure(const Task &task = {}) const
        {
            const Status status = downloadFile(download, task);
            return status ? QString() : status.error().text();
        }
        QStringList left() const { return QDir(scratch.path()).entryList(QDir::Files | QDir::System); }

        HttpServer server;
        Scratch scratch;
        QByteArray content = QByteArray("0123456789abcdefg").repeated(20'000);
        Download download{server.url(u"/file"_s), scratch.path(u"file"_s), sha256(content), content.size()};
    };

private slots:
    void followsARedirectAndReportsProgress()
    {
        Site site;
        site.server.serve(u"/old"_s, {"Moved", 302, {{"Location", "/file"}}});
        site.download.url = site.server.url(u"/old"_s);
        Progress last;
        QCOMPARE(site.failure({.onProgress = [&](const Progress &progress) { last = progress; }}), QString());
        QCOMPARE(site.scratch.read(u"file"_s), site.content);
        QCOMPARE(last.done, site.content.size());
        QCOMPARE(last.total, site.content.size());
        QCOMPARE(site.left(), QStringList{u"file"_s});
    }

    void keepsAFileThatMatches()
    {
        const Site site;
        site.scratch.write(u"file"_s, site.content);
        QCOMPARE(site.failure(), QString());
        QVERIFY(site.server.requests().isEmpty());
    }

    void resumesAfterACut()
    {
        Site site;
        site.server.serve(u"/file"_s, {.body = site.content, .cutAfter = 100'000});
        TW_VERIFY_CONTAINS(site.failure(), u"cut off"_s);
        QCOMPARE(site.left(), QStringList{u"file.part"_s});
        const qsizetype kept = site.scratch.read(u"file.part"_s).size();
        site.server.serve(u"/file"_s, site.content);
        QCOMPARE(site.failure(), QString());
        QCOMPARE(site.server.requests().last().headers.value("range"), "bytes=" + QByteArray::number(kept) + '-');
        QCOMPARE(site.scratch.read(u"file"_s), site.content);
    }

    void persistenceOutlastsCuts_data()
    {
        QTest::addColumn<bool>("hash");
        QTest::newRow("with a hash") << true;
        QTest::newRow("without") << false;
    }

    void persistenceOutlastsCuts()
    {
        QFETCH(bool, hash);
        Site site;
        site.download.persistent = true;
        if (!hash)
            site.download.sha256.clear();
        site.server.serve(u"/file"_s, {.body = site.content, .cutAfter = 60'000});
        QCOMPARE(site.failure(), QString());
        QCOMPARE(site.scratch.read(u"file"_s), site.content);
        QVERIFY(site.server.requests().last().headers.contains("range"));
        QCOMPARE(site.left(), QStringList{u"file"_s});
    }

    void persistenceHasAnEnd_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("requests");
        QTest::newRow("a server's fault may pass") << 503 << 3;
        QTest::newRow("a missing file stays missing") << 404 << 1;
        QTest::newRow("a wrong file stays wrong") << 200 << 1;
    }

    void persistenceHasAnEnd()
    {
        QFETCH(int, status);
        Site site;
        site.download.persistent = true;
        site.server.serve(u"/file"_s, {.body = "other", .status = status});
        QVERIFY(!site.failure().isEmpty());
        QTEST(int(site.server.requests().size()), "requests");
    }

    void aPartWithoutAHashServesOnlyTheSameFile_data()
    {
        QTest::addColumn<QByteArray>("tag");
        QTest::addColumn<int>("length");
        QTest::addColumn<bool>("continued");
        QTest::newRow("unchanged") << QByteArray("1") << 340'000 << true;
        QTest::newRow("replaced") << QByteArray("2") << 340'000 << false;
        QTest::newRow("longer") << QByteArray("1") << 340'001 << false;
        QTest::newRow("shorter than the part") << QByteArray("1") << 10 << false;
    }

    void aPartWithoutAHashServesOnlyTheSameFile()
    {
        QFETCH(QByteArray, tag);
        QFETCH(int, length);
        QFETCH(bool, continued);
        Site site;
        site.download = {.url = site.download.url, .target = site.download.target, .persistent = true};
        site.server.serve(u"/file"_s,
                          {.body = site.content, .headers = {{"ETag", "1"}}, .cutAfter = 100'000, .ranges = false});
        TW_VERIFY_CONTAINS(site.failure(), u"cut off"_s);
        const QByteArray today = continued ? site.content : QByteArray(length, 'x');
        site.server.serve(u"/file"_s, {.body = today, .headers = {{"ETag", tag}}});
        QCOMPARE(site.failure(), QString());
        QCOMPARE(site.scratch.read(u"file"_s), today);
        QCOMPARE(site.server.requests().last().headers.contains("range"), continued);
    }

    void copesWithAnyLeftover_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<bool>("genuine");
        QTest::addColumn<bool>("ranges");
        QTest::addColumn<bool>("hash");
        QTest::newRow("a server without ranges") << 500 << true << false << true;
        QTest::newRow("already whole") << 340'000 << true << true << true;
        QTest::newRow("of another file") << 500 << false << true << true;
        QTest::newRow("too long") << 400'000 << false << true << true;
        QTest::newRow("no hash to tell") << 500 << false << true << false;
    }

    void copesWithAnyLeftover()
    {
        QFETCH(int, length);
        QFETCH(bool, genuine);
        QFETCH(bool, ranges);
        QFETCH(bool, hash);
        Site site;
        site.server.serve(u"/file"_s, {.body = site.content, .ranges = ranges});
        site.scratch.write(u"file.part"_s, genuine ? site.content.left(length) : QByteArray(length, 'x'));
        if (!hash)
            site.download.sha256.clear();
        QCOMPARE(site.failure(), QString());
        QCOMPARE(site.scratch.read(u"file"_s), site.content);
    }

    void failureLeavesNothing_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<qint64>("size");
        QTest::addColumn<QString>("message");
        QTest::newRow("wrong hash") << "/other" << qint64(0) << "published hash";
        QTest::newRow("longer than published") << "/file" << qint64(10) << "published hash or size";
        QTest::newRow("404") << "/missing" << qint64(0) << "answered 404";
        QTest::newRow("endless redirects") << "/loop" << qint64(0) << "cannot be reached";
        QTest::newRow("larger than the disk") << "/file" << (qint64(1) << 60) << "disk is full";
    }

    void failureLeavesNothing()
    {
        QFETCH(QString, path);
        QFETCH(qint64, size);
        QFETCH(QString, message);
        Site site;
        site.server.serve(u"/other"_s, QByteArray("other"));
        site.server.serve(u"/loop"_s, {{}, 302, {{"Location", "/loop"}}});
        site.download.url = site.server.url(path);
        site.download.size = size;
        TW_VERIFY_CONTAINS(site.failure(), message);
        QCOMPARE(site.left(), QStringList());
    }

    void diskFillsUpMeanwhile()
    {
        if (onWindows)
            QSKIP("Only Linux has /dev/full.");
        const Site site;
        QVERIFY(QFile::link(u"/dev/full"_s, site.scratch.path(u"file.part"_s)));
        TW_VERIFY_CONTAINS(site.failure(), u"disk is full"_s);
        QCOMPARE(site.left(), QStringList());
    }

    void cancelStopsIt()
    {
        const Site site;
        Task task;
        task.onProgress = [&](const Progress &) { task.cancellation.cancel(); };
        QCOMPARE(site.failure(task), cancelled().text());
        QVERIFY(!QFile::exists(site.download.target));
    }

    void onlyWebAddressesAreFetched()
    {
        Site site;
        site.download.url = QUrl::fromLocalFile(site.scratch.write(u"local"_s, site.content));
        TW_VERIFY_CONTAINS(site.failure(), u"not a web address"_s);
    }

    void anyStatusIsAReply()
    {
        HttpServer server;
        server.serve(u"/api"_s, {"Slow down", 403, {{"X-Remaining", "0"}}});
        const Result<HttpReply> reply = httpGet(server.url(u"/api?page=2"_s), {}, {{"Accept", "text/plain"}});
        TW_VERIFY_OK(reply);
        QCOMPARE(reply->status, 403);
        QCOMPARE(reply->body, "Slow down");
        QCOMPARE(reply->headers.value("x-remaining"), "0");
        QCOMPARE(server.requests().first().headers.value("accept"), "text/plain");
    }

    void noAnswerIsAnError()
    {
        const QUrl closed = HttpServer().url(u"/"_s);
        const Result<HttpReply> reply = httpGet(closed, {});
        QVERIFY(!reply);
        TW_VERIFY_CONTAINS(reply.error().text(), u"cannot be reached"_s);
    }
};

TW_TEST(DownloadTest)
#include "tst_download.moc"
