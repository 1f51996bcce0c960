#include "core/journal/journal.h"
#include "core/packages/packages.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class WheelsTest : public QObject
{
    Q_OBJECT

private slots:
    void upgradesAndUndoes()
    {
        const Environment environment;
        const QString version = u"import demo; print(demo.version)"_s;
        const Files first{{u"demo/dropped/a.py"_s, {}},
                          {u"demo-1.0.dist-info/entry_points.txt"_s, "[console_scripts]\ndemo-tool = demo:main\n"},
                          {u"demo/__init__.py"_s, "def main(): print('tool', version)\n"}};
        const Files empty = snapshot(environment.scratch.path());
        TW_VERIFY_OK(
            installWheels({.python = environment.python(), .wheels = {environment.wheel(u"demo"_s, u"1.0"_s, first)}}));
        const QString tool = environment.python().scriptsFolder + (onWindows ? u"/demo-tool.exe"_s : u"/demo-tool"_s);
        QCOMPARE(runProcess({tool}).output.trimmed(), "tool 1.0");
        QCOMPARE(environment.run(version), u"1.0"_s);

        const Files before = snapshot(environment.scratch.path());
        const WheelInstall upgrade{.python = environment.python(), .wheels = {environment.wheel(u"demo"_s, u"2.0"_s)}};
        TW_VERIFY_OK(installWheels(upgrade));
        QCOMPARE(environment.run(version), u"2.0"_s);
        TW_VERIFY_CONTAINS(environment.run(u"import demo.dropped"_s), u"ModuleNotFoundError"_s);
        QVERIFY(!QFile::exists(tool));
        QCOMPARE(environment.python().packages, (Facts{{u"demo"_s, u"2.0"_s}}));
        QCOMPARE(listChanges().changes.first().replaced, (Facts{{u"demo"_s, u"1.0"_s}}));
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());

        QCOMPARE(faultAtAnyStop(environment.scratch.path(), [&] { return errorOf(installWheels(upgrade)); }),
                 QString());
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), empty), QString());
    }

    void pipCanUninstallWhatWeInstalled()
    {
        const Environment environment;
        const Files files{{u"demo-1.0.data/data/share/demo.txt"_s, "data"},
                          {u"demo-1.0.data/scripts/demo-script"_s, "#!python\n"}};
        const ScopedVariable elsewhere("PIP_TARGET", environment.wheels.path(u"elsewhere"_s));
        TW_VERIFY_OK(
            installWheels({.python = environment.python(), .wheels = {environment.wheel(u"demo"_s, u"1.0"_s, files)}}));
        QCOMPARE(environment.scratch.read(u"venv/share/demo.txt"_s), "data");
        TW_VERIFY_CONTAINS(
            environment.run(u"from pip._internal.cli.main import main; main('uninstall -y demo'.split())"_s),
            u"Successfully uninstalled"_s);
        QCOMPARE(snapshot(environment.scratch.path()).keys().filter(u"/demo"_s), QStringList());
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), u"has changed since"_s);
    }

    void tellsTheJournalWhatItWasTold()
    {
        const Environment environment;
        const Sentence title = Tr::sentence("Install %1").arg(u"something"_s);
        TW_VERIFY_OK(installWheels({.python = environment.python(),
                                    .wheels = {environment.wheel(u"demo"_s, u"1.0"_s)},
                                    .group = u"together"_s,
                                    .titleSource = title,
                                    .provisional = true}));
        const Change change = listChanges().changes.value(0);
        QCOMPARE(change.title, title.text());
        QVERIFY(change.titleSource == title);
        QCOMPARE(change.group, u"together"_s);
        QVERIFY(change.provisional);
    }

    void pipFreezeGivesTheVersionAndNoFile()
    {
        const Environment environment;
        TW_VERIFY_OK(
            installWheels({.python = environment.python(), .wheels = {environment.wheel(u"demo"_s, u"1.0"_s)}}));
        const QString frozen = environment.run(u"from pip._internal.cli.main import main; main(['freeze'])"_s);
        QCOMPARE(frozen.split(u'\n').filter(u"demo"_s).join(u' ').trimmed(), u"demo==1.0"_s);
        const QString record = environment.python().sitePackages + u"/demo-1.0.dist-info/RECORD"_s;
        QVERIFY(!valueOrAbort(readFile(record)).contains("direct_url"));
    }

    void sharesANamespaceAndNeedsNoInstalledPip()
    {
        const Environment environment;
        const Python python = environment.python();
        const Result<QString> one =
            installWheels({.python = python, .wheels = {environment.wheel(u"a"_s, u"1"_s, {{u"ns/a.py"_s, {}}})}});
        TW_VERIFY_OK(one);
        QVERIFY(QFile::remove(python.sitePackages + u"/plain.pth"_s));
        TW_VERIFY_OK(
            installWheels({.python = python, .wheels = {environment.wheel(u"b"_s, u"1"_s, {{u"ns/b.py"_s, {}}})}}));
        QCOMPARE(environment.run(u"import ns.a, ns.b"_s), QString());
        TW_VERIFY_OK(undoChange(*one));
        QCOMPARE(environment.run(u"import ns.b"_s), QString());
        TW_VERIFY_CONTAINS(environment.run(u"import ns.a"_s), u"ModuleNotFoundError"_s);
    }

    void onlyAnEmbeddedPythonsPipIsBlindToTheUsersPackages_data()
    {
        QTest::addColumn<bool>("embedded");
        QTest::newRow("embedded") << true;
        QTest::newRow("installed") << false;
    }

    void onlyAnEmbeddedPythonsPipIsBlindToTheUsersPackages()
    {
        QFETCH(bool, embedded);
        const Environment environment;
        const ScopedVariable base("PYTHONUSERBASE", environment.wheels.path(u"user"_s));
        const ScopedVariable allowed("PYTHONNOUSERSITE", {});
        environment.scratch.write(u"venv/pyvenv.cfg"_s,
                                  environment.scratch.read(u"venv/pyvenv.cfg"_s).replace("= false", "= true"));
        const QString site = environment.run(u"import site; print(site.getusersitepackages())"_s);
        writeOrAbort(site + u"/usercustomize.py"_s, "open(__file__ + '.ran', 'w').close()\n");
        // A stand-in for the file that marks an embedded Python, under a name that this one does not read.
        if (embedded)
            writeOrAbort(environment.python().scriptsFolder + u"/python0._pth"_s);
        TW_VERIFY_OK(
            installWheels({.python = environment.python(), .wheels = {environment.wheel(u"demo"_s, u"1.0"_s)}}));
        QCOMPARE(QFile::exists(site + u"/usercustomize.py.ran"_s), !embedded);
    }

    void startingAPythonNeverDownloadsOne()
    {
        const ScopedVariable wish("PYTHON_MANAGER_AUTOMATIC_INSTALL", u"true"_s);
        QCOMPARE(Environment().run(u"import os; print(os.environ['PYTHON_MANAGER_AUTOMATIC_INSTALL'])"_s), u"false"_s);
    }

    void refusalChangesNothing()
    {
        const Environment environment;
        const Files before = snapshot(environment.scratch.path());
        const auto install = [&](const QString &wheel) {
            return errorOf(installWheels({.python = environment.python(), .wheels = {wheel}}));
        };
        TW_VERIFY_CONTAINS(install(environment.wheel(u"torch"_s, u"1.0"_s)), u"would replace torch"_s);
        TW_VERIFY_CONTAINS(install(environment.wheel(u"x"_s, u"1"_s, {{u"torch/a.py"_s, {}}})),
                           u"would replace torch"_s);
        TW_VERIFY_CONTAINS(install(environment.wheels.write(u"y-1-py3-none-any.whl"_s, "junk")), u"is invalid"_s);
        TW_VERIFY_CONTAINS(install(u"--upgrade"_s), u"not a wheel"_s);
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());
        QVERIFY(listChanges().changes.isEmpty());
    }
};

TW_TEST(WheelsTest)
#include "tst_wheels.moc"
