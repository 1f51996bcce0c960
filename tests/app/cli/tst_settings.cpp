#include "core/packages/companions.h"
#include "core/packages/index_project.h"
#include "core/platform/files.h"
#include "core/store/network_settings.h"
#include "tests/support/mirrors.h"
#include "tests/support/package.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

#include <QDirIterator>

using namespace tw;
using namespace tw::test;

class SettingsCommandTest : public QObject
{
    Q_OBJECT

    static CliRun set(const QStringList &pairs, const QStringList &more = {})
    {
        QStringList arguments{u"settings"_s, u"--json"_s};
        for (const QString &pair : pairs)
            arguments << u"--set"_s << pair;
        return runCli(arguments + more);
    }

    static QStringList filesHolding(const QString &folder, const QByteArray &text)
    {
        QStringList names;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
            if (valueOrAbort(readFile(files.next())).contains(text))
                names << files.fileName();
        }
        return names;
    }

    std::optional<FreshHome> m_home;
    std::optional<PlainNetwork> m_network;

private slots:
    void init()
    {
        m_home.emplace();
        m_network.emplace();
    }

    void showingWritesNothing()
    {
        const CliRun shown = set({});
        QCOMPARE(shown.at("/proxy"), u"system");
        QVERIFY(shown.json()["mirrors"]["pypiIndex"] == "");
        QVERIFY(QDir(m_home->path()).isEmpty());
    }

    void savingKeepsWhatItDoesNotKnow()
    {
        useMirror({{u"later"_s, u"https://later.invalid"_s}, {u"torchIndex"_s, u"https://old.invalid"_s}});
        TW_VERIFY_EXIT(set({u"pypiIndex=https://mirror.invalid/simple/"_s, u"torchIndex="_s}), 0);
        QCOMPARE(valueOrAbort(loadMirrors()), (Facts{{u"later"_s, u"https://later.invalid"_s},
                                                     {u"pypiIndex"_s, u"https://mirror.invalid/simple"_s}}));
    }

    void badValueSavesNothing_data()
    {
        QTest::addColumn<QString>("pair");
        QTest::addColumn<QString>("error");
        QTest::newRow("an unknown name") << "index=https://a.invalid"
                                         << "pypiIndex";
        QTest::newRow("no address") << "torchIndex=aliyun"
                                    << "mirror for PyTorch";
        QTest::newRow("a plain connection") << "pypiIndex=http://a.invalid"
                                            << "https://";
        QTest::newRow("a mirror's password") << "pypiIndex=https://me:madeUp@a.invalid"
                                             << "no password";
        QTest::newRow("a proxy without a port") << "proxy=me:madeUp@gate"
                                                << "HTTP port";
        QTest::newRow("a folder against the variable") << "dataFolder=elsewhere"
                                                       << "TORCHWRIGHT_HOME";
    }

    void badValueSavesNothing()
    {
        QFETCH(QString, pair);
        QFETCH(QString, error);
        const CliRun run = set({u"huggingFace=https://hf.invalid"_s, pair});
        TW_VERIFY_EXIT(run, 2);
        TW_VERIFY_CONTAINS(run.errors, error);
        QVERIFY(!run.all().contains("madeUp"));
        QVERIFY(QDir(m_home->path()).isEmpty());
    }

    void passwordIsOnlyInItsOwnFile()
    {
        const Workshop shop;
        const CliRun chosen = set({u"proxy=me:madeUp/9@"_s + shop.server.address().section(u'/', -1)});
        TW_VERIFY_CONTAINS(chosen.at("/proxy"), u"me:***@");
        const QString source = writeDemoPackage(shop.scratch, u"demo"_s, {},
                                                "import os\nraise SystemExit('error: ' + os.environ['HTTPS_PROXY'])\n");
        const QString script = m_home->path() + (onWindows ? u"/plan.bat"_s : u"/plan.sh"_s);
        const QList<CliRun> runs{chosen,
                                 set({u"proxy="_s + chosen.at("/proxy")}),
                                 runCli({u"settings"_s, u"proxy=me:madeUp/9@gate:1"_s}),
                                 runCli({u"plan"_s, source, u"--python"_s, shop.python, u"--export"_s, script}),
                                 runCli({u"report"_s, u"--self"_s}),
                                 runCli({u"build"_s, source, u"--python"_s, shop.python}),
                                 runCli({u"report"_s, u"--full-log"_s})};
        TW_VERIFY_CONTAINS(runs[5].errors, u"error: http://me:***@127.0.0.1");
        QVERIFY(QFile::exists(script));
        for (const CliRun &run : runs)
            QVERIFY2(!(run.output + run.errors).contains(u"madeUp"), run.all());
        QCOMPARE(filesHolding(m_home->path(), "madeUp"), {u"proxy.json"_s});
        QVERIFY(onWindows || !QFile::permissions(dataPath(u"proxy.json"_s)).testFlag(QFile::ReadOther));
    }

    void gitTakesTheChosenProxyOverItsOwn()
    {
        if (onWindows)
            QSKIP("The tests on Windows have no git.");
        Workshop shop;
        const HttpServer own;
        const ScopedVariable config("GIT_CONFIG_GLOBAL",
                                    shop.scratch.write(u"gitconfig"_s, "[http]\nproxy = " + own.address().toUtf8()));
        TW_VERIFY_EXIT(set({u"proxy="_s + shop.server.address()}), 0);
        runCli({u"build"_s, u"git+http://code.invalid/demo.git"_s, u"--python"_s, shop.python});
        TW_VERIFY_CONTAINS(shop.server.requests().value(0).target, u"http://code.invalid/demo.git/info/refs");
        QVERIFY(own.requests().isEmpty());
    }

    void pipTakesTheChosenIndex()
    {
        Workshop shop;
        shop.publish(u"first"_s);
        const HttpServer former;
        const ScopedVariable index("PIP_INDEX_URL", former.address(u"/simple"_s));
        TW_VERIFY_EXIT(set({u"pypiIndex="_s + shop.server.address(u"/simple"_s)}), 0);
        const CliRun fixed = runCli(
            {u"fix"_s, u"install-package"_s, u"--value"_s, u"package=first"_s, u"--python"_s, shop.python, u"--yes"_s});
        TW_VERIFY_EXIT(fixed, 0);
        QVERIFY(shop.isInstalled(u"first"_s));
        QVERIFY(former.requests().isEmpty());
    }

    void flatTorchMirrorServesUsAndPip()
    {
        Workshop shop;
        const QString wheel = u"torchvision-0.9.1+cu128-py3-none-any.whl"_s;
        const QString info = u"torchvision-0.9.1+cu128.dist-info/"_s;
        shop.server.serve(
            u"/flat/cu128/"_s + wheel,
            zipBytes({{info + u"METADATA"_s, "Metadata-Version: 2.1\nName: torchvision\nVersion: 0.9.1+cu128\n"},
                      {info + u"WHEEL"_s, "Wheel-Version: 1.0\nTag: py3-none-any\n"}}));
        const QByteArray page =
            "<a href='torch-2.0+cu128-py3-none-any.whl'>a</a><a href='" + wheel.toUtf8() + "'>b</a>";
        shop.server.serve(u"/flat/cu128/"_s, {page, 200, {{"Content-Type", "text/html"}}});
        useMirror({{u"torchIndex"_s, shop.server.address(u"/flat"_s)}});
        // As the proxy, the server also gets whatever misses the mirror.
        const ScopedVariable proxy("HTTPS_PROXY", shop.server.address());

        InstallLine line;
        line.index = u"https://download.pytorch.org/whl/cu128"_s;
        const QList<IndexFile> listed = valueOrAbort(listIndexFiles(u"torchvision"_s, line, {}));
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed.first().url, shop.server.url(u"/flat/cu128/"_s + wheel));

        PackageOrder order{.requirements = {u"torchvision==0.9.0+cu128"_s},
                           .index = shop.server.address(u"/flat/cu128"_s),
                           .guessesCompanions = true};
        order.requirements = withPublishedCompanions(order, {});
        const auto fetched = fetchWheels({.executable = shop.python}, order, shop.scratch.path(u"wheels"_s), {});
        TW_VERIFY_OK(fetched);
        QVERIFY(fetched->wheels.value(0).endsWith(wheel));
    }

    void testNamesTheServiceThatFails()
    {
        HttpServer server;
        const ScopedVariable api("TORCHWRIGHT_GITHUB_API", server.address());
        useMirror(serveEveryService(server));
        TW_VERIFY_EXIT(set({}, {u"--test"_s}), 0);
        const CliRun tested = set({u"pypiIndex="_s + server.address(u"/mistyped"_s)}, {u"--test"_s});
        TW_VERIFY_EXIT(tested, 1);
        QCOMPARE(tested.at("/services/0/service"), u"PyPI");
        TW_VERIFY_CONTAINS(tested.at("/services/0/problem"), u"404");
        QVERIFY(tested.json()["services"][1]["reached"] == true);
    }

    void damagedProxyFileIsNamedAndKept()
    {
        writeOrAbort(dataPath(u"proxy.json"_s), "{\"pro");
        TW_VERIFY_CONTAINS(set({}).errors, u"proxy.json is damaged");
        QCOMPARE(set({u"proxy=none"_s}).at("/proxy"), u"none");
        QCOMPARE(filesIn(dataPath(), u"proxy.json.damaged-*"_s).size(), 1);
    }

    void dataFolderChangesAtTheNextStart()
    {
        if (onWindows)
            QSKIP("No variable moves the default data folder there.");
        const Scratch scratch;
        const ScopedVariable place("XDG_DATA_HOME", scratch.path(u"data"_s));
        std::optional<ScopedVariable> unforced(std::in_place, "TORCHWRIGHT_HOME", QString());
        const QString usual = scratch.path(u"data/Torchwright"_s);
        const QString kept = scratch.write(u"data/Torchwright/toolkits/kept"_s, "tool");
        const QString file = scratch.write(u"drive/photo.jpg"_s, "mine");
        QCOMPARE(set({}).at("/dataFolder"), usual);
        TW_VERIFY_EXIT(set({u"proxy=none"_s}), 0);
        TW_VERIFY_EXIT(set({u"dataFolder="_s + file}), 2);
        TW_VERIFY_EXIT(set({u"dataFolder="_s + usual + u"/work"_s}), 2);

        const CliRun chosen = set({u"dataFolder="_s + scratch.path(u"drive"_s), u"huggingFace=https://hf.invalid"_s});
        QCOMPARE(chosen.at("/dataFolder"), usual);
        TW_VERIFY_CONTAINS(chosen.errors, u"stay in "_s + usual);
        const CliRun next = set({});
        QCOMPARE(next.at("/dataFolder"), scratch.path(u"drive/Torchwright"_s));
        QCOMPARE(next.at("/proxy"), u"none");
        QCOMPARE(next.at("/mirrors/huggingFace"), u"https://hf.invalid");
        QVERIFY(QFile::exists(kept));

        unforced.reset();
        QCOMPARE(set({}).at("/dataFolder"), m_home->path());
        unforced.emplace("TORCHWRIGHT_HOME", QString());
        TW_VERIFY_OK(removePath(scratch.path(u"drive"_s)));
        TW_VERIFY_CONTAINS(set({u"dataFolder="_s}).errors, u"Connect its drive");
        QCOMPARE(set({}).at("/dataFolder"), usual);
    }
};

TW_TEST(SettingsCommandTest)
#include "tst_settings.moc"
