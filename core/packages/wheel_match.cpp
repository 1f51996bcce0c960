#include "core/packages/wheel_match.h"

#include "core/base/version.h"
#include "core/machine/package_name.h"
#include "core/packages/release_version.h"
#include "core/plan/architecture.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

bool suitsPython(const WheelName &wheel, const Python &python)
{
    const QVersionNumber version = parseVersion(python.version);
    const QString tag = u"cp%1%2"_s.arg(version.majorVersion()).arg(version.minorVersion());
    const QString abi = python.abiTag.isEmpty() ? tag : python.abiTag;
    if (version.isNull())
        return false;
    if (wheel.abi == u"none")
        return wheel.pythons.contains(tag) || std::ranges::any_of(wheel.pythons, [&](const QString &named) {
                   return named == u"py3"
                          || (named.startsWith(u"py3") && named.mid(3).toInt() <= version.minorVersion());
               });
    if (wheel.abi != u"abi3")
        return wheel.pythons.contains(tag) && (wheel.abi == abi || wheel.abi == abi + u'm');
    // A free-threaded Python cannot load the stable ABI.
    return !abi.endsWith(u't') && std::ranges::any_of(wheel.pythons, [&](const QString &named) {
        return named.startsWith(u"cp3") && named.mid(3).toInt() <= version.minorVersion();
    });
}

bool suitsPlatform(const WheelName &wheel, const Plan &plan)
{
    // A wheel for "any" platform holds no kernels, and neither list here has that tag.
    if (const QStringList &accepted = plan.python.wheelPlatforms; !accepted.isEmpty())
        return std::ranges::any_of(wheel.platforms, [&](const QString &named) { return accepted.contains(named); });
    // A machine that was only described is taken to have a C library that is new enough.
    const QString usual = plan.os == u"windows" ? u"win_amd64"_s : u"linux_x86_64"_s;
    const QString platform = plan.python.platformTag.isEmpty() ? usual : plan.python.platformTag;
    // manylinux2014_x86_64, manylinux_2_28_x86_64
    static const QRegularExpression portable(uR"(^manylinux(\d+|_\d+_\d+))"_s);
    return std::ranges::any_of(wheel.platforms,
                               [&](QString named) { return named.replace(portable, u"linux"_s) == platform; });
}

bool isPurePython(const WheelName &wheel)
{
    return wheel.platforms.contains(u"any"_s);
}

bool cudaServesGpus(const QString &cuda, const Plan &plan)
{
    // A major version alone does not tell.
    if (!cuda.contains(u'.'))
        return true;
    return std::ranges::all_of(plan.architectures, [&](const QString &gpu) {
        return runsOn(plan.knowledge.tables().cudaLimits(cuda).gpus, plainArchitecture(gpu));
    });
}

bool suitsCuda(const WheelTarget &target, const Publisher &publisher, const Plan &plan)
{
    if (target.cuda.isEmpty())
        return !publisher.states.contains(u"cuda"_s) && target.otherDevice.isEmpty();
    const QString wanted = plan.facts.value(u"torchCuda"_s);
    return (meetsCondition(wanted, target.cuda) || (publisher.anyCudaMinor && sameMajor(target.cuda, wanted)))
           && cudaServesGpus(target.cuda, plan);
}

/// PyTorch's releases for Linux moved to the C++11 ABI with 2.7, and with 2.6 for CUDA 12.6. Windows has only one.
bool suitsCxxAbi(const WheelTarget &target, const Plan &plan)
{
    const QString first = plan.facts.value(u"torchCuda"_s) == u"12.6" ? u">=2.6"_s : u">=2.7"_s;
    return plan.os == u"windows" || !target.cxx11Abi || !plan.facts.contains(u"torch"_s)
           || *target.cxx11Abi == meetsCondition(plan.facts.value(u"torch"_s), first);
}

bool hasReleasedTorch(const Plan &plan)
{
    return plan.facts.value(u"torchChannel"_s) == u"release";
}

/// Whether the label names the plan's very torch.
bool namesThisTorch(const WheelTarget &target, const Plan &plan)
{
    if (target.torches.size() != 1)
        return false;
    const QString torch = plan.facts.value(u"torch"_s);
    const QString &named = target.torches.first();
    // A nightly comes before the release whose number it bears.
    if (target.orNewerTorch)
        return meetsCondition(torch, (hasReleasedTorch(plan) ? u">="_s : u">"_s) + named);
    const bool sameDay = !target.nightlyDay.isEmpty() && target.nightlyDay == plan.facts.value(u"torchDate"_s);
    return (target.forNightly ? sameDay : hasReleasedTorch(plan)) && meetsCondition(torch, named);
}

/// Nightlies bear the number of the series' first release, and never that of a later patch.
bool bearsNumberOfNightlies(const WheelTarget &target)
{
    return target.torches.size() == 1 && !target.forNightly && parseVersion(target.torches.first()).microVersion() == 0;
}

