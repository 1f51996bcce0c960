#include "core/packages/wheel_match.h"

#include "core/base/version.h"
#include "core/machine/package_name.h"
#include "core/plan/architecture.h"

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

bool suitsCuda(const WheelName &wheel, const Publisher &publisher, const Plan &plan)
{
    // cu128, cuda12.8
    static const QRegularExpression tag(uR"(cu(?:da)?(\d\d)\.?(\d))"_s);
    const QRegularExpressionMatch match = tag.match(wheel.label);
    if (!match.hasMatch())
        return !publisher.states.contains(u"cuda"_s) && !wheel.label.contains(u"cpu") && !wheel.label.contains(u"rocm");
    const QString cuda = match.captured(1) + u'.' + match.captured(2);
    const QString wanted = plan.facts.value(u"torchCuda"_s);
    const auto served = [&](const QString &gpu) {
        return runsOn(plan.knowledge.tables().cudaLimits(cuda).gpus, plainArchitecture(gpu));
    };
    return (cuda == wanted || (publisher.anyCudaMinor && sameMajor(cuda, wanted)))
           && std::ranges::all_of(plan.architectures, served);
}

bool suitsTorch(const WheelName &wheel, const Publisher &publisher, const Plan &plan)
{
    // torch2.10.0andhigher, pt2.8.0
    static const QRegularExpression tag(uR"((?:torch|pt)(\d+\.\d+(?:\.\d+)?)(andhigher)?)"_s);
    const QRegularExpressionMatch match = tag.match(wheel.label);
    if (!match.hasMatch())
        return !publisher.states.contains(u"torch"_s);
    const QString torch = plan.facts.value(u"torch"_s);
    const bool released = plan.facts.value(u"torchChannel"_s) == u"release";
    // A nightly comes before the release whose number it bears.
    if (match.hasCaptured(2))
        return meetsCondition(torch, (released ? u">="_s : u">"_s) + match.captured(1));
    return released && meetsCondition(torch, match.captured(1));
}

bool suitsVersion(const WheelName &wheel, const Publisher &publisher, const Plan &plan)
{
    // 0.26.0.dev20260301, 2.0rc1
    static const QRegularExpression early(uR"(\.dev(\d+)|\d(a|b|rc)\d)"_s);
    const QRegularExpressionMatch match = early.match(wheel.version);
    // A publisher of nightlies is asked for the one of torch's own day, and any other for releases.
    const bool nightlies = publisher.when.value(u"torchChannel"_s) == u"nightly";
    const bool sameDay = match.hasMatch() && match.captured(1) == plan.facts.value(u"torchDate"_s).remove(u'-');
    // The post-releases of one version can be for different torches, so a full version is compared as text.
    if (parseVersion(publisher.version).segmentCount() >= 3)
        return wheel.version == publisher.version;
    return (nightlies ? sameDay : !match.hasMatch())
           && (publisher.version.isEmpty() || meetsCondition(wheel.version, publisher.version));
}

} // namespace

std::optional<WheelName> parseWheelName(const QString &fileName)
{
    // flash_attn-2.8.3+cu128torch2.8-cp312-cp312-win_amd64.whl, perhaps with a build number after the label
    static const QRegularExpression form(
        uR"(\A(\w[\w.]*)-(\d[\w.]*)(?:\+([\w.]+))?(?:-\d\w*)?-([\w.]+)-(\w+)-([\w.]+)\.whl\z)"_s);
    const QRegularExpressionMatch match = form.match(fileName.toLower());
    if (!match.hasMatch())
        return std::nullopt;
    return WheelName{.distribution = normalisedPackageName(match.captured(1)),
                     .version = match.captured(2),
                     .label = match.captured(3),
                     .pythons = match.captured(4).split(u'.'),
                     .abi = match.captured(5),
                     .platforms = match.captured(6).split(u'.')};
}

bool wheelFits(const QString &fileName, const Publisher &publisher, const Plan &plan)
{
    const std::optional<WheelName> wheel = parseWheelName(fileName);
    return wheel && wheel->distribution == normalisedPackageName(plan.recipe.distribution)
           && wheel->label.startsWith(publisher.labelPrefix) && suitsVersion(*wheel, publisher, plan)
           && suitsPython(*wheel, plan.python) && suitsPlatform(*wheel, plan) && suitsCuda(*wheel, publisher, plan)
           && suitsTorch(*wheel, publisher, plan);
}

bool isOlderWheel(const QString &fileName, const QString &otherFileName)
{
    const auto order = [](const QString &name) {
        static const QRegularExpression post(uR"(\.post(\d+))"_s);
        const WheelName wheel = parseWheelName(name).value_or(WheelName());
        return std::pair(parseVersion(wheel.version), post.match(wheel.version + wheel.label).captured(1).toInt());
    };
    const auto [version, post] = order(fileName);
    const auto [otherVersion, otherPost] = order(otherFileName);
    return version == otherVersion ? post < otherPost : version < otherVersion;
}

} // namespace tw
