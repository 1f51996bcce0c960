#include "tests/core/diagnosis/log_variants.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// Attempts and subjects. A log is written as the names of its pieces.
class StructureTest : public QObject
{
    Q_OBJECT

    static QString inPack(const QString &pack, const QString &ownFrames, const QString &error)
    {
        const QString folder = u"C:\\AI\\ComfyUI\\custom_nodes\\"_s + pack;
        return u"Traceback (most recent call last):\n  File \"%1\\__init__.py\", line 2, in <module>\n"
               "    import something\n%2%3\n\nCannot import %1 module for custom nodes: %4"_s.arg(
                   folder, ownFrames, error, error.section(u": "_s, 1));
    }

    static QMap<QString, QString> terminalPieces()
    {
        const QString noCuda = u"OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA "
                               "install root.\nERROR: Failed building wheel for blur"_s;
        return {{u"install"_s, u"(venv) C:\\AI\\blur>pip install ."_s},
                {u"installInPowerShell"_s, u"PS C:\\AI\\blur> pip install ."_s},
                {u"installInBash"_s, u"(base) me@lab:~/blur$ pip install ."_s},
                {u"installByName"_s, u"C:\\AI>pip install blur"_s},
                {u"installNinja"_s, u"C:\\AI>pip install ninja\nSuccessfully installed ninja-1.13.0"_s},
                {u"askVersion"_s, u"C:\\AI>nvcc --version\nCuda compilation tools, release 12.8, V12.8.93"_s},
                {u"askTorch"_s, u"C:\\AI>python -c \"import torch; print(torch.__version__)\"\n2.8.0"_s},
                {u"chained"_s, u"C:\\AI>set MAX_JOBS=1 && pip install ."_s},
                {u"heading"_s, u"### System Information"_s},
                {u"start"_s, u"C:\\AI>python run.py"_s},
                {u"noCuda"_s, noCuda},
                {u"noNinja"_s, u"RuntimeError: Ninja is required to load C++ extensions"_s},
                {u"strange"_s, u"a.cu(12): error: identifier \"foo_bar\" is undefined"_s},
                {u"footer"_s, u"error: subprocess-exited-with-error"_s},
                {u"installed"_s, u"Successfully installed blur-1.0"_s},
                {u"othersInstalled"_s, u"Successfully installed rich-13.0"_s},
                {u"output"_s, u"Epoch 1 done"_s},
                {u"noBlur"_s, u"ModuleNotFoundError: No module named 'blur'"_s},
                {u"noYaml"_s, u"ModuleNotFoundError: No module named 'yaml'"_s},
                {u"yamlElsewhere"_s,
                 u"C:\\AI>pip install pyyaml\n"
                 "Requirement already satisfied: pyyaml in c:\\python312\\lib\\site-packages (6.0)"_s},
                {u"embedded"_s, u"** Python executable: C:\\AI\\python_embeded\\python.exe"_s}};
    }

    static QMap<QString, QString> comfyPieces()
    {
        const QString frame = u"  File \"C:\\AI\\python_embeded\\Lib\\site-packages\\pytorch3d\\ops\\knn.py\", line 9, "
                              "in <module>\n    from pytorch3d import _C\n"_s;
        const QString whileRunning =
            u"Traceback (most recent call last):\n  File \"C:\\AI\\ComfyUI\\custom_nodes\\Sketch\\edges.py\", line 4, "
            "in run\n    import skimage\nModuleNotFoundError: No module named 'skimage'"_s;
        return {
            {u"restart"_s, u"[START] Security scan"_s},
            {u"harmless"_s,
             u"[Gallery] Could not delete a thumbnail: [WinError 32] The process cannot access the file\n"
             "Traceback (most recent call last):\n  File \"x.py\", line 1, in <module>\n"
             "ModuleNotFoundError: No module named 'apex'\nUsing the standard layers."_s},
            {u"beats"_s, inPack(u"Beats"_s, {}, u"ModuleNotFoundError: No module named 'librosa'"_s)},
            {u"clips"_s, inPack(u"Clip Loader"_s, {}, u"ModuleNotFoundError: No module named 'cv2'"_s)},
            {u"mesh"_s, inPack(u"Mesh"_s, frame,
                               u"ImportError: DLL load failed while importing _C: The specified procedure could not "
                               "be found."_s)},
            {u"odd"_s, inPack(u"Odd"_s, {}, u"KeyError: 'sampler'"_s)},
            {u"caught"_s, u"Node `Loader` import failed:\nTraceback (most recent call last):"_s},
            {u"summary"_s, u"Import times for custom nodes:\n   0.1 seconds: C:\\AI\\ComfyUI\\custom_nodes\\Gallery"_s},
            {u"beatsListed"_s, u"   0.0 seconds (IMPORT FAILED): C:\\AI\\ComfyUI\\custom_nodes\\Beats"_s},
            {u"clipsListed"_s, u"   0.0 seconds (IMPORT FAILED): C:\\AI\\ComfyUI\\custom_nodes\\Clip Loader"_s},
            {u"clipListed"_s, u"   0.0 seconds (IMPORT FAILED): C:\\AI\\ComfyUI\\custom_nodes\\Clip"_s},
            {u"longListed"_s,
             u"   0.0 seconds (IMPORT FAILED): C:\\AI\\ComfyUI_windows_portable\\ComfyUI\\custom_nodes\\Beats"_s},
            {u"serving"_s, u"To see the GUI go to: http://127.0.0.1:8188"_s},
            {u"failedRun"_s, u"got prompt\n!!! Exception during processing !!! No module named 'skimage'\n"_s
                                 + whileRunning + u"\nPrompt executed in 0.10 seconds"_s},
            {u"goodRun"_s, u"got prompt\nPrompt executed in 9.10 seconds"_s},
            {u"report"_s, u"# ComfyUI Error Report\n## Error Details\n- **Exception Type:** ImportError\n"
                          "- **Exception Message:** libGL.so.1: cannot open shared object file: No such file\n"
                          "## Stack Trace\n  File \"/ai/custom_nodes/Sketch/edges.py\", line 4, in run\n"
                          "## System Information\n## Logs"_s},
            {u"oddReport"_s, u"# ComfyUI Error Report\n- **Exception Type:** KeyError\n- **Exception Message:** 'x'"_s},
            {u"workflow"_s, u"## Attached Workflow\n{\"note\": \"RuntimeError: Ninja is required to load C++\"}"_s},
            {u"managerInstalls"_s, u"## Execute management script for 'C:\\AI\\ComfyUI\\custom_nodes\\Faces'"_s},
            {u"managerFailed"_s, u"management script failed: C:\\AI\\ComfyUI\\custom_nodes\\Faces"_s}};
    }

