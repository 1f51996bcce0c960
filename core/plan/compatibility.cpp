#include "core/plan/compatibility.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/platform/files.h"

namespace tw {

namespace {

struct MsvcRow
{
    QString version;
    QString minCuda;
    bool installable = false;
};

struct ConditionalRow
{
    Conditions when;
    Facts values;
};

struct Tables
{
    QList<CudaLimits> cuda;
    QList<MsvcRow> msvc;
    QList<TorchRelease> torch;
    QList<TritonRelease> triton;
    QMap<QString, QString> minDriver;
    QMap<int, StandardNeeds> standards;
    QList<ConditionalRow> torchKernels;
    QList<ConditionalRow> companions;
    QStringList gpus;
    QMap<QString, Conditions> traits;
    QList<BuildRule> rules;
};

QList<ConditionalRow> readConditionalRows(const JsonReader &reader, const char *key)
{
    QList<ConditionalRow> rows;
    for (const JsonReader &row : reader.objects(key)) {
        Facts values;
        for (const QString &name : row.keys()) {
            if (name != u"when")
                values.insert(name, row.string(qPrintable(name)));
        }
        rows.append({row.stringMap("when"), values});
    }
    return rows;
}

Tables readTables()
{
    const QString path = u":/compatibility.json"_s;
    const Json json = readJsonFile(path).valueOr(Json());
    const JsonReader reader(json, path);
    Tables read;
    for (const JsonReader &row : reader.objects("cuda")) {
        read.cuda.append({row.requiredString("version"), row.string("minMsvc"), row.string("maxMsvc"),
                          int(row.integer("maxGcc")), GpuRange{row.string("minGpu"), row.string("maxGpu")}});
    }
    for (const JsonReader &row : reader.objects("msvc"))
        read.msvc.append({row.requiredString("version"), row.string("minCuda"), row.boolean("installable")});
    for (const JsonReader &row : reader.objects("torch")) {
        read.torch.append({.version = row.requiredString("version"),
                           .cuda = row.strings("cuda"),
                           .python = row.string("python"),
                           .standard = int(row.integer("standard")),
                           .maxGpu = row.string("maxGpu"),
                           .triton = row.string("triton"),
                           .setuptools = row.string("setuptools")});
    }
    for (const JsonReader &row : reader.objects("tritonWindows"))
        read.triton.append({row.requiredString("version"), row.string("python"), row.string("minGpu")});
    for (const QString &standard : reader.object("standards").keys()) {
        const JsonReader row = reader.object("standards").object(qPrintable(standard));
        read.standards.insert(standard.toInt(), {row.string("minMsvc"), row.string("minGcc")});
    }
    for (const QString &trait : reader.object("traits").keys())
        read.traits.insert(trait, reader.object("traits").stringMap(qPrintable(trait)));
    for (const JsonReader &rule : reader.objects("rules"))
        read.rules.append(readBuildRule(rule));
    read.minDriver = reader.stringMap("minDriver");
    read.torchKernels = readConditionalRows(reader, "torchKernels");
    read.companions = readConditionalRows(reader, "companions");
    read.gpus = reader.strings("gpus");
    // The file is compiled in, so a fault in it is a fault of the program.
    if (const Status status = reader.status(); !status)
        qFatal("%s", qPrintable(status.error().message));
    return read;
}

const Tables &tables()
{
    static const Tables loaded = readTables();
    return loaded;
}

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
    return seriesOf(version) > seriesOf(rows.last().version);
}

/// What the table of companions says; empty where the package's number follows from torch's.
QString listedCompanion(const QString &torch, const QString &package)
{
    const Facts facts{{u"torch"_s, torch}, {u"torchChannel"_s, torch.contains(u".dev") ? u"nightly"_s : u"release"_s}};
    for (const ConditionalRow &row : tables().companions) {
        if (row.values.contains(package) && meetsConditions(facts, row.when) == Truth::Yes)
            return row.values.value(package);
    }
    return {};
}

/// _MSC_VER 1944 is toolset 14.44.
QString toolsetOfMscVer(int mscVer)
{
    return u"%1.%2"_s.arg(mscVer / 100 - 5).arg(mscVer % 100);
}

} // namespace

CudaLimits cudaLimits(const QString &version)
{
    const CudaLimits *row = rowFor(tables().cuda, version);
    CudaLimits limits = row ? *row : CudaLimits();
    if (isPast(tables().cuda, version))
        limits = {{}, limits.minMsvc, {}, 0, {limits.gpus.min, {}}, true};
    else if (!row && !parseVersion(version).isNull())
        limits.maxMsvc = tables().cuda.first().maxMsvc;
    limits.version = majorMinor(version);
    return limits;
}

