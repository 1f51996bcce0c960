#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/platform/network_route.h"
#include "core/platform/password_filter.h"
#include "core/platform/system.h"
#include "tests/support/mirrors.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class NetworkTest : public QObject
{
    Q_OBJECT

    static void choose(const QString &proxy, const Facts &mirrors = {})
    {
        installNetworkRoute({.proxy = valueOrAbort(readProxyChoice(proxy)), .mirrors = mirrors});
    }

    static QProcessEnvironment childEnvironment() { return withNetworkRoute(QProcessEnvironment::systemEnvironment()); }

    std::optional<PlainNetwork> m_network;

private slots:
    void init() { m_network.emplace(); }
    void cleanup() { m_network.reset(); }

    void readsAProxy_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("nothing") << ""
                                 << "system";
        QTest::newRow("none") << "none"
                              << "none";
        QTest::newRow("no scheme") << " 127.0.0.1:7890 "
                                   << "http://127.0.0.1:7890";
        QTest::newRow("a final slash") << "http://gate:80/"
                                       << "http://gate:80";
        QTest::newRow("signs in a password") << "me:a@b/c#d@gate:1"
                                             << "http://me:a%40b%2Fc%23d@gate:1";
        QTest::newRow("an encoded password") << "http://me:a%40b@gate:1"
                                             << "http://me:a%40b@gate:1";
        QTest::newRow("no port") << "http://me:madeUp@gate"
                                 << "";
        QTest::newRow("SOCKS, which pip lacks") << "socks5://me:madeUp@gate:1080"
                                                << "";
        QTest::newRow("a set-up script") << "http://gate:80/proxy.pac"
                                         << "";
        QTest::newRow("words") << "my proxy"
                               << "";
    }

    void readsAProxy()
    {
        QFETCH(QString, typed);
        const Result<ProxyChoice> choice = readProxyChoice(typed);
        QTEST(choice ? choice->stored() : QString(), "stored");
        QVERIFY(!errorOf(choice).contains(u"madeUp"));
    }

    void choosesOneProxy_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("exempt");
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("proxy");
        const char *url = "https://files.example.invalid/a";
        QTest::newRow("the choice wins") << "chosen:2"
                                         << "" << url << "http://chosen:2";
        QTest::newRow("none wins") << "none"
                                   << "" << url << "";
        QTest::newRow("the variable") << "system"
                                      << "" << url << "http://named:1";
        QTest::newRow("an exempt domain") << "system"
                                          << "a.b, .example.invalid" << url << "";
        QTest::newRow("a part of a name") << "system"
                                          << "ample.invalid" << url << "http://named:1";
        QTest::newRow("all exempt") << "system"
                                    << "*" << url << "";
        QTest::newRow("an exempt network") << "system"
                                           << "192.0.2.0/24"
                                           << "https://192.0.2.7/"
                                           << "";
        QTest::newRow("this PC") << "chosen:2"
                                 << ""
                                 << "http://127.0.0.1:8/"
                                 << "";
    }

    void choosesOneProxy()
    {
        QFETCH(QString, choice);
        QFETCH(QString, exempt);
        QFETCH(QString, url);
        const ScopedVariable named("HTTPS_PROXY", u"http://named:1"_s);
        const ScopedVariable exemptions("NO_PROXY", exempt);
        QTEST(proxyFor(valueOrAbort(readProxyChoice(choice)), QUrl(url)).toString(), "proxy");
    }

    void ownDownloadsGoThroughTheProxy_data()
    {
        QTest::addColumn<bool>("isChosen");
        QTest::newRow("chosen") << true;
        QTest::newRow("from the variable") << false;
    }

    void ownDownloadsGoThroughTheProxy()
    {
        QFETCH(bool, isChosen);
        HttpServer proxy;
        proxy.serve(u"http://files.invalid/a"_s, "through");
        const ScopedVariable named("HTTP_PROXY", isChosen ? QString() : proxy.address());
        choose(isChosen ? proxy.address() : u"system"_s);
        QCOMPARE(valueOrAbort(httpGet(QUrl(u"http://files.invalid/a"_s), {})).body, "through");
    }

    void refusedPasswordIsNamedButNotShown()
    {
        HttpServer proxy;
        proxy.serve(u"http://files.invalid/a"_s, {"", 407, {{"Proxy-Authenticate", "Basic realm=\"gate\""}}});
        choose(proxy.address().replace(u"//"_s, u"//me:made/Up@"_s));
        const QString error = errorOf(httpGet(QUrl(u"http://files.invalid/a"_s), {}));
        TW_VERIFY_CONTAINS(error, u"name and password");
        QVERIFY(!error.contains(u"made"));
        QCOMPARE(proxy.requests().last().headers.value("proxy-authorization"), "Basic " + "me:made/Up"_ba.toBase64());
    }

    void childrenGetTheProxyAndWeDoNot()
    {
        HttpServer proxy;
        proxy.serve(u"http://files.invalid/a"_s, "through");
        const ScopedVariable stale("ALL_PROXY", u"socks5://127.0.0.1:1"_s);
        choose(proxy.address());
        const QString code =
            u"import urllib.request as r; print(r.urlopen('http://files.invalid/a').read().decode())"_s;
        QCOMPARE(runOrAbort({.program = plainPython(), .arguments = {u"-c"_s, code}, .environment = childEnvironment()})
                     .trimmed(),
                 u"through");
        QVERIFY(!childEnvironment().contains(u"ALL_PROXY"_s));
        QVERIFY(!qEnvironmentVariableIsSet("HTTPS_PROXY"));
    }

    void noProxyHoldsForChildren()
    {
        const ScopedVariable named("HTTPS_PROXY", u"http://named:1"_s);
        choose(u"none"_s);
        QVERIFY(!childEnvironment().contains(u"HTTPS_PROXY"_s));
        QCOMPARE(childEnvironment().value(u"NO_PROXY"_s), u"*");
    }

    void childrenGetWhatOnlyTheSystemKnows()
    {
        if (onWindows)
            QSKIP("Windows' setting is not for a test to change.");
        // To Qt on Linux, this is the system's proxy for https too.
        const ScopedVariable system("http_proxy", u"http://system:3"_s);
        QCOMPARE(proxyFor({}, QUrl(u"https://files.invalid/"_s)).toString(), u"http://system:3");
        QCOMPARE(childEnvironment().value(u"HTTPS_PROXY"_s), u"http://system:3");
    }

    void variablesOfOneBuildWin()
    {
        choose(u"chosen:2"_s, {{mirror::packageIndex, u"https://mirror.invalid/simple"_s}});
        QCOMPARE(childEnvironment().value(u"PIP_INDEX_URL"_s), u"https://mirror.invalid/simple");
        QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
        own.insert(u"HTTPS_PROXY"_s, u"http://own:4"_s);
        own.insert(u"PIP_INDEX_URL"_s, u"https://own.invalid"_s);
        QCOMPARE(withNetworkRoute(own), own);
    }

    void printedPasswordIsStarredWhereverItIsCut()
    {
        const QByteArray printed = "a: http://me:madeUp@gate:1 :made";
        for (qsizetype cut = 0; cut <= printed.size(); ++cut) {
            PasswordFilter filter({u"madeUp"_s});
            QByteArray passed = filter.feed(printed.first(cut));
            passed += filter.feed(printed.mid(cut));
            QCOMPARE(passed + filter.finish(), "a: http://me:***@gate:1 :made");
        }
    }

    void mirrorsFilesOfGitHubAndHuggingFace_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("mirrored");
        QTest::newRow("an asset") << "https://github.com/a/b/releases/download/v1/x%2By.whl"
                                  << "https://gh.invalid/https://github.com/a/b/releases/download/v1/x%2By.whl";
        QTest::newRow("an archive") << "https://codeload.github.com/a/b/zip/c"
                                    << "https://gh.invalid/https://codeload.github.com/a/b/zip/c";
        QTest::newRow("Hugging Face") << "https://huggingface.co/a/b/resolve/main/x.whl?download=true"
                                      << "https://hf.invalid/a/b/resolve/main/x.whl?download=true";
        QTest::newRow("the API") << "https://api.github.com/repos"
                                 << "https://api.github.com/repos";
        QTest::newRow("a token") << "https://t@github.com/a/b.zip"
                                 << "https://t@github.com/a/b.zip";
    }

    void mirrorsFilesOfGitHubAndHuggingFace()
    {
        QFETCH(QString, url);
        QCOMPARE(mirroredUrl(QUrl(url)), QUrl(url));
        choose({}, {{mirror::gitHub, u"https://gh.invalid"_s}, {mirror::huggingFace, u"https://hf.invalid"_s}});
        QTEST(mirroredUrl(QUrl(url)).toString(QUrl::FullyEncoded), "mirrored");
    }

    void mirroredFileMustMatchItsHash()
    {
        HttpServer server;
        const Scratch scratch;
        // As the proxy, the server also gets whatever misses the mirror.
        choose(server.address(), {{mirror::gitHub, server.address()}});
        const Download download{
            .url = QUrl(u"https://github.com/a/b.whl"_s), .target = scratch.path(u"b.whl"_s), .sha256 = sha256("true")};
        server.serve(u"/https://github.com/a/b.whl"_s, "fake");
        const Status altered = downloadFile(download, {});
        TW_VERIFY_CONTAINS(errorOf(altered), server.address() + u"/https://github.com/a/b.whl does not match"_s);
        QVERIFY(!isMissingOrWrong(download, altered.error()));
        server.serve(u"/https://github.com/a/b.whl"_s, "true");
        TW_VERIFY_OK(downloadFile(download, {}));
        QCOMPARE(scratch.read(u"b.whl"_s), "true");
    }

    void readsPipsIndexInPipsOrder()
    {
        const Scratch scratch(u"pip"_s);
        const QString file = onWindows ? u"pip.ini"_s : u"pip.conf"_s;
        const auto write = [&](const QString &path, const QByteArray &host) {
            return scratch.write(path,
                                 "# mine\r\n[global]\r\ntimeout = 9\r\nindex-url = https://" + host + "/a,b/\r\n");
        };
        const ScopedVariable none("PIP_CONFIG_FILE", {});
        const ScopedVariable user(onWindows ? "APPDATA" : "XDG_CONFIG_HOME", scratch.path());
        write(u"pip/"_s + file, "user");
        QCOMPARE(packageIndexAddress(), u"https://user/a,b");
        write(u"venv/"_s + file, "venv");
        QCOMPARE(packageIndexAddress(scratch.path(u"venv"_s)), u"https://venv/a,b");
        const ScopedVariable named("PIP_CONFIG_FILE", write(u"named.ini"_s, "named"));
        QCOMPARE(packageIndexAddress(scratch.path(u"venv"_s)), u"https://named/a,b");
        scratch.write(u"venv/"_s + file, "[install]\nindex_url=https://install\n");
        QCOMPARE(packageIndexAddress(scratch.path(u"venv"_s)), u"https://install");
        const ScopedVariable variable("PIP_INDEX_URL", u"https://variable"_s);
        QCOMPARE(packageIndexAddress(), u"https://variable");
        choose({}, {{mirror::packageIndex, u"https://chosen"_s}});
        QCOMPARE(packageIndexAddress(), u"https://chosen");
    }

    void pipsFilesCanBeSwitchedOff()
    {
        const Scratch prefix;
        prefix.write(onWindows ? u"pip.ini"_s : u"pip.conf"_s, "[global]\nindex-url = https://venv\n");
        QCOMPARE(packageIndexAddress(prefix.path()), u"https://pypi.org/simple");
    }
};

TW_TEST(NetworkTest)
#include "tst_network.moc"
