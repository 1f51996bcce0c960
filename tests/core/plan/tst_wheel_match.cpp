#include "core/packages/wheel_match.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

class WheelMatchTest : public QObject
{
    Q_OBJECT

private slots:
    void fits_data()
    {
        textColumns({"recipe", "machine", "wheel", "verdict"});
        row("stable ABIs", "sageattention", "torch=2.11.0+cu130",
            "sageattention-2.2.0+cu130torch2.10.0andhigher.post6-cp310-abi3-win_amd64.whl", "fits");
        row("the publisher allows another CUDA minor", "sageattention", "torch=2.10.0+cu126",
            "sageattention-2.2.0+cu128torch2.10.0andhigher-cp310-abi3-win_amd64.whl", "fits");
        row("but not one that predates the GPU", "sageattention", "gpu=12.0",
            "sageattention-2.2.0+cu126torch2.8.0-cp39-abi3-win_amd64.whl", "no");
        row("another CUDA major", "sageattention", "torch=2.10.0+cu128",
            "sageattention-2.2.0+cu130torch2.10.0andhigher-cp310-abi3-win_amd64.whl", "no");
        row("2.9 is below 2.10", "sageattention", "torch=2.9.1+cu128",
            "sageattention-2.2.0+cu128torch2.10.0andhigher-cp310-abi3-win_amd64.whl", "no");
        row("a nightly precedes its release", "sageattention", "torch=2.10.0.dev20251101+cu128",
            "sageattention-2.2.0+cu128torch2.10.0andhigher-cp310-abi3-win_amd64.whl", "no");
        row("another patch of torch", "sageattention", "torch=2.7.1+cu128",
            "sageattention-2.2.0+cu128torch2.7.0-cp312-cp312-win_amd64.whl", "no");
        row("the publisher allows another patch", "sageattention", "torch=2.7.0+cu128",
            "sageattention-2.2.0+cu128torch2.7.1.post3-cp39-abi3-win_amd64.whl", "fits");
        row("for a nightly", "flash-attn", "torch=2.13.0+cu130",
            "flash_attn-2.8.3+cu130torch2.13.0.dev20260610-cp312-cp312-win_amd64.whl", "no");
        row("for this nightly", "flash-attn", "torch=2.13.0.dev20260610+cu130",
            "flash_attn-2.8.3+cu130torch2.13.0.dev20260610-cp312-cp312-win_amd64.whl", "fits");
        row("no dots", "gsplat", "torch=2.4.1+cu124", "gsplat-1.5.3+pt24cu124-cp312-cp312-win_amd64.whl", "fits");
        row("2.10 or 2.1.0", "gsplat", "torch=2.10.0+cu126 python=3.10.1",
            "gsplat-1.5.3+pt210cu12-cp310-cp310-win_amd64.whl", "no");
        row("2.1 is not 2.10", "flash-attn", "torch=2.10.0+cu128",
            "flash_attn-2.8.3+cu128torch2.1-cp312-cp312-win_amd64.whl", "no");
        row("a torch series", "flash-attn", "torch=2.9.1+cu128",
            "flash_attn-2.8.3+cu128torch2.9-cp312-cp312-win_amd64.whl", "fits");
        row("another CUDA minor", "flash-attn", "", "flash_attn-2.8.3+cu126torch2.8-cp312-cp312-win_amd64.whl", "no");
        row("another Python", "sageattention", "", "sageattention-2.2.0+cu128torch2.8.0-cp311-cp311-win_amd64.whl",
            "no");
        row("free-threaded", "sageattention", "", "sageattention-2.2.0+cu128torch2.8.0-cp312-cp312t-win_amd64.whl",
            "no");
        row("Python older than the ABI", "sageattention", "python=3.9.13",
            "sageattention-2.2.0+cu128torch2.8.0-cp310-abi3-win_amd64.whl", "no");
        row("Linux", "sageattention", "", "sageattention-2.2.0+cu128torch2.8.0-cp312-cp312-linux_x86_64.whl", "no");
        row("no label", "sageattention", "", "sageattention-2.2.0-cp312-cp312-win_amd64.whl", "no");
        row("another package", "sageattention", "", "sageattn3-2.2.0+cu128torch2.8.0-cp312-cp312-win_amd64.whl", "no");
        row("a path", "sageattention", "", "../sageattention-2.2.0+cu128torch2.8.0-cp312-cp312-win_amd64.whl", "no");
        row("torchvision", "torchvision", "", "torchvision-0.23.0+cu128-cp312-cp312-win_amd64.whl", "fits");
        row("torchvision for Linux", "torchvision", "os=linux",
            "torchvision-0.23.0+cu128-cp312-cp312-manylinux_2_28_x86_64.whl", "fits");
        row("torchvision of another torch", "torchvision", "", "torchvision-0.24.0+cu128-cp312-cp312-win_amd64.whl",
            "no");
        row("torchvision for CPU", "torchvision", "", "torchvision-0.23.0+cpu-cp312-cp312-win_amd64.whl", "no");
        row("the same night", "torchvision", "torch=2.12.0.dev20260301+cu128",
            "torchvision-0.26.0.dev20260301+cu128-cp312-cp312-win_amd64.whl", "fits");
        row("the next night", "torchvision", "torch=2.12.0.dev20260301+cu128",
            "torchvision-0.26.0.dev20260302+cu128-cp312-cp312-win_amd64.whl", "no");
        row("xformers", "xformers", "torch=2.9.1+cu128", "xformers-0.0.33.post2-cp39-abi3-win_amd64.whl", "fits");
        row("xformers of the patch before", "xformers", "torch=2.9.1+cu128",
            "xformers-0.0.33.post1-cp39-abi3-win_amd64.whl", "no");
        row("the pinned commit", "diff-gaussian-rasterization", "",
            "diff_gaussian_rasterization-0.0.1+9c5c202pt2.8.0cu128-cp312-cp312-win_amd64.whl", "fits");
        row("another commit", "diff-gaussian-rasterization", "",
            "diff_gaussian_rasterization-0.0.1+59f5f77pt2.8.0cu128-cp312-cp312-win_amd64.whl", "no");
        row("Triton", "triton-windows", "msvc= cuda=", "triton_windows-3.4.0.post21-cp312-cp312-win_amd64.whl", "fits");
        row("Triton of another torch", "triton-windows", "", "triton_windows-3.5.0.post21-cp312-cp312-win_amd64.whl",
            "no");
    }

