#include "core/packages/pip.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/base/text.h"
#include "core/journal/change_folder.h"
#include "core/platform/files.h"
#include "core/platform/network_route.h"
#include "core/platform/python_script.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace tw {
namespace {

Error pipError(const JsonReader &answer, const Python &python, const QString &output)
{
    const QString problem = answer.string("problem");
    const QString executable = nativePath(python.executable);
    if (problem == u"no-pip"_s)
        return failure(Tr::sentence("%1 has no pip.").arg(executable),
                       Tr::sentence("Install pip into it and try again."));
    if (problem == u"no-venv"_s)
        return failure(Tr::sentence("%1 cannot create environments.").arg(executable),
                       Tr::sentence("Try another fix."));
    if (problem == u"externally-managed"_s) {
        return failure(Tr::sentence("%1 belongs to the system, which forbids adding packages to it.").arg(executable),
                       Tr::sentence("Choose the Python of a virtual environment."));
    }
    if (problem == u"incomplete"_s) {
        return failure(Tr::sentence("Files of that package are missing, or pip did not install it."),
                       Tr::sentence("Follow its steps by hand."));
    }
    if (problem == u"bad-requirement"_s) {
        return badInput(Tr::sentence("pip cannot read the requirement %1.").arg(answer.string("subject")),
                        Tr::sentence("Check its version and try again."));
    }
    if (problem == u"linked-source"_s) {
        return failure(Tr::sentence("%1 is a link to another folder, whose files would be overwritten.")
                           .arg(answer.string("subject")),
                       Tr::sentence("Remove the link and try again."));
    }
    if (output.contains(u"[Errno 28]"_s) || output.contains(u"[WinError 112]"_s))
        return failure(Tr::sentence("The disk is full."), Tr::sentence("Free some space on that drive and try again."));
    const QStringList lines = output.trimmed().split(u'\n');
    const QStringList errors = lines.filter(QRegularExpression(u"^(ERROR|error):"_s));
    return failure(Tr::sentence("pip failed: %1").arg((errors.isEmpty() ? lines : errors).last().trimmed()),
                   Tr::sentence("Nothing was changed. Check the package and your connection, and try again."));
}

Result<Json> runWithLibrary(const QString &python, const QString &script, const QStringList &packages, const Json &job,
                            const RunOptions &options, const QProcessEnvironment &environment = pythonEnvironment())
{
    const QTemporaryDir library;
    if (!library.isValid())
        return writeError(QDir::tempPath(), library.errorString());
    for (const QString &package : packages) {
        if (const Status unpacked = unpackPythonPackage(package, library.path()); !unpacked)
            return unpacked.error();
    }
    Json request = job;
    request["library"] = library.path();
    return runPythonScript(python, script, request, options, environment);
}

} // namespace

QString wheelPackage(const QString &wheel)
{
    return normalisedPackageName(QFileInfo(wheel).fileName().section(u'-', 0, 0));
}

QString wheelVersion(const QString &wheel)
{
    return QFileInfo(wheel).fileName().section(u'-', 1, 1);
}

Result<Json> runWheelsScript(const QString &python, const Json &job, const RunOptions &options)
{
    return runWithLibrary(python, u"wheels"_s, {u"torchwright_wheels"_s}, job, options);
}

Result<Json> runWheelsScriptWithReaders(const QString &python, const Json &job, const RunOptions &options)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return writeError(QDir::tempPath(), folder.errorString());
    QStringList readers;
    for (const QString &wheel : filesIn(u":/python/libraries"_s, u"*.whl"_s)) {
        readers << folder.filePath(QFileInfo(wheel).fileName());
        if (const Status written = writeFileAtomically(readers.last(), readFile(wheel).valueOr({})); !written)
            return written.error();
    }
    Json request = job;
    request["readers"] = readers;
    return runWheelsScript(python, request, options);
}

Result<Json> runSurveyScript(const QString &python, const Json &job, const RunOptions &options)
{
    return runWithLibrary(python, u"survey"_s, {u"torchwright_wheels"_s, u"torchwright_project"_s}, job, options);
}

Result<Json> runPipJob(const Python &python, const Json &job, const QString &activity, const Task &task)
{
    constexpr qsizetype keptOutput = 16 << 10;
    static const QRegularExpression progressLine(uR"(Progress (\d+) of (\d+)\s*\z)"_s);
    task.report(activity);
    QByteArray output;
    RunOptions options;
    options.cancellation = task.cancellation;
    options.onOutput = [&](const QByteArray &bytes) {
        output = (output + bytes).right(keptOutput);
        if (const QRegularExpressionMatch progress = progressLine.match(QString::fromUtf8(bytes)); progress.hasMatch())
            task.report(activity, progress.captured(1).toLongLong(), progress.captured(2).toLongLong());
    };
    Json request = job;
    // An embedded Python's application starts it with -s, and never sees the user's own packages.
    request["userSite"] = python.kind != u"embedded"_s;
    Result<Json> answer = runWithLibrary(python.executable, u"wheels"_s, {u"torchwright_wheels"_s}, request, options,
                                         withNetworkRoute(pythonEnvironment()));
    if (!answer)
        return answer;
    if (const JsonReader reader(*answer, {}); reader.has("problem"))
        return pipError(reader, python, QString::fromUtf8(output));
    return answer;
}

Result<qsizetype> roomToUnpack(const Python &python, const QStringList &wheels, const QString &environment,
                               const Task &task)
{
    const Json job{{"job", "measure"}, {"wheels", wheels}, {"environment", environment}};
    const Result<Json> answer = runPipJob(python, job, Tr::tr("Checking files"), task);
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, u"wheels.py"_s);
    if (!reader.boolean("fits"))
        return pathsTooLong(reader.string("target"));
    return reader.finish(qsizetype(reader.integer("room")));
}

} // namespace tw
