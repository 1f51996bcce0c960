#include "app/gui/log/log_view.h"
#include "core/build/record.h"
#include "core/platform/files.h"
#include "tests/app/gui-support/driver.h"
#include "tests/support/programs.h"
#include "tests/support/real_torch.h"

#include <QPlainTextEdit>

using namespace tw;
using namespace tw::test;

/// The main job in the real window, with real torch and nvcc. scripts/screenshots takes the manual's pictures here.
class FixAndRetryTest : public QObject
{
    Q_OBJECT

    static void chooseWithoutPrecautions(Driver &user, const QString &source)
    {
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, click(u"recipe:sageattention"_s));
        user.screenshot(u"package"_s);
        TW_STEP(user, type(u"source"_s, source));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, settles());
        user.screenshot(u"python"_s);
        TW_STEP(user, click(u"next"_s));
        user.screenshot(u"tools"_s);
        TW_STEP(user, click(u"next"_s));
        user.screenshot(u"review"_s);
        TW_STEP(user, click(u"advanced"_s));
        TW_STEP(user, click(u"precautions"_s));
    }

    static void readTheDiagnosis(Driver &user)
    {
        TW_STEP(user, find(u"cause:windows-small-macro/fix"_s));
        user.screenshot(u"diagnosis"_s);
        TW_STEP(user, click(u"evidence"_s));
        const auto *log = user.find<gui::LogView>(u"logView"_s);
        QVERIFY(log);
        QTRY_VERIFY(log->currentLine() >= 0);
        TW_VERIFY_CONTAINS(log->accessibleDescription(), u"CUDACachingAllocator.h");
        user.screenshot(u"log"_s);
        TW_STEP(user, click(u"tab0"_s));

        TW_STEP(user, click(u"otherFixes"_s));
        TW_STEP(user, click(u"offer:patch-allocator-header/fix"_s));
        TW_STEP(user, find(u"diff"_s));
        TW_VERIFY_CONTAINS(user.find<QPlainTextEdit>(u"diff"_s)->toPlainText(), u"small");
        user.screenshot(u"preview"_s);
        TW_STEP(user, click(u"cancel"_s));

        TW_STEP(user, click(u"report"_s));
        TW_STEP(user, find(u"copy"_s));
        user.screenshot(u"report"_s);
        TW_STEP(user, click(u"close"_s));
    }

    static void lookAround(Driver &user)
    {
        TW_STEP(user, click(u"done"_s));
        TW_STEP(user, find(u"recentBuild"_s));
        user.screenshot(u"home"_s);
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, find(u"verdict"_s));
        TW_STEP(user, find(u"part:extension"_s));
        user.screenshot(u"check"_s);
        TW_STEP(user, click(u"goChanges"_s));
        TW_STEP(user, find(u"undo"_s));
        user.screenshot(u"changes"_s);
    }

    static void breakAndRebuild(Driver &user, const QString &python)
    {
        const QString code = u"import torch, small_macro_demo._kernels as kernels; print(kernels.__file__)"_s;
        const QString library = evaluate(python, code);
        QVERIFY(QFileInfo::exists(library));
        TW_VERIFY_OK(writeFileAtomically(library, "no longer a library"));
        TW_STEP(user, click(u"goHome"_s));
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, click(u"checkAgain"_s));
        TW_STEP(user, find(u"rebuildAll"_s));
        TW_VERIFY_CONTAINS(user.text(), u"is damaged");
        user.screenshot(u"broken"_s);
        TW_STEP(user, click(u"rebuildAll"_s));
        TW_STEP(user, find(u"done"_s));
        QVERIFY2(user.has(u"success"_s), qPrintable(user.text()));
        QCOMPARE(evaluate(python, code), library);
    }

private slots:
    void aBrokenPackageOfAnotherInstallerSaysWhyAndOpensTheWizard()
    {
        const RealTorch torch;
        const Scratch scratch;
        const QString site = sitePackagesOf(torch.python());
        writeOrAbort(site + u"/diso/__init__.py"_s, "from . import _C");
        writeOrAbort(site + u"/diso-0.1.dist-info/METADATA"_s, "Name: diso\nVersion: 0.1\n");
        writeOrAbort(site + u"/diso-0.1.dist-info/RECORD"_s, "diso/__init__.py,,\ndiso/_C.so,,\n");
        const QString code =
            scratch.write(u"a.c"_s, "void _ZN3c104goneEv(void); void PyInit__C(void) { _ZN3c104goneEv(); }");
        runOrAbort({u"gcc"_s,
                    {u"-shared"_s, u"-fPIC"_s, code, u"-o"_s, site + u"/diso/_C.so"_s, u"-Wl,--no-as-needed"_s,
                     u"-L"_s + torch.path(u"lib"_s), u"-lc10"_s}});
        Driver user(settingsFor(torch.python()));
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, sees(u"_C.so needs the symbol _ZN3c104goneEv"_s));
        TW_VERIFY_CONTAINS(user.text(), u"built for a different PyTorch");
        user.screenshot(u"check-reason"_s);
        TW_STEP(user, click(u"replace"_s));
        TW_STEP(user, find(u"recipe:diso"_s));
        TW_STEP(user, click(u"next"_s));
    }

    void failureThenFixThenSuccess()
    {
        const RealTorch torch;
        const QTemporaryDir sources(QDir::tempPath() + u"/src-XXXXXX"_s);
        const QString source = sources.filePath(u"small_macro_demo"_s);
        runOrAbort({u"cp"_s, {u"-r"_s, RealTorch::sampleExtension(), source}});
        const ScopedVariable architectures("TORCH_CUDA_ARCH_LIST", u"8.6"_s);
        Driver user(settingsFor(torch.python()));
        user.setPatience(std::chrono::minutes(10));

        chooseWithoutPrecautions(user, source);
        if (QTest::currentTestFailed())
            return;
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, sees(stageLabel(Stage::Compile)));
        readTheDiagnosis(user);
        if (QTest::currentTestFailed())
            return;

        TW_STEP(user, click(u"offer:define-lean-and-mean/fix"_s));
        TW_STEP(user, sees(stageLabel(Stage::Compile)));
        TW_STEP(user, find(u"success"_s));
        user.screenshot(u"success"_s);
        QCOMPARE(loadBuild({})->fixesTried(), QStringList{u"define-lean-and-mean"_s});
        QCOMPARE(evaluate(torch.python(), u"import torch, small_macro_demo; print('imported')"_s), u"imported");
        lookAround(user);
        breakAndRebuild(user, torch.python());
    }
};

TW_TEST(FixAndRetryTest)
[[maybe_unused]] static const bool usesWidgets = registerApplication(makeWidgetApplication);
#include "tst_fix_and_retry.moc"
