#include "core/build/compile_hooks.h"
#include "core/build/wording.h"
#include "core/platform/files.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/text_rows.h"

#include <QRegularExpression>

using namespace tw;
using namespace tw::test;

/// The hooks in a real Python, in front of a stand-in for nvcc. tests/real has the same with real nvcc and torch.
class CompileHooksTest : public QObject
{
    Q_OBJECT

    struct Printed
    {
        int exitCode = -1;
        QByteArray output;
    };

    /// In the rows, "80>sm_86" stands for -gencode=arch=compute_80,code=sm_86.
    static QString spelledOut(QString line)
    {
        static const QRegularExpression shortForm(uR"((\w+)>(\w+))"_s);
        return line.replace(shortForm, uR"(-gencode=arch=compute_\1,code=\2)"_s);
    }

    Printed runHooked(const QString &gpus, const QStringList &arguments) const
    {
        Plan plan;
        plan.python.executable = plainPython();
        plan.architectures = gpus.split(u';');
        plan.narrowsArchitectures = true;
        plan.jobs = 2;
        plan.spareJobs = 1;
        plan.cuda.emplace().nvcc = u"nvcc"_s;
        plan.cuda->architectures = u"7.5 8.0 8.6 8.7 8.9 9.0 10.0 10.3 12.0 12.1"_s.split(u' ');
        const Command command{.program = plainPython(), .arguments = arguments, .workingFolder = m_scratch->path()};
        Printed printed;
        RunOptions options;
        options.onOutput = [&](const QByteArray &bytes) { printed.output += bytes; };
        printed.exitCode =
            runProcess(valueOrAbort(withCompileHooks(command, plan, m_scratch->path())), options).exitCode;
        return printed;
    }

    /// Starts the stand-in as CMake would start nvcc.
    Printed runNvcc(const QString &gpus, const QStringList &arguments) const
    {
        const QString start = u"import os, subprocess, sys; launcher = os.environ['CMAKE_CUDA_COMPILER_LAUNCHER']; "
                              "sys.exit(subprocess.call(launcher.split(';') + [sys.executable] + sys.argv[1:]))"_s;
        return runHooked(gpus,
                         QStringList{u"-c"_s, start, sourcePath(u"tests/core/build/stand-in/nvcc.py"_s)} + arguments);
    }

    /// What would be started where a build asks for `command`.
    QString commandStartedFor(const QString &command, const QString &folder) const
    {
        const QString start = u"import subprocess, sys; "
                              "subprocess.Popen._execute_child = lambda self, words, *_: print(*words); "
                              "subprocess.Popen(sys.argv[2:], cwd=sys.argv[1])"_s;
        return QString::fromUtf8(runHooked(u"8.6"_s, QStringList{u"-c"_s, start, folder} + command.split(u' ')).output)
            .trimmed();
    }

    std::optional<Scratch> m_scratch;

private slots:
    void init() { m_scratch.emplace(); }

    void narrows_data()
    {
        textColumns({"gpus", "given", "expected"});
        row("a long list", "8.6", "75>sm_75 -O3 86>sm_86 90>sm_90 90>compute_90", "-O3 86>sm_86");
        row("the project's path for this GPU", "8.9", "75>sm_75 80>sm_80 87>sm_87 90>sm_90", "80>sm_89");
        row("separate words", "8.6", "-gencode arch=compute_75,code=sm_75 --generate-code arch=compute_86,code=sm_86",
            "86>sm_86");
        row("lists of code", "8.6",
            R"(--generate-code=arch=compute_75,code=[compute_75,sm_75] -gencode=arch=compute_80,code="sm_80,sm_86")",
            "80>sm_86");
        row("-arch and -code", "8.6", "--gpu-architecture compute_75 -code=sm_75,sm_86", "75>sm_86");
        row("native", "8.6", "-arch=native", "86>sm_86");
        row("all", "8.6", "-arch all-major", "86>sm_86");
        row("no list at all", "8.6", "-c -Xcompiler -march=native", "-c -Xcompiler -march=native 86>sm_86");
        row("unknown to nvcc", "8.6", "-arch=sm_35 60>sm_60", "86>sm_86");
        row("an outdated list", "12.0", "70>sm_70 75>sm_75 80>sm_80", "120>sm_120");
        row("PTX is compiled now", "12.0", "-arch=sm_80", "80>sm_120");
        row("the user's PTX", "8.6+PTX", "75>sm_75 86>sm_86", "86>sm_86 86>compute_86");
        row("two GPUs", "7.5;12.0", "75>sm_75 80>sm_80 120>sm_120", "75>sm_75 120>sm_120");
        row("90a on its GPU", "9.0", "80>sm_80 90>sm_90 90a>sm_90a", "90a>sm_90a");
        row("a family", "10.3", "90a>sm_90a 100f>sm_100f 120f>sm_120f", "100f>sm_100f");
        row("120a is not for 12.1", "12.1", "89>sm_89 120a>sm_120a", "121>sm_121");
        row("only for 90a", "8.6", "90a>sm_90a", "90a>sm_90a");
        row("only for the newer of two GPUs", "8.0;8.9", "89>sm_89", "89>sm_89");
        row("only for 80, which runs", "8.6", "-arch=sm_80", "-arch=sm_80");
        row("PTX beside 90a runs on newer GPUs", "9.0+PTX", "80>sm_80 90a>sm_90a", "90a>sm_90a 80>compute_80");
        row("only for a GPU that nvcc lacks", "8.6", "130a>sm_130a", "130a>sm_130a");
        row("another tool's option", "8.6", "-Xptxas -arch=sm_35", "-Xptxas -arch=sm_35");
        row("a PTX file", "8.6", "-ptx -arch=compute_75", "-ptx -arch=compute_75");
        row("for CMake's device link", "8.6", "-rdc=true 75>sm_75 86>sm_86", "-rdc=true 75>sm_75 86>sm_86");
        row("not understood", "8.6", "75>lto_75 86>lto_86", "75>lto_75 86>lto_86");
        row("a GPU that nvcc lacks", "13.0", "75>sm_75 80>sm_80", "75>sm_75 80>sm_80");
    }