/// Null for a series that the tables do not know.
QDate releaseDayOfTorch(const WheelTarget &target, const Plan &plan)
{
    const QString series = majorMinor(target.torches.value(0));
    return QDate::fromString(plan.knowledge.tables().torchReleaseDays.value(series), Qt::ISODate);
}

bool suitsTorch(WheelTarget target, const Publisher &publisher, const Plan &plan)
{
    if (target.torches.isEmpty())
        return !publisher.states.contains(u"torch"_s);
    if (publisher.unmarkedNightlies && bearsNumberOfNightlies(target)) {
        const QDate released = releaseDayOfTorch(target, plan);
        const QDate made = QDate::fromString(target.madeOn, Qt::ISODate);
        if (released.isNull() || made.isNull() || made < released)
            return false;
    }
    const QString &lenient = publisher.anyTorchPatch;
    if (!lenient.isEmpty() && meetsCondition(plan.facts.value(u"torch"_s), lenient))
        std::ranges::transform(target.torches, target.torches.begin(), majorMinor);
    return namesThisTorch(target, plan);
}

/// Empty unless the wheel is for another series of torch, or for a nightly while the plan's is a release.
Sentence torchMisfit(const WheelTarget &target, const Plan &plan)
{
    if (target.torches.isEmpty() || namesThisTorch(target, plan))
        return {};
    const QString torch = plan.python.packages.value(u"torch"_s);
    const QString named = target.torches.join(u" / "_s);
    if (torch.isEmpty())
        return Tr::sentence("It is for torch %1, and this Python has no torch.").arg(named);
    const auto isSameSeries = [&](const QString &reading) { return majorMinor(reading) == majorMinor(torch); };
    if (std::ranges::none_of(target.torches, isSameSeries))
        return Tr::sentence("It is for torch %1, and this Python has torch %2.").arg(named, torch);
    if (target.forNightly && hasReleasedTorch(plan))
        return Tr::sentence("It is for a nightly of torch %1, and this Python has the release.").arg(named);
    return {};
}

/// Empty unless the wheel is for another kind of device or another major version of CUDA, or cannot serve a GPU.
Sentence deviceMisfit(const WheelTarget &target, const Plan &plan)
{
    const QString torch = plan.python.packages.value(u"torch"_s);
    const QString torchCuda = plan.facts.value(u"torchCuda"_s);
    if (target.cuda.isEmpty()) {
        const QString &device = target.otherDevice;
        const bool agrees = device == u"cpu" ? torchCuda.isEmpty() || torchCuda == u"cpu" : torch.contains(device);
        if (agrees || torch.isEmpty())
            return {};
        return Tr::sentence("It is for a \"%1\" build of torch, and this Python has torch %2.").arg(device, torch);
    }
    if (torchCuda == u"cpu")
        return Tr::sentence("It is for CUDA %1, and this Python's torch has no CUDA.").arg(target.cuda);
    if (!torchCuda.isEmpty() && !sameMajor(target.cuda, torchCuda))
        return Tr::sentence("It is for CUDA %1, and this Python's torch is for CUDA %2.").arg(target.cuda, torchCuda);
    if (!cudaServesGpus(target.cuda, plan))
        return Tr::sentence("It is for CUDA %1, which cannot make code for this GPU.").arg(target.cuda);
    return {};
}

bool suitsVersion(const WheelName &wheel, const Publisher &publisher, const Plan &plan)
{
    // 0.26.0.dev20260301, 2.0rc1
    static const QRegularExpression early(uR"(\.dev(\d+)|\d(a|b|rc)\d)"_s);
    const QRegularExpressionMatch match = early.match(wheel.version);
    // A publisher of nightlies is asked for the one of torch's own day, and any other for releases.
    const bool nightlies = publisher.when.value(u"torchChannel"_s) == u"nightly";
    const bool sameDay = match.hasMatch() && match.captured(1) == plan.facts.value(u"torchDate"_s).remove(u'-');
    if (!publisher.namedVersion.isEmpty() && !isNamedVersion(wheel.version, wheel.label, publisher.namedVersion))
        return false;
    if (!publisher.usualVersions.isEmpty() && !meetsCondition(wheel.version, publisher.usualVersions))
        return false;
    // The post-releases of one version can be for different torches, so a full version is compared as text.
    if (parseVersion(publisher.version).segmentCount() >= 3)
        return wheel.version == publisher.version;
    const bool named = !publisher.namedVersion.isEmpty() || publisher.usualVersions == wheel.version;
    return (nightlies ? sameDay : named || !match.hasMatch())
           && (publisher.version.isEmpty() || meetsCondition(wheel.version, publisher.version));
}

} // namespace

