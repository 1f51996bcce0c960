#include "core/platform/files.h"
#include "core/project/setup_record.h"
#include "tests/support/forge.h"
#include "tests/support/mirrors.h"
#include "tests/support/projects.h"
#include "tests/support/text_rows.h"

#include <QStandardPaths>
#include <QUrl>

using namespace tw;
using namespace tw::test;

/// Lists that are carried out, with the real pip.
class SetupsTest : public QObject
{
    Q_OBJECT

    using Outcome = SetupItem::Outcome;

    Setup listFor(const QString &target) const
    {
        return valueOrAbort(planSetup({.target = target, .python = m_shop->python, .into = m_shop->scratch.path()},
                                      Knowledge::builtIn()));
    }

    Setup setUp(const QString &target) const { return runSetup(listFor(target), Knowledge::builtIn()); }

    QString write(const QString &files) const { return writeFiles(m_shop->scratch, u"demo"_s, files); }

    static QString plainPart(const QString &name, const QString &code, const QString &arguments = {})
    {
        return u"|%1_src/%1.py=%2|%1_src/setup.py=import setuptools\nsetuptools.setup(name='%1', py_modules=['%1'], %3)|"_s
            .arg(name, code, arguments);
    }

    static QString compiledPart(const QString &folder, const QString &module, const QString &fault = {})
    {
        return u"|%1/m.c=#include <Python.h>\n%3 static PyModuleDef d = {PyModuleDef_HEAD_INIT, \"%2\"};\n"
               "PyMODINIT_FUNC PyInit_%2(void) { return PyModule_Create(&d); }"
               "|%1/setup.py=from setuptools import *\nsetup(name='%2', ext_modules=[Extension('%2', ['m.c'])])|"_s.arg(
                   folder, module, fault);
    }