    static QStringList linesOf(const QString &names)
    {
        QMap<QString, QString> pieces = terminalPieces();
        pieces.insert(comfyPieces());
        QStringList lines;
        for (const QString &name : names.split(u' ')) {
            if (!pieces.contains(name))
                qFatal("There is no piece %s.", qPrintable(name));
            lines << pieces.value(name).split(u'\n');
        }
        return lines;
    }

    static QString listed(const QList<Finding> &findings)
    {
        QStringList words;
        for (const Finding &finding : findings)
            words << (finding.subject.isEmpty() ? finding.id : u"%1 (%2)"_s.arg(finding.id, subjectLabel(finding)));
        return words.join(u", "_s);
    }

    static Diagnosis diagnosisOf(const QStringList &lines) { return diagnosed(Knowledge::builtIn(), plainLog(lines)); }

    static void checkRow()
    {
        QFETCH(QString, log);
        QFETCH(QString, causes);
        QFETCH(QString, past);
        const QStringList lines = linesOf(log);
        const Diagnosis diagnosis = diagnosisOf(lines);
        QCOMPARE(listed(diagnosis.causes), causes);
        QCOMPARE(listed(diagnosis.past), past);
        for (const Finding &finding : diagnosis.causes + diagnosis.past) {
            for (const Evidence &evidence : finding.evidence)
                TW_VERIFY_CONTAINS(lines.value(evidence.line - 1), evidence.text.left(20));
        }
    }

private slots:
    void theLastAttemptDecides_data()
    {
        const char *noCuda = "cuda-home-missing (blur)";
        textColumns({"log", "causes", "past"});
        row("solved", "install noCuda install installed", "", noCuda);
        row("solved in PowerShell", "installInPowerShell noCuda installInPowerShell installed", "", noCuda);
        row("solved in bash", "installInBash noCuda installInBash installed", "", noCuda);
        row("solved, without prompts", "noCuda installed", "", noCuda);
        row("another error", "install noCuda install noNinja", "ninja-missing", noCuda);
        row("an unknown error", "install noCuda install strange", "unknown", noCuda);
        row("an unknown error, without prompts", "noCuda installed strange", "unknown", noCuda);
        row("the same error again", "install noCuda install noCuda", noCuda, "");
        row("a retry that says less", "install noCuda install footer", noCuda, "");
        row("versions after the error", "install noCuda askVersion askTorch", noCuda, "");
        row("only a helper was installed", "installByName noCuda installNinja", noCuda, "");
        row("pip installed only the others", "install noCuda othersInstalled", noCuda, "");
        row("the package is then missing", "install noCuda start noBlur",
            "cuda-home-missing (blur), runtime-dependency-missing (blur)", "");
        row("it runs the second time", "start noNinja start output", "", "ninja-missing");
        row("a retry that is cut off", "install noCuda install output", noCuda, "");
        row("a chain of commands", "install noCuda chained noNinja", "ninja-missing", noCuda);
        row("another package was installed", "start noYaml installNinja", "runtime-dependency-missing (pyyaml)", "");
        row("an issue template's heading", "noNinja heading output", "ninja-missing", "");
        row("nothing has run yet", "start noNinja start", "ninja-missing", "");
        row("installed into another Python", "yamlElsewhere start embedded noYaml", "wrong-python (pyyaml)", "");
    }

