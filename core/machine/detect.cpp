#include "core/machine/detect.h"

#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"

#include <QThread>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

double roundedGiB(qint64 bytes)
{
    return std::round(double(bytes) / double(1 << 30) * 10) / 10;
}

QStringList userFolders(const QStringList &texts)
{
    QStringList folders;
    for (const QString &text : texts)
        folders << pathFromUser(text);
    folders.removeAll(QString());
    return folders;
}

Machine describeSystem(const Prober &prober)
{
    Machine machine;
    const Memory memory = systemMemory();
    machine.os = prober.host().windows ? u"windows"_s : u"linux"_s;
    machine.osVersion = QSysInfo::prettyProductName();
    machine.memoryGiB = roundedGiB(memory.total);
    machine.freeMemoryGiB = roundedGiB(memory.available);
    machine.cores = QThread::idealThreadCount();
    machine.cmake =
        (prober.privateTools(u"cmake/bin/"_s + prober.programName(u"cmake"_s)) + prober.onPath(u"cmake"_s)).value(0);
    machine.git = (prober.onPath(u"git"_s) + prober.places("git")).value(0);
    if (prober.host().windows) {
        const QString control = u"HKLM/SYSTEM/CurrentControlSet/Control/"_s;
        machine.longPaths = prober.registry().value(control + u"FileSystem"_s, u"LongPathsEnabled"_s) == u"1";
        // GetOEMCP would give Torchwright's own code page, which its manifest makes UTF-8.
        machine.codePage = prober.registry().value(control + u"Nls/CodePage"_s, u"OEMCP"_s).toInt();
    }
    return machine;
}

/// Lower is better: a CUDA torch, any torch, a working Python, a broken one.
int pythonRank(const Python &python)
{
    if (!python.problem.isEmpty())
        return 3;
    if (!python.packages.contains(u"torch"_s))
        return 2;
    return python.torch.cuda.value_or(QString()).isEmpty() ? 1 : 0;
}

QList<Python> describePythons(const Prober &prober, const QStringList &executables)
{
    QList<Python> pythons;
    for (const QString &executable : executables)
        pythons << Python{.executable = executable};
    probeEach(pythons, [&](Python &python) { describePython(prober, python); });
    keepFirstOfEach(pythons, [&](const Python &python) {
        return python.problem.isEmpty() ? prober.identity(python.prefix) + u'|' + python.abiTag : python.executable;
    });
    std::stable_sort(pythons.begin(), pythons.end(),
                     [](const Python &a, const Python &b) { return pythonRank(a) < pythonRank(b); });
    return pythons;
}

/// The probes that have to know the Pythons first.
void probeAroundPythons(const Prober &prober, const DetectRequest &request, Machine &machine)
{
    const QList<Python> pythons = machine.pythons;
    runSideBySide({
        [&] {
            if (pythons.isEmpty())
                return;
            Python &first = machine.pythons.first();
            first.missingLibraries = missingLibraries(prober, "python", first.prefix);
            if (!request.trustTorchFiles || !vouchForTorch(prober, first))
                importTorch(prober, first);
        },
        [&] { machine.cuda = probeToolkits(prober, userFolders(request.cudaFolders), pythons); },
        [&] {
            if (!prober.host().windows)
                machine.compilers = probeCompilers(prober, pythons);
        },
    });
}

} // namespace

Result<Machine> detectMachine(const DetectRequest &request, const Task &task, const Host &host)
{
    const Prober prober(host, task.cancellation);
    const bool chosen = !request.python.trimmed().isEmpty();
    const Result<QStringList> requested = chosen ? requestedPythons(prober, request.python) : QStringList();
    if (!requested)
        return requested.error();
    task.report(Tr::tr("Looking at this PC"));

    Machine machine = describeSystem(prober);
    const auto isRefused = [&] { return chosen && !machine.pythons.first().problem.isEmpty(); };
    std::optional<QList<Gpu>> gpus;
    MsvcFindings msvc;
    runSideBySide({
        [&] {
            machine.pythons = describePythons(prober, chosen ? *requested : installedPythons(prober));
            if (!isRefused())
                probeAroundPythons(prober, request, machine);
        },
        [&] { gpus = probeGpus(prober); },
        [&] { msvc = host.windows ? probeMsvc(prober, userFolders(request.msvcFolders)) : MsvcFindings(); },
    });
    if (task.isCancelled())
        return cancelled();
    if (isRefused())
        return badInput(machine.pythons.first().problem,
                        Tr::sentence("Choose the python.exe that runs your application."));

    machine.gpus = gpus.value_or(QList<Gpu>());
    if (!gpus)
        machine.unknown << u"gpus"_s;
    machine.visualStudios = msvc.visualStudios;
    machine.msvc = msvc.toolsets;
    machine.windowsSdks = msvc.sdks;
    machine.problems = prober.problems();
    machine.problemSources = prober.problemSources();
    return machine;
}

QStringList pythonsInFolder(const QString &folder, const Host &host)
{
    return folderPythons(Prober(host), pathFromUser(folder));
}

} // namespace tw
