#include "core/journal/journal.h"
#include "core/packages/packages.h"
#include "core/platform/files.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

// pip and the environments are real. The packages, "torch" among them, are tiny stand-ins on a local index.
class PackageFixesTest : public QObject
{
    Q_OBJECT

    static Facts package(const QString &name, const QString &version = {})
    {
        return {{u"package"_s, name}, {u"version"_s, version}};
    }

    static QString firstChange(const QString &fix, const Facts &values, const FixContext &context)
    {
        const Result<FixPreview> preview = previewFix(fixNamed(fix, values), context);
        if (!preview)
            return errorOf(preview);
        return preview->alreadyApplied ? preview->summary : preview->changes.join(u'|');
    }

private slots:
    void previews_data()
    {
        QTest::addColumn<QString>("fix");
        QTest::addColumn<Facts>("values");
        QTest::addColumn<QString>("expected");
        const auto refused = [](const char *name, const QString &given) {
            QTest::newRow(name) << "install-package" << package(given) << "not the name of a package";
        };
        refused("an option", u"--upgrade"_s);
        refused("a URL", u"https://example.invalid/x"_s);
        refused("an archive", u"x.whl"_s);
        refused("two words", u"x torch"_s);
        refused("an extra", u"x[all]"_s);
        QTest::newRow("no name") << "install-package" << Facts() << "not known which";
        QTest::newRow("torch") << "pin-package" << package(u"Torch"_s, u"2.1"_s) << "would replace torch";
        QTest::newRow("no version") << "pin-package" << package(u"x"_s, u"1 --pre"_s) << "not a version";
        QTest::newRow("a module's name") << "install-package" << package(u"cv2"_s) << "opencv-python";
        QTest::newRow("present") << "install-ninja" << Facts() << "ninja 1.13.0 is already installed";
        QTest::newRow("a bound that is met") << "pin-package" << package(u"setuptools"_s, u"<82"_s) << "already";
        QTest::newRow("a bound") << "pin-package" << package(u"setuptools"_s, u">=60,<70"_s)
                                 << "setuptools>=60,<70, in place of version 80.9.0";
        const auto pin = [](const char *name, const QString &version, const char *expected) {
            QTest::newRow(name) << "pin-package" << package(u"ninja"_s, version) << expected;
        };
        pin("above a short bound", u">1"_s, "already");
        pin("not within a short bound", u"<=1"_s, "ninja<=1, in place of");
        pin("the same version, spelt shorter", u"1.13"_s, "already");
        pin("a compatible release", u"~=1.11.0"_s, "ninja~=1.11.0");
        pin("a series", u"==1.11.*"_s, "ninja==1.11.*");
        pin("a local version", u"1.13.0+mine"_s, "ninja==1.13.0+mine");
        pin("a file", u"1+x.whl"_s, "not a version");
        pin("a marker", u">1;os_name=='nt'"_s, "not a version");
        QTest::newRow("triton") << "install-package" << package(u"triton"_s) << "triton-windows==3.6.*";
        QTest::newRow("torchvision") << "install-package" << package(u"torchvision"_s) << "torchvision==0.25.0+cu128";
        QTest::newRow("a torch release") << "replace-torch" << package({}, u"2.9.0"_s) << "torch==2.9.0+cu1";
        QTest::newRow("a torch bound") << "replace-torch" << package({}, u">=2.12"_s) << "torch==2.12.1+cu130";
        QTest::newRow("no torch version") << "replace-torch" << package({}, u"2.9.0+../x"_s) << "not a version";
        QTest::newRow("no way back") << "restore-torch" << Facts() << "not known which torch";
        QTest::newRow("the way back") << "restore-torch" << package({}, u"2.8.0+cu128"_s) << "torch==2.8.0+cu128";
    }

    void previews()
    {
        QFETCH(QString, fix);
        QFETCH(Facts, values);
        QFETCH(QString, expected);
        TW_VERIFY_CONTAINS(firstChange(fix, values, windowsContext()), expected);
    }

    void choosesForTheMachine()
    {
        FixContext context = windowsContext();
        context.machine.gpus.first().computeCapability = u"7.5"_s;
        TW_VERIFY_CONTAINS(firstChange(u"install-triton-windows"_s, {}, context), u"triton-windows==3.2.*"_s);
        context.machine.pythons.first().packages = {{u"torch"_s, u"2.1.2+cpu"_s}};
        TW_VERIFY_CONTAINS(firstChange(u"install-setuptools"_s, {}, context), u"setuptools<70|wheel"_s);
        context.machine.pythons.first().packages = {{u"torch"_s, u"2.10.0+cpu"_s}};
        context.machine.pythons.first().torch.cuda = QString();
        context.machine.cuda = {context.machine.cuda.last()};
        TW_VERIFY_CONTAINS(firstChange(u"replace-torch"_s, {}, context), u"torch==2.10.0+cu130"_s);
    }

