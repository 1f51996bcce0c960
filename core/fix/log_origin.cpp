#include "core/fix/log_origin.h"

#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/platform/files.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

/// pip prints Windows' paths in small letters.
bool isSameFolder(const QString &one, const QString &other)
{
    const auto plain = [](QString path) { return QDir::cleanPath(path.replace(u'\\', u'/')).toLower(); };
    return !one.isEmpty() && !other.isEmpty() && plain(one) == plain(other);
}

bool isPythonOfLog(const Diagnosis &diagnosis, const Python &python)
{
    if (!diagnosis.pythonFolder.isEmpty())
        return isSameFolder(diagnosis.pythonFolder, python.prefix);
    // ComfyUI/venv, or python_embeded beside ComfyUI.
    const QString application = diagnosis.applicationFolder;
    const QString holder = python.prefix + u"/.."_s;
    return !application.isEmpty() && !python.prefix.isEmpty()
           && (isSameFolder(application, holder)
               || (python.kind == u"embedded" && isSameFolder(application + u"/.."_s, holder)));
}

/// The distribution that a finding says is absent; otherwise empty.
QString absentPackageOf(const Finding &finding)
{
    const QString module = finding.values.value(u"module"_s);
    const bool isAbsent = finding.id == cause_id::runtimeDependencyMissing && !module.isEmpty();
    return isAbsent ? normalisedPackageName(finding.values.value(u"about"_s)) : QString();
}

Finding installedElsewhere(const Finding &missing, const Python &python, Confidence confidence)
{
    const QString package = absentPackageOf(missing);
    const Sentence where = Tr::sentence("%1 %2 is installed in %3. A program sees only its own Python's packages.")
                               .arg(package, python.packages.value(package), nativePath(python.executable));
    Finding finding = missing;
    finding.id = cause_id::wrongPython;
    finding.confidence = confidence;
    finding.evidence << Evidence{.text = where.text(), .source = where};
    return finding;
}

} // namespace

bool concernsOtherPythons(const Diagnosis &diagnosis, const Python &chosen)
{
    const bool namesAFolder = !(diagnosis.pythonFolder + diagnosis.applicationFolder).isEmpty();
    return (namesAFolder && !isPythonOfLog(diagnosis, chosen))
           || std::ranges::any_of(diagnosis.causes, [](const Finding &one) { return !absentPackageOf(one).isEmpty(); });
}

QList<Python> withRememberedPythons(QList<Python> pythons, const QStringList &executables)
{
    // C:/AI/venv/Scripts/python.exe, C:/AI/python_embeded/python.exe
    static const QRegularExpression program(uR"((/Scripts|/bin)?/[^/]+\z)"_s);
    for (const QString &executable : executables) {
        if (std::ranges::find(pythons, executable, &Python::executable) == pythons.end())
            pythons << Python{.executable = executable, .prefix = QString(executable).remove(program)};
    }
    return pythons;
}

std::optional<Python> pythonOfLog(const Diagnosis &diagnosis, const QList<Python> &pythons)
{
    QList<Python> named = pythons;
    named.removeIf([&](const Python &python) { return !isPythonOfLog(diagnosis, python); });
    return named.size() == 1 ? std::optional(named.first()) : std::nullopt;
}

QString otherOriginNote(const Diagnosis &diagnosis, const Machine &machine)
{
    const auto systemName = [](const QString &os) { return os == u"windows" ? u"Windows"_s : u"Linux"_s; };
    if (diagnosis.causes.isEmpty())
        return {};
    if (const QString os = diagnosis.facts.value(u"os"_s, machine.os); os != machine.os)
        return Tr::tr("This log comes from %1, and this PC runs %2. A fix here changes nothing there.")
            .arg(systemName(os), systemName(machine.os));
    const Python chosen = machine.pythons.value(0);
    if (chosen.prefix.isEmpty() || isPythonOfLog(diagnosis, chosen))
        return {};
    if (!diagnosis.pythonFolder.isEmpty())
        return Tr::tr("This log comes from the Python in %1, but fixes would change the one in %2.")
            .arg(nativePath(diagnosis.pythonFolder), nativePath(chosen.prefix));
    const QString version = majorMinor(diagnosis.facts.value(u"python"_s, chosen.version));
    if (version == majorMinor(chosen.version))
        return {};
    return Tr::tr("This log comes from Python %1, but fixes would change Python %2 in %3.")
        .arg(version, majorMinor(chosen.version), nativePath(chosen.prefix));
}

Diagnosis withPackagesElsewhere(Diagnosis diagnosis, const Python &chosen, const QList<Python> &pythons)
{
    const QString os = chosen.prefix.startsWith(u'/') && !chosen.prefix.startsWith(u"//") ? u"linux"_s : u"windows"_s;
    // What this PC has says nothing of another.
    if (diagnosis.facts.value(u"os"_s, os) != os)
        return diagnosis;
    QList<Finding> causes;
    for (Finding finding : std::as_const(diagnosis.causes)) {
        const QString package = absentPackageOf(finding);
        const auto hasIt = [&](const Python &python) {
            return !package.isEmpty() && python.packages.contains(package);
        };
        const auto other = std::ranges::find_if(pythons, hasIt);
        if (hasIt(chosen) && !isPythonOfLog(diagnosis, chosen)) {
            causes << installedElsewhere(finding, chosen, Confidence::Likely) << finding;
        } else if (!hasIt(chosen) && other != pythons.end()) {
            const Finding elsewhere = installedElsewhere(finding, *other, Confidence::Possible);
            finding.evidence = elsewhere.evidence;
            causes << finding << elsewhere;
        } else {
            causes << finding;
        }
    }
    diagnosis.causes = causes;
    return diagnosis;
}

} // namespace tw
