#include "core/base/json.h"
#include "core/base/version.h"
#include "core/fix/nuget.h"
#include "core/fix/package_order.h"
#include "core/journal/transaction.h"
#include "core/packages/resumable.h"
#include "core/packages/suppliers.h"
#include "core/platform/archive.h"
#include "core/platform/files.h"

#include <QFileInfo>

namespace tw {
namespace {

/// The Python Software Foundation's package on NuGet for this kind of Python.
QString nugetPackageFor(const Python &python)
{
    const QString name = python.platformTag == u"win_arm64"_s ? u"pythonarm64"_s : u"python"_s;
    return python.abiTag.endsWith(u't') ? name + u"-freethreaded"_s : name;
}

/// The same version, or else the newest of the same series: headers stay compatible within one.
Result<QString> nugetVersionFor(const Python &python, const QString &packageAddress, const Task &task)
{
    const Result<Json> index = fetchJson(packageAddress + u"/index.json"_s, task);
    if (!index)
        return index.error();
    QString newest;
    for (const QString &version : JsonReader(*index, packageAddress).strings("versions")) {
        if (version == python.version)
            return version;
        if (version == parseVersion(version).toString() && majorMinor(version) == majorMinor(python.version)
            && parseVersion(version) > parseVersion(newest))
            newest = version;
    }
    if (newest.isEmpty())
        return failure(Tr::sentence("%1 has no %2.").arg(u"NuGet"_s, u"Python "_s + python.version),
                       Tr::sentence("Follow its steps by hand."));
    return newest;
}

Result<QString> downloadNugetPython(const Knowledge &knowledge, const Python &python, const QString &folder,
                                    const Task &task)
{
    const QString package = nugetPackageFor(python);
    const Result<QString> address = supplierAddress(knowledge, "nugetPackages");
    const Result<QString> version = address ? nugetVersionFor(python, *address + u'/' + package, task) : address;
    if (!version)
        return version.error();
    const QUrl url = nugetPackageUrl(*address, package, *version);
    const Download download = resumable({.url = url, .target = folder + u'/' + url.fileName()});
    const QString hash = nugetSha512(knowledge, package, *version, task).valueOr({});
    if (const Status fetched = downloadFile(download, task); !fetched)
        return fetched.error();
    if (const Status checked = hash.isEmpty() ? Done{} : checkSha512(download, hash); !checked)
        return checked.error();
    return download.target;
}

/// Files that are there already stay. `targets` holds the folder to fill for each folder of the package.
Result<QList<Replacement>> stageHeaders(const Python &python, const QString &package,
                                        const QMap<QString, QString> &targets, const QString &folder, const Task &task)
{
    const QString unpacked = folder + u"/package"_s;
    if (const Status extracted = extractArchive(python.executable, package, unpacked, false, task); !extracted)
        return extracted.error();
    QList<Replacement> replacements;
    for (auto target = targets.begin(); target != targets.end(); ++target) {
        const QString source = unpacked + u'/' + target.key();
        if (!QFileInfo(source).isDir())
            return failure(Tr::sentence("%1 has no %2.").arg(QFileInfo(package).fileName(), target.key()),
                           Tr::sentence("Follow its steps by hand."));
        for (const QString &file : filesUnder(source)) {
            if (const QString path = target.value() + file.mid(source.size()); !QFileInfo::exists(path))
                replacements << Replacement{.target = path, .staged = file};
        }
    }
    return replacements;
}

} // namespace

Result<PreparedFix> preparePythonHeaders(const FixRequest &request)
{
    const Python python = request.python();
    if (request.context.machine.os != u"windows"_s) {
        return failure(Tr::sentence("This fix is for Windows only."),
                       Tr::sentence("Install %1 with your system's package manager.").arg(u"python3-dev"_s));
    }
    const QString home = python.basePrefix.isEmpty() ? QFileInfo(python.executable).absolutePath() : python.basePrefix;
    const QString include = python.includeFolder.isEmpty() ? home + u"/Include"_s : python.includeFolder;
    const QString library = u"/libs/python%1%2.lib"_s.arg(majorMinor(python.version).remove(u'.'),
                                                          python.abiTag.endsWith(u't') ? u"t"_s : QString());
    QMap<QString, QString> targets;
    if (!QFileInfo::exists(include + u"/Python.h"_s))
        targets.insert(u"tools/include"_s, include);
    if (!QFileInfo::exists(home + library))
        targets.insert(u"tools/libs"_s, home + u"/libs"_s);
    if (targets.isEmpty())
        return alreadyApplied(Tr::tr("This Python has its headers and import library."));

    FixPreview preview{Tr::tr("Downloads Python %1 from NuGet, and adds only these folders.").arg(python.version)};
    for (const QString &target : std::as_const(targets))
        preview.changes << nativePath(target);
    const auto run = [=](const Task &task) {
        return withDownloadFolder([&](const QString &downloads) -> Result<FixOutcome> {
            const Result<QString> package = downloadNugetPython(request.knowledge(), python, downloads, task);
            if (!package)
                return package.error();
            const auto stage = [&](const QString &folder, Change &change) {
                change.paths = targets.values();
                return stageHeaders(python, *package, targets, folder, task);
            };
            return request.outcome(makeChange(request.change(), home, stage, task),
                                   Tr::sentence("This Python has its headers and import library."));
        });
    };
    return PreparedFix{.preview = preview, .run = run};
}

} // namespace tw
