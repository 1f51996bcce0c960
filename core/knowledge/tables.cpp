#include "core/knowledge/tables.h"

#include "core/base/version.h"

namespace tw {
namespace {

QVersionNumber seriesOf(const QString &version)
{
    return QVersionNumber(parseVersion(version).segments().mid(0, 2)).normalized();
}

/// The last row whose series is not after that of `version`; null when `version` precedes them all.
template<typename Row>
const Row *rowFor(const QList<Row> &rows, const QString &version)
{
    const QVersionNumber series = seriesOf(version);
    const Row *found = nullptr;
    for (const Row &row : rows) {
        if (!series.isNull() && series >= seriesOf(row.version))
            found = &row;
    }
    return found;
}

template<typename Row>
bool isPast(const QList<Row> &rows, const QString &version)
{
    return !rows.isEmpty() && seriesOf(version) > seriesOf(rows.last().version);
}

Facts factsOfTorch(const QString &version)
{
    return {{u"torch"_s, version}, {u"torchChannel"_s, version.contains(u".dev") ? u"nightly"_s : u"release"_s}};
}

QString firstValueThatHolds(const QList<ConditionalRow> &rows, const Facts &facts, const QString &name)
{
    for (const ConditionalRow &row : rows) {
        if (row.values.contains(name) && meetsConditions(facts, row.when) == Truth::Yes)
            return row.values.value(name);
    }
    return {};
}

} // namespace

CudaLimits Tables::cudaLimits(const QString &version) const
{
    const CudaLimits *row = rowFor(cuda, version);
    CudaLimits limits = row ? *row : CudaLimits();
    if (isPast(cuda, version))
        limits = {.minMsvc = limits.minMsvc, .gpus = {.min = limits.gpus.min}, .untested = true};
    else if (!row && !parseVersion(version).isNull())
        limits.maxMsvc = cuda.value(0).maxMsvc;
    limits.version = majorMinor(version);
    return limits;
}

MsvcLimits Tables::msvcLimits(const QString &toolset) const
{
    const MsvcLimits *row = rowFor(msvc, toolset);
    return {
        .version = majorMinor(toolset), .minCuda = row ? row->minCuda : QString(), .untested = isPast(msvc, toolset)};
}

TorchRelease Tables::torchRelease(const QString &version) const
{
    const TorchRelease *row = rowFor(torch, version);
    if (!row)
        return {};
    if (isPast(torch, version))
        return {.version = version, .standard = row->standard, .untested = true, .setuptools = row->setuptools};
    return *row;
}

QStringList Tables::cudaVersions() const
{
    QStringList versions;
    for (const CudaLimits &row : cuda)
        versions.append(row.version);
    return versions;
}

QStringList Tables::installableToolsets() const
{
    QStringList versions;
    for (const MsvcLimits &row : msvc) {
        if (row.installable)
            versions.append(row.version);
    }
    return versions;
}

StandardNeeds Tables::standardNeeds(int standard) const
{
    const auto after = standards.upperBound(standard);
    return after == standards.begin() ? StandardNeeds() : *std::prev(after);
}

QString Tables::minDriverFor(const QString &cudaVersion) const
{
    const auto after = minDriver.upperBound(parseVersion(cudaVersion).majorVersion());
    return after == minDriver.begin() ? QString() : *std::prev(after);
}

GpuRange Tables::gpusOfTorch(const QString &torchVersion, const QString &cudaVersion) const
{
    const Facts facts{{u"torch"_s, torchVersion}, {u"torchCuda"_s, cudaVersion}};
    for (const ConditionalRow &row : torchKernels) {
        if (meetsConditions(facts, row.when) == Truth::Yes)
            return {.min = row.values.value(u"minGpu"_s), .max = row.values.value(u"maxGpu"_s)};
    }
    return {};
}

QStringList Tables::companionPackages() const
{
    QStringList packages;
    for (const CompanionNumbering &row : companionNumbering)
        packages << row.package;
    packages.removeDuplicates();
    return packages;
}

QString Tables::companionVersion(const QString &torchVersion, const QString &package) const
{
    const Facts facts = factsOfTorch(torchVersion);
    const QString listed = firstValueThatHolds(companions, facts, package);
    const QVersionNumber number = parseVersion(torchVersion);
    if (!listed.isEmpty() || number.isNull())
        return listed;
    for (const CompanionNumbering &row : companionNumbering) {
        if (row.package == package && meetsConditions(facts, row.when) == Truth::Yes) {
            return QVersionNumber(row.major.value_or(number.majorVersion()), number.minorVersion() + row.minorOffset,
                                  number.microVersion())
                .toString();
        }
    }
    return {};
}

QString Tables::boundsBesideTorch(const QString &torchVersion, const QString &package) const
{
    return firstValueThatHolds(packageBounds, factsOfTorch(torchVersion), package);
}

Facts Tables::completed(const Facts &facts) const
{
    const CudaLimits limits = cudaLimits(facts.value(u"cuda"_s));
    const Facts known{{u"cudaMinMsvc"_s, limits.minMsvc},
                      {u"cudaMaxMsvc"_s, limits.maxMsvc},
                      {u"msvcMinCuda"_s, msvcLimits(facts.value(u"msvc"_s)).minCuda}};
    Facts all = facts;
    for (const auto &[name, value] : known.asKeyValueRange()) {
        if (!value.isEmpty() && !all.contains(name))
            all.insert(name, value);
    }
    return all;
}

QString newestPythonOf(const QString &condition)
{
    return condition.section(u"<="_s, 1);
}

} // namespace tw
