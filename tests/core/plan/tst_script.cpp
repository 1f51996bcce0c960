#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"
#include <QDir>

using namespace tw;
using namespace tw::test;

class PlanScriptTest : public QObject
{
    Q_OBJECT

private slots:
    /// Runs the script in this system's own shell. A real pip builds a project whose backend reports what it saw.
    void valuesReachTheBuildUnchanged()
    {
        const Scratch scratch;
        scratch.write(u"it's 100% (new)/pyproject.toml"_s,
                      "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n");
        scratch.write(u"it's 100% (new)/backend.py"_s,
                      "import os\nopen('../seen', 'wb').write(os.environ['ODD'].encode())\nraise SystemExit(1)\n");
        const QString odd = uR"(a "b" & $c `d` 'e' %PATH% !f! ^g | (h) \)"_s;
        Plan plan;
        plan.os = onWindows ? u"windows"_s : u"linux"_s;
        plan.python.executable = plainPython();
        plan.environment.set.insert(u"ODD"_s, odd);
        const QString name = onWindows ? u"build.bat"_s : u"build.sh"_s;
        // Wine's cmd cannot switch to UTF-8, so the script names the project by a plain relative path.
        plan.source.location = u"./it's 100% (new)"_s;
        scratch.write(name, planScript(plan, onWindows ? ScriptKind::Bat : ScriptKind::Shell).toUtf8());
        const Command shell = onWindows ? Command{u"cmd.exe"_s, {u"/d"_s, u"/c"_s, name}, scratch.path()}
                                        : Command{u"sh"_s, {name}, scratch.path()};
        const RunResult run = runProcess(shell, {std::chrono::minutes(2)});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(QString::fromUtf8(scratch.read(u"seen"_s)), odd);
    }

    void eachKindOfSourceHasItsCommand()
    {
        Plan plan = planFor(u"generic"_s, {});
        plan.source = {.kind = Source::Kind::PyPi, .location = u"thing"_s, .ref = u"1.2"_s};
        TW_VERIFY_CONTAINS(planScript(plan, ScriptKind::Shell), u"--wheel-dir wheels 'thing==1.2'");
        plan.fromSource = true;
        TW_VERIFY_CONTAINS(planScript(plan, ScriptKind::Shell), u"--no-binary thing 'thing==1.2'");
        plan.source = {.kind = Source::Kind::Wheel, .location = u"D:/thing-1-py3-none-any.whl"_s};
        TW_VERIFY_CONTAINS(planScript(plan, ScriptKind::Shell), u"--force-reinstall 'D:/thing-1-py3-none-any.whl'");
        QVERIFY(!planScript(plan, ScriptKind::Shell).contains(u"pip wheel"));
        plan.source = {.location = u"D:/app"_s, .subfolder = u"ops"_s};
        plan.inPlace = true;
        const QString bat = planScript(plan, ScriptKind::Bat);
        TW_VERIFY_CONTAINS(bat, u"cd /d \"D:\\app\\ops\"");
        TW_VERIFY_CONTAINS(bat, u"\"build_ext\" --inplace");
        QVERIFY(!bat.contains(u"pip install"));
    }

    void aPackageThatComesOnlyAsAWheelIsNotCloned()
    {
        const QString script = planScript(planFor(u"bitsandbytes"_s, {}), ScriptKind::Shell);
        TW_VERIFY_CONTAINS(script, u"--force-reinstall --only-binary ':all:' 'bitsandbytes==0.");
        QVERIFY(!planScript(planFor(u"natten"_s, {}), ScriptKind::Shell).contains(u"clone"));
    }

    void aWindowsScriptLoadsTheChosenToolset()
    {
        Plan plan = planFor(u"diff-gaussian-rasterization"_s, {});
        plan.python.executable = u"C:/Zo\u00eb\u2019s 5%/python.exe"_s;
        const QString bat = planScript(plan, ScriptKind::Bat);
        TW_VERIFY_CONTAINS(bat, u"x64 -vcvars_ver=14.44.35207 || exit /b 1\r\n");
        TW_VERIFY_CONTAINS(bat, u"--recursive \"--\" \"third_party/glm\"");
        TW_VERIFY_CONTAINS(bat, u"s 5%%\\python.exe\" -m pip wheel --verbose --no-build-isolation --no-deps");
        const QString powerShell = planScript(plan, ScriptKind::PowerShell);
        QCOMPARE(powerShell.front(), QChar(QChar::ByteOrderMark));
        TW_VERIFY_CONTAINS(powerShell, u"& 'C:\\Zo\u00eb\u2019\u2019s 5%\\python.exe' -m pip");
        TW_VERIFY_CONTAINS(powerShell, u"$env:TORCH_CUDA_ARCH_LIST = '8.9'");
    }

    void aPortableToolsetNeedsNoVcvars_data()
    {
        textColumns({"line"});
        row("the compiler and the SDK's tools", R"(PATH=D:\m\T\bin\Hostx64\x64;D:\kit\bin\10.0.1\x64;)");
        row("headers", R"(set INCLUDE=D:\m\T\include;D:\kit\Include\10.0.1\ucrt;)");
        row("libraries", R"(set LIB=D:\m\T\lib\x64;D:\kit\Lib\10.0.1\ucrt\x64;)");
        row("what setuptools and nvcc read", "set VCToolsVersion=14.44.35207");
    }

    void aPortableToolsetNeedsNoVcvars()
    {
        QFETCH(QString, line);
        Plan plan = planFor(u"generic"_s, {});
        plan.msvc->compiler = u"D:/m/T/bin/Hostx64/x64/cl.exe"_s;
        plan.msvc->sdkFolder = u"D:/kit"_s;
        plan.msvc->sdkVersion = u"10.0.1"_s;
        const QString script = planScript(plan, ScriptKind::Bat);
        TW_VERIFY_CONTAINS(script, line);
        QVERIFY(!script.contains(u"vcvars"));
    }
};

TW_TEST(PlanScriptTest)
#include "tst_script.moc"
