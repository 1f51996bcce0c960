#include "core/build/record.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"
#include "core/store/tools_folder.h"
#include "tests/journeys/world.h"
#include "tests/support/programs.h"

using namespace tw;
using namespace tw::test;

/// A step that fails ends the journey, also from within a helper.
#define TW_WALK(helper) \
    do { \
        helper; \
        if (QTest::currentTestFailed()) \
            return; \
    } while (false)

/// Things that users set out to do, in the real window. `scripts/screenshots --journeys` pictures each step.
class JourneysTest : public QObject
{
    Q_OBJECT

    /// Waits for the page to settle, and numbers its picture.
    void look(Driver &user, const QString &name)
    {
        TW_STEP(user, settles());
        user.screenshot(u"%1-%2-%3"_s.arg(QLatin1String(QTest::currentTestFunction()))
                            .arg(++m_pictures, 2, 10, QChar(u'0'))
                            .arg(name));
    }

    void walkToReview(Driver &user, const QString &recipe)
    {
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, click(u"recipe:"_s + recipe));
        for (const QString &step : {u"python"_s, u"tools"_s, u"review"_s}) {
            TW_STEP(user, click(u"next"_s));
            TW_WALK(look(user, step));
        }
    }

    /// Presses a fix's button, and agrees to its preview.
    void applyOnDisk(Driver &user, const QString &button, const QString &name)
    {
        TW_STEP(user, click(button));
        TW_STEP(user, find(u"agree"_s));
        TW_WALK(look(user, name + u"-preview"_s));
        TW_STEP(user, click(u"agree"_s));
        TW_STEP(user, find(u"message"_s));
        TW_WALK(look(user, name + u"-done"_s));
        TW_STEP(user, click(u"no"_s));
    }

    static QString imports(const QString &python, const QString &module)
    {
        return evaluate(python, u"import %1; print('imports')"_s.arg(module));
    }

    int m_pictures = 0;

