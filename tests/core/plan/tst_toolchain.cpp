#include "core/base/version.h"
#include "core/knowledge/knowledge.h"
#include "core/plan/triton_fit.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/text_rows.h"
#include <QRandomGenerator>

using namespace tw;
using namespace tw::test;

class ToolchainTest : public QObject
{
    Q_OBJECT

private slots:
    void choosesTools_data()
    {
        textColumns({"machine", "tools"});
        row("torch's own CUDA before the newest", "cuda=12.6,12.8,12.9,13.2", "12.8 14.44 8.9");
        row("another minor version will do", "cuda=12.9,13.0", "12.9 14.44 8.9");
        row("of two as near, the older", "torch=2.6.0+cu124 cuda=12.3,12.5 msvc=14.39", "12.3 14.39 8.9");
        row("the newest toolset that the toolkit takes", "msvc=14.29,14.44,14.41,14.51", "12.8 14.44 8.9");
        row("a later toolkit for the only toolset", "torch=2.4.1+cu121 cuda=12.1,12.4", "12.4 14.44 8.9");
        row("a later toolkit for the GPU", "gpu=12.0 cuda=12.6,12.9", "12.9 14.44 12.0");
        row("14.40 passes the STL's check but not CUDA 12.1's", "torch=2.4.1+cu121 cuda=12.1 msvc=14.38,14.40",
            "12.1 14.38 8.9");
        row("Visual Studio 2026", "torch=2.11.0+cu130 cuda=13.0,13.2 msvc=14.51", "13.2 14.51 8.9");
        row("a known toolset before an untested one", "torch=2.14.1+cu132 cuda=13.4 msvc=14.51,14.55",
            "13.4 14.51 8.9");
        row("all newer than the tables", "torch=2.90.0+cu190 cuda=19.0 msvc=14.90 gpu=19.0", "19.0 14.90 19.0");
        row("two GPUs", "gpu=12.0,8.6,8.6", "12.8 14.44 8.6;12.0");
        row("an old second GPU is left out", "gpu=6.1,12.0 torch=2.9.1+cu130 cuda=13.0", "13.0 14.44 12.0");
        row("older code of the GPU's generation", "torch=1.13.1+cu117 cuda=11.7 msvc=14.29 setuptools=69.5.1",
            "11.7 14.29 8.6");
        row("no GPU", "gpu=", "12.8 14.44 8.6");
        row("GPUs and SDK unknown", "gpu=? sdk=?", "12.8 14.44 8.6");
    }

    void choosesTools()
    {
        QFETCH(QString, machine);
        const Plan plan = planFor(u"generic"_s, machine);
        QCOMPARE(idsOf(plan.blockers), QString());
        QTEST(u"%1 %2 %3"_s.arg(plan.cuda->version, majorMinor(plan.msvc->toolset), plan.architectures.join(u';')),
              "tools");
    }