CudaLimits cudaLimits(const CudaToolkit &toolkit)
{
    CudaLimits limits = cudaLimits(toolkit.version);
    if (toolkit.minMsvc > 0)
        limits.minMsvc = toolsetOfMscVer(toolkit.minMsvc);
    if (toolkit.maxMsvc > 0)
        limits.maxMsvc = toolsetOfMscVer(toolkit.maxMsvc);
    if (toolkit.maxGcc > 0)
        limits.maxGcc = toolkit.maxGcc;
    return limits;
}

MsvcLimits msvcLimits(const QString &toolset)
{
    const MsvcRow *row = rowFor(tables().msvc, toolset);
    return {row ? row->minCuda : QString(), isPast(tables().msvc, toolset)};
}

MsvcLimits msvcLimits(const MsvcToolset &toolset)
{
    MsvcLimits limits = msvcLimits(toolset.toolset);
    limits.minCuda = toolset.minCuda.value_or(limits.minCuda);
    return limits;
}

TorchRelease torchRelease(const QString &version)
{
    const TorchRelease *row = rowFor(tables().torch, version);
    if (!row)
        return {};
    if (isPast(tables().torch, version))
        return {.version = version, .standard = row->standard, .untested = true, .setuptools = row->setuptools};
    return *row;
}

QStringList knownCudaVersions()
{
    QStringList versions;
    for (const CudaLimits &row : tables().cuda)
        versions.append(row.version);
    return versions;
}

QStringList installableToolsets()
{
    QStringList versions;
    for (const MsvcRow &row : tables().msvc) {
        if (row.installable)
            versions.append(row.version);
    }
    return versions;
}

QStringList knownGpus()
{
    return tables().gpus;
}

QList<TorchRelease> torchReleases()
{
    return tables().torch;
}

QList<TritonRelease> tritonReleases()
{
    return tables().triton;
}

QString newestPythonOf(const QString &condition)
{
    return condition.section(u"<="_s, 1);
}

StandardNeeds standardNeeds(int standard)
{
    const auto after = tables().standards.upperBound(standard);
    return after == tables().standards.begin() ? StandardNeeds() : *std::prev(after);
}

QString minDriverFor(const QString &cuda)
{
    const int major = parseVersion(cuda).majorVersion();
    const int newest = tables().minDriver.lastKey().toInt();
    return tables().minDriver.value(QString::number(qMin(major, newest)));
}

GpuRange torchKernels(const QString &torch, const QString &cuda)
{
    const Facts facts{{u"torch"_s, torch}, {u"torchCuda"_s, cuda}};
    for (const ConditionalRow &row : tables().torchKernels) {
        if (meetsConditions(facts, row.when) == Truth::Yes)
            return {row.values.value(u"minGpu"_s), row.values.value(u"maxGpu"_s)};
    }
    return {};
}

QString tritonVersionFor(const QString &torch)
{
    const TorchRelease release = torchRelease(torch);
    const TritonRelease *row = release.untested ? &tables().triton.last() : rowFor(tables().triton, release.triton);
    return row ? row->version : QString();
}

QString torchvisionVersionFor(const QString &torch)
{
    const QString listed = listedCompanion(torch, u"torchvision"_s);
    const QVersionNumber version = parseVersion(torch);
    if (!listed.isEmpty() || version.isNull())
        return listed;
    const int offset = version.majorVersion() == 1 ? 1 : 15;
    return QVersionNumber(0, version.minorVersion() + offset, version.microVersion()).toString();
}

QString torchaudioVersionFor(const QString &torch)
{
    const QString listed = listedCompanion(torch, u"torchaudio"_s);
    const QVersionNumber version = parseVersion(torch);
    if (!listed.isEmpty() || version.isNull())
        return listed;
    const int major = version.majorVersion() == 1 ? 0 : version.majorVersion();
    return QVersionNumber(major, version.minorVersion(), version.microVersion()).toString();
}

bool tablesExpect(const QString &trait, const Facts &facts)
{
    return tables().traits.contains(trait) && meetsConditions(facts, tables().traits.value(trait)) == Truth::Yes;
}

QList<BuildRule> generalRules()
{
    return tables().rules;
}

Facts tableFacts(const Facts &facts)
{
    const CudaLimits cuda = cudaLimits(facts.value(u"cuda"_s));
    const Facts known{{u"cudaMinMsvc"_s, cuda.minMsvc},
                      {u"cudaMaxMsvc"_s, cuda.maxMsvc},
                      {u"msvcMinCuda"_s, msvcLimits(facts.value(u"msvc"_s)).minCuda}};
    Facts all = facts;
    for (const auto &[name, value] : known.asKeyValueRange()) {
        if (!value.isEmpty() && !all.contains(name))
            all.insert(name, value);
    }
    return all;
}

} // namespace tw