    void narrows()
    {
        QFETCH(QString, gpus);
        QFETCH(QString, given);
        QFETCH(QString, expected);
        const Printed printed = runNvcc(gpus, spelledOut(given).split(u' '));
        QCOMPARE(QString::fromUtf8(printed.output), spelledOut(expected));
        QCOMPARE(printed.exitCode, 0);
    }

    void triesAgainForTheProjectsEntry_data()
    {
        textColumns({"given", "expected", "told"});
        row("only for an older GPU", "-DREFUSE=compute_89 75>sm_75", "75>sm_89", "for compute_75 as sm_89.");
        row("only for a newer GPU", "-DREFUSE=compute_89 90>sm_90 120>sm_120", "90>sm_90", "for sm_90.");
        row("PTX that is too old", "-DREFUSE=compute_75 -arch=sm_75", "89>sm_89", "for sm_89.");
    }

    void triesAgainForTheProjectsEntry()
    {
        QFETCH(QString, given);
        QFETCH(QString, expected);
        QFETCH(QString, told);
        const Printed printed = runNvcc(u"8.9"_s, spelledOut(given).split(u' '));
        QCOMPARE(printed.exitCode, 0);
        const QStringList lines = QString::fromUtf8(printed.output).split(u'\n');
        TW_VERIFY_CONTAINS(lines.first(), u"so it was compiled "_s + told);
        QCOMPARE(lines.last(), spelledOut(expected));
    }

    void takesNoCrashForTheWrongArchitecture()
    {
        // The stand-in prints its arguments.
        const QStringList arguments{u"-DREFUSE=compute_86"_s, u"'cicc' died due to signal 9"_s, u"-arch=sm_90"_s};
        QCOMPARE(runNvcc(u"8.6"_s, arguments).exitCode, 7);
    }

    void readsOptionsFilesAndKeepsEveryQuote()
    {
        const QString file = m_scratch->write(u"flags.rsp"_s, "-I\"a b\" -gencode \"arch=compute_75,code=sm_75\"\r\n"
                                                              "-DA=\\\"x\\\" \"-gencode=arch=compute_86,code=sm_86\"");
        const QString odd = uR"(-DB="c d\" %e% $f ä\)"_s;
        QCOMPARE(QString::fromUtf8(runNvcc(u"8.6"_s, {odd, u"--options-file"_s, file}).output),
                 odd + spelledOut(uR"( -I"a b" -DA=\"x\" 86>sm_86)"_s));
    }

    void passesAFailureOn_data()
    {
        QTest::addColumn<QString>("given");
        QTest::newRow("of the only try") << u"75>sm_75 86>sm_86"_s;
        QTest::newRow("of the first of two tries") << u"75>sm_75"_s;
    }

    void passesAFailureOn()
    {
        QFETCH(QString, given);
        const Printed printed = runNvcc(u"8.6"_s, spelledOut(u"-DREFUSE=sm_ "_s + given).split(u' '));
        QCOMPARE(printed.exitCode, 7);
        QCOMPARE(printed.output.count(" \xff refused"), 1);
        QCOMPARE(printed.output.count("code=sm_86"), 1);
    }

