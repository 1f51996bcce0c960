#include "core/packages/pip.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/journal/change_folder.h"
#include "core/machine/package_name.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

Error pipError(const QString &problem, const Python &python, const QString &output)
{
    const QString executable = nativePath(python.executable);
    if (problem == u"no-pip"_s)
        return failure(Tr::tr("%1 has no pip.").arg(executable), Tr::tr("Install pip into it and try again."));
    if (problem == u"no-venv"_s)
        return failure(Tr::tr("%1 cannot create environments.").arg(executable), Tr::tr("Try another fix."));
    if (problem == u"externally-managed"_s) {
        return failure(Tr::tr("%1 belongs to the system, which forbids adding packages to it.").arg(executable),
                       Tr::tr("Choose the Python of a virtual environment."));
    }
    if (problem == u"incomplete"_s) {
        return failure(Tr::tr("Files of that package are missing, or pip did not install it."),
                       Tr::tr("Follow its steps by hand."));
    }
    if (output.contains(u"[Errno 28]"_s) || output.contains(u"[WinError 112]"_s))
        return failure(Tr::tr("The disk is full."), Tr::tr("Free some space on that drive and try again."));
    const QStringList lines = output.trimmed().split(u'\n');
    const QStringList errors = lines.filter(QRegularExpression(u"^(ERROR|error):"_s));
    return failure(Tr::tr("pip failed: %1").arg((errors.isEmpty() ? lines : errors).last().trimmed()),
                   Tr::tr("Nothing was changed. Check the package and your connection, and try again."));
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
    Result<Json> answer = runPythonScript(python.executable, u"wheels"_s, request, options);
    if (!answer)
        return answer;
    if (const QString problem = JsonReader(*answer, {}).string("problem"); !problem.isEmpty())
        return pipError(problem, python, QString::fromUtf8(output));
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