    void fits()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        QFETCH(QString, wheel);
        const Plan plan = planFor(recipe, machine);
        QVERIFY(!plan.publishers.isEmpty());
        QTEST(wheelFits(wheel, plan.publishers.first(), plan) ? u"fits"_s : u"no"_s, "verdict");
    }

    void judgesTheUsersWheel_data()
    {
        textColumns({"machine", "wheel", "misfit", "doubt"});
        row("exact", "", "a-1+cu128torch2.8.0-cp312-cp312-win_amd64.whl", "", "");
        row("pure Python", "", "a-1-py2.py3-none-any.whl", "", "");
        row("no label", "", "a-1-cp39-abi3-win_amd64.whl", "", "which torch");
        row("no CUDA", "", "a-1+torch2.8-cp312-cp312-win_amd64.whl", "", "which CUDA");
        row("renamed", "", "a (1).whl", "renamed", "which torch");
        row("Python", "", "a-1+cu128torch2.8-cp311-cp311-win_amd64.whl", "another Python (cp311-cp311)", "");
        row("system", "", "a-1+cu128torch2.8-cp312-cp312-linux_x86_64.whl", "another system (linux_x86_64)", "");
        row("torch series", "", "a-1+torch271cu128-cp312-cp312-win_amd64.whl", "torch 2.7.1, and", "");
        row("torch patch", "torch=2.7.0+cu128", "a-1+torch271cu128-cp312-cp312-win_amd64.whl", "", "torch 2.7.1, and");
        row("nightly", "", "a-1+cu128torch2.8.0.dev20250601-cp312-cp312-win_amd64.whl", "a nightly of torch", "");
        row("CUDA major", "", "a-1+cu118torch2.8-cp312-cp312-win_amd64.whl", "CUDA 11.8, and", "");
        row("only CUDA's major", "", "a-1+cu12torch2.8-cp312-cp312-win_amd64.whl", "", "");
        row("only another major", "", "a-1+cu13torch2.8-cp312-cp312-win_amd64.whl", "CUDA 13, and", "");
        row("CUDA minor", "", "a-1+cu129torch2.8-cp312-cp312-win_amd64.whl", "", "CUDA 12.9, and");
        row("CUDA before the GPU", "gpu=12.0", "a-1+cu126torch2.8-cp312-cp312-win_amd64.whl", "this GPU", "CUDA 12.6");
        row("another torch's torchvision", "", "torchvision-0.20.1+cu128-cp312-cp312-win_amd64.whl", "goes with 0.23",
            "which torch");
        row("for the CPU", "", "a-1+pt28cpu-cp312-cp312-win_amd64.whl", "\"cpu\" build", "");
        row("for AMD", "", "a-1+rocm6.4torch2.8-cp312-cp312-win_amd64.whl", "\"rocm\" build", "");
        row("torch for the CPU", "torch=2.8.0+cpu", "a-1+pt28cu128-cp312-cp312-win_amd64.whl", "has no CUDA", "");
        row("both for the CPU", "torch=2.8.0+cpu", "a-1+pt28cpu-cp312-cp312-win_amd64.whl", "", "");
    }

    void judgesTheUsersWheel()
    {
        QFETCH(QString, machine);
        QFETCH(QString, wheel);
        QFETCH(QString, misfit);
        QFETCH(QString, doubt);
        const Plan plan = planFor(u"fused-ssim"_s, machine);
        const QString reasons = textsOf(whyWheelDoesNotFit(wheel, plan)).join(u' ');
        const QString doubts = textsOf(doubtsAboutWheel(wheel, plan)).join(u' ');
        QVERIFY2(misfit.isEmpty() ? reasons.isEmpty() : reasons.contains(misfit), qPrintable(reasons));
        QVERIFY2(doubt.isEmpty() ? doubts.isEmpty() : doubts.contains(doubt), qPrintable(doubts));
    }

    void readsTheTorchOfALabel_data()
    {
        textColumns({"label", "python", "torch"});
        row("dots", "cu128torch2.8.0cxx11abiFALSE", "cp312-cp312", "2.8.0");
        row("after a commit", "fd27788pt2.9.1cu128", "cp312-cp312", "2.9.1");
        row("before a commit", "cu132torch2.13gite2743ab", "cp39-abi3", "2.13");
        row("a series without dots", "pt24cu124", "cp310-cp310", "2.4");
        row("a patch without dots", "cu128torch271", "cp312-cp312", "2.7.1");
        row("four digits", "torch2100.cuda130", "cp313-cp313", "2.10.0");
        row("torch 1", "pt113cu117", "cp310-cp310", "1.13");
        row("2.10 by its CUDA", "pt210cu128", "cp310-cp310", "2.10");
        row("2.1.0 by its CUDA", "torch210cu121", "cp310-cp310", "2.1.0");
        row("2.11 by its Python", "torch211", "cp312-cp312", "2.11");
        row("there was no 2.1.3", "torch213", "cp310-cp310", "2.13");
        row("nothing settles it", "torch210", "cp310-cp310", "2.10 2.1.0");
        row("newer than the tables", "pt220cu140", "cp314-cp314", "2.20");
        row("none", "cu128", "cp312-cp312", "");
    }

    void readsTheTorchOfALabel()
    {
        QFETCH(QString, label);
        QFETCH(QString, python);
        const std::optional<WheelName> wheel = parseWheelName(u"a-1+%1-%2-win_amd64.whl"_s.arg(label, python));
        QTEST(targetOf(wheel.value_or(WheelName()), Knowledge::builtIn().tables()).torches.join(u' '), "torch");
    }

    void publishersAreAskedOnlyWhenAWheelCouldWork()
    {
        const QString sage = u"sageattention"_s;
        QVERIFY(!planFor(sage, u"msvc= cuda= headers=no"_s).publishers.isEmpty());
        QVERIFY(planFor(sage, u"torch=2.8.0+cpu"_s).publishers.isEmpty());
        QVERIFY(planFor(sage, u"gpu=10.0"_s).publishers.isEmpty());
        QVERIFY(planFor(sage, {}, {.ref = u"main"_s}).publishers.isEmpty());
    }
};

TW_TEST(WheelMatchTest)
#include "tst_wheel_match.moc"