    static bool hasGcc() { return !onWindows && !QStandardPaths::findExecutable(u"gcc"_s).isEmpty(); }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
        m_shop->publish(u"addict"_s);
    }

    void cleanup()
    {
        m_shop.reset();
        m_home.reset();
    }

    void getToolsGoesToTheBuildsThatLackOne()
    {
        const auto blockedBy = [](const QString &cause, const QString &fix) {
            return SetupItem{.work = SetupAction::Build, .obstacles = {.causes = {{.id = cause, .preferredFix = fix}}}};
        };
        Setup setup;
        setup.items = {blockedBy(u"torch-missing"_s, u"install-torch"_s)};
        QVERIFY(!retryWithFix(setup, u"get-tools"_s, Knowledge::builtIn()));
        setup.items << blockedBy(u"msvc-missing"_s, u"install-build-tools"_s);
        QVERIFY(retryWithFix(setup, u"get-tools"_s, Knowledge::builtIn()));
        QCOMPARE(setup.items.first().request.fixes, QStringList());
        QCOMPARE(setup.items.last().request.fixes, QStringList{u"get-tools"_s});
    }

    void allIsDoneOnceAndUndoneAsOne()
    {
        if (!hasGcc())
            QSKIP("This needs gcc on Linux.");
        const QString project =
            write(u"requirements.txt=addict|install.py=open('ran', 'w')|ops/use.py=from . import near|"
                  "run.py=import addict, far, ops.use\nopen('ran', 'w')"_s
                  + compiledPart(u"ops"_s, u"near"_s) + compiledPart(u"lib"_s, u"far"_s));
        const Setup setup = setUp(project);
        QCOMPARE(setup.summary(), u"Everything is installed, and it loads.");
        QCOMPARE(filesIn(project + u"/ops"_s, u"near*.so"_s).size(), 1);
        QVERIFY(!QFile::exists(project + u"/ran"_s));
        QVERIFY(!listFor(project).hasWork());

        TW_VERIFY_OK(undoChange(setup.changeGroup));
        QVERIFY(!m_shop->isInstalled(u"addict"_s) && !m_shop->isInstalled(u"far"_s));
        QCOMPARE(filesIn(project + u"/ops"_s, u"*.so"_s), QStringList());
    }

    void aCompiledFileThatNoLongerLoadsIsBuiltAgain()
    {
        if (!hasGcc())
            QSKIP("This needs gcc on Linux.");
        const QString project =
            write(u"run.py=import ops.use|ops/use.py=from . import near"_s + compiledPart(u"ops"_s, u"near"_s));
        QVERIFY(setUp(project).succeeded());
        writeOrAbort(filesIn(project + u"/ops"_s, u"*.so"_s).value(0), "\177ELF");
        QCOMPARE(itemNamed(listFor(project), u"near"_s).action(), SetupAction::BuildInPlace);
    }

    void aFailureStopsOnlyWhatNeedsItAndTheNextRunGoesOn()
    {
        const QString project = write(u"requirements.txt=addict\nabsent\n./base_src\n./above_src\n./other_src"_s
                                      + plainPart(u"base"_s, {}, u"version=1 / 0"_s) + plainPart(u"other"_s, {})
                                      + plainPart(u"above"_s, u"import base"_s, u"install_requires=['base']"_s));
        // A stranger's, which must not stand in for the project's own.
        m_shop->publish(u"base"_s);
        const Setup first = setUp(project);
        QVERIFY(!first.succeeded());
        QCOMPARE(itemNamed(first, u"absent"_s).outcome, Outcome::Failed);
        QCOMPARE(itemNamed(first, u"base"_s).outcome, Outcome::Failed);
        QCOMPARE(itemNamed(first, u"above"_s).outcome, Outcome::Waiting);
        QVERIFY(m_shop->isInstalled(u"addict"_s) && m_shop->isInstalled(u"other"_s) && !m_shop->isInstalled(u"base"_s));
        QCOMPARE(unfinishedSetups().size(), 1);

        m_shop->publish(u"absent"_s);
        write(plainPart(u"base"_s, u"VALUE = 'own'"_s));
        const Setup second = setUp(project);
        QVERIFY2(second.succeeded(), qPrintable(itemNamed(second, u"above"_s).result.text()));
        QCOMPARE(m_shop->valueOf(u"base"_s), u"own");
        QCOMPARE(itemNamed(second, u"base"_s).build.value_or(BuildRecord()).attempts.size(), 2);
        QCOMPARE(unfinishedSetups().size(), 0);
        TW_VERIFY_OK(undoChange(first.changeGroup));
        QVERIFY(!m_shop->isInstalled(u"addict"_s) && !m_shop->isInstalled(u"above"_s));
    }

    void aBundledWheelComesWithWhatItNeeds()
    {
        const QString project = write(u"run.py=import blur"_s);
        for (const QString &tags : {u"cp27-cp27m-win32"_s, u"py3-none-any"_s}) {
            writeOrAbort(
                u"%1/wheels/blur-1-%2.whl"_s.arg(project, tags),
                wheelBytes(u"blur"_s, u"1"_s, {{u"blur.py"_s, "from addict import VALUE"}}, "Requires-Dist: addict\n"));
        }
        QCOMPARE(itemNamed(listFor(project), u"blur"_s).action(), SetupAction::Wheel);
        QVERIFY(setUp(project).succeeded());
        QCOMPARE(m_shop->valueOf(u"blur"_s), u"published");
    }

    void noDependencyBringsASecondOpenCv()
    {
        pretendInstalled(m_shop->python, u"opencv-python"_s, u"4.10"_s);
        m_shop->publish(u"opencv_python_headless"_s);
        publishWheel(m_shop->server, u"/simple"_s, u"warp-1-py3-none-any.whl"_s,
                     wheelBytes(u"warp"_s, u"1"_s, {{u"warp.py"_s, {}}}, "Requires-Dist: opencv-python-headless>=4\n"));
        QVERIFY(setUp(write(u"requirements.txt=warp"_s)).succeeded());
        QVERIFY(m_shop->isInstalled(u"warp"_s) && !m_shop->isInstalled(u"opencv_python_headless"_s));
    }

    void aDependencyKeepsWithinWhatOthersNeed_data()
    {
        // "top" 2 is asked for, and has that need. "below" 1 is installed, and "new" is not; each has a version 2
        // and 3.
        textColumns({"need", "guard", "installedPackagesNeed", "expected"});
        row("a new one", "new", "new<3", "", "top 2, below 1, new 2");
        row("an installed one goes forward", "below>=2", "", "below<3", "top 2, below 2");
        row("unless a package holds it", "below>=2", "", "below<2", "below 1");
        row("or the project does", "below>=2", "below<2", "", "below 1");
        row("one that is not to be had", "new>=9", "", "", "below 1");
        row("a stranger's", "nunchaku", "", "", "below 1");
    }

    void aDependencyKeepsWithinWhatOthersNeed()
    {
        QFETCH(QString, need);
        QFETCH(QString, guard);
        QFETCH(QString, installedPackagesNeed);
        QFETCH(QString, expected);
        const auto needs = [](const QString &one) {
            return one.isEmpty() ? QByteArray() : "Requires-Dist: " + one.toUtf8() + '\n';
        };
        for (const QString &name : {u"top"_s, u"below"_s, u"new"_s, u"nunchaku"_s}) {
            QByteArray page;
            for (const QString &version : {u"2"_s, u"3"_s}) {
                const QString file = u"/files/%1-%2-py3-none-any.whl"_s.arg(name, version);
                m_shop->server.serve(
                    file, wheelBytes(name, version, {{name + u".py"_s, {}}}, needs(name == u"top" ? need : QString())));
                page += "<a href='" + file.toUtf8() + "'>file</a>";
            }
            m_shop->server.serve(u"/simple/%1/"_s.arg(name), {page, 200, {{"Content-Type", "text/html"}}});
        }
        pretendInstalled(m_shop->python, u"below"_s, u"1"_s);
        pretendInstalled(m_shop->python, u"bystander"_s, u"1"_s, needs(installedPackagesNeed));
        const Setup setup = setUp(write(u"requirements.txt=top==2\naddict\n-c c.txt|c.txt="_s + guard));
        const QMap<QString, QString> packages = valueOrAbort(detectFor(m_shop->python)).pythons.first().packages;
        QStringList present;
        for (const QString &name : {u"top"_s, u"below"_s, u"new"_s, u"nunchaku"_s}) {
            if (packages.contains(name))
                present << name + u' ' + packages.value(name);
        }
        QCOMPARE(present.join(u", "_s), expected);
        QCOMPARE(setup.succeeded(), packages.contains(u"top"_s));
        QVERIFY(packages.contains(u"addict"_s));
    }

    void whatIsOptionalNeedsItsTick()
    {
        Setup setup = listFor(write(u"run.py=def f():\n    import addict"_s));
        QVERIFY(!setup.hasWork());
        QVERIFY(!tickItem(setup, u"rich"_s));
        TW_VERIFY_OK(tickItem(setup, u"Addict"_s));
        QVERIFY(runSetup(setup, Knowledge::builtIn()).succeeded() && m_shop->isInstalled(u"addict"_s));
    }

    void aScriptThatDoesNotLoadIsNoSuccess()
    {
        const Setup setup = setUp(write(u"requirements.txt=addict|run.py=import mystery"_s));
        QVERIFY(!setup.succeeded());
        QCOMPARE(setup.loads.value(0).diagnosis.causes.value(0).id, u"runtime-dependency-missing");
    }

    void anAddressIsDownloadedOnlyOnceAgreed()
    {
        if (QStandardPaths::findExecutable(u"git"_s).isEmpty())
            QSKIP("There is no git.");
        const Scratch elsewhere;
        const QString origin =
            writeFiles(elsewhere, u"paper"_s, u"requirements.txt=./own_src"_s + plainPart(u"own"_s, {}));
        for (const QString &command :
             {u"init"_s, u"add ."_s, u"-c user.name=a -c user.email=a@b.invalid commit -m a"_s})
            runOrAbort({u"git"_s, command.split(u' '), origin});
        const Setup listed = listFor(QUrl::fromLocalFile(origin).toString(QUrl::FullyEncoded));
        const QString project = m_shop->scratch.path(u"paper"_s);
        QVERIFY(!QFile::exists(project));
        const Setup setup = runSetup(listed, Knowledge::builtIn());
        QVERIFY(setup.succeeded() && m_shop->isInstalled(u"own"_s) && QFile::exists(project + u"/requirements.txt"_s));
        writeOrAbort(project + u"/__pycache__/a.cpython-312.pyc"_s);
        TW_VERIFY_OK(undoChange(setup.changeGroup));
        QVERIFY(!QFile::exists(project));
    }

    void anAddressNeedsNoGit()
    {
        Forge forge;
        const QByteArray submodules = submoduleEntry(u"viewer"_s, u"../gone"_s) + submoduleEntry(u"lib"_s, u"../lib"_s);
        forge.publish(u"own/paper"_s, commitOf('1'),
                      {{u"run.py"_s, "import lib.code\n"}, {u".gitmodules"_s, submodules}},
                      {{u"viewer"_s, commitOf('2')}, {u"lib"_s, commitOf('3')}}, {u"HEAD"_s});
        forge.publish(u"own/lib"_s, commitOf('3'), {{u"code.py"_s, {}}});
        const Setup setup = setUp(forge.server.address(u"/own/paper"_s));
        QVERIFY2(setup.succeeded(), qPrintable(setup.summary()));
        QVERIFY(QFile::exists(m_shop->scratch.path(u"paper/lib/code.py"_s)));
    }

    void aWholeComfyUiIsRepairedAndThenLoadsItsPacks()
    {
        const QString comfyUi = writeStandInComfyUi(
            m_shop->scratch,
            u"custom_nodes/Lacks/__init__.py=import addict|custom_nodes/Broken/__init__.py=1 / 0|custom_nodes/Fine/__init__.py=|"
            "custom_nodes/Off.disabled/__init__.py=import rich|custom_nodes/ComfyUI-Manager/__init__.py=open('ran', 'w')"_s);
        const auto states = [](const Setup &setup) {
            QStringList lines;
            for (const LoadResult &load : setup.loads)
                lines << load.name + u": "_s + load.label();
            return lines.join(u", "_s);
        };
        writeOrAbort(comfyUi + u"/user/comfyui.log"_s,
                     "Cannot import /a/custom_nodes/Lacks module for custom nodes: No module named 'addict'\n"
                     "Import times for custom nodes:\n 0.1 seconds: /a/custom_nodes/Fine\n");
        Setup setup = listFor(comfyUi);
        QCOMPARE(states(setup), u"Broken: Not tried, ComfyUI-Manager: Not tried, Fine: Loads, Lacks: Fails");
        QVERIFY(!setup.testsLoading);
        setup.testsLoading = true;
        const QString tested = u"Broken: Fails, ComfyUI-Manager: Not tried, Fine: Loads, Lacks: Loads"_s;
        QCOMPARE(states(runSetup(setup, Knowledge::builtIn())), tested);
        QVERIFY(!QFile::exists(comfyUi + u"/ran"_s));
        QCOMPARE(states(listFor(comfyUi)), tested);
    }
};

TW_TEST(SetupsTest)
#include "tst_setups.moc"
