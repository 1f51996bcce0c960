#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/support/mirrors.h"
#include "tests/support/text_rows.h"
#include "tests/support/workshop.h"

using namespace tw;
using namespace tw::test;

class SourcesTest : public QObject
{
    Q_OBJECT

    CliRun run(const QStringList &arguments) const
    {
        return runCli(arguments + QStringList{u"--python"_s, m_shop->python, u"--json"_s});
    }

    static QByteArray wheelOf(const QString &version, const QByteArray &code = {})
    {
        return wheelBytes(u"demo"_s, version, {{u"demo.py"_s, "VALUE = 'wheel " + version.toUtf8() + "'\n" + code}});
    }

    static QByteArray sourceOf(const QString &version)
    {
        const QString setup = u"import setuptools\nsetuptools.setup(name='demo', version='%1', py_modules=['demo'])"_s;
        return zipBytes({{u"demo/setup.py"_s, setup.arg(version).toUtf8()},
                         {u"demo/demo.py"_s, "VALUE = 'source " + version.toUtf8() + '\''}});
    }

    /// 1.0 has a wheel and a source, 2.0 a source and a wheel for no Python, and 0.5 only such a wheel.
    void publishDemo()
    {
        const Files files{{u"demo-0.5-cp27-cp27m-win32.whl"_s, wheelOf(u"0.5"_s)},
                          {u"demo-1.0-py3-none-any.whl"_s, wheelOf(u"1.0"_s)},
                          {u"demo-1.0.zip"_s, sourceOf(u"1.0"_s)},
                          {u"demo-2.0-cp27-cp27m-win32.whl"_s, wheelOf(u"2.0"_s)},
                          {u"demo-2.0.zip"_s, sourceOf(u"2.0"_s)},
                          {u"demo-3.0rc1-py3-none-any.whl"_s, wheelOf(u"3.0rc1"_s)}};
        QString page;
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            m_shop->server.serve(u"/files/"_s + name, bytes);
            page += u"<a href=\"/files/%1\">%1</a>"_s.arg(name);
        }
        m_shop->server.serve(u"/simple/demo/"_s, page.toUtf8());
        m_shop->server.serve(
            u"/pypi/demo/json"_s,
            "{'info': {'summary': 'Counts \\u001b[2Jsheep', 'author': 'A. Stranger'}}"_ba.replace('\'', '"'));
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
    }

    void nameFromTheIndex_data()
    {
        textColumns({"source", "value"});
        row("no wheel of the newest release fits", "demo", "source 2.0");
        row("a version", "demo==1", "wheel 1.0");
        row("bounds", "python.exe -m pip install \"demo<2\"", "wheel 1.0");
        row("a pre-release", "uv pip install --pre demo", "wheel 3.0rc1");
        row("no wheel is wanted", "pip install --no-binary demo demo==1.0", "source 1.0");
    }

    void nameFromTheIndex()
    {
        QFETCH(QString, source);
        publishDemo();
        const CliRun built = run({u"build"_s, source});
        TW_VERIFY_EXIT(built, 0);
        QTEST(m_shop->valueOf(u"demo"_s), "value");
        TW_VERIFY_CONTAINS(built.errors.section(u"== "_s, 0, 0), u"A. Stranger");
    }

    void releaseForAnotherPythonIsPassedOver()
    {
        m_shop->server.serve(u"/files/demo-1.0-py3-none-any.whl"_s, wheelOf(u"1.0"_s));
        m_shop->server.serve(u"/simple/demo/"_s, "<a href=/files/demo-1.0-py3-none-any.whl >1</a>"
                                                 "<a href=/files/demo-2.0.zip data-requires-python=\"&gt;=3.99\">2</a>"
                                                 "<a href=/files/demo-3.0-cp399-cp399-any.whl >3</a>"_ba);
        const CliRun built = run({u"build"_s, u"demo"_s});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"wheel 1.0"_s);
    }

    void passwordStaysOutOfTheOwnLog()
    {
        run({u"plan"_s,
             u"pip install demo -i "_s + m_shop->server.address(u"/own"_s).replace(u"//"_s, u"//me:secret@"_s)});
        const QByteArray log = valueOrAbort(readFile(dataPath(u"torchwright.log"_s)));
        QVERIFY2(log.contains("pip install demo") && !log.contains("secret"), log.constData());
    }

    void planSaysWhoseProjectItIs()
    {
        publishDemo();
        const CliRun plan = run({u"plan"_s, u"demo==1.0"_s});
        TW_VERIFY_EXIT(plan, 0);
        QCOMPARE(plan.at("/project/summary"), u"Counts [2Jsheep"_s);
        QCOMPARE(plan.at("/project/latestVersion"), u"2.0"_s);
        QCOMPARE(plan.at("/source/ref"), u"1.0"_s);
    }

    void whatTheIndexLacks()
    {
        publishDemo();
        const CliRun name = run({u"build"_s, u"absent"_s});
        TW_VERIFY_EXIT(name, 2);
        const CliRun version = run({u"build"_s, u"demo==7"_s});
        TW_VERIFY_EXIT(version, 2);
        TW_VERIFY_CONTAINS(version.at("/error/nextStep"), u"The newest is 2.0");
        const CliRun wheel = run({u"build"_s, u"demo==0.5"_s});
        TW_VERIFY_EXIT(wheel, 1);
        TW_VERIFY_CONTAINS(wheel.at("/error/nextStep"), u"another Python");
    }

    void lineNamesItsOwnIndex()
    {
        publishDemo();
        publishWheel(m_shop->server, u"/own"_s, u"demo-1.5-py3-none-any.whl"_s, wheelOf(u"1.5"_s));
        const CliRun built = run({u"build"_s, u"pip install demo -i "_s + m_shop->server.address(u"/own"_s)});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"wheel 1.5"_s);
    }

    void wheelIsInstalledAndUndone()
    {
        const QString file = m_shop->scratch.write(u"demo-1.0-py3-none-any (1).whl"_s, wheelOf(u"1.0"_s));
        const CliRun first = run({u"build"_s, file});
        TW_VERIFY_EXIT(first, 0);
        const QString path = u"/demo-2.0-py3-none-any.whl"_s;
        m_shop->server.serve(path, wheelOf(u"2.0"_s));
        const CliRun altered = run({u"build"_s, m_shop->server.address(path) + u"#sha256="_s + sha256("other")});
        QVERIFY2(altered.exitCode != 0, altered.all().constData());
        const CliRun second = run({u"build"_s, u"pip install "_s + m_shop->server.address(path)});
        TW_VERIFY_EXIT(second, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"wheel 2.0"_s);
        const CliRun undone = runCli({u"undo"_s, u"--last"_s});
        TW_VERIFY_EXIT(undone, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"wheel 1.0"_s);
    }

    void wheelThatDoesNotFitIsBlocked()
    {
        const QString file = m_shop->scratch.write(u"demo-1.0-cp27-cp27m-win32.whl"_s, wheelOf(u"1.0"_s));
        const CliRun plan = run({u"plan"_s, file});
        TW_VERIFY_EXIT(plan, 1);
        QCOMPARE(plan.at("/blockers/0/id"), u"wheel-not-supported"_s);
        QCOMPARE(run({u"build"_s, file}).at("/outcome"), u"blocked"_s);
    }

    void wheelThatFailsItsTestIsDiagnosedAndTakenOut()
    {
        const QString file = m_shop->scratch.write(
            u"demo-1.0-py3-none-any.whl"_s,
            wheelOf(u"1.0"_s, "raise ImportError('_C.so: undefined symbol: _ZN3c104impl8GPUTrace13gpuTraceStateE')"));
        const CliRun built = run({u"build"_s, file});
        TW_VERIFY_EXIT(built, 1);
        QCOMPARE(built.at("/causes/0/id"), u"torch-abi-mismatch"_s);
        QVERIFY(!m_shop->isInstalled(u"demo"_s));
    }

    void variablesReachTheBuildAndItsRetry()
    {
        const QString folder = m_shop->writePackage(u"demo"_s, "1 / 0");
        const QString line = u"ONE=a TWO=b pip install \"%1\""_s.arg(folder);
        const CliRun failed = run({u"build"_s, line, u"--env"_s, u"TWO=c=d e"_s});
        TW_VERIFY_EXIT(failed, 1);
        m_shop->writePackage(u"demo"_s, "os.environ['ONE'] + os.environ['TWO']");
        const CliRun resumed = run({u"build"_s, line, u"--resume"_s, failed.at("/id")});
        TW_VERIFY_EXIT(resumed, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"ac=d e"_s);
        m_shop->breakInstalled(u"demo"_s);
        const CliRun rebuilt = run({u"check"_s, u"--rebuild"_s});
        TW_VERIFY_EXIT(rebuilt, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"ac=d e"_s);
    }

    void optionsForSetupPyReachIt()
    {
        const QString folder = m_shop->writePackage(
            u"demo"_s, "[__import__('sys').argv.remove(word) or word for word in __import__('sys').argv[:] "
                       "if word == '--fast']");
        const CliRun built = run({u"build"_s, u"python \"%1/setup.py\" install --fast"_s.arg(folder)});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(m_shop->valueOf(u"demo"_s), u"['--fast']"_s);
    }

    void badChoice_data()
    {
        textColumns({"option", "said"});
        row("no value", "--env=ONE", "NAME=VALUE");
        row("no name", "--env=A&B=1", "name of a variable");
        row("no folder", "--in-place", "Only a folder");
    }

    void badChoice()
    {
        QFETCH(QString, option);
        QFETCH(QString, said);
        const CliRun plan = run({u"plan"_s, u"gsplat"_s, option});
        TW_VERIFY_EXIT(plan, 2);
        TW_VERIFY_CONTAINS(plan.at("/error/message"), said);
    }
};

TW_TEST(SourcesTest)
#include "tst_sources.moc"
