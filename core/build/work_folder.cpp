#include "core/build/work_folder.h"

#include "core/base/json.h"
#include "core/machine/msvc_environment.h"
#include "core/machine/traps.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"
#include "core/platform/system.h"
#include "core/store/own_folder.h"
#include "core/store/store.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace tw {
namespace {

constexpr qint64 leastWorkSpace = qint64(50) << 20;

bool suitsBuildScripts(const QString &path)
{
    // Object paths repeat the source's path, and Windows' compilers stop at 260 characters.
    static const QRegularExpression plain(onWindows ? uR"(\A[A-Za-z]:[A-Za-z0-9_./-]{1,58}\z)"_s
                                                    : uR"(\A[A-Za-z0-9_./-]+\z)"_s);
    return plain.match(path).hasMatch();
}

QStringList workFolderTemplates(bool shortest)
{
    const QString own = dataPath(u"work/XXXXXX"_s);
    QStringList templates;
    if (onWindows) {
        templates << qEnvironmentVariable("SystemDrive", u"C:"_s) + u"/tw-XXXXXX"_s
                  << pathFromUser(qEnvironmentVariable("PUBLIC", u"C:/Users/Public"_s)) + u"/tw-XXXXXX"_s;
    } else {
        templates << u"/var/tmp/tw-XXXXXX"_s;
    }
    templates.insert(!shortest && suitsBuildScripts(own) ? 0 : templates.size(), own);
    return templates;
}

} // namespace

Result<QString> createWorkFolder(bool shortest)
{
    if (const Status made = makeFolder(dataPath(u"work"_s)); !made)
        return made.error();
    for (const QString &pattern : workFolderTemplates(shortest)) {
        QTemporaryDir folder(pattern);
        if (!folder.isValid())
            continue;
        if (const qint64 free = freeSpace(folder.path()); free >= 0 && free < leastWorkSpace)
            return diskFullError(QFileInfo(folder.path()).path());
        if (const Status marked = claimFolder(folder.path()); !marked)
            return marked.error();
        folder.setAutoRemove(false);
        return folder.path();
    }
    return writeError(dataPath(u"work"_s), Tr::sentence("the folder cannot be created"));
}

bool isWorkFolder(const QString &folder)
{
    return isOwnFolder(entryAt(exactPath(folder)));
}

Status removeWorkFolder(const QString &folder)
{
    return removeOwnFolder(entryAt(exactPath(folder)));
}

Result<QProcessEnvironment> compileEnvironment(const Plan &plan, const QString &workFolder, const Task &task)
{
    const Host host{.knowledge = plan.knowledge};
    Result<QProcessEnvironment> base = cleanEnvironment(pythonEnvironment(), host);
    if (plan.msvc)
        base = msvcEnvironment(*plan.msvc, *base, task, host);
    if (!base)
        return base;
    const QString temporary = workFolder + u"/tmp"_s;
    if (const Status made = makeFolder(temporary); !made)
        return made.error();
    QProcessEnvironment environment = plan.environment.appliedTo(*base);
    for (const QString &name : {u"TMP"_s, u"TEMP"_s, u"TMPDIR"_s})
        environment.insert(name, nativePath(temporary));
    environment.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
    return environment;
}

QString toolchainKey(const Plan &plan)
{
    QMap<QString, QString> variables = plan.environment.set;
    variables.remove(u"MAX_JOBS"_s);
    const Python &python = plan.python;
    return sha256(jsonBytes(Json::array({python.executable, python.version, python.packages.value(u"torch"_s),
                                         python.packages.value(u"setuptools"_s), trapsOf(python.torch).keys(true),
                                         plan.cuda ? plan.cuda->path + plan.cuda->version : QString(),
                                         plan.msvc ? plan.msvc->toolset : QString(),
                                         plan.compiler ? plan.compiler->path + plan.compiler->version : QString(),
                                         plan.architectures, variables, plan.environment.unset})));
}

} // namespace tw