    void theLastAttemptDecides() { checkRow(); }

    void eachFailedPackGetsItsCause_data()
    {
        const char *beats = "runtime-dependency-missing (Beats: librosa)";
        const char *sketch = "runtime-dependency-missing (Sketch: scikit-image)";
        textColumns({"log", "causes", "past"});
        row("rows as long as a console's", "beats summary longListed longListed longListed serving",
            "runtime-dependency-missing (Beats: librosa)", "");
        row("a name with a space", "clips summary clipsListed",
            "runtime-dependency-missing (Clip Loader: opencv-python)", "");
        row("another pack of its first word", "clips summary clipListed clipsListed",
            "runtime-dependency-missing (Clip Loader: opencv-python), log-incomplete (Clip)", "");
        row("three packs", "harmless beats mesh clips summary beatsListed serving",
            "runtime-dependency-missing (Beats: librosa), torch-abi-mismatch (Mesh: pytorch3d), "
            "runtime-dependency-missing (Clip Loader: opencv-python)",
            "");
        row("only harmless warnings", "restart harmless summary serving", "", "");
        row("an unknown error is not blamed on a warning", "harmless odd summary", "unknown (Odd)", "");
        row("only the summary", "summary beatsListed", "log-incomplete (Beats)", "");
        row("mended after a restart", "restart beats summary serving restart summary serving", "", beats);
        row("a run fails", "harmless beats summary serving failedRun",
            "runtime-dependency-missing (Sketch: scikit-image), runtime-dependency-missing (Beats: librosa)", "");
        row("the next run works", "serving failedRun goodRun", "", sketch);
        row("a crash after a pack", "beats noNinja", beats, "");
        row("an error report", "report restart harmless beats summary serving workflow",
            "dll-load-failed (Sketch), runtime-dependency-missing (Beats: librosa)", "");
        row("a report of an unknown exception", "oddReport workflow", "unknown", "");
        row("a paste that starts in a caught failure", "noNinja caught", "ninja-missing", "");
        row("pip failed, and all loaded", "noCuda summary serving", "cuda-home-missing (blur)", "");
        row("the Manager", "managerInstalls noCuda managerFailed", "cuda-home-missing (Faces: blur)", "");
    }

    void eachFailedPackGetsItsCause() { checkRow(); }

    void timestampsChangeNothing_data()
    {
        textColumns({"stamp"});
        row("the Manager's log", "[2026-03-01 08:15:30.123] ");
        row("an error report", "2026-03-01T08:15:30.123456 - ");
        row("a tag", "[WARNING] ");
    }

    void timestampsChangeNothing()
    {
        QFETCH(QString, stamp);
        QStringList lines = linesOf(u"harmless beats mesh summary serving"_s);
        const QString plain = listed(diagnosisOf(lines).causes);
        // A traceback is one record.
        for (QString &line : lines)
            line.prepend(line.startsWith(u' ') || line.isEmpty() || line.contains(u"Error: ") ? QString() : stamp);
        QCOMPARE(listed(diagnosisOf(lines).causes), plain);
    }

    void theLastAttemptOfALongLogIsFound()
    {
        const QStringList noise = QStringList(9000, u"copying "_s + QString(1000, u'a'));
        const Diagnosis diagnosis = diagnosisOf(linesOf(u"install noCuda"_s) + noise + linesOf(u"install noNinja"_s));
        QCOMPARE(listed(diagnosis.causes), u"ninja-missing");
        QCOMPARE(diagnosis.causes.first().evidence.first().line, 9005);
    }

    void theLastOfThousandsOfStartsDecides()
    {
        const QStringList starts =
            linesOf(u"restart beats summary serving "_s.repeated(2100) + u"restart mesh summary"_s);
        QCOMPARE(listed(diagnosisOf(starts).causes), u"torch-abi-mismatch (Mesh: pytorch3d)");
    }

    void powerShellsNarrowLinesAreJoined()
    {
        const QStringList lines{u"python : RuntimeError: "_s,
                                u"Ninja is required "_s,
                                u"to load C++ "_s,
                                u"extensions"_s,
                                u"At line:1 char:1"_s,
                                u"+ python setup.py"_s,
                                u"+ ~~~~~~~~~~~~~~~"_s,
                                u"    + CategoryInfo : NotSpecified: (:) [], RemoteException"_s,
                                u"    + FullyQualifiedErrorId : NativeCommandError"_s};
        QCOMPARE(listed(diagnosisOf(lines).causes), u"ninja-missing");
        QCOMPARE(listed(diagnosisOf(lines.mid(4)).causes), QString());
    }
};

TW_TEST(StructureTest)
#include "tst_structure.moc"
