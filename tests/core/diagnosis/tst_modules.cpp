#include "core/base/json.h"
#include "core/knowledge/modules.h"
#include "tests/core/diagnosis/log_variants.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// What a missing module leads to.
class ModulesTest : public QObject
{
    Q_OBJECT

    static QList<FixInfo> fixesFor(const QStringList &log)
    {
        const Diagnosis diagnosis = diagnosed(Knowledge::builtIn(), plainLog(log));
        return Knowledge::builtIn().describe(diagnosis.causes.value(0), diagnosis.facts).fixes;
    }

    static QString missing(const QString &module) { return u"ModuleNotFoundError: No module named '%1'"_s.arg(module); }

private slots:
    void aKnownModuleGetsItsCure_data()
    {
        textColumns({"module", "fix", "value"});
        row("named as its package", "einops", "install-package", "einops");
        row("named otherwise", "cv2", "install-package", "opencv-python");
        row("in capitals", "PIL", "install-package", "pillow");
        row("a recipe", "sageattention", "build-with-torchwright", "sageattention");
        row("a recipe of another name", "tinycudann", "build-with-torchwright", "tiny-cuda-nn");
        row("a recipe, and a stranger's on PyPI", "nunchaku", "build-with-torchwright", "nunchaku");
        row("only a stranger's on PyPI", "clip", "build-with-torchwright", "https://github.com/openai/CLIP");
    }

    void aKnownModuleGetsItsCure()
    {
        QFETCH(QString, module);
        QFETCH(QString, fix);
        QFETCH(QString, value);
        const FixInfo first = fixesFor({missing(module)}).value(0);
        QCOMPARE(first.id, fix);
        QCOMPARE(first.values.value(u"source"_s, first.values.value(u"package"_s)), value);
    }

    void aGuessedNameIsNeverInstalled_data()
    {
        textColumns({"line"});
        row("unknown", "ModuleNotFoundError: No module named 'frobnicator'");
        row("a compiled part", "ModuleNotFoundError: No module named 'frobnicator_cuda'");
        row("a compiled half", "ModuleNotFoundError: No module named 'frobnicator._C'");
        row("the project's folder", "ModuleNotFoundError: No module named 'utils'");
        row("the application's", "ModuleNotFoundError: No module named 'comfy'");
        row("in a list", "ImportError: This modeling file requires the following packages that were not found in your "
                         "environment: frobnicator. Run `pip install frobnicator`");
    }

    void aGuessedNameIsNeverInstalled()
    {
        QFETCH(QString, line);
        const QList<FixInfo> fixes = fixesFor({line});
        QVERIFY(!fixes.isEmpty());
        for (const FixInfo &fix : fixes)
            QVERIFY2(!fix.values.contains(u"package"_s) && !fix.values.contains(u"source"_s), qPrintable(fix.id));
    }

    void onlyTheKnownOfSeveralAreInstalled()
    {
        const Facts values = derivedValues(Knowledge::builtIn(), {{u"module"_s, u"cv2, frobnicator, timm"_s}});
        QCOMPARE(values.value(u"requirements"_s), u"opencv-python\ntimm");
    }

    void aModuleNamedLikeTheProjectIsItsOwnPart()
    {
        const QString frame = u"  File \"C:\\AI\\%1\\run.py\", line 3, in <module>"_s;
        QCOMPARE(fixesFor({frame.arg(u"Frob-Tools"_s), missing(u"frob.extras"_s)}).value(0).id,
                 u"check-project-folder");
        QVERIFY(fixesFor({frame.arg(u"Other"_s), missing(u"frob.extras"_s)}).value(0).id != u"check-project-folder");
    }

    void aTinyWheelOfThatNameIsAStrangers()
    {
        const auto firstCause = [](const QString &wheel) {
            const QStringList log{u"Downloading "_s + wheel, missing(u"frobnicator._C"_s)};
            return diagnosed(Knowledge::builtIn(), plainLog(log)).causes.value(0).id;
        };
        QCOMPARE(firstCause(u"frobnicator-0.1-py3-none-any.whl (3.2 kB)"_s), u"pypi-namesake");
        QCOMPARE(firstCause(u"frobnicator-0.1-py3-none-any.whl (820 kB)"_s), u"built-without-cuda");
        QCOMPARE(firstCause(u"other-0.1-py3-none-any.whl (3.2 kB)"_s), u"built-without-cuda");
    }

    void noStrangersNameIsListedAsAPackage()
    {
        const Knowledge &knowledge = Knowledge::builtIn();
        const JsonReader modules = knowledge.lists(u"modules"_s);
        const QStringList packages =
            modules.strings("namedAsTheirModule") + modules.stringMap("packageOfModule").values();
        const QStringList forbidden = knowledge.lists(u"namesakes"_s).object("names").keys() << u"torch"_s;
        for (const QString &name : forbidden)
            QVERIFY2(!packages.contains(name), qPrintable(name));
    }

    void aLibrarysNameShowsItsCuda_data()
    {
        textColumns({"library", "kind", "builtFor"});
        row("the runtime on Windows", "cudart64_12.dll", "cuda", "12");
        row("the runtime of CUDA 11", "cudart64_110.dll", "cuda", "11");
        row("cuBLAS on Linux", "libcublasLt.so.13", "cuda", "13");
        row("cuFFT counts differently", "cufft64_11.dll", "cuda", "12");
        row("torch's own", "c10_cuda.dll", "torch", "");
        row("anything else", "libfrob.so.2", "other", "");
    }

    void aLibrarysNameShowsItsCuda()
    {
        QFETCH(QString, library);
        const Facts values = derivedValues(Knowledge::builtIn(), {{u"library"_s, library}});
        QTEST(values.value(u"libraryKind"_s), "kind");
        QTEST(values.value(u"builtFor"_s), "builtFor");
    }
};

TW_TEST(ModulesTest)
#include "tst_modules.moc"
