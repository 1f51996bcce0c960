#include "core/fix/torch_archive.h"

#include "core/base/json.h"
#include "core/fix/action.h"
#include "core/journal/transaction.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDir>

namespace tw {
namespace {

QString archiveSuffix(const Python &python)
{
    return u"-%1-%2"_s.arg(python.abiTag, python.platformTag);
}

QString archiveFolder(const Python &python, const QString &version)
{
    return dataPath(u"torch/"_s + version + archiveSuffix(python));
}

/// Packs the installed files, since the index may have dropped that night's wheel already.
Result<QString> archiveInstalled(const FixRequest &request, const QStringList &packages, const QString &target,
                                 const Task &task)
{
    const auto stage = [&](const QString &folder, Change &) -> Result<QList<Replacement>> {
        const QString staged = folder + u"/wheels"_s;
        const Json job{{"job", "repack"}, {"folder", staged}, {"packages", packages}};
        if (const Result<Json> packed = runPipJob(request.python(), job, request.fix.title, task); !packed)
            return packed.error();
        return QList<Replacement>{{.target = target, .staged = staged}};
    };
    return makeChange(request.change(), dataPath(), stage, task);
}

} // namespace

QStringList archivedTorchWheels(const Python &python, const QString &version)
{
    return filesIn(archiveFolder(python, version), u"*.whl"_s);
}

QString lastArchivedTorch(const Python &python)
{
    const QString suffix = archiveSuffix(python);
    QStringList names = QDir(dataPath(u"torch"_s)).entryList({u'*' + suffix}, QDir::Dirs, QDir::Time);
    names.removeAll(python.packages.value(u"torch"_s) + suffix);
    return names.isEmpty() ? QString() : names.first().chopped(suffix.size());
}

Result<PreparedFix> prepareArchiveTorch(const FixRequest &request)
{
    const Python python = request.python();
    const QString version = python.packages.value(u"torch"_s);
    // The machine may be that of an old build record.
    if (version.isEmpty()
        || !readFile(python.torch.folder + u"/version.py"_s).valueOrQuietly({}).contains(version.toUtf8()))
        return failure(Tr::sentence("This Python lacks %1.").arg((u"torch "_s + version).trimmed()),
                       Tr::sentence("Choose the python.exe that runs your application."));
    const QString target = archiveFolder(python, version);
    const Sentence kept = Tr::sentence("A copy of torch %1 is in %2.").arg(version, nativePath(target));
    if (!archivedTorchWheels(python, version).isEmpty())
        return alreadyApplied(kept.text());

    QStringList packages = request.action.strings("packages");
    packages.removeIf([&](const QString &name) { return !python.packages.contains(name); });
    const FixPreview preview{
        .summary = Tr::tr("Packs %1 into a new folder. Nothing is downloaded, and your Python stays as it is.")
                       .arg(packages.join(u", "_s)),
        .changes = {nativePath(target)}};
    return PreparedFix{.preview = preview, .run = [=](const Task &task) {
                           return request.outcome(archiveInstalled(request, packages, target, task), kept);
                       }};
}

} // namespace tw
