#include "core/base/json.h"
#include "core/platform/files.h"
#include "tests/core/machine/stand_in_host.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// Where Pythons are looked for. The files are empty, so each one that is found is listed as broken.
class PythonsTest : public QObject
{
    Q_OBJECT

private slots:
    void droppedFolder_data()
    {
        QTest::addColumn<QString>("dropped");
        QTest::addColumn<QStringList>("pythons");
        const auto row = [](const char *name, const QString &dropped, const QString &pythons) {
            QTest::newRow(name) << dropped << pythons.split(u' ', Qt::SkipEmptyParts);
        };
        const QString portable = u"a/portable/python_embeded/python.exe"_s;
        row("ComfyUI portable", u"a/portable"_s, portable);
        row("its ComfyUI folder", u"a/portable/ComfyUI"_s, portable);
        row("the folder that it was unpacked into", u"a"_s, portable);
        row("a custom node", u"a/portable/ComfyUI/custom_nodes/node"_s, {});
        row("Stability Matrix", u"sm"_s,
            u"sm/Data/Packages/a/venv/Scripts/python.exe sm/Data/Packages/b/venv/Scripts/python.exe"_s);
        row("Pinokio", u"pinokio"_s, u"pinokio/api/c.git/app/env/Scripts/python.exe"_s);
        row("one of its apps", u"pinokio/api/c.git"_s, u"pinokio/api/c.git/app/env/Scripts/python.exe"_s);
        row("Forge", u"forge"_s, u"forge/system/python/python.exe"_s);
        row("a venv of any name", u"paper"_s, u"paper/mine/Scripts/python.exe"_s);
        row("a Scripts folder", u"paper/mine/Scripts"_s, u"paper/mine/Scripts/python.exe"_s);
        row("no such folder", u"nothing"_s, {});
    }

    void droppedFolder()
    {
        QFETCH(QString, dropped);
        const StandInHost pc;
        pc.touch({u"a/portable/python_embeded/python.exe"_s, u"a/portable/ComfyUI/custom_nodes/node/setup.py"_s,
                  u"sm/Data/Packages/a/venv/Scripts/python.exe"_s, u"sm/Data/Packages/b/venv/Scripts/python.exe"_s,
                  u"pinokio/api/c.git/app/env/Scripts/python.exe"_s, u"pinokio/api/c.git/app/env/pyvenv.cfg"_s,
                  u"forge/system/python/python.exe"_s, u"paper/mine/Scripts/python.exe"_s, u"paper/mine/pyvenv.cfg"_s});
        QTEST(pc.relative(pythonsInFolder(pc.folder.path(dropped), pc.host)), "pythons");
    }

    void everySourceIsSearchedOnce()
    {
        StandInHost pc;
        QStringList expected{u"D/ComfyUI_nvidia/ComfyUI_windows_portable/python_embeded/python.exe"_s,
                             u"desktop/.venv/Scripts/python.exe"_s,
                             u"library/Packages/a/venv/Scripts/python.exe"_s,
                             u"path/python.exe"_s,
                             u"user/python.exe"_s,
                             u"launched/python.exe"_s,
                             u"listed/python.exe"_s,
                             u"home/miniconda3/envs/gs/python.exe"_s,
                             u"APPDATA/uv/python/cpython-3.12.9/python.exe"_s};
        pc.touch(expected);
        pc.touch({u"listed/conda-meta/history"_s, u"home/miniconda3/envs/gs/conda-meta/history"_s,
                  u"home/miniconda3/envs/removed/python.exe"_s});
        const auto path = [&](const QString &relative) { return pc.folder.path(relative).replace(u'/', u'\\'); };
        pc.folder.write(u"APPDATA/ComfyUI/config.json"_s, jsonBytes({{"basePath", path(u"desktop"_s)}}));
        pc.folder.write(u"APPDATA/StabilityMatrix/library.json"_s, jsonBytes({{"LibraryPath", path(u"library"_s)}}));
        pc.folder.write(u"APPDATA/Pinokio/config.json"_s, "{");
        pc.folder.write(u"home/.conda/environments.txt"_s, path(u"listed"_s).toUtf8() + "\r\n");
        pc.host.environment.insert(u"PATH"_s, path(u"path"_s) + u';' + path(u"user"_s));
        pc.setRegistry(u"HKCU/SOFTWARE/Python/PythonCore/3.12/InstallPath/"_s, path(u"user/"_s));
        pc.setRegistry(u"HKLM/SOFTWARE/Python/Other/1/InstallPath/ExecutablePath"_s, path(u"gone/python.exe"_s));
        pc.setRegistry(u"HKLM/SOFTWARE/Python/PyLauncher/1/InstallPath/"_s, path(u"SystemRoot"_s));
        pc.addTool(u"SystemRoot/py.exe"_s,
                   answering(" -V:3.13 *   " + path(u"launched/python.exe"_s).toUtf8() + "\r\n"));

        const Machine machine = pc.detect();
        QStringList found = pc.relative(each(machine.pythons, &Python::executable));
        expected << u"gone/python.exe"_s;
        expected.sort();
        found.sort();
        QCOMPARE(found, expected);
        QVERIFY(!each(machine.pythons, &Python::problem).contains(QString()));
        TW_VERIFY_CONTAINS(machine.problems.join(u' '), u"Pinokio");
    }

