#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"

#include <QRegularExpression>

#include <cmath>

namespace tw {
namespace {

QList<Gpu> parseGpus(const QByteArray &output)
{
    // NVIDIA GeForce RTX 5090, 596.02, 32607, 12.0
    // Any value but the name may be "[N/A]".
    static const QRegularExpression line(
        uR"(^(.+?), (?:(\d+\.[\d.]*\d)|\[.*?\]), (?:(\d+)|\[.*?\])(?:, (?:(\d+\.\d+)|\[.*?\]))?\s*$)"_s,
        QRegularExpression::MultilineOption);
    QList<Gpu> gpus;
    for (const QRegularExpressionMatch &match : line.globalMatch(QString::fromUtf8(output))) {
        const double mebibytes = match.captured(3).toDouble();
        gpus << Gpu{.name = match.captured(1),
                    .computeCapability = match.captured(4),
                    .driver = match.captured(2),
                    .memoryGiB = std::round(mebibytes / 102.4) / 10};
    }
    return gpus;
}

QStringList compilerCandidates(const Prober &prober, const QList<Python> &pythons)
{
    QStringList paths;
    // A conda environment's own compiler matches the C++ library that its torch was built with.
    if (!pythons.isEmpty())
        paths << matchesUnder(pythons.first().basePrefix, u"bin/*-conda*-linux-gnu-g++"_s);
    const QString chosen = prober.host().environment.value(u"CXX"_s);
    if (!chosen.isEmpty())
        paths << (QDir::isAbsolutePath(chosen) ? QStringList{chosen} : prober.onPath(chosen).mid(0, 1));
    paths << prober.onPath(u"g++"_s);
    for (const QString &folder : prober.pathFolders())
        paths << filesIn(folder, u"g++-[0-9]*"_s);
    paths << prober.onPath(u"clang++"_s);
    // ccache's links pose as compilers.
    paths.removeIf(
        [&](const QString &path) { return !QFileInfo(path).isFile() || prober.identity(path).endsWith(u"/ccache"); });
    keepFirstOfEach(paths, [&](const QString &path) { return prober.identity(path); });
    return paths;
}

void probeCompiler(const Prober &prober, HostCompiler &compiler)
{
    const RunResult run = prober.run(compiler.path, {u"--version"_s});
    // g++ (Debian 12.2.0-14) 12.2.0
    // Debian clang version 14.0.6
    const QString banner = QString::fromUtf8(run.output).section(u'\n', 0, 0);
    compiler.name = banner.contains(u"clang") ? u"clang"_s : u"gcc"_s;
    compiler.version = firstCapture(uR"((?:\)|version) (\d+(?:\.\d+)+))"_s, banner);
    if (compiler.version.isEmpty()) {
        prober.addProblem(uselessRun(compiler.path, run));
    }
}

} // namespace

std::optional<QList<Gpu>> probeGpus(const Prober &prober)
{
    const QString smi = (prober.onPath(u"nvidia-smi"_s) + prober.places("nvidia-smi")).value(0);
    if (smi.isEmpty())
        return QList<Gpu>();
    const auto query = [&](const QString &more) {
        return prober.run(
            smi, {u"--query-gpu=name,driver_version,memory.total"_s + more, u"--format=csv,noheader,nounits"_s});
    };
    RunResult run = query(u",compute_cap"_s);
    if ((run.output + run.errorOutput).contains("not a valid field"))
        run = query({});
    // One failing card makes the exit code non-zero, and the others are still listed.
    if (QList<Gpu> gpus = parseGpus(run.output); !gpus.isEmpty() || run.output.contains("No devices were found"))
        return gpus;
    prober.addProblem(uselessRun(smi, run));
    return std::nullopt;
}

QList<HostCompiler> probeCompilers(const Prober &prober, const QList<Python> &pythons)
{
    QList<HostCompiler> compilers;
    for (const QString &path : compilerCandidates(prober, pythons))
        compilers << HostCompiler{.path = path};
    probeEach(compilers, [&](HostCompiler &compiler) { probeCompiler(prober, compiler); });
    compilers.removeIf([](const HostCompiler &compiler) { return compiler.version.isEmpty(); });
    return compilers;
}

QStringList missingLibraries(const Prober &prober, const char *owner, const QString &prefix)
{
    const JsonReader lists = prober.knowledge().lists(u"detection/libraries"_s);
    const JsonReader libraries = lists.object(prober.host().windows ? "windows" : "linux").object(owner);
    const auto exists = [&](const QString &pattern) {
        const bool own = pattern.startsWith(u"{prefix}/");
        return !(own ? matchesUnder(prefix, pattern.section(u'/', 1)) : prober.expand(pattern)).isEmpty();
    };
    QStringList names = libraries.keys();
    names.removeIf(
        [&](const QString &name) { return std::ranges::any_of(libraries.strings(qPrintable(name)), exists); });
    return names;
}

} // namespace tw
