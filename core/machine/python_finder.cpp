#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// A link whose target is gone counts, so that a venv that lost its base Python is reported.
bool isPresent(const QString &executable)
{
    const QFileInfo info(executable);
    return info.isFile() || (info.isSymLink() && !info.exists());
}

QStringList environmentPythons(const Prober &prober, const QStringList &environments)
{
    const QStringList names = prober.host().windows
                                  ? QStringList{u"python.exe"_s, u"Scripts/python.exe"_s}
                                  : QStringList{u"bin/python"_s, u"bin/python3"_s, u"python"_s, u"python3"_s};
    QStringList executables;
    for (const QString &environment : environments) {
        for (const QString &name : names) {
            if (const QString path = QDir(environment).filePath(name); !environment.isEmpty() && isPresent(path)) {
                executables << path;
                break;
            }
        }
    }
    return executables;
}

/// A venv's python is a link to its base Python, and yet another Python.
QStringList distinctPythons(const Prober &prober, QStringList executables)
{
    keepFirstOfEach(executables, [&](const QString &executable) {
        const QString prefix = folderAbove(executable, 2);
        return prober.identity(QDir(prefix).exists(u"pyvenv.cfg"_s) ? prefix : executable);
    });
    return executables;
}

/// PEP 514
QStringList registeredPythons(const Prober &prober)
{
    const Registry &registry = prober.registry();
    QStringList executables;
    for (const QString &root :
         {u"HKCU/SOFTWARE/Python"_s, u"HKLM/SOFTWARE/Python"_s, u"HKLM/SOFTWARE/WOW6432Node/Python"_s}) {
        for (const QString &company : registry.subkeys(root)) {
            for (const QString &tag : registry.subkeys(root + u'/' + company)) {
                const QString key = u"%1/%2/%3/InstallPath"_s.arg(root, company, tag);
                const QString named = prober.cleanPath(registry.value(key, u"ExecutablePath"_s));
                const QString folder = prober.cleanPath(registry.value(key, {}));
                if (company != u"PyLauncher" && !(named + folder).isEmpty())
                    executables << (named.isEmpty() ? folder + u"/python.exe"_s : named);
            }
        }
    }
    return executables;
}

QStringList launcherPythons(const Prober &prober)
{
    const QString launcher = (prober.onPath(u"py"_s) + prober.places("py")).value(0);
    if (!prober.host().windows || launcher.isEmpty())
        return {};
    const RunResult run = prober.run(launcher, {u"-0p"_s});
    if (run.end != RunResult::End::Exited)
        prober.addProblem(run.error(launcher).messageSentence());
    //  -V:3.12 *        C:\Python312\python.exe
    //  -3.9-64        C:\Python39\python.exe *
    static const QRegularExpression line(uR"(^\s*-?\S+[ \t*]+(\S.*\.exe)[ *]*\r?$)"_s,
                                         QRegularExpression::MultilineOption);
    QStringList executables;
    for (const QRegularExpressionMatch &match : line.globalMatch(QString::fromUtf8(run.output))) {
        // An older launcher prints in a code page. The registry has those paths unharmed.
        if (const QString path = prober.cleanPath(match.captured(1)); isPresent(path))
            executables << path;
    }
    return executables;
}

QStringList condaEnvironments(const Prober &prober)
{
    QStringList folders = prober.places("conda");
    for (const QString &line : sourceText(prober.host().home + u"/.conda/environments.txt"_s).split(u'\n'))
        folders << prober.cleanPath(line);
    for (const QString &root : QStringList(folders))
        folders << matchesUnder(root, u"envs/*"_s);
    folders.removeIf([](const QString &folder) { return matchesUnder(folder, u"conda-meta"_s).isEmpty(); });
    return folders;
}

/// Any other program would be started with arguments that it does not expect, and a batch file by a shell.
bool isNamedLikePython(const Prober &prober, const QString &path)
{
    const auto fits = [](const QString &file) {
        return QFileInfo(file).fileName().startsWith(u"py", Qt::CaseInsensitive);
    };
    return (fits(path) || fits(prober.identity(path)))
           && (!prober.host().windows || path.endsWith(u".exe", Qt::CaseInsensitive));
}

QString choicePath(const Prober &prober, const QString &choice)
{
    static const QRegularExpression bareName(uR"(^([\w.-]+?)(\.exe)?$)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString name = bareName.match(choice.trimmed()).captured(1);
    if (const QStringList found = name.isEmpty() ? QStringList() : prober.onPath(name); !found.isEmpty())
        return found.first();
    const QString path = pathFromUser(choice);
    return !QFileInfo::exists(path) && isPresent(prober.programName(path)) ? prober.programName(path) : path;
}

} // namespace

QStringList folderPythons(const Prober &prober, const QString &folder)
{
    if (QStringList own = environmentPythons(prober, {folder}); !own.isEmpty() || !QFileInfo(folder).isDir())
        return own;
    if (QStringList known = environmentPythons(prober, applicationEnvironmentsIn(prober, folder)); !known.isEmpty())
        return distinctPythons(prober, known);
    // An archive often unpacks into one more folder, and an environment may have any name.
    constexpr qsizetype mostSubfolders = 200;
    QStringList environments;
    for (const QString &child : foldersIn(folder).mid(0, mostSubfolders)) {
        for (const QString &sign : {u"pyvenv.cfg"_s, u"conda-meta"_s, u"python.exe"_s, u"env/pyvenv.cfg"_s}) {
            for (const QString &found : matchesUnder(child, sign))
                environments << folderAbove(found);
        }
        environments << applicationEnvironmentsIn(prober, child);
    }
    return distinctPythons(prober, environmentPythons(prober, environments));
}

Result<QStringList> requestedPythons(const Prober &prober, const QString &choice)
{
    const QString path = choicePath(prober, choice);
    const Sentence nextStep = Tr::sentence("Choose the python.exe that runs your application.");
    if (QFileInfo(path).isDir()) {
        if (QStringList executables = folderPythons(prober, path); !executables.isEmpty())
            return executables;
        return badInput(Tr::sentence("There is no Python in %1.").arg(nativePath(path)), nextStep);
    }
    if (!isPresent(path))
        return badInput(Tr::sentence("%1 does not exist.").arg(nativePath(path)), nextStep);
    if (!isNamedLikePython(prober, path))
        return badInput(Tr::sentence("%1 is not a Python.").arg(nativePath(path)), nextStep);
    // pythonw.exe has no output, so a build with it would have no log.
    const bool windowed = path.endsWith(u"/pythonw.exe", Qt::CaseInsensitive);
    return QStringList{windowed ? folderAbove(path) + u"/python.exe"_s : path};
}

QStringList installedPythons(const Prober &prober)
{
    // The order breaks ties: an active environment, then the applications, which are what most users build for.
    const QStringList active = prober.expand(u"{VIRTUAL_ENV}"_s) + prober.expand(u"{CONDA_PREFIX}"_s);
    return distinctPythons(prober,
                           environmentPythons(prober, active + installedApplicationEnvironments(prober))
                               + prober.onPath(u"python"_s) + prober.onPath(u"python3"_s) + registeredPythons(prober)
                               + launcherPythons(prober)
                               + environmentPythons(prober, condaEnvironments(prober) + prober.places("pythons")));
}

} // namespace tw
