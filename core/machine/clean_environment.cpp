#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/msvc_environment.h"
#include "core/machine/prober.h"
#include "core/platform/files.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

QStringList environmentList(const Host &host, const char *name)
{
    return host.knowledge.lists(u"detection/environment"_s).strings(name);
}

/// The variables of `environment` that the list `name` in environment.json matches.
QStringList listedVariables(const QProcessEnvironment &environment, const char *name, const Host &host)
{
    const QString choices = environmentList(host, name).join(u'|').replace(u'*', u".*"_s);
    return environment.keys().filter(QRegularExpression(QRegularExpression::anchoredPattern(choices),
                                                        host.windows ? QRegularExpression::CaseInsensitiveOption
                                                                     : QRegularExpression::NoPatternOption));
}

/// conda's activation scripts keep the user's own value under one of two names.
void undoCompilerActivation(QProcessEnvironment &environment, const Host &host)
{
    if (listedVariables(environment, "condaCompilerSigns", host).isEmpty())
        return;
    for (const QString &name : listedVariables(environment, "condaCompiler", host)) {
        const QString before = environment.value(u"CONDA_BACKUP_"_s + name, environment.value(name + u"_BACKUP"_s));
        if (before.isEmpty() || before == u"UNSET")
            environment.remove(name);
        else
            environment.insert(name, before);
    }
}

/// Where PATH leads for each program that some builds call, leaving out the copies that a prompt has added.
QStringList helperFolders(const QProcessEnvironment &inherited, Host host)
{
    host.environment = inherited;
    const Prober prober(std::move(host));
    const auto isOfAPrompt = [&](const QString &program) {
        return std::ranges::any_of(environmentList(prober.host(), "promptFolders"), [&](const QString &variable) {
            const QString folder = prober.cleanPath(inherited.value(variable));
            return !folder.isEmpty() && program.startsWith(folder + u'/', Qt::CaseInsensitive);
        });
    };
    QStringList folders;
    for (const QString &name : environmentList(prober.host(), "helperPrograms")) {
        QStringList copies = prober.onPath(name);
        copies.removeIf(isOfAPrompt);
        if (!copies.isEmpty())
            folders << nativePath(folderAbove(copies.first()));
    }
    folders.removeDuplicates();
    return folders;
}

} // namespace

QProcessEnvironment cleanEnvironment(const QProcessEnvironment &inherited, const Host &host)
{
    QProcessEnvironment environment = inherited;
    undoCompilerActivation(environment, host);
    QStringList unwanted = listedVariables(environment, "conda", host);
    if (host.windows) {
        unwanted << listedVariables(environment, "developerPrompt", host)
                 << listedVariables(environment, "windowsCondaCompiler", host);
        const QString root = environment.value(u"SystemRoot"_s, uR"(C:\Windows)"_s);
        const QStringList system{uR"(%1\System32;%1;%1\System32\Wbem;%1\System32\WindowsPowerShell\v1.0)"_s.arg(root)};
        environment.insert(u"PATH"_s, (system + helperFolders(inherited, host)).join(u';'));
    }
    for (const QString &name : std::as_const(unwanted))
        environment.remove(name);
    return environment;
}

} // namespace tw
