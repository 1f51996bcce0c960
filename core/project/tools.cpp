#include "core/project/tools.h"

#include "core/base/json.h"
#include "core/journal/transaction.h"
#include "core/machine/msvc_environment.h"
#include "core/platform/files.h"

#include <QDir>

namespace tw {

Result<Plan> planTools(const FixContext &context)
{
    Result<Plan> plan = planBuild(context);
    // A build must not see the caller's modules, but the user's own program may need them.
    if (plan)
        plan->environment.unset.removeAll(u"PYTHONPATH"_s);
    return plan;
}

Result<QProcessEnvironment> environmentWithTools(const Plan &plan, const Task &task)
{
    const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    if (!plan.msvc)
        return plan.environment.appliedTo(own);
    const Host host{.knowledge = plan.knowledge};
    Result<QProcessEnvironment> environment = msvcEnvironment(*plan.msvc, cleanEnvironment(own, host), task, host);
    if (!environment)
        return environment;
    // The program may call others, such as ffmpeg.
    environment->insert(u"PATH"_s, environment->value(u"PATH"_s) + QDir::listSeparator() + own.value(u"PATH"_s));
    return plan.environment.appliedTo(*environment);
}

ToolsLauncher planLauncher(const Plan &plan, const SetupTarget &target)
{
    const bool windows = plan.os == u"windows";
    const QString folder = target.application.isEmpty() ? target.folder : target.application;
    for (const QString &name : plan.knowledge.lists(u"projects"_s).object("comfyUi").strings("launchers")) {
        const QFileInfo own(QDir::cleanPath(folder + u'/' + name));
        if (windows && !target.application.isEmpty() && own.isFile()) {
            return {.path = own.path() + u'/' + own.completeBaseName() + u"_with_tools.bat"_s,
                    .text = launcherScript(plan, own.path(), {u".\\"_s + own.fileName()})};
        }
    }
    QStringList command = QStringList{nativePath(plan.python.executable)} + pythonArguments(plan.python);
    const bool startsApplication =
        QFileInfo::exists(target.application + u"/main.py"_s) && !target.application.isEmpty();
    if (startsApplication)
        command << u"main.py"_s;
    const QString name = startsApplication ? u"/start_with_tools"_s : u"/python_with_tools"_s;
    return {.path = folder + name + (windows ? u".bat"_s : u".sh"_s), .text = launcherScript(plan, folder, command)};
}

Result<QString> writeLauncher(const ToolsLauncher &launcher, const Task &task)
{
    const auto stage = [&](const QString &staging, Change &) -> Result<QList<Replacement>> {
        const QString staged = staging + u"/launcher"_s;
        if (const Status written = writeFileAtomically(staged, launcher.text.toUtf8()); !written)
            return written.error();
        QFile::setPermissions(staged, QFile::permissions(staged) | QFile::ExeOwner | QFile::ExeUser);
        return QList<Replacement>{{.target = launcher.path, .staged = staged}};
    };
    const Sentence title = Tr::sentence("Make the launcher %1").arg(nativePath(launcher.path));
    return makeChange({.fix = u"tools-launcher"_s, .title = title.text(), .titleSource = title},
                      QFileInfo(launcher.path).path(), stage, task);
}

} // namespace tw
