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

    void publishersAreAskedOnlyWhenAWheelCouldWork()
    {
        const QString sage = u"sageattention"_s;
        QCOMPARE(planFor(sage, u"msvc= cuda= headers=no"_s).publishers.size(), 1);
        QVERIFY(planFor(sage, u"torch=2.8.0+cpu"_s).publishers.isEmpty());
        QVERIFY(planFor(sage, u"gpu=10.0"_s).publishers.isEmpty());
        QVERIFY(planFor(sage, {}, {.ref = u"main"_s}).publishers.isEmpty());
        QVERIFY(planFor(u"https://github.com/thu-ml/SageAttention"_s, {}).publishers.isEmpty());
    }
};

TW_TEST(WheelMatchTest)
#include "tst_wheel_match.moc"
