#include "core/plan/tool_remedies.h"

#include "core/base/version.h"
#include "core/plan/tool_limits.h"

#include <algorithm>

namespace tw {

namespace {

bool anyCompilerFits(const Situation &situation, const QList<Compiler> &compilers, const QString &cuda)
{
    return std::ranges::any_of(compilers, [&](const Compiler &compiler) {
        return judgeCompiler(situation, compiler, tableToolkit(cuda)).blockers.isEmpty();
    });
}

QStringList fittingToolkits(const Situation &situation, QStringList versions)
{
    versions.removeIf(
        [&](const QString &version) { return !judgeToolkit(situation, tableToolkit(version)).blockers.isEmpty(); });
    return versions;
}

/// A torch that is installed later must find its match: these are the CUDA versions of the newest torch that has a
/// build for this GPU and driver, or else for this GPU.
QStringList toolkitsForLaterTorch(const Situation &situation)
{
    const QString driver = situation.machine.gpus.value(0).driver;
    QStringList forGpu;
    QStringList forDriver;
    for (const TorchRelease &release : torchReleases()) {
        QStringList versions = fittingToolkits(situation, release.cuda);
        if (!versions.isEmpty())
            forGpu = versions;
        versions.removeIf([&](const QString &version) { return isBelow(driver, minDriverFor(version)); });
        if (!versions.isEmpty())
            forDriver = versions;
    }
    return forDriver.isEmpty() ? forGpu : forDriver;
}

Blocker withPrivateCuda(const Blocker &blocker, const QString &version)
{
    return {blocker.id,
            blocker.detail,
            Tr::tr("Install the CUDA %1 toolkit.").arg(version),
            u"install-private-cuda"_s,
            {{u"cudaVersion"_s, version}}};
}

/// The toolsets on offer that fit, oldest first.
QStringList fittingToolsets(const Situation &situation, const CudaToolkit &toolkit)
{
    QStringList versions = installableToolsets();
    versions.removeIf([&](const QString &version) {
        return !judgeCompiler(situation, {MsvcToolset{version}, {}}, toolkit).blockers.isEmpty();
    });
    return versions;
}

/// The newest of `toolsets` that an installed Visual Studio can get, or else Build Tools of a later year.
Blocker withNewerToolset(const Situation &situation, QStringList toolsets, const Blocker &blocker)
{
    const QList<VisualStudio> &studios = situation.machine.visualStudios;
    const Facts newest{{u"toolset"_s, toolsets.last()}};
    // A hand-written machine file may name toolsets without their Visual Studio.
    if (!studios.isEmpty() || situation.probed()) {
        toolsets.removeIf([&](const QString &toolset) {
            return std::ranges::none_of(studios,
                                        [&](const VisualStudio &studio) { return canGetToolset(studio, toolset); });
        });
    }
    if (toolsets.isEmpty()) {
        return {.id = blocker.id,
                .detail = blocker.detail,
                .remedy = Tr::tr("Install Microsoft's newer Build Tools. What you have now can stay."),
                .fix = u"install-build-tools"_s,
                .values = newest};
    }
    return {.id = blocker.id,
            .detail = blocker.detail,
            .remedy = Tr::tr("Add MSVC %1 beside the present one.").arg(toolsets.last()),
            .fix = u"install-newer-toolset"_s,
            .values = {{u"toolset"_s, toolsets.last()}}};
}

Blocker withToolset(const Situation &situation, const CudaToolkit &toolkit, const Blocker &blocker)
{
    const QStringList toolsets = fittingToolsets(situation, toolkit);
    const QString toolset = toolsets.isEmpty() ? QString() : toolsets.last();
    const Facts values = toolset.isEmpty() ? Facts() : Facts{{u"toolset"_s, toolset}};
    const Machine &machine = situation.machine;
    if (blocker.id == u"msvc-missing") {
        if (machine.visualStudios.isEmpty() && machine.msvc.isEmpty()) {
            return {blocker.id, blocker.detail, Tr::tr("Install Microsoft's Build Tools for C++."),
                    u"install-build-tools"_s, values};
        }
        return {blocker.id, blocker.detail,
                Tr::tr("Add \"Desktop development with C++\" in the Visual Studio Installer."),
                u"install-cpp-workload"_s, values};
    }
    if (toolset.isEmpty())
        return withOtherTorch(situation, blocker.id, blocker.detail);
    if (blocker.id == u"msvc-too-old")
        return withNewerToolset(situation, toolsets, blocker);
    return {blocker.id, blocker.detail, Tr::tr("Add MSVC %1 beside the present one.").arg(toolset),
            u"install-older-toolset"_s, values};
}

} // namespace

int cudaDistance(const Situation &situation, const QString &version)
{
    const auto number = [](const QString &text) {
        const QVersionNumber parsed = parseVersion(text);
        return parsed.majorVersion() * 100 + parsed.minorVersion();
    };
    // With no torch to match, newer is better.
    const int target = situation.torchCuda.isEmpty() ? 9900 : number(situation.torchCuda);
    return 2 * qAbs(number(version) - target) + (number(version) > target ? 1 : 0);
}

QString wantedCuda(const Situation &situation, const QList<Compiler> &compilers)
{
    const QStringList versions = situation.torchCuda.isEmpty()
                                     ? toolkitsForLaterTorch(situation)
                                     : fittingToolkits(situation, knownCudaVersions() << situation.torchCuda);
    const auto best = std::ranges::min_element(versions, {}, [&](const QString &version) {
        return std::pair(!anyCompilerFits(situation, compilers, version), cudaDistance(situation, version));
    });
    return best == versions.end() ? QString() : *best;
}

Blocker withToolkitRemedy(const Situation &situation, const QList<Compiler> &compilers, const Blocker &blocker)
{
    const QString wanted = wantedCuda(situation, compilers);
    if (!wanted.isEmpty())
        return withPrivateCuda(blocker, wanted);
    if (blocker.id == u"cuda-arch-unsupported" && !situation.choices.architectures.isEmpty())
        return {blocker.id, blocker.detail, Tr::tr("Build for your own GPU's architecture."), u"set-architectures"_s};
    return withOtherTorch(situation, blocker.id, blocker.detail);
}

Blocker withCompilerRemedy(const Situation &situation, const QList<Compiler> &compilers, const CudaToolkit &toolkit,
                           const Blocker &blocker)
{
    // Another toolkit needs no administrator, so it is a smaller change than another compiler.
    const QString cuda = situation.recipe.needsCuda ? wantedCuda(situation, compilers) : QString();
    if (!cuda.isEmpty() && cuda != majorMinor(toolkit.version) && anyCompilerFits(situation, compilers, cuda))
        return withPrivateCuda(blocker, cuda);
    if (situation.windows)
        return withToolset(situation, toolkit, blocker);
    const int newest = cudaLimits(toolkit).maxGcc;
    return {
        blocker.id, blocker.detail,
        Tr::tr("Install %1 with your system's package manager.").arg(newest > 0 ? u"g++-%1"_s.arg(newest) : u"g++"_s)};
}

} // namespace tw