    void blocks_data()
    {
        textColumns({"recipe", "machine", "blockers", "fix"});
        row("no toolkit", "generic", "cuda=", "cuda-home-missing", "install-private-cuda 12.8");
        row("no toolkit, and torch's would refuse the toolset", "generic", "cuda= torch=2.4.1+cu121",
            "cuda-home-missing", "install-private-cuda 12.4");
        row("another major version hides no false compiler fault", "generic", "cuda=11.8", "cuda-version-mismatch",
            "install-private-cuda 12.8");
        row("no compiler", "generic", "msvc= sdk=", "msvc-missing", "install-build-tools 14.44");
        row("no SDK", "generic", "sdk=", "windows-sdk-missing", "install-windows-sdk");
        row("CUDA 11 and a new toolset", "generic", "torch=2.4.1+cu118 cuda=11.8",
            "msvc-too-new-for-cuda cuda-too-old-for-stl", "install-older-toolset 14.39");
        row("a later minor version would take the toolset", "generic", "torch=2.9.1+cu130 cuda=13.0 msvc=14.50",
            "msvc-too-new-for-cuda", "install-private-cuda 13.2");
        row("C++20 and an old toolset", "generic", "torch=2.13.0+cu126 cuda=12.6 msvc=14.28", "msvc-too-old",
            "install-newer-toolset 14.44");
        row("C++20 and Visual Studio 2019", "generic", "torch=2.14.1+cu126 cuda=12.6 msvc=14.29", "msvc-too-old",
            "install-newer-toolset 14.44");
        row("CUDA 13.5 and a toolset past its header's bound", "generic", "torch=2.16.0+cu132 cuda=13.5 msvc=14.60",
            "msvc-too-new-for-cuda", "install-older-toolset 14.52");
        row("CPU torch", "generic", "torch=2.9.1+cpu", "torch-cpu-only", "replace-torch 2.9.1+cu128");
        row("PyPI's torch for Windows", "generic", "torch=2.9.1", "torch-cpu-only", "replace-torch 2.9.1+cu128");
        row("no torch", "generic", "torch= python=3.10.11", "torch-missing", "replace-torch 2.14.1+cu126");
        row("GPU newer than torch", "generic", "gpu=12.0 torch=2.6.0+cu126", "no-kernel-image torch-arch-unknown",
            "new-environment 2.7.1+cu128");
        row("the newest GPU is never left out", "generic", "gpu=8.6,12.0 torch=2.9.1+cu126", "no-kernel-image",
            "replace-torch 2.9.1+cu128");
        row("GPU newer than the toolkit", "generic", "gpu=12.0 cuda=12.6", "cuda-arch-unsupported",
            "install-private-cuda 12.8");
        row("GPU older than CUDA 13", "generic", "gpu=6.1 torch=2.9.1+cu130 cuda=13.0",
            "no-kernel-image cuda-arch-unsupported", "replace-torch 2.9.1+cu126");
        row("old driver", "generic", "driver=560.94 torch=2.9.1+cu130 cuda=13.0", "driver-too-old", "update-driver");
        row("GPU too old for the project", "flash-attn", "gpu=7.5", "gpu-too-old-for-project", "");
        row("torch too old for the project", "sageattention3", "gpu=12.0 torch=2.7.1+cu128",
            "torch-too-old-for-project", "new-environment 2.8.0+cu128");
        row("toolkit too old for the project on this GPU", "sageattention", "torch=2.5.1+cu121 cuda=12.1 msvc=14.39",
            "cuda-too-old-for-project", "install-private-cuda 12.4");
        row("torch's CUDA too old for the project", "sageattention", "torch=2.5.1+cu118 cuda=11.8 msvc=14.39",
            "cuda-too-old-for-project", "replace-torch 2.5.1+cu124");
        row("embedded Python", "generic", "headers=no", "python-headers-missing", "add-python-headers");
        row("no ninja", "generic", "ninja=", "ninja-missing", "install-ninja");
        row("no setuptools", "generic", "setuptools=", "build-dependency-missing", "install-setuptools setuptools");
        row("old setuptools without wheel", "generic", "setuptools=65.5.0 wheel=", "build-dependency-missing",
            "install-package wheel");
        row("setuptools too new for torch", "generic", "torch=2.1.2+cu121 cuda=12.4", "setuptools-incompatible",
            "pin-package setuptools 69.5.1");
        row("setuptools too new for the project", "tiny-cuda-nn", "setuptools=82.0.1", "setuptools-incompatible",
            "pin-package setuptools 80.9.0");
        row("setuptools too new for both", "tiny-cuda-nn", "setuptools=82.0.1 torch=2.1.2+cu121 cuda=12.4",
            "setuptools-incompatible", "pin-package setuptools 69.5.1");
        row("a build dependency", "flash-attn", "psutil=", "build-dependency-missing", "install-package psutil");
        row("no compiler on Linux", "generic", "os=linux ninja=", "host-compiler-missing", "");
        row("gcc too new for all of CUDA 12", "generic", "os=linux gcc=15", "gcc-too-new-for-cuda", "");
    }