    void pinsAndAddsOnlyWhatIsMissing()
    {
        Environment environment;
        TW_VERIFY_OK(installWheels(
            {.python = environment.python(),
             .wheels = {environment.wheel(u"demo"_s, u"2.0"_s), environment.wheel(u"numpy"_s, u"1.0"_s)}}));
        environment.publish(environment.wheel(u"demo"_s, u"1.0"_s, {{u"demo/__init__.py"_s, "import helper\n"}},
                                              "Requires-Dist: helper\nRequires-Dist: torch\nRequires-Dist: numpy>=2\n"
                                              "Requires-Dist: docs; extra == 'docs'\n"));
        for (const QString &name : {u"helper"_s, u"numpy"_s, u"torch"_s, u"docs"_s})
            environment.publish(environment.wheel(name, u"3.0"_s));
        const Files before = snapshot(environment.scratch.path());
        const FixContext context = environment.context();
        TW_VERIFY_CONTAINS(errorOf(applyFix(fixNamed(u"install-ninja"_s), context)), u"No matching distribution"_s);

        const Result<FixOutcome> pinned = applyFix(fixNamed(u"pin-package"_s, package(u"demo"_s, u"<2"_s)), context);
        TW_VERIFY_OK(pinned);
        TW_VERIFY_CONTAINS(pinned->message, u"numpy>=2, torch"_s);
        QCOMPARE(environment.run(u"import demo; print(demo.version)"_s), u"1.0"_s);
        QCOMPARE(environment.python().packages,
                 (Facts{{u"demo"_s, u"1.0"_s}, {u"helper"_s, u"3.0"_s}, {u"numpy"_s, u"1.0"_s}}));
        TW_VERIFY_OK(undoChange(pinned->changeId));
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());
    }

    void installsANinjaThatDoesNotRunAnew()
    {
        Environment environment;
        TW_VERIFY_OK(
            installWheels({.python = environment.python(), .wheels = {environment.wheel(u"ninja"_s, u"1.0"_s)}}));
        environment.publish(environment.wheel(u"ninja"_s, u"2.0"_s));
        FixContext context = environment.context();
        TW_VERIFY_OK(applyFix(fixNamed(u"install-ninja"_s), context));
        QCOMPARE(environment.python().packages.value(u"ninja"_s), u"2.0"_s);
        context.machine.pythons.first().ninja = u"one that ran"_s;
        QVERIFY(previewFix(fixNamed(u"install-ninja"_s), context)->alreadyApplied);
    }

    void replacesAndRestoresTorch()
    {
        Environment environment;
        const QStringList old{environment.wheel(u"torch"_s, u"2.9.1+cpu"_s),
                              environment.wheel(u"torchvision"_s, u"0.24.1+cpu"_s),
                              environment.wheel(u"sympy"_s, u"1.0"_s)};
        TW_VERIFY_OK(installWheels({.python = environment.python(), .wheels = old, .mayReplaceTorch = true}));
        environment.publish(environment.wheel(u"torch"_s, u"2.10.0+cu128"_s, {}, "Requires-Dist: sympy>=2\n"),
                            u"/whl/cu128"_s);
        environment.publish(environment.wheel(u"torchvision"_s, u"0.25.0+cu128"_s), u"/whl/cu128"_s);
        environment.publish(environment.wheel(u"sympy"_s, u"2.0"_s));
        const QString versions =
            u"import torch as t, torchvision as v, sympy as s; print(t.version, v.version, s.version)"_s;

        TW_VERIFY_OK(applyFix(fixNamed(u"replace-torch"_s, package({}, u"2.10.0+cu128"_s)), environment.context()));
        QCOMPARE(environment.run(versions), u"2.10.0+cu128 0.25.0+cu128 2.0"_s);
        const qsizetype requests = environment.server.requests().size();
        TW_VERIFY_OK(applyFix(fixNamed(u"restore-torch"_s), environment.context()));
        QCOMPARE(environment.run(versions), u"2.9.1+cpu 0.24.1+cpu 1.0"_s);
        QCOMPARE(environment.server.requests().size(), requests);
    }

    void createsASecondEnvironment()
    {
        Environment environment;
        const Files tool{{u"torch-2.10.0+cu128.dist-info/entry_points.txt"_s, "[console_scripts]\nshow = torch:main\n"},
                         {u"torch/__init__.py"_s, "def main(): print(version)\n"}};
        environment.publish(environment.wheel(u"torch"_s, u"2.10.0+cu128"_s, tool), u"/whl/cu128"_s);
        for (const QString &name : {u"pip"_s, u"setuptools"_s, u"wheel"_s, u"ninja"_s, u"numpy"_s})
            environment.publish(environment.wheel(name, u"1.0"_s));
        const FixInfo fix = fixNamed(u"new-environment"_s, package({}, u"2.10.0+cu128"_s));
        const auto createAndTry = [&] {
            const Result<FixOutcome> made = applyFix(fix, environment.context());
            if (!made)
                return errorOf(made);
            const QString scripts = QFileInfo(made->python).absolutePath();
            const RunResult shown = runProcess({scripts + (onWindows ? u"/show.exe"_s : u"/show"_s)});
            if (readFile(scripts + u"/activate"_s).valueOr("backups").contains("backups"))
                return u"activate names the staging folder."_s;
            if (!snapshot(QFileInfo(scripts).path()).keys().filter(u"direct_url.json"_s).isEmpty())
                return u"A package names its deleted download."_s;
            return shown.output.trimmed() == "2.10.0+cu128" ? QString() : shown.error(scripts).text();
        };
        QCOMPARE(faultAtAnyStop(environment.scratch.path(), createAndTry), QString());
    }
};

TW_TEST(PackageFixesTest)
#include "tst_package_fixes.moc"
