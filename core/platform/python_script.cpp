#include "core/platform/python_script.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace tw {
namespace {

Status unpackScript(const QString &name, const QString &target)
{
    const Result<QByteArray> source = readFile(QDir::isAbsolutePath(name) ? name : u":/python/%1.py"_s.arg(name));
    if (!source)
        return source.error();
    return writeFileAtomically(target, *source);
}

/// An embedded Python's application starts it with -s. Unlike that flag, the variable also reaches its children.
QProcessEnvironment asItsApplicationStartsIt(const QString &python, QProcessEnvironment environment)
{
    if (!filesIn(QFileInfo(python).path(), u"python*._pth"_s).isEmpty())
        environment.insert(u"PYTHONNOUSERSITE"_s, u"1"_s);
    return environment;
}

} // namespace

QProcessEnvironment pythonEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"PYTHONHOME"_s, u"PYTHONPATH"_s, u"PYTHONSTARTUP"_s, u"PYTHONINSPECT"_s})
        environment.remove(name);
    environment.insert(u"PYTHONIOENCODING"_s, u"utf-8"_s);
    environment.insert(u"PYTHONUNBUFFERED"_s, u"1"_s);
    // Otherwise the python.exe of Windows' Python install manager downloads a Python when it has none.
    environment.insert(u"PYTHON_MANAGER_AUTOMATIC_INSTALL"_s, u"false"_s);
    return environment;
}

Status unpackPythonPackage(const QString &name, const QString &folder)
{
    for (const QString &file : filesIn(u":/python/"_s + name, u"*.py"_s)) {
        if (Status written = unpackScript(file, folder + u'/' + name + u'/' + QFileInfo(file).fileName()); !written)
            return written;
    }
    return Done{};
}

Result<Json> runPythonScript(const QString &python, const QString &name, const Json &request, const RunOptions &options,
                             const QProcessEnvironment &environment)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return writeError(QDir::tempPath(), folder.errorString());
    // The names hold a dash so that no import can find them.
    const QString runner = folder.filePath(u"torchwright-runner.py"_s);
    const QString script = folder.filePath(u"torchwright-script.py"_s);
    const QString question = folder.filePath(u"request.json"_s);
    const QString answer = folder.filePath(u"answer.json"_s);
    for (const Status &written : {unpackScript(u"runner"_s, runner), unpackScript(name, script),
                                  writeFileAtomically(question, jsonBytes(request))}) {
        if (!written)
            return written.error();
    }
    const Command command{.program = python,
                          .arguments = {runner, script, question, answer},
                          .workingFolder = folder.path(),
                          .environment = asItsApplicationStartsIt(python, environment)};
    const RunResult run = runProcess(command, options);
    if (!run.succeeded())
        return run.error(python);
    if (!QFileInfo::exists(answer)) {
        return badInput(Tr::sentence("%1 is not a Python.").arg(nativePath(python)),
                        Tr::sentence("Choose the python.exe that runs your application."));
    }
    return readJsonFile(answer);
}

} // namespace tw