    void saysWhatWasNarrowed()
    {
        runNvcc(u"8.6"_s, spelledOut(u"75>sm_75 80>sm_80 80>compute_80"_s).split(u' '));
        QCOMPARE(inEnglish(Sentence::joined(narrowedLists(m_scratch->path()))),
                 u"Where the project asks nvcc for sm_75 sm_80 compute_80, it was given sm_86.");
        runNvcc(u"8.6"_s, {spelledOut(u"86>sm_86"_s)});
        QVERIFY(narrowedLists(m_scratch->path()).isEmpty());
    }

    void runsAScriptAsPythonWould()
    {
        m_scratch->write(u"project/beside.py"_s, "VALUE = 5");
        m_scratch->write(u"project/setup.py"_s,
                         "import beside, sys; print(__name__, sys.argv[1:], end=''); sys.exit(beside.VALUE)");
        const Printed printed = runHooked(u"8.6"_s, {u"project/setup.py"_s, u"a b"_s});
        QCOMPARE(printed.output, "__main__ ['a b']");
        QCOMPARE(printed.exitCode, 5);
    }

    void getsIntoTheNinjaFileOfAnOlderTorch()
    {
        const QString nvcc = m_scratch->write(u"CUDA 11/nvcc"_s, {});
        const QString file = m_scratch->write(u"out/build.ninja"_s, "cxx = cl\r\nnvcc = " + nvcc.toUtf8() + "\r\n");
        for (int run = 0; run < 2; ++run)
            commandStartedFor(u"ninja -v"_s, u"out"_s);
        const QString text = QString::fromUtf8(valueOrAbort(readFile(file)));
        QCOMPARE(text.count(u"nvcc_launcher.py"_s), 1);
        QVERIFY2(text.contains(QRegularExpression(u"\r\nnvcc = .* all ([\"']).*CUDA 11/nvcc\\1\r\n"_s)),
                 qPrintable(text));
    }

    void addsSpareJobs_data()
    {
        textColumns({"given", "expected"});
        row("to the plan's", "ninja -v -j 2", "ninja -v -j 3");
        row("not to the project's own", "ninja -v -j 1", "ninja -v -j 1");
        row("under CMake", "cmake --build out -- -v", "cmake --build out --parallel 3 -- -v");
        row("not to those given to CMake", "cmake --build out -j1", "cmake --build out -j1");
        row("not to another program", "make -j 2", "make -j 2");
    }

    void addsSpareJobs()
    {
        QFETCH(QString, given);
        const ScopedVariable level("CMAKE_BUILD_PARALLEL_LEVEL", u"2"_s);
        m_scratch->write(u"out/build.ninja"_s, {});
        QTEST(commandStartedFor(given, u"."_s), "expected");
    }

    void dropsVisualStudiosOptionsUnderNinja_data()
    {
        textColumns({"given", "expected"});
        row("a platform", "cmake .. -A x64 -DA=1", "cmake .. -DA=1");
        row("in other spellings", "cmake .. -Ax64 -Thost=x64 -DCMAKE_GENERATOR_PLATFORM=x64", "cmake ..");
        row("MSBuild's", "cmake --build . --config Release -- /m", "cmake --build . --config Release --");
        row("not with the project's own generator", "cmake .. -GOther -A x64", "cmake .. -GOther -A x64");
    }

    void dropsVisualStudiosOptionsUnderNinja()
    {
        QFETCH(QString, given);
        const ScopedVariable generator("CMAKE_GENERATOR", u"Ninja"_s);
        QTEST(commandStartedFor(given, u"."_s), "expected");
    }

    void givesALongLinkLineInAFile()
    {
        const QString start = u"import subprocess; subprocess.Popen._execute_child = lambda self, words, *_: "
                              "print(len(words), open(words[1][1:], encoding='utf-16').read().count('\"a b.obj\"')); "
                              "subprocess.Popen(['link.exe'] + ['a b.obj'] * 4000)"_s;
        QCOMPARE(runHooked(u"8.6"_s, {u"-c"_s, start}).output.trimmed(), "2 4000"_ba);
    }

    void countsCMakesFilesBeforeItBuilds()
    {
        m_scratch->write(u"out/build.ninja"_s, "build a.cu.o: CUDA_COMPILER__ops_Release a.cu\n"
                                               "build b.cpp.o: CXX_COMPILER__ops_Release b.cpp\n"
                                               "build ops.so: CXX_SHARED_LIBRARY_LINKER__ops_Release a.cu.o b.cpp.o\n");
        const QString build = u"import subprocess; subprocess.call(['missing/cmake', '--build', 'out'])"_s;
        QVERIFY(runHooked(u"8.6"_s, {u"-c"_s, build}).output.startsWith("[0/2] files to compile"));
    }
};

TW_TEST(CompileHooksTest)
#include "tst_compile_hooks.moc"