bool wheelFits(const QString &fileName, const Publisher &publisher, const Plan &plan)
{
    const std::optional<WheelName> wheel = parseWheelName(fileName);
    const QString &wanted = publisher.distribution.isEmpty() ? plan.recipe.distribution : publisher.distribution;
    if (!wheel || wheel->distribution != normalisedPackageName(wanted))
        return false;
    const WheelTarget target = targetOf(*wheel, plan.knowledge.tables());
    return wheel->label.startsWith(publisher.labelPrefix) && suitsVersion(*wheel, publisher, plan)
           && suitsPython(*wheel, plan.python)
           && (suitsPlatform(*wheel, plan) || (publisher.purePython && isPurePython(*wheel)))
           && suitsCuda(target, publisher, plan) && suitsTorch(target, publisher, plan) && suitsCxxAbi(target, plan);
}

bool predatesTorch(const QString &fileName, const QString &uploadedOn, const Plan &plan)
{
    // A release's branch is cut about so long before it, and its candidates have the release's interface.
    constexpr int daysOfReleaseCandidates = 35;
    const WheelTarget target = targetOf(parseWheelName(fileName).value_or(WheelName()), plan.knowledge.tables());
    // The distance from or to a null day is 0.
    return bearsNumberOfNightlies(target) && !target.orNewerTorch
           && QDate::fromString(uploadedOn, Qt::ISODate).daysTo(releaseDayOfTorch(target, plan))
                  > daysOfReleaseCandidates;
}

bool wheelSuitsPython(const QString &fileName, const Python &python)
{
    return suitsPython(parseWheelName(fileName).value_or(WheelName()), python);
}

QList<Sentence> whyWheelDoesNotFit(const QString &fileName, const Plan &plan)
{
    const std::optional<WheelName> wheel = parseWheelName(fileName);
    if (!wheel)
        return {Tr::sentence("Its name is not that of a wheel, so it may have been renamed.")};
    QList<Sentence> reasons;
    if (!suitsPython(*wheel, plan.python)) {
        const QString tags = wheel->pythons.join(u'.') + u'-' + wheel->abi;
        const QString abi = plan.python.abiTag.isEmpty() ? QString() : u" (%1)"_s.arg(plan.python.abiTag);
        reasons << Tr::sentence("It is for another Python (%1), and this is Python %2.")
                       .arg(tags, plan.python.version + abi);
    }
    if (!isPurePython(*wheel) && !suitsPlatform(*wheel, plan))
        reasons << Tr::sentence("It is for another system (%1).").arg(wheel->platforms.join(u", "_s));
    const WheelTarget target = targetOf(*wheel, plan.knowledge.tables());
    reasons << torchMisfit(target, plan) << deviceMisfit(target, plan);
    const QString companion = plan.facts.value(u"torchvision"_s);
    if (wheel->distribution == u"torchvision" && !companion.isEmpty()
        && majorMinor(companion) != majorMinor(wheel->version))
        reasons << Tr::sentence("It is torchvision %1, and this Python's torch goes with %2.")
                       .arg(wheel->version, companion);
    reasons.removeAll(Sentence());
    return reasons;
}

QList<Sentence> doubtsAboutWheel(const QString &fileName, const Plan &plan)
{
    const WheelTarget target = targetOf(parseWheelName(fileName).value_or(WheelName()), plan.knowledge.tables());
    const QString torchCuda = plan.facts.value(u"torchCuda"_s);
    QList<Sentence> doubts;
    if (!target.torches.isEmpty() && !namesThisTorch(target, plan) && torchMisfit(target, plan).isEmpty()) {
        doubts << Tr::sentence("It is for torch %1, and this Python has torch %2. That often works.")
                      .arg(target.torches.join(u" / "_s), plan.python.packages.value(u"torch"_s));
    }
    if (!target.cuda.isEmpty() && !meetsCondition(torchCuda, target.cuda) && sameMajor(target.cuda, torchCuda)) {
        doubts << Tr::sentence("It is for CUDA %1, and this Python's torch is for CUDA %2. That often works.")
                      .arg(target.cuda, torchCuda);
    }
    const QStringList unstated = unstatedByWheelName(fileName, plan);
    if (unstated.contains(u"torch"_s))
        doubts << Tr::sentence("Its name does not say which torch it is for, if it needs one.");
    if (unstated.contains(u"cuda"_s))
        doubts << Tr::sentence("Its name does not say which CUDA it is for, if it needs one.");
    return doubts;
}

QStringList unstatedByWheelName(const QString &fileName, const Plan &plan)
{
    const WheelName wheel = parseWheelName(fileName).value_or(WheelName());
    if (isPurePython(wheel))
        return {};
    const WheelTarget target = targetOf(wheel, plan.knowledge.tables());
    QStringList unstated;
    if (target.torches.isEmpty())
        unstated << u"torch"_s;
    if (target.cuda.isEmpty() && target.otherDevice.isEmpty())
        unstated << u"cuda"_s;
    return unstated;
}

} // namespace tw
