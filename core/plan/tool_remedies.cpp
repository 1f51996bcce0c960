#include "core/plan/tool_remedies.h"

#include "core/base/version.h"
#include "core/knowledge/ids.h"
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
    for (const TorchRelease &release : situation.tables.torch) {
        QStringList versions = fittingToolkits(situation, release.cuda);
        if (!versions.isEmpty())
            forGpu = versions;
        versions.removeIf(
            [&](const QString &version) { return isBelow(driver, situation.tables.minDriverFor(version)); });
        if (!versions.isEmpty())
            forDriver = versions;
    }
    return forDriver.isEmpty() ? forGpu : forDriver;
}

Obstacle withPrivateCuda(const Obstacle &blocker, const QString &version)
{
    return {.id = blocker.id,
            .detail = blocker.detail,
            .remedy = Tr::sentence("Install the CUDA %1 toolkit.").arg(version),
            .fix = fix_id::installPrivateCuda,
            .values = {{u"cudaVersion"_s, version}}};
}

/// The toolsets on offer that fit, oldest first.
QStringList fittingToolsets(const Situation &situation, const CudaToolkit &toolkit)
{
    QStringList versions = situation.tables.installableToolsets();
    versions.removeIf([&](const QString &version) {
        return !judgeCompiler(situation, {.msvc = MsvcToolset{.toolset = version}}, toolkit).blockers.isEmpty();
    });
    return versions;
}

/// The newest of `toolsets` that an installed Visual Studio can get, or else Build Tools of a later year.
Obstacle withNewerToolset(const Situation &situation, QStringList toolsets, const Obstacle &blocker)
{
    const QList<VisualStudio> &studios = situation.machine.visualStudios;
    const Facts newest{{u"toolset"_s, toolsets.last()}};
    // A hand-written machine file may name toolsets without their Visual Studio.
    if (!studios.isEmpty() || situation.probed()) {
        toolsets.removeIf([&](const QString &toolset) {
            return std::ranges::none_of(
                studios, [&](const VisualStudio &studio) { return canGetToolset(situation.tables, studio, toolset); });
        });
    }
    if (toolsets.isEmpty()) {
        return {.id = blocker.id,
                .detail = blocker.detail,
                .remedy = Tr::sentence("Install Microsoft's newer Build Tools. What you have now can stay."),
                .fix = fix_id::installBuildTools,
                .values = newest};
    }
    return {.id = blocker.id,
            .detail = blocker.detail,
            .remedy = Tr::sentence("Add MSVC %1 beside the present one.").arg(toolsets.last()),
            .fix = fix_id::installNewerToolset,
            .values = {{u"toolset"_s, toolsets.last()}}};
}

Obstacle withToolset(const Situation &situation, const CudaToolkit &toolkit, const Obstacle &blocker)
{
    const QStringList toolsets = fittingToolsets(situation, toolkit);
    const QString toolset = toolsets.isEmpty() ? QString() : toolsets.last();
    const Facts values = toolset.isEmpty() ? Facts() : Facts{{u"toolset"_s, toolset}};
    const Machine &machine = situation.machine;
    if (blocker.id == cause_id::msvcMissing) {
        if (machine.visualStudios.isEmpty() && machine.msvc.isEmpty()) {
            return {.id = blocker.id,
                    .detail = blocker.detail,
                    .remedy = Tr::sentence("Install Microsoft's Build Tools for C++."),
                    .fix = fix_id::installBuildTools,
                    .values = values};
        }
        return {.id = blocker.id,
                .detail = blocker.detail,
                .remedy = Tr::sentence("Add \"Desktop development with C++\" in the Visual Studio Installer."),
                .fix = fix_id::installCppWorkload,
                .values = values};
    }
    if (toolset.isEmpty())
        return withOtherTorch(situation, blocker.id, blocker.detail);
    if (blocker.id == cause_id::msvcTooOld)
        return withNewerToolset(situation, toolsets, blocker);
    return {.id = blocker.id,
            .detail = blocker.detail,
            .remedy = Tr::sentence("Add MSVC %1 beside the present one.").arg(toolset),
            .fix = fix_id::installOlderToolset,
            .values = values};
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
    const QStringList versions =
        situation.torchCuda.isEmpty()
            ? toolkitsForLaterTorch(situation)
            : fittingToolkits(situation, situation.tables.cudaVersions() << situation.torchCuda);
    const auto best = std::ranges::min_element(versions, {}, [&](const QString &version) {
        return std::pair(!anyCompilerFits(situation, compilers, version), cudaDistance(situation, version));
    });
    return best == versions.end() ? QString() : *best;
}

Obstacle withToolkitRemedy(const Situation &situation, const QList<Compiler> &compilers, const Obstacle &blocker)
{
    const QString wanted = wantedCuda(situation, compilers);
    if (!wanted.isEmpty())
        return withPrivateCuda(blocker, wanted);
    if (blocker.id == cause_id::cudaArchUnsupported && !situation.choices.architectures.isEmpty())
        return {.id = blocker.id,
                .detail = blocker.detail,
                .remedy = Tr::sentence("Build for your own GPU's architecture."),
                .fix = fix_id::setArchitectures};
    return withOtherTorch(situation, blocker.id, blocker.detail);
}

Obstacle withCompilerRemedy(const Situation &situation, const QList<Compiler> &compilers, const CudaToolkit &toolkit,
                            const Obstacle &blocker)
{
    // Another toolkit needs no administrator, so it is a smaller change than another compiler.
    const QString cuda = situation.recipe.needsCuda ? wantedCuda(situation, compilers) : QString();
    if (!cuda.isEmpty() && cuda != majorMinor(toolkit.version) && anyCompilerFits(situation, compilers, cuda))
        return withPrivateCuda(blocker, cuda);
    if (situation.windows)
        return withToolset(situation, toolkit, blocker);
    const int newest = limitsOf(situation.tables, toolkit).maxGcc;
    return {.id = blocker.id,
            .detail = blocker.detail,
            .remedy = Tr::sentence("Install %1 with your system's package manager.")
                          .arg(newest > 0 ? u"g++-%1"_s.arg(newest) : u"g++"_s)};
}

} // namespace tw
