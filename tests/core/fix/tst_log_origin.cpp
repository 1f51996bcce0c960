#include "core/diagnosis/diagnoser.h"
#include "core/fix/log_origin.h"
#include "core/fix/offers.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// A pasted log, held against this PC.
class LogOriginTest : public QObject
{
    Q_OBJECT

    static Diagnosis diagnosisOf(const QString &log)
    {
        Diagnoser diagnoser(Knowledge::builtIn());
        diagnoser.feed(log.toUtf8());
        return diagnoser.finish();
    }

    static Diagnosis lacksYaml(const QString &file)
    {
        return diagnosisOf(
            u"  File \"%1\", line 1, in <module>\nModuleNotFoundError: No module named 'yaml'\n"_s.arg(file));
    }

    static Python pythonIn(const QString &prefix, const QString &kind = u"system"_s, const Facts &packages = {})
    {
        return {.executable = prefix + u"/python.exe"_s,
                .version = u"3.12.10"_s,
                .kind = kind,
                .prefix = prefix,
                .packages = packages};
    }

    static QList<Python> pythons()
    {
        return {pythonIn(u"C:/Python312"_s), pythonIn(u"D:/AI Tools/python_embeded"_s, u"embedded"_s),
                pythonIn(u"E:/Comfy/venv"_s, u"venv"_s)};
    }

private slots:
    void theLogsPythonIsFound_data()
    {
        textColumns({"file", "prefix", "note"});
        row("the chosen one", "c:\\python312\\Lib\\site-packages\\a.py", "C:/Python312", "");
        row("another", "D:\\AI Tools\\python_embeded\\Lib\\site-packages\\a.py", "D:/AI Tools/python_embeded",
            "comes from the Python in D:");
        row("beside a portable ComfyUI", "D:\\AI Tools\\ComfyUI\\custom_nodes\\A\\a.py", "D:/AI Tools/python_embeded",
            "");
        row("inside a ComfyUI", "E:\\Comfy\\custom_nodes\\A\\a.py", "E:/Comfy/venv", "");
        row("not of this PC", "F:\\env\\Lib\\site-packages\\a.py", "", "comes from the Python in F:");
        row("another version", "C:\\Python310\\Lib\\runpy.py", "", "comes from Python 3.10");
        row("another system", "/usr/lib/python3.12/runpy.py", "", "comes from Linux");
        row("pip's temporary one", "C:\\Temp\\pip-build-env-1\\overlay\\Lib\\site-packages\\a.py", "", "");
    }

    void theLogsPythonIsFound()
    {
        QFETCH(QString, file);
        QFETCH(QString, note);
        const Diagnosis diagnosis = lacksYaml(file);
        QTEST(pythonOfLog(diagnosis, pythons()).value_or(Python()).prefix, "prefix");
        const QString said = otherOriginNote(diagnosis, {.os = u"windows"_s, .pythons = pythons()});
        QCOMPARE(said.isEmpty(), note.isEmpty());
        TW_VERIFY_CONTAINS(said, note);
    }

    void aPackageInAnotherPythonIsNamed()
    {
        const Python bare = pythonIn(u"C:/Python312"_s);
        const Python equipped = pythonIn(u"C:/Other"_s, u"venv"_s, {{u"pyyaml"_s, u"6.0"_s}});
        const Diagnosis log = lacksYaml(u"run.py"_s);

        const Finding lacking = withPackagesElsewhere(log, bare, {bare, equipped}).causes.first();
        QCOMPARE(lacking.id, u"runtime-dependency-missing");
        TW_VERIFY_CONTAINS(lacking.evidence.last().text, u"pyyaml 6.0 is installed in C:");
        QCOMPARE(withPackagesElsewhere(log, equipped, {bare, equipped}).causes.first().id, u"wrong-python");
        QCOMPARE(withPackagesElsewhere(log, bare, {bare}).causes.size(), 1);
        const Diagnosis fromLinux = lacksYaml(u"/home/a/env/lib/python3.12/site-packages/run.py"_s);
        QCOMPARE(withPackagesElsewhere(fromLinux, equipped, {equipped}).causes.size(), 1);
    }

    void theFirstFixCanWork_data()
    {
        textColumns({"log", "never"});
        row("no toolkit to switch to", "OSError: CUDA_HOME environment variable is not set.", "switch-cuda");
        row("a CMake build",
            "FAILED: CMakeFiles/a.dir/a.cu.obj\nnvcc fatal : Unsupported gpu architecture 'compute_35'",
            "set-architectures");
        row("a file in use", "PermissionError: [WinError 32] The process cannot access the file", "new-environment");
        row("too old a Python", "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'",
            "new-environment");
        row("a system library", "ImportError: libGL.so.1: cannot open shared object file", "clean-rebuild");
    }

    void theFirstFixCanWork()
    {
        QFETCH(QString, log);
        QFETCH(QString, never);
        const Diagnosis diagnosis = diagnosisOf(log);
        const Finding cause = diagnosis.causes.value(0);
        const FixContext context{.machine = {.os = u"windows"_s, .pythons = pythons()}};
        const QString plain = context.knowledge.describe(cause, diagnosis.facts).fixes.value(0).id;
        const QString weighed = offerFixes(cause, diagnosis.facts, context, context.knowledge).value(0).fix.id;
        QVERIFY2(!plain.isEmpty() && plain != never, qPrintable(plain));
        QVERIFY2(!weighed.isEmpty() && weighed != never, qPrintable(weighed));
    }
};

TW_TEST(LogOriginTest)
#include "tst_log_origin.moc"
