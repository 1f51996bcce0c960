#include "core/base/json.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/text_rows.h"
#include <QDir>

using namespace tw;
using namespace tw::test;

class PlanSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void precautions_data()
    {
        textColumns({"recipe", "machine", "precautions"});
        row("none needed", "generic", "", "");
        row("torch 2.9", "generic", "torch=2.9.1+cu128", "autograd-std-ambiguous");
        row("torch 2.11", "generic", "torch=2.11.0+cu128", "windows-small-macro autograd-std-ambiguous");
        row("CUDA 13.2", "generic", "torch=2.12.1+cu130 cuda=13.2",
            "autograd-std-ambiguous cccl-traditional-preprocessor");
        row("the toolkit counts, not torch's label", "generic", "torch=2.12.1+cu132 cuda=13.1",
            "autograd-std-ambiguous");
        row("a project fixed on C++17", "flash-attn", "torch=2.13.0+cu126",
            "autograd-std-ambiguous cxx-standard-too-low");
        row("torch 2.16", "generic", "torch=2.16.0+cu132 cuda=13.2", "cccl-traditional-preprocessor");
        row("Chinese Windows", "generic", "codePage=936", "source-encoding console-decode-error");
        row("Linux", "generic", "os=linux gcc=12 torch=2.10.0+cu130 cuda=13.2", "");
        row("Jittor", "jittor", "torch=2.10.0+cu128", "jittor-member-pointer-cast");
    }

    void precautions()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        QTEST(idsOf(planFor(recipe, machine).precautions), "precautions");
    }

    void headersOutrankTheVersion()
    {
        Machine machine = describedMachine(u"torch=2.10.0+cu128"_s);
        machine.pythons[0].torch.hasSmallParameter = false;
        machine.pythons[0].torch.exposesAutogradBranch = false;
        machine.cuda[0].rejectsTraditionalPreprocessor = true;
        QCOMPARE(idsOf(makePlan(machine, genericRecipe(), {})->precautions), u"cccl-traditional-preprocessor"_s);
    }

    void pathMapIsRemovedOnlyForAnAwkwardPath_data()
    {
        textColumns({"python", "patches"});
        row("plain", "D:/ComfyUI_portable/python-3.13/python.exe", "");
        row("a space", "D:/AI Tools/python_embeded/python.exe", "path-map");
        row("an umlaut", "C:/Users/Jürgen/venv/Scripts/python.exe", "path-map");
    }

    void pathMapIsRemovedOnlyForAnAwkwardPath()
    {
        QFETCH(QString, python);
        Machine machine = describedMachine();
        machine.pythons[0].executable = python;
        QTEST(makePlan(machine, builtInRecipe(u"sageattention"_s), {})->sourcePatches.join(u' '), "patches");
    }

    void variable_data()
    {
        textColumns({"recipe", "machine", "name", "value"});
        row("cl's flags", "generic", "torch=2.11.0+cu130 cuda=13.2", "CL", "/DWIN32_LEAN_AND_MEAN /Zc:preprocessor");
        row("nvcc's flags", "generic", "torch=2.11.0+cu130 cuda=13.2", "NVCC_APPEND_FLAGS",
            "-DWIN32_LEAN_AND_MEAN -Xcompiler=/Zc:preprocessor -DUSE_CUDA");
        row("the toolkit", "generic", "", "CUDA_HOME", "C:\\CUDA\\v12.8");
        row("the chosen toolset stays", "generic", "", "DISTUTILS_USE_SDK", "1");
        row("gcc for nvcc", "generic", "os=linux gcc=15,13", "CC", "/usr/bin/gcc-13");
        row("g++ for torch", "generic", "os=linux gcc=15,13", "CXX", "/usr/bin/g++-13");
        row("a project's own list", "fused-ssim", "gpu=8.6,12.0", "CUDA_ARCHITECTURES", "86;120");
        row("flash-attn has one code for Ampere and Ada", "flash-attn", "gpu=8.6,8.9", "FLASH_ATTN_CUDA_ARCHS", "80");
        row("SageAttention on RTX 30 and 40", "sageattention", "gpu=8.6,8.9", "TORCH_CUDA_ARCH_LIST", "8.0;8.9");
        row("torchvision's label", "torchvision", "", "BUILD_VERSION", "0.23.0+cu128");
        row("torchvision without nvJPEG", "torchvision", "", "TORCHVISION_USE_NVJPEG", "0");
        row("torchvision with nvJPEG on Linux", "torchvision", "os=linux gcc=12", "TORCHVISION_USE_NVJPEG", "");
        row("flags in CL would fail torch's check of cl", "generic", "torch=2.10.0+cu128",
            "TORCH_DONT_CHECK_COMPILER_ABI", "1");
        row("without flags that check stays", "generic", "", "TORCH_DONT_CHECK_COMPILER_ABI", "");
        row("memory limits the jobs", "flash-attn", "memory=16", "MAX_JOBS", "2");
        row("free memory comes first", "flash-attn", "memory=64 free=7", "MAX_JOBS", "1");
        row("cores limit the jobs", "generic", "memory=128 cores=6", "MAX_JOBS", "6");
        row("never none", "flash-attn", "memory=4", "MAX_JOBS", "1");
        row("unknown memory and cores", "generic", "memory= cores=", "MAX_JOBS", "2");
    }

    void variable()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        QFETCH(QString, name);
        QTEST(planFor(recipe, machine).environment.set.value(name), "value");
    }

    void spareJobs_data()
    {
        textColumns({"machine", "label"});
        row("as many as ninja would run", "memory=128 cores=6", "6 to 8");
        row("on two cores", "memory=128 cores=2", "2 to 3");
        row("one core is never idle", "memory=128 cores=1", "1");
        row("memory for one more", "memory=64 free=19 cores=6", "6 to 7");
        row("memory for fewer than the cores", "memory=64 free=11 cores=6", "4");
    }

    void spareJobs()
    {
        QFETCH(QString, machine);
        QTEST(planFor(u"generic"_s, machine).jobsLabel(), "label");
        QCOMPARE(planFor(u"generic"_s, machine, {.jobs = 2}).jobsLabel(), u"2");
        QCOMPARE(planFor(u"generic"_s, machine, {.precautions = false}).spareJobs, 0);
    }

    void saysThatArchitecturesAreNarrowed()
    {
        const auto notes = [](const Choices &choices) {
            return planFor(u"fused-ssim"_s, u"gpu=8.6,8.9"_s, choices).notes.join(u' ');
        };
        TW_VERIFY_CONTAINS(notes({}), u"only for the GPU architectures 8.6, 8.9,");
        QVERIFY(!notes({.precautions = false}).contains(u"only for the GPU architectures"));
    }

    void kindOfPython_data()
    {
        textColumns({"kind", "machine", "name", "value"});
        row("conda's prefix", "conda", "", "CONDA_PREFIX", "C:\\env");
        row("conda's prefix on Linux", "conda", "os=linux gcc=12", "CONDA_PREFIX", "C:/env");
        row("conda's libraries follow the toolkit's", "conda", "", "LIB", "C:\\CUDA\\lib|C:\\env\\Library\\lib");
        row("a venv is no conda", "venv", "", "CONDA_PREFIX", "");
        row("an embedded Python hides the user's packages", "embedded", "", "PYTHONNOUSERSITE", "1");
        row("an installed Python keeps them", "system", "", "PYTHONNOUSERSITE", "");
    }

    void kindOfPython()
    {
        QFETCH(QString, kind);
        QFETCH(QString, machine);
        QFETCH(QString, name);
        Machine described = describedMachine(machine);
        described.pythons[0].kind = kind;
        described.pythons[0].prefix = u"C:/env"_s;
        described.cuda[0].libraryFolders = {u"C:/CUDA/lib"_s};
        const EnvironmentChanges changes = makePlan(described, genericRecipe(), {})->environment;
        QTEST(changes.set.value(name, changes.prepend.value(name).join(u'|')), "value");
    }

    void withoutPrecautionsTheRestStays()
    {
        Choices choices{.precautions = false};
        choices.adjustments.defines << u"LIMIT=2"_s;
        const Plan plan = planFor(u"torchvision"_s, u"torch=2.10.0+cu128"_s, choices);
        QVERIFY(plan.precautions.isEmpty());
        QCOMPARE(plan.environment.set.value(u"CL"_s), u"/DLIMIT#2"_s);
        QCOMPARE(plan.environment.set.value(u"FORCE_CUDA"_s), u"1"_s);
    }

    void theCallersFlagsAndPathAreKept()
    {
        QProcessEnvironment caller;
        caller.insert(u"NVCC_APPEND_FLAGS"_s, u"-lineinfo"_s);
        caller.insert(u"PATH"_s, u"rest"_s);
        caller.insert(u"CXX"_s, u"g++"_s);
        const QProcessEnvironment child = planFor(u"generic"_s, u"torch=2.9.1+cu128"_s).environment.appliedTo(caller);
        QCOMPARE(child.value(u"NVCC_APPEND_FLAGS"_s), u"-lineinfo -DUSE_CUDA"_s);
        QCOMPARE(child.value(u"PATH"_s),
                 uR"(C:\CUDA\v12.8\bin|C:\AI\venv\Scripts|rest)"_s.replace(u'|', QDir::listSeparator()));
        QVERIFY(!child.contains(u"CXX"_s));
    }

    void ref_data()
    {
        textColumns({"recipe", "machine", "ref"});
        row("torchvision follows torch", "torchvision", "torch=2.12.1+cu126", "v0.27.1");
        row("a nightly takes its own day", "torchvision", "torch=2.12.0.dev20260301+cu128", "nightly 2026-03-01");
        row("torch from source", "torchvision", "torch=2.12.0a0+git1a2b3c4", "main");
        row("SageAttention before the stable ABI", "sageattention", "", "abi3");
        row("SageAttention with it", "sageattention", "torch=2.10.0+cu128", "v2.2.0-windows.post6");
        row("another repository has other refs", "https://github.com/thu-ml/SageAttention", "", "");
        row("xformers by patch release", "xformers", "torch=2.9.1+cu128", "v0.0.33.post2");
    }

    void ref()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        const Source source = planFor(recipe, machine).source;
        QTEST(QString(source.ref + u' ' + source.notAfter).trimmed(), "ref");
    }

    void gitIsAskedForOnlyWhereNoArchiveServes_data()
    {
        textColumns({"address", "asks"});
        row("GitHub", "https://github.com/a/b", "no");
        row("GitLab", "https://gitlab.inria.fr/a/b.git", "no");
        row("another service", "https://example.org/a/b.git", "yes");
    }

    void gitIsAskedForOnlyWhereNoArchiveServes()
    {
        QFETCH(QString, address);
        Machine machine = describedMachine();
        machine.pythons.first().prefix = u"C:/Python"_s;
        machine.git.clear();
        Recipe recipe = builtInRecipe(u"tiny-cuda-nn"_s);
        recipe.source.location = address;
        const Result<Plan> plan = makePlan(machine, recipe, {});
        TW_VERIFY_OK(plan);
        QTEST(plan->notes.join(u' ').contains(u"needs git") ? u"yes"_s : u"no"_s, "asks");
    }

    void aChosenRef()
    {
        QCOMPARE(planFor(u"nvdiffrast"_s, {}, {.ref = u"main"_s}).source.archiveUrl,
                 u"https://github.com/NVlabs/nvdiffrast/archive/main.zip"_s);
        QCOMPARE(planFor(u"flash-attn"_s, {}, {.ref = u"v2.7.4"_s}).source.ref, u"2.7.4"_s);
        QCOMPARE(planFor(u"flash-attn"_s, {}, {.ref = u"main"_s}).source.kind, Source::Kind::Git);
        QVERIFY(!makePlan(describedMachine(), builtInRecipe(u"gsplat"_s), {.ref = u"--upload-pack=x"_s}));
    }

    void tritonIsPinnedToTorch()
    {
        const QStringList needed{u"triton-windows==3.4.*"_s};
        QCOMPARE(planFor(u"sageattention"_s, {}).missingAtRunTime, needed);
        QCOMPARE(planFor(u"sageattention"_s, u"triton-windows=3.6.0.post26"_s).missingAtRunTime, needed);
        QVERIFY(planFor(u"sageattention"_s, u"triton-windows=3.4.0.post21"_s).missingAtRunTime.isEmpty());
    }

    void document()
    {
        const Json json = planToJson(planFor(u"fused-ssim"_s, u"ninja= torch=2.9.1+cu128"_s));
        const JsonReader reader(json, u"plan"_s);
        QCOMPARE(reader.boolean("buildable", true), false);
        QCOMPARE(reader.string("msvc") + u' ' + reader.string("cuda"), u"14.44.35207 12.8"_s);
        QCOMPARE(reader.strings("architectures"), QStringList{u"8.9"_s});
        QCOMPARE(reader.stringMap("environment").value(u"MAX_JOBS"_s), QString::number(reader.integer("jobs")));
        QCOMPARE(reader.objects("blockers").first().string("id"), u"ninja-missing"_s);
        QCOMPARE(reader.objects("precautions").first().string("id"), u"autograd-std-ambiguous"_s);
    }

    void architectures_data()
    {
        textColumns({"text", "parsed"});
        row("torch's form", "8.6;12.0+PTX", "8.6;12.0+PTX");
        row("CMake's form", "86,120", "8.6;12.0");
        row("nvcc's form", "sm_90a compute_86 sm_86", "9.0a;8.6");
        row("quoted, with a last separator", "\"8.9;\"", "8.9");
        row("full-width", "8.6；8.9", "8.6;8.9");
        row("a card's name", "4090", "");
        row("no minor", "8", "");
        row("a word", "8.6;ada", "");
        row("nothing", ";", "");
    }

    void architectures()
    {
        QFETCH(QString, text);
        const Result<QStringList> result = parseArchitectures(text);
        QTEST(result.valueOr({}).join(u';'), "parsed");
        QVERIFY(result || result.error().message.startsWith(u"--arch"));
    }

    void choicesSurviveStoring()
    {
        Choices choices{u"12.8"_s, u"14.44"_s, {u"8.6"_s}, 3, u"main"_s, true, false, true, true, true};
        choices.adjustments = {{u"A"_s}, {u"/B"_s}, {u"-C"_s}, {{u"D"_s, u"1"_s}}, {u"E"_s}, {u"f"_s}};
        const Json json = choicesToJson(choices);
        QVERIFY(readChoices(JsonReader(json, u"record"_s)) == choices);
    }
};

TW_TEST(PlanSettingsTest)
#include "tst_settings.moc"