    void launchers_data()
    {
        textColumns({"top", "inner", "python"});
        const char *venv = "ComfyUI/.venv/Scripts/python.exe";
        row("Comfy Desktop", "LOCALAPPDATA/Comfy-Desktop/ComfyUI-Installs/a", "ComfyUI", venv);
        row("Comfy Desktop on another drive", "D/Comfy-Desktop/ComfyUI-Installs/a", "ComfyUI", venv);
        row("Comfy Desktop anywhere", "own/install", "ComfyUI", venv);
        row("Comfy Desktop with an older one's Python", "own/adopted", "ComfyUI", "../old/.venv/Scripts/python.exe");
        row("aki 2", "D/ComfyUI-aki-v2", "ComfyUI", "python/python.exe");
        row("aki 1.4, unpacked into its name", "D/ComfyUI-aki-v1.4", "ComfyUI-aki-v1.4",
            "ComfyUI-aki-v1.4/python/python.exe");
        row("SwarmUI", "home/SwarmUI", "dlbackend/comfy/ComfyUI", "dlbackend/comfy/python_embeded/python.exe");
        row("Easy-Install", "D/ComfyUI-Easy-Install", "ComfyUI-Easy-Install/ComfyUI",
            "ComfyUI-Easy-Install/python_embeded/python.exe");
        row("Pinokio", "own/pinokio", "api/comfy.git/app", "api/comfy.git/app/env/Scripts/python.exe");
    }

    void launchers()
    {
        QFETCH(QString, top);
        QFETCH(QString, inner);
        QFETCH(QString, python);
        const StandInHost pc;
        const QStringList expected{QDir::cleanPath(top + u'/' + python)};
        pc.touch(expected + QStringList{top + u'/' + inner + u"/main.py"_s});
        if (python.contains(u"/Scripts/"))
            pc.touch({expected.first().section(u'/', 0, -3) + u"/pyvenv.cfg"_s});
        const auto path = [&](const QString &relative) { return pc.folder.path(relative).replace(u'/', u'\\'); };
        const Json adopted{{"installPath", path(u"own/adopted"_s)},
                           {"adoptedPythonPath", path(u"own/old/.venv/Scripts/python.exe"_s)}};
        const Json cloud{{"sourceId", "cloud"}};
        const Json installed{{"installPath", path(u"own/install"_s)}};
        pc.folder.write(u"APPDATA/Comfy Desktop/installations.json"_s,
                        jsonBytes(Json::array({cloud, installed, adopted})));
        pc.folder.write(u"home/.pinokio/config.json"_s, jsonBytes({{"home", path(u"own/pinokio"_s)}}));

        QCOMPARE(pc.relative(each(pc.detect().pythons, &Python::executable)), expected);
        QCOMPARE(pc.relative(pythonsInFolder(pc.folder.path(top), pc.host)), expected);
        QCOMPARE(pc.relative(pythonsInFolder(pc.folder.path(top + u'/' + inner), pc.host)), expected);
    }

    void aPythonBesideAnyComfyUiIsNotItsOwn()
    {
        const StandInHost pc;
        pc.touch({u"tools/python/python.exe"_s, u"tools/ComfyUI/main.py"_s});
        QCOMPARE(pythonsInFolder(pc.folder.path(u"tools/ComfyUI"_s), pc.host), QStringList());
        pc.touch({u"tools/.launcher/preference.json"_s});
        QCOMPARE(pythonsInFolder(pc.folder.path(u"tools/ComfyUI"_s), pc.host).size(), 1);
    }

    void stabilityMatrixHasAGit()
    {
        const StandInHost pc;
        const QString git = pc.folder.write(u"D/StabilityMatrix/Data/PortableGit/cmd/git.exe"_s, {});
        QCOMPARE(pc.detect().git, git);
    }

    void badChoice_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("message");
        const QString stub = u"Microsoft/WindowsApps/python.exe"_s;
        QTest::newRow("missing") << u"a"_s << u"python.exe"_s << u"does not exist"_s;
        QTest::newRow("an empty folder") << u"a/b"_s << u"a"_s << u"There is no Python in"_s;
        QTest::newRow("another program") << u"ComfyUI.exe"_s << u"ComfyUI.exe"_s << u"is not a Python"_s;
        QTest::newRow("a batch file") << u"python.bat"_s << u"python.bat"_s << u"is not a Python"_s;
        QTest::newRow("no program at all") << u"python.exe"_s << u"python.exe"_s << u"cannot be started"_s;
        QTest::newRow("the Store's stub") << stub << stub << u"only opens the Microsoft Store"_s;
    }

    void badChoice()
    {
        QFETCH(QString, file);
        QFETCH(QString, choice);
        QFETCH(QString, message);
        const StandInHost pc;
        pc.touch({file});
        const Result<Machine> machine = detectMachine({pc.folder.path(choice)}, {}, pc.host);
        QVERIFY(!machine);
        QCOMPARE(machine.error().kind, Error::Kind::BadInput);
        TW_VERIFY_CONTAINS(machine.error().message, message);
    }
};

TW_TEST(PythonsTest)
#include "tst_pythons.moc"
