#include "core/plan/triton_fit.h"

#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/plan/situation.h"

#include <algorithm>

namespace tw {

namespace {

/// The Triton that torch was made with; empty when unknown. For a release in the tables, theirs is the better answer:
/// torch 2.4 names 3.0, and on Windows takes 3.1.
QString pairedTriton(const Tables &tables, const Python &python, const QString &torch)
{
    const TorchRelease release = tables.torchRelease(torch);
    const bool unlisted = release.untested || torch.contains(u".dev");
    if (unlisted && !python.torch.triton.isEmpty() && torch == python.packages.value(u"torch"_s))
        return majorMinor(python.torch.triton);
    return release.triton;
}

QString newestCapability(const Machine &machine)
{
    const auto newest =
        std::ranges::max_element(machine.gpus, {}, [](const Gpu &gpu) { return parseVersion(gpu.computeCapability); });
    return newest == machine.gpus.end() ? QString() : newest->computeCapability;
}

QString seriesAfter(const QString &series)
{
    const QVersionNumber version = parseVersion(series);
    return QVersionNumber(version.majorVersion(), version.minorVersion() + 1).toString();
}

void judgeTritonPython(const Tables &tables, const TritonRelease &release, const QString &python, bool forOldGpu,
                       TritonChoice &choice)
{
    if (python.isEmpty() || meetsCondition(python, release.python))
        return;
    choice.mayCome =
        release.version == tables.tritonWindows.last().version && isAbove(python, newestPythonOf(release.python));
    if (forOldGpu) {
        choice.noWheel = Tr::sentence("Your GPU needs triton-windows %1, which was never made for Python %2.")
                             .arg(release.version, python);
    } else {
        choice.noWheel = Tr::sentence("No triton-windows for this torch is known for Python %1.").arg(python);
    }
    choice.remedy = Tr::sentence("Use Python %1.").arg(newestPythonOf(release.python));
}

} // namespace

TritonChoice chooseTriton(const Tables &tables, const Machine &machine, const QString &torch)
{
    const Python python = machine.pythons.value(0);
    const QString paired = pairedTriton(tables, python, torch);
    if (paired.isEmpty() && !tables.torchRelease(torch).untested)
        return {};
    QList<TritonRelease> releases = tables.tritonWindows;
    releases.removeIf([&](const TritonRelease &release) { return isAbove(release.version, paired); });
    const QString gpu = newestCapability(machine);
    const bool forOldGpu =
        releases.removeIf([&](const TritonRelease &release) { return isBelow(gpu, release.minGpu); }) > 0;
    if (releases.isEmpty())
        return {};
    const TritonRelease &nearest = releases.last();
    TritonChoice choice{.series = nearest.version, .versions = u"==%1.*"_s.arg(nearest.version)};
    if (!forOldGpu && nearest.version != paired) {
        choice.versions = u">="_s + nearest.version + (paired.isEmpty() ? QString() : u",<"_s + seriesAfter(paired));
        choice.doubt = Tr::sentence("No triton-windows is known for torch %1 yet, so the nearest one is used. That is "
                                    "untested, and the test on your GPU shows whether it works.")
                           .arg(parseVersion(torch).toString());
    }
    judgeTritonPython(tables, nearest, majorMinor(python.version), forOldGpu, choice);
    return choice;
}

bool needsTritonWindows(const Situation &situation)
{
    const auto isTriton = [](const QString &requirement) {
        return normalisedPackageName(requirementName(requirement)) == u"triton-windows";
    };
    const auto asksForIt = [&](const BuildRule &rule) { return std::ranges::any_of(rule.runRequires, isTriton); };
    const Recipe &recipe = situation.recipe;
    return situation.windows && (isTriton(recipe.distribution) || std::ranges::any_of(recipe.rules, asksForIt));
}

void planTriton(const Situation &situation, Plan &plan)
{
    if (!needsTritonWindows(situation))
        return;
    const TritonChoice triton = chooseTriton(situation.tables, situation.machine, situation.torch.version);
    if (triton.noWheel.isEmpty()
        || meetsCondition(situation.python.packages.value(u"triton-windows"_s), triton.versions))
        return;
    if (triton.mayCome) {
        addNote(plan, Sentence::joined({triton.noWheel, triton.remedy}));
        return;
    }
    addBlocker(plan, {.id = cause_id::packageVersionUnavailable,
                      .detail = triton.noWheel,
                      .remedy = triton.remedy,
                      .stopsWheels = true});
}

} // namespace tw
