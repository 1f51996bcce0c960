#include "core/base/json.h"
#include "core/base/version.h"
#include "core/knowledge/fields.h"
#include "core/knowledge/tables.h"

#include <algorithm>

namespace tw {
namespace {

CudaLimits readCudaRow(const JsonReader &row)
{
    row.allowOnly({"version", "minMsvc", "maxMsvc", "maxGcc", "minGpu", "maxGpu"});
    return {.version = row.requiredString("version"),
            .minMsvc = row.string("minMsvc"),
            .maxMsvc = row.string("maxMsvc"),
            .maxGcc = int(row.integer("maxGcc")),
            .gpus = {.min = row.string("minGpu"), .max = row.string("maxGpu")}};
}

MsvcLimits readMsvcRow(const JsonReader &row)
{
    row.allowOnly({"version", "minCuda", "installable"});
    return {.version = row.requiredString("version"),
            .minCuda = row.string("minCuda"),
            .installable = row.boolean("installable")};
}

TorchRelease readTorchRow(const JsonReader &row)
{
    row.allowOnly({"version", "cuda", "python", "standard", "maxGpu", "triton", "setuptools"});
    return {.version = row.requiredString("version"),
            .cuda = row.strings("cuda"),
            .python = row.string("python"),
            .standard = int(row.integer("standard")),
            .maxGpu = row.string("maxGpu"),
            .triton = row.string("triton"),
            .setuptools = row.string("setuptools")};
}

TritonRelease readTritonRow(const JsonReader &row)
{
    row.allowOnly({"version", "python", "minGpu"});
    return {.version = row.requiredString("version"), .python = row.string("python"), .minGpu = row.string("minGpu")};
}

template<typename Row>
QList<Row> readVersionRows(const JsonReader &reader, const char *key, Row (*readRow)(const JsonReader &))
{
    QList<Row> rows;
    for (const JsonReader &row : reader.objects(key))
        rows << readRow(row);
    const auto versionOf = [](const Row &row) { return parseVersion(row.version); };
    if (rows.isEmpty() || versionOf(rows.first()).isNull() || !std::ranges::is_sorted(rows, {}, versionOf))
        reader.reject(key, Tr::sentence("must list versions, oldest first"));
    return rows;
}

/// `facts` are those that the table is looked up by.
Conditions readRowConditions(const JsonReader &row, std::initializer_list<const char *> facts)
{
    row.object("when").allowOnly(facts);
    return row.stringMap("when");
}

QList<ConditionalRow> readConditionalRows(const JsonReader &reader, const char *key,
                                          std::initializer_list<const char *> facts)
{
    QList<ConditionalRow> rows;
    for (const JsonReader &row : reader.objects(key)) {
        Facts values;
        for (const QString &name : row.keys()) {
            if (name != u"when")
                values.insert(name, row.string(qPrintable(name)));
        }
        rows.append({.when = readRowConditions(row, facts), .values = values});
    }
    return rows;
}

CompanionNumbering readCompanionNumbering(const JsonReader &row)
{
    row.allowOnly({"package", "when", "major", "minorOffset"});
    CompanionNumbering numbering{.package = row.requiredString("package"),
                                 .when = readRowConditions(row, {"torch", "torchChannel"}),
                                 .minorOffset = int(row.integer("minorOffset"))};
    if (row.has("major"))
        numbering.major = int(row.integer("major"));
    return numbering;
}

TorchImportError readTorchImportError(const JsonReader &row)
{
    row.allowOnly({"match", "cause", "remedy"});
    const QRegularExpression match(row.requiredString("match"), QRegularExpression::CaseInsensitiveOption);
    requireValidPattern(row, "match", match);
    return {.match = match, .cause = row.requiredString("cause"), .remedy = row.string("remedy")};
}

void readToolTables(const JsonReader &reader, Tables &tables)
{
    tables.cuda = readVersionRows(reader, "cuda", readCudaRow);
    tables.msvc = readVersionRows(reader, "msvc", readMsvcRow);
    for (const QString &standard : reader.object("standards").keys()) {
        const JsonReader row = reader.object("standards").object(qPrintable(standard));
        row.allowOnly({"minMsvc", "minGcc"});
        tables.standards.insert(standard.toInt(), {.minMsvc = row.string("minMsvc"), .minGcc = row.string("minGcc")});
    }
    for (const QString &cuda : reader.object("minDriver").keys())
        tables.minDriver.insert(cuda.toInt(), reader.object("minDriver").string(qPrintable(cuda)));
    tables.lastToolsetOfVisualStudio = reader.stringMap("lastToolsetOfVisualStudio");
    tables.gpus = reader.strings("gpus");
    tables.defaultGpus = reader.strings("defaultGpus");
    tables.embeddedGpus = reader.strings("embeddedGpus");
}

void readPackageTables(const JsonReader &reader, Tables &tables)
{
    tables.torchReleaseDays = reader.stringMap("torchReleaseDays");
    tables.torch = readVersionRows(reader, "torch", readTorchRow);
    tables.tritonWindows = readVersionRows(reader, "tritonWindows", readTritonRow);
    tables.torchKernels = readConditionalRows(reader, "torchKernels", {"torch", "torchCuda"});
    tables.companions = readConditionalRows(reader, "companions", {"torch", "torchChannel"});
    tables.packageBounds = readConditionalRows(reader, "packageBounds", {"torch", "torchChannel"});
    for (const JsonReader &row : reader.objects("companionNumbering"))
        tables.companionNumbering << readCompanionNumbering(row);
    for (const JsonReader &row : reader.objects("torchImportErrors"))
        tables.torchImportErrors << readTorchImportError(row);
    const JsonReader alternatives = reader.object("alternativePackages");
    for (const QString &package : alternatives.keys())
        tables.alternativePackages.insert(package, alternatives.strings(qPrintable(package)));
}

} // namespace

Tables readTables(const JsonReader &reader)
{
    Tables tables;
    readToolTables(reader, tables);
    readPackageTables(reader, tables);
    for (const JsonReader &rule : reader.objects("rules"))
        tables.rules << readBuildRule(rule);
    return tables;
}

} // namespace tw
