#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/machine/traps.h"
#include "core/platform/file_entry.h"
#include "core/platform/files.h"
#include "core/store/tools_folder.h"

#include <QRegularExpression>

namespace tw {
namespace {

QString nvccIn(const Prober &prober, const QString &home)
{
    return QDir(home).filePath(u"bin/"_s + prober.programName(u"nvcc"_s));
}

/// The CUDA_HOME for what a user or a variable names: the home itself, its bin folder, nvcc, or a conda prefix.
QString toolkitHome(const Prober &prober, const QString &path)
{
    for (const QString &home : {path, path + u"/Library"_s, folderAbove(path), folderAbove(path, 2)}) {
        const QFileInfo nvcc(nvccIn(prober, home));
        const bool meant = home.startsWith(path) || nvcc.filePath().startsWith(path, Qt::CaseInsensitive);
        if (!meant || !nvcc.isFile())
            continue;
        // nvcc finds its parts through the profile beside it, so a link from elsewhere does not work.
        const bool strayLink = nvcc.isSymLink() && !nvcc.dir().exists(u"nvcc.profile"_s);
        return strayLink ? folderAbove(nvcc.canonicalFilePath(), 2) : home;
    }
    return path;
}

/// Folders that claim to be a toolkit, and are reported when they are none.
QStringList claimedToolkits(const Prober &prober)
{
    const QProcessEnvironment &environment = prober.host().environment;
    QStringList variables = environment.keys().filter(QRegularExpression(u"(?i)^CUDA_PATH_V"_s));
    variables.sort();
    QStringList folders;
    for (const QString &name : QStringList{u"CUDA_HOME"_s, u"CUDA_PATH"_s} + variables)
        folders << prober.cleanPath(environment.value(name));
    const QString key = u"HKLM/SOFTWARE/NVIDIA Corporation/GPU Computing Toolkit/CUDA"_s;
    for (const QString &version : prober.registry().subkeys(key))
        folders << prober.cleanPath(prober.registry().value(key + u'/' + version, u"InstallDir"_s));
    folders.removeAll(QString());
    return folders + prober.places("cuda");
}

QStringList pythonToolkitPlaces(const Prober &prober, const QList<Python> &pythons)
{
    QStringList places;
    for (const Python &python : pythons) {
        if (python.problem.isEmpty())
            places << python.prefix << python.basePrefix << matchesUnder(python.sitePackages, u"nvidia/cu*"_s);
    }
    return places + prober.expand(u"{CONDA_PREFIX}"_s);
}

/// The nvcc that does the work, where the one in `home` is a script that starts another.
QString workingNvccOf(const Prober &prober, const QString &home)
{
    constexpr qint64 longestScript = 4096;
    const QString nvcc = nvccIn(prober, home);
    const QString script = QString::fromUtf8(readFile(nvcc, longestScript).valueOrQuietly({}));
    // exec /usr/local/cuda/bin/nvcc "$@"
    const QString started = firstCapture(uR"re(^\s*(?:exec\s+)?(?|"(/[^"\n]*/nvcc)"|(/\S*/nvcc)\s))re"_s, script);
    return script.startsWith(u"#!") && QFileInfo::exists(started) ? started : nvcc;
}

bool isSameToolkit(const Prober &prober, const QString &home, const QString &other)
{
    // By nvcc, since the files of a toolkit may be linked one by one into /usr/local. Only the file system knows the
    // other names of a folder on Windows: a junction, a short name, a substituted drive.
    std::error_code missing;
    return prober.identity(workingNvccOf(prober, home)) == prober.identity(workingNvccOf(prober, other))
           || std::filesystem::equivalent(exactPath(home), exactPath(other), missing);
}

QStringList toolkitHomes(const Prober &prober, const QStringList &folders, const QList<Python> &pythons)
{
    QStringList homes;
    const auto add = [&](const QStringList &paths, bool claimed) {
        for (const QString &path : paths) {
            const QString home = toolkitHome(prober, path);
            const auto isTheSame = [&](const QString &listed) { return isSameToolkit(prober, home, listed); };
            if ((claimed || QFileInfo::exists(nvccIn(prober, home))) && std::ranges::none_of(homes, isTheSame))
                homes << home;
        }
    };
    add(folders, true);
    add(pythonToolkitPlaces(prober, pythons), false);
    add(prober.privateTools(u"*"_s), false);
    add(claimedToolkits(prober), true);
    add(prober.onPath(u"nvcc"_s), false);
    return homes;
}

QString toolkitOrigin(const Prober &prober, const QString &home)
{
    const auto holdsIt = [&](const QString &folder) {
        return prober.identity(folderAbove(home)) == prober.identity(folder);
    };
    if (std::ranges::any_of(toolsFolders(), holdsIt))
        return u"private"_s;
    if (QDir(home.endsWith(u"/Library") ? folderAbove(home) : home).exists(u"conda-meta"_s))
        return u"conda"_s;
    return folderAbove(home).endsWith(u"-packages/nvidia") ? u"pip"_s : u"system"_s;
}

/// The first of `folders` that holds `file`.
QString folderHolding(const QStringList &folders, const QString &file)
{
    for (const QString &folder : folders) {
        if (QDir(folder).exists(file))
            return folder;
    }
    return {};
}

void findToolkitFolders(const Prober &prober, CudaToolkit &toolkit)
{
    const QString &home = toolkit.path;
    const QStringList targets = matchesUnder(home, u"targets/*"_s);
    QStringList includes = QStringList{home + u"/include"_s} + matchesUnder(home, u"include/targets/x64"_s);
    QStringList libraries{home + u"/lib"_s, home + u"/lib/x86_64-linux-gnu"_s};
    for (const QString &target : targets) {
        includes << target + u"/include"_s;
        libraries << target + u"/lib"_s;
    }
    for (const QString &folder : QStringList(includes))
        includes << folder + u"/cccl"_s;
    for (const QString &header : {u"cuda_runtime.h"_s, u"thrust/complex.h"_s}) {
        if (const QString folder = folderHolding(includes, header); !folder.isEmpty() && folder != includes.first())
            toolkit.includeFolders << folder;
    }
    toolkit.includeFolders.removeDuplicates();

    const QString usual = home + (prober.host().windows ? u"/lib/x64"_s : u"/lib64"_s);
    const QString runtime = prober.host().windows ? u"cudart.lib"_s : u"libcudart.so"_s;
    // conda links only some of a target's libraries into lib, so the target's folder comes first.
    std::reverse(libraries.begin(), libraries.end());
    if (const QString folder = folderHolding(QStringList{usual} + libraries, runtime);
        !folder.isEmpty() && folder != usual)
        toolkit.libraryFolders << folder;
}

void readToolkitHeaders(const Prober &prober, CudaToolkit &toolkit)
{
    const QStringList folders = QStringList{toolkit.path + u"/include"_s} + toolkit.includeFolders;
    const auto header = [&](const QString &name) {
        const QString folder = folderHolding(folders, name);
        return folder.isEmpty() ? QString() : sourceText(folder + u'/' + name);
    };
    // What ATen/cuda/CUDAContext.h and c10/util/complex.h include.
    for (const QString &name :
         {u"cuda_runtime.h"_s, u"thrust/complex.h"_s, u"cublas_v2.h"_s, u"cusparse.h"_s, u"cusolverDn.h"_s}) {
        if (folderHolding(folders, name).isEmpty())
            toolkit.missingHeaders << name;
    }
    // #if _MSC_VER < 1910 || _MSC_VER >= 1950
    static const QRegularExpression msvcRange(
        uR"(^\s*#\s*if\s+_MSC_VER\s*<\s*(\d+)\s*\|\|\s*_MSC_VER\s*>(=?)\s*(\d+))"_s,
        QRegularExpression::MultilineOption);
    const QString config = header(u"crt/host_config.h"_s);
    if (const QRegularExpressionMatch range = msvcRange.match(config); range.hasMatch()) {
        toolkit.minMsvc = range.captured(1).toInt();
        toolkit.maxMsvc = range.captured(3).toInt() - int(range.capturedLength(2));
    }
    toolkit.maxGcc = firstCapture(uR"(^\s*#\s*if\s+__GNUC__\s*>\s*(\d+)\s*$)"_s, config).toInt();
    // Without CCCL, a header that shows no trap may only be missing.
    if (!toolkit.missingHeaders.contains(u"thrust/complex.h"_s))
        setTraps(toolkit, prober.findTraps(HeaderTrap::Owner::Toolkit, header));
}

void probeToolkit(const Prober &prober, CudaToolkit &toolkit)
{
    toolkit.origin = toolkitOrigin(prober, toolkit.path);
    const QString nvcc = nvccIn(prober, toolkit.path);
    if (!QFileInfo::exists(nvcc)) {
        toolkit.problem = prober.problemText(Tr::sentence("%1 does not exist.").arg(nativePath(nvcc)));
        return;
    }
    toolkit.nvcc = nvcc;
    const RunResult run = prober.run(nvcc, {u"--version"_s});
    toolkit.version = firstCapture(uR"(release (\d{1,3}\.\d{1,3}))"_s, QString::fromLatin1(run.output));
    if (!run.succeeded() || toolkit.version.isEmpty()) {
        toolkit.problem = prober.problemText(uselessRun(nvcc, run));
        return;
    }
    // nvcc 11.0 lacks this option, which leaves the list unknown.
    const QString codes = QString::fromLatin1(prober.run(nvcc, {u"--list-gpu-arch"_s}).output);
    for (const QString &code : codes.simplified().split(u' '))
        toolkit.architectures << architectureOf(code);
    toolkit.architectures.removeAll(QString());
    findToolkitFolders(prober, toolkit);
    readToolkitHeaders(prober, toolkit);
    toolkit.missingLibraries = missingLibraries(prober, "toolkit", toolkit.path);
}

} // namespace

QList<CudaToolkit> probeToolkits(const Prober &prober, const QStringList &folders, const QList<Python> &pythons)
{
    QList<CudaToolkit> toolkits;
    for (const QString &home : toolkitHomes(prober, folders, pythons))
        toolkits << CudaToolkit{.path = home};
    probeEach(toolkits, [&](CudaToolkit &toolkit) { probeToolkit(prober, toolkit); });
    return toolkits;
}

} // namespace tw