private slots:
    void init() { m_pictures = 0; }

    void sageAttentionForComfyUi()
    {
        World world;
        world.tools.addGpu(u"NVIDIA GeForce RTX 5090"_s, u"12.0"_s);
        const QString python = world.tools.addComfyUi();
        const QString comfyUi = python.section(u"/python_embeded"_s, 0, 0);
        writeOrAbort(comfyUi + u"/run_nvidia_gpu.bat"_s,
                     ".\\python_embeded\\python.exe -s ComfyUI\\main.py\r\npause\r\n");
        world.addHelpers(python);
        world.installTorch(python, u"2.10.0+cu128"_s);
        world.release(u"woct0rdho/SageAttention"_s, u"sageattention"_s, u"2.2.0+cu128torch2.9.0andhigher.post4"_s,
                      "import torch, triton\n");
        world.publish(onWindows ? u"triton_windows"_s : u"triton"_s, u"3.6.0"_s, u"triton"_s);
        Driver &user = world.open();
        TW_WALK(look(user, u"home"_s));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, click(u"recipe:sageattention"_s));
        TW_WALK(look(user, u"package"_s));
        TW_STEP(user, click(u"next"_s));
        user.dropFile(comfyUi);
        TW_STEP(user, sees(u"ComfyUI portable"_s));
        for (const QString &step : {u"python"_s, u"tools"_s}) {
            TW_WALK(look(user, step));
            TW_STEP(user, click(u"next"_s));
        }
        TW_WALK(look(user, u"review"_s));
        TW_STEP(user, click(u"askPublishers"_s));
        TW_WALK(look(user, u"consent"_s));
        if (onWindows)
            TW_WALK(applyOnDisk(user, u"runTimeNeeds/offer:add-python-headers/fix"_s, u"headers"_s));
        TW_WALK(applyOnDisk(user, u"runTimeNeeds/offer:install-package/fix"_s, u"triton"_s));
        TW_WALK(look(user, u"ready"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"offer:add-sage-launcher"_s));
        TW_WALK(look(user, u"result"_s));
        TW_WALK(applyOnDisk(user, u"offer:add-sage-launcher/fix"_s, u"launcher"_s));
        QTRY_VERIFY(!user.has(u"offer:add-sage-launcher"_s));
        TW_STEP(user, click(u"goChanges"_s));
        TW_STEP(user, find(u"undo"_s));
        TW_WALK(look(user, u"changes"_s));

        QCOMPARE(valueOrAbort(loadBuild({})).wheelOrigin, u"woct0rdho");
        QCOMPARE(imports(python, u"sageattention"_s), u"imports");
        QVERIFY(valueOrAbort(readFile(comfyUi + u"/run_nvidia_gpu_sage_attention.bat"_s)).contains("--use-sage"));
    }

    void torchvisionForANightly()
    {
        World world;
        world.tools.addGpu(u"NVIDIA GeForce RTX 5090"_s, u"12.0"_s);
        world.tools.addNewCompiler();
        world.tools.addToolkit(u"12.8"_s);
        const QString python = world.addEnvironment(u"nightly"_s);
        world.installTorch(python, u"2.12.0.dev20260301+cu130"_s);
        world.serveSource(u"torchvision"_s, u"torchvision"_s, {{u"nms.cu"_s, {}}});
        Driver &user = world.open(python);
        TW_WALK(walkToReview(user, u"torchvision"_s));
        TW_STEP(user, click(u"back"_s));
        const QString toolkit = world.tools.addToolkit(u"13.0"_s, true);
        TW_STEP(user, click(u"addToolkit"_s));
        TW_STEP(user, chooseFile(toolkit));
        TW_STEP(user, sees(nativePath(toolkit)));
        TW_WALK(look(user, u"added"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, sees(u"PNG (libpng)"_s));
        TW_STEP(user, click(u"askPublishers"_s));
        TW_WALK(look(user, u"ready"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"offer:archive-torch"_s));
        TW_WALK(look(user, u"result"_s));
        TW_WALK(applyOnDisk(user, u"offer:archive-torch/fix"_s, u"archive"_s));
        TW_STEP(user, click(u"goStorage"_s));
        TW_STEP(user, find(u"storage:torch/clear"_s));
        TW_WALK(look(user, u"storage"_s));

        QCOMPARE(filesIn(foldersIn(dataPath(u"torch"_s)).value(0), u"*.whl"_s).size(), 2);
        const Attempt attempt = valueOrAbort(loadBuild({})).lastAttempt();
        QCOMPARE(attempt.cudaFolder, toolkit);
        QCOMPARE(attempt.environment.value(u"FORCE_CUDA"_s), u"1");
        QCOMPARE(imports(python, u"torchvision"_s), u"imports");
    }

    void gaussianSplattingWithAnOldTorch()
    {
        World world;
        world.tools.addGpu(u"NVIDIA GeForce RTX 3080"_s, u"8.6"_s);
        world.tools.addNewCompiler();
        world.tools.addToolkit(u"11.8"_s);
        const QString python = world.addEnvironment(u"gaussian_splatting"_s);
        world.installTorch(python, u"2.3.1+cu118"_s);
        world.publishTorch(u"2.10.0+cu128"_s);
        const QString recipe = u"diff-gaussian-rasterization"_s;
        world.serveSource(recipe, u"diff_gaussian_rasterization"_s, {{u"forward.cu"_s, {}}});
        Driver &user = world.open(python);
        TW_WALK(walkToReview(user, recipe));
        TW_STEP(user, click(u"askPublishers"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"wheelNotes"_s));
        TW_WALK(look(user, u"no-wheel"_s));
        TW_STEP(user, click(u"back"_s));
        TW_STEP(user, click(u"compileNeeds"_s));
        if (onWindows) {
            TW_STEP(user, find(u"getTools"_s));
            TW_STEP(user, click(u"otherWays"_s));
        }
        TW_STEP(user, find(onWindows ? u"cause:msvc-too-new-for-cuda"_s : u"cause:gcc-too-new-for-cuda"_s));
        TW_WALK(look(user, u"blocker"_s));
        QVERIFY(!user.has(u"offer:allow-unsupported-compiler"_s));
        if (onWindows) {
            TW_STEP(user, click(u"offer:install-older-toolset/fix"_s));
            TW_WALK(look(user, u"toolset-preview"_s));
            TW_STEP(user, click(u"cancel"_s));
        }
        world.tools.addOldCompiler();
        TW_STEP(user, click(u"lookAgain"_s));
        TW_STEP(user, sees(onWindows ? u"MSVC 14.34"_s : u"gcc 11.4"_s));
        TW_STEP(user, click(u"back"_s));
        TW_WALK(look(user, u"compilers"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, click(u"showCommands"_s));
        TW_WALK(look(user, u"commands"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"success"_s));
        TW_WALK(look(user, u"result"_s));
        QCOMPARE(imports(python, u"diff_gaussian_rasterization"_s), u"imports");

        TW_STEP(user, click(u"done"_s));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, click(u"recipe:"_s + recipe));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, click(u"otherTorch"_s));
        TW_WALK(look(user, u"torches"_s));
        TW_WALK(applyOnDisk(user, u"torch:2.10.0+cu128/newEnvironment"_s, u"environment"_s));
        TW_STEP(user, sees(u"-torch2.10.0-cu128"_s));
        TW_WALK(look(user, u"second"_s));
        QCOMPARE(evaluate(python, u"import torch; print(torch.__version__)"_s), u"2.3.1+cu118");
    }

    void toolsAreRefusedAndThenNotFound()
    {
        World world;
        world.tools.addGpu(u"NVIDIA GeForce RTX 4070"_s, u"8.9"_s);
        world.tools.addNewCompiler();
        const QString python = world.addEnvironment(u"app"_s);
        world.installTorch(python, u"2.10.0+cu130"_s);
        Driver &user = world.open(python);
        TW_WALK(walkToReview(user, u"fused-ssim"_s));
        TW_STEP(user, click(u"compileNeeds"_s));
        TW_STEP(user, find(u"getTools"_s));
        user.screenshot(u"tools"_s);
        TW_STEP(user, click(u"getTools"_s));
        TW_STEP(user, find(u"licence"_s));
        TW_WALK(look(user, u"preview"_s));
        QVERIFY(!user.has(u"agree"_s));
        TW_STEP(user, click(u"cancel"_s));
        QVERIFY(world.server.requests().isEmpty());

        // The step before has the button too. The package index has none of NVIDIA's wheels.
        TW_STEP(user, click(u"back"_s));
        for (const QString &button : {u"getTools"_s, u"licence"_s, u"agree"_s})
            TW_STEP(user, click(button));
        TW_STEP(user, sees(u"another package index"_s));
        TW_WALK(look(user, u"not-found"_s));
        TW_STEP(user, click(u"no"_s));
        TW_STEP(user, find(u"getTools"_s));
        QCOMPARE(foldersIn(toolsFolder()), QStringList());
    }

    void flashAttentionWithLittleMemory()
    {
        World world;
        world.tools.addGpu(u"NVIDIA GeForce RTX 4070"_s, u"8.9"_s);
        world.tools.addNewCompiler();
        world.tools.addToolkit(u"12.8"_s);
        const QString python = world.addEnvironment(u"llm"_s);
        world.installTorch(python, u"2.10.0+cu128"_s);
        const ScopedVariable gate("STAND_IN_GATE", world.scratch.path(u"go on"_s));
        Files sources;
        for (int i = 10; i < 30; ++i)
            sources.insert(u"flash_fwd_%1.cu"_s.arg(i), "// stand-in: import time; time.sleep(0.05)");
        sources[u"flash_fwd_17.cu"_s] =
            "// stand-in: import os; os.environ['MAX_JOBS'] == '1' or print('cc1plus: out of memory allocating 65536 "
            "bytes', flush=True)\n"
            "// stand-in: import os, time; [time.sleep(0.1) for _ in iter(lambda: "
            "os.path.exists(os.environ['STAND_IN_GATE']), True)]\n"
            "// stand-in: import os; assert os.environ['MAX_JOBS'] == '1'";
        world.serveSource(u"flash-attn"_s, u"flash_attn"_s, sources);
        Driver &user = world.open(python);
        TW_WALK(walkToReview(user, u"flash-attn"_s));
        TW_STEP(user, click(u"askPublishers"_s));
        TW_STEP(user, click(u"advanced"_s));
        TW_STEP(user, type(u"jobs"_s, u"2"_s));
        TW_WALK(look(user, u"advanced"_s));
        TW_STEP(user, click(u"next"_s));
        TW_STEP(user, find(u"liveCause"_s));
        TW_WALK(look(user, u"building"_s));
        QVERIFY(!user.text().contains(Tr::tr("Preparing Visual Studio")));
        TW_STEP(user, click(u"cancelBuild"_s));
        TW_WALK(look(user, u"stop"_s));
        TW_STEP(user, click(u"no"_s));
        world.scratch.write(u"go on"_s, {});
        TW_STEP(user, find(u"cause:compiler-out-of-memory/fix"_s));
        TW_WALK(look(user, u"diagnosis"_s));
        TW_STEP(user, click(u"report"_s));
        TW_STEP(user, find(u"copy"_s));
        TW_WALK(look(user, u"report"_s));
        TW_STEP(user, click(u"close"_s));
        TW_STEP(user, click(u"offer:reduce-jobs/fix"_s));
        TW_STEP(user, find(u"success"_s));
        TW_WALK(look(user, u"result"_s));
        QCOMPARE(valueOrAbort(loadBuild({})).lastAttempt().jobs, 1);
        QCOMPARE(imports(python, u"flash_attn"_s), u"imports");
    }

    void anUpdateBreaksWhatWorked()
    {
        World world;
        world.tools.addGpu(u"NVIDIA GeForce RTX 4070"_s, u"8.9"_s);
        world.tools.addNewCompiler();
        world.tools.addToolkit(u"12.8"_s);
        const QString python = world.addEnvironment(u"app"_s);
        world.installTorch(python, u"2.9.1+cu128"_s);
        world.publishTorch(u"2.9.1+cu128"_s);
        world.serveSource(u"gsplat"_s, u"gsplat"_s, {{u"projection.cu"_s, {}}});
        Driver &user = world.open(python);
        const CliRun built = runCli({u"build"_s, u"gsplat"_s, u"--python"_s, python});
        TW_VERIFY_EXIT(built, 0);
        world.installTorch(python, u"2.10.0+cu128"_s);
        user.restart();
        TW_STEP(user, click(u"guide:worked-yesterday"_s));
        TW_STEP(user, find(u"cause:torch-changed"_s));
        TW_WALK(look(user, u"guide"_s));
        QVERIFY(user.has(u"rebuildAll"_s));
        TW_STEP(user, click(u"goHome"_s));
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, find(u"rebuildAll"_s));
        TW_WALK(look(user, u"check"_s));
        TW_STEP(user, click(u"wayBack"_s));
        TW_STEP(user, find(u"offer:restore-torch/fix"_s));
        TW_WALK(look(user, u"way-back"_s));
        TW_WALK(applyOnDisk(user, u"offer:restore-torch/fix"_s, u"restore"_s));
        TW_STEP(user, find(u"verdict"_s));
        TW_WALK(look(user, u"restored"_s));
        QCOMPARE(imports(python, u"gsplat"_s), u"imports");

        world.installTorch(python, u"2.10.0+cu128"_s);
        TW_STEP(user, click(u"checkAgain"_s));
        TW_STEP(user, click(u"rebuildAll"_s));
        TW_STEP(user, find(u"success"_s));
        TW_WALK(look(user, u"rebuilt"_s));
        QCOMPARE(imports(python, u"gsplat"_s), u"imports");
        TW_STEP(user, click(u"done"_s));
        TW_STEP(user, click(u"check"_s));
        TW_STEP(user, click(u"trial"_s));
        TW_STEP(user, find(u"part:trial"_s));
        TW_WALK(look(user, u"trial"_s));
    }
};

TW_TEST(JourneysTest)
[[maybe_unused]] static const bool usesWidgets = registerApplication(makeWidgetApplication);
#include "tst_journeys.moc"