    void blocks()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        const Plan plan = planFor(recipe, machine);
        QTEST(idsOf(plan.blockers), "blockers");
        const Blocker first = plan.blockers.first();
        QTEST((QStringList{first.fix} + first.values.values()).join(u' '), "fix");
    }

    void installedHeadersOutrankTheTables()
    {
        Machine machine = describedMachine(u"msvc=14.51"_s);
        machine.cuda[0].maxMsvc = 1959;
        machine.msvc[0].minCuda = QString();
        QVERIFY(makePlan(machine, genericRecipe(), {})->buildable());
        machine = describedMachine();
        machine.cuda[0].architectures = QStringList{u"7.5"_s};
        machine.pythons[0].torch.architectures = QStringList{u"9.0"_s};
        QCOMPARE(idsOf(makePlan(machine, genericRecipe(), {})->blockers), u"no-kernel-image cuda-arch-unsupported"_s);
    }

    void aTooOldToolset_data()
    {
        textColumns({"studio", "machine", "fix"});
        row("2017 never gets one", "15.9", "msvc=14.16", "install-build-tools 14.44");
        row("2019 gets one for C++17", "16.9", "msvc=14.16", "install-newer-toolset 14.29");
        row("2022 gets its own last, not 2026's", "17.2", "torch=2.13.0+cu132 cuda=13.2 msvc=14.16",
            "install-newer-toolset 14.44");
    }

    void aTooOldToolset()
    {
        QFETCH(QString, studio);
        QFETCH(QString, machine);
        Machine described = describedMachine(machine);
        described.visualStudios = {{.version = studio}};
        const Blocker blocker = makePlan(described, genericRecipe(), {})->blockers.value(0);
        QCOMPARE(blocker.id, u"msvc-too-old"_s);
        QTEST(QString(blocker.fix + u' ' + blocker.values.value(u"toolset"_s)), "fix");
    }

    void aToolkitWithoutNvrtc_data()
    {
        textColumns({"recipe", "fix"});
        row("stops tiny-cuda-nn", "tiny-cuda-nn", "install-private-cuda");
        row("serves other packages", "fused-ssim", "");
    }

    void aToolkitWithoutNvrtc()
    {
        QFETCH(QString, recipe);
        Machine machine = describedMachine();
        machine.cuda[0].missingLibraries = {u"libnvrtc"_s};
        QTEST(makePlan(machine, builtInRecipe(recipe), {})->blockers.value(0).fix, "fix");
    }

    void aListedNinjaMustRun_data()
    {
        textColumns({"executable", "blockers"});
        row("it ran", "C:/env/Scripts/ninja.exe", "");
        row("it did not", "", "ninja-missing");
    }

    void aListedNinjaMustRun()
    {
        QFETCH(QString, executable);
        Machine machine = describedMachine(u"pip=25.3"_s);
        machine.pythons[0].prefix = u"C:/env"_s;
        machine.pythons[0].ninja = executable;
        QTEST(idsOf(makePlan(machine, genericRecipe(), {})->blockers), "blockers");
    }

    void brokenToolsAreAvoided()
    {
        Machine machine = describedMachine(u"cuda=12.8,12.6 msvc=14.44,14.41"_s);
        machine.cuda[0].problem = u"nvcc does not start"_s;
        machine.msvc[0].problem = u"cl.exe is missing"_s;
        const Plan plan = *makePlan(machine, genericRecipe(), {});
        QVERIFY(plan.buildable());
        QCOMPARE(plan.cuda->version + u' ' + plan.msvc->toolset, u"12.6 14.41"_s);
        QCOMPARE(plan.cudaOptions[0].fit, Fit::DoesNotFit);
        QCOMPARE(plan.cudaOptions[0].reason, machine.cuda[0].problem);
    }

    void aChoiceThatDoesNotFitIsKeptAndBlocked()
    {
        const Plan cuda = planFor(u"generic"_s, u"cuda=12.8,13.0"_s, {.cuda = u"c:\\cuda\\v13.0\\"_s});
        QCOMPARE(cuda.cuda->version, u"13.0"_s);
        QCOMPARE(idsOf(cuda.blockers) + u' ' + cuda.blockers[0].fix, u"cuda-version-mismatch switch-cuda"_s);
        const Plan msvc = planFor(u"generic"_s, u"msvc=14.44,14.50.35717"_s, {.msvc = u"14.50"_s});
        QCOMPARE(idsOf(msvc.blockers) + u' ' + msvc.blockers[0].fix, u"msvc-too-new-for-cuda switch-msvc"_s);
        const Plan arch = planFor(u"generic"_s, {}, {.architectures = {u"3.5"_s}});
        QCOMPARE(idsOf(arch.blockers) + u' ' + arch.blockers[0].fix, u"cuda-arch-unsupported set-architectures"_s);
    }

    void aChoiceThatTheMachineLacksIsBadInput()
    {
        const Result<Plan> plan = makePlan(describedMachine(), genericRecipe(), {.cuda = u"12.1"_s});
        QVERIFY(!plan);
        QCOMPARE(plan.error().kind, Error::Kind::BadInput);
        TW_VERIFY_CONTAINS(plan.error().nextStep, u"12.8");
        QVERIFY(!makePlan(describedMachine(), genericRecipe(), {.msvc = u"14.4"_s}));
    }

    void eachOverrideLiftsOnlyItsOwnCheck()
    {
        const QString machine = u"torch=2.4.1+cu118 cuda=11.8"_s;
        Choices choices;
        choices.adjustments.nvccFlags << u"-allow-unsupported-compiler"_s;
        QCOMPARE(idsOf(planFor(u"generic"_s, machine, choices).blockers), u"cuda-too-old-for-stl"_s);
        choices.adjustments.defines << u"_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH"_s;
        const Plan plan = planFor(u"generic"_s, machine, choices);
        QVERIFY(plan.buildable());
        QCOMPARE(plan.notes.filter(u"switched off"_s).size(), 2);
    }

    void torchOptionsSayWhatFits()
    {
        const QList<Option> options =
            planFor(u"generic"_s, u"gpu=12.0 python=3.14.0 torch=2.10.0+cu126"_s).torchOptions;
        QVERIFY(options.first().chosen);
        QMap<QString, Fit> fits;
        for (const Option &option : options)
            fits.insert(option.value, option.fit);
        QCOMPARE(fits.size(), options.size());
        QCOMPARE(fits.value(u"2.10.0+cu126"_s), Fit::DoesNotFit);
        QCOMPARE(fits.value(u"2.10.0+cu128"_s, Fit::Untested), Fit::Fits);
        QCOMPARE(fits.value(u"2.8.0+cu128"_s), Fit::DoesNotFit);
    }

    /// On any machine, following the remedies for the toolkit and the toolset clears their blockers.
    void remediesLeadToABuildablePlan()
    {
        QRandomGenerator random(5);
        const auto pick = [&](const auto &items) { return items[random.bounded(int(items.size()))]; };
        for (int round = 0; round < 100; ++round) {
            const TorchRelease torch = pick(Knowledge::builtIn().tables().torch);
            QString words = u"gpu=8.6 setuptools=69.5.1 torch=%1+cu%2 cuda=%3 msvc=14.%4"_s.arg(
                torch.version, QString(pick(torch.cuda)).remove(u'.'),
                pick(Knowledge::builtIn().tables().cudaVersions()), QString::number(random.bounded(16, 53)));
            for (int step = 0; step < 2; ++step) {
                const Facts values = planFor(u"generic"_s, words).blockers.value(0).values;
                if (values.contains(u"cudaVersion"_s))
                    words += u" cuda="_s + values.value(u"cudaVersion"_s);
                if (values.contains(u"toolset"_s))
                    words += u" msvc="_s + values.value(u"toolset"_s);
            }
            const Plan plan = planFor(u"generic"_s, words);
            QVERIFY2(plan.cuda && plan.buildable(), qPrintable(words + u' ' + idsOf(plan.blockers)));
        }
    }

    void tablesAnswerOtherParts()
    {
        const Facts facts = Knowledge::builtIn().tables().completed({{u"cuda"_s, u"12.1"_s}, {u"msvc"_s, u"14.42"_s}});
        QCOMPARE(facts.value(u"cudaMaxMsvc"_s) + u' ' + facts.value(u"msvcMinCuda"_s), u"14.39 12.4"_s);
        QVERIFY(Knowledge::builtIn().tables().completed({}).isEmpty());
        QVERIFY(!Knowledge::builtIn().tables().completed({{u"cuda"_s, u"19.0"_s}}).contains(u"cudaMaxMsvc"_s));
        QCOMPARE(chooseTriton(Knowledge::builtIn().tables(), Machine(), u"2.11.0+cu130"_s).series, u"3.6"_s);
        QCOMPARE(Knowledge::builtIn().tables().companionVersion(u"2.0.1"_s, u"torchvision"_s), u"0.15.2"_s);
        QCOMPARE(Knowledge::builtIn().tables().companionVersion(u"1.13.1"_s, u"torchaudio"_s), u"0.13.1"_s);
        QCOMPARE(Knowledge::builtIn().tables().companionVersion(u"2.13.0"_s, u"torchaudio"_s), u"2.11.0"_s);
    }
};

TW_TEST(ToolchainTest)
#include "tst_toolchain.moc"
