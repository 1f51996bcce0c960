#include "core/packages/wheel_name.h"

#include "core/base/package_name.h"
#include "core/base/version.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

/// "torch217" is read as 2.17 before the tables know that release, but "torch271" is never read as 2.71.
constexpr int mostSeriesAheadOfTables = 10;

QString dayOfDigits(const QString &digits)
{
    return digits.isEmpty() ? QString() : u"%1-%2-%3"_s.arg(digits.left(4), digits.mid(4, 2), digits.mid(6));
}

bool couldBeTorchRelease(const QString &version, const Tables &tables)
{
    const QVersionNumber number = parseVersion(version);
    const QVersionNumber newest = parseVersion(tables.torch.last().version);
    // 2.01 and 2.1.00 are no versions.
    if (number.toString() != version)
        return false;
    if (number.majorVersion() > newest.majorVersion())
        return number.minorVersion() <= mostSeriesAheadOfTables;
    if (number.majorVersion() == newest.majorVersion() && number.minorVersion() >= newest.minorVersion())
        return number.minorVersion() <= newest.minorVersion() + mostSeriesAheadOfTables;
    return std::ranges::any_of(tables.torch, [&](const TorchRelease &release) {
        return majorMinor(release.version) == majorMinor(version) && number <= parseVersion(release.version);
    });
}

/// Whether that torch was ever made for the CUDA and the Python in the wheel's name.
bool agreesWithRestOfName(const QString &torch, const WheelName &wheel, const QString &cuda, const Tables &tables)
{
    const bool known = !isAbove(torch, majorMinor(tables.torch.last().version));
    const TorchRelease release = known ? tables.torchRelease(torch) : tables.torch.last();
    if (!release.cuda.isEmpty()
        && (isAbove(release.cuda.first(), cuda) || (known && isBelow(release.cuda.last(), cuda))))
        return false;
    const bool forOnePython = wheel.abi.startsWith(u"cp3");
    return !known || !forOnePython || meetsCondition(u"3."_s + wheel.abi.mid(3), release.python);
}

/// "271" gives 2.7.1, "2100" gives 2.10.0, and "210" gives 2.10, 2.1.0 or both.
QStringList torchesOfDigits(const QString &digits, const WheelName &wheel, const QString &cuda, const Tables &tables)
{
    const QString major = digits.left(1);
    const QString rest = digits.mid(1);
    QStringList readings{major + u'.' + rest};
    if (rest.size() > 1)
        readings << major + u'.' + rest.chopped(1) + u'.' + rest.right(1);
    QStringList released = readings;
    released.removeIf([&](const QString &torch) { return !couldBeTorchRelease(torch, tables); });
    QStringList agreeing = released;
    agreeing.removeIf([&](const QString &torch) { return !agreesWithRestOfName(torch, wheel, cuda, tables); });
    if (!agreeing.isEmpty())
        return agreeing;
    return released.isEmpty() ? readings : released;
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

WheelTarget targetOf(const WheelName &wheel, const Tables &tables)
{
    // cu128, cu13.0, cuda130, cu12
    static const QRegularExpression cudaTag(uR"(cu(?:da)?(\d\d)(?:\.?(\d))?)"_s);
    static const QRegularExpression deviceTag(u"cpu|rocm|xpu"_s);
    // pt2.8.0, torch271, torch2.9.0andhigher, torch2.13.0.dev20260610, torch2.9.0a0; and torch25.04, which is
    // one of NVIDIA's containers and no release
    static const QRegularExpression torchTag(
        uR"((?:torch|pt)[._]?(?:(?<dotted>\d\.\d+(?:\.\d\d?(?!\d))?|\d\d\.\d\d(?![\da-f]{3}))|(?<digits>\d\d+)))"
        uR"((?:(?<newer>andhigher)|(?<nightly>\.?(?:dev|nightly)(?<day>\d{8})?|(?:a|rc)\d))?)"_s);
    // d20260120.cu130torch2.11.0, 20260318.cu130torch2100
    static const QRegularExpression dayTag(uR"(\Ad?(20\d{6})(?!\d))"_s);
    // cxx11abitrue, cxx11abi0
    static const QRegularExpression abiTag(u"cxx11abi(?:(?<new>true|1)|false|0)"_s);

    WheelTarget target{.otherDevice = deviceTag.match(wheel.label).captured(),
                       .madeOn = dayOfDigits(dayTag.match(wheel.label).captured(1))};
    if (const QRegularExpressionMatch cuda = cudaTag.match(wheel.label); cuda.hasMatch())
        target.cuda = cuda.capturedTexts().mid(1).join(u'.');
    if (const QRegularExpressionMatch abi = abiTag.match(wheel.label); abi.hasMatch())
        target.cxx11Abi = abi.hasCaptured(u"new");
    const QRegularExpressionMatch torch = torchTag.match(wheel.label);
    if (!torch.hasMatch())
        return target;
    target.torches = torch.hasCaptured(u"dotted")
                         ? QStringList{torch.captured(u"dotted")}
                         : torchesOfDigits(torch.captured(u"digits"), wheel, target.cuda, tables);
    target.orNewerTorch = torch.hasCaptured(u"newer");
    target.forNightly = torch.hasCaptured(u"nightly");
    target.nightlyDay = dayOfDigits(torch.captured(u"day"));
    return target;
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
