#include "core/diagnosis/subjects.h"

#include "core/base/package_name.h"
#include "core/knowledge/ids.h"
#include "core/knowledge/modules.h"
#include "core/log/normal_form.h"
#include "core/log/traceback.h"

#include <algorithm>

namespace tw {
namespace {

/// The first group of the innermost file that the pattern matches.
QString innermostMatch(const QStringList &files, const QRegularExpression &pattern)
{
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        if (const QRegularExpressionMatch match = pattern.match(*file); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

/// The package that pip was building when the finding's line was printed.
QString packageBeingBuilt(const LogParts &log, LineRange range, qint64 line)
{
    const QList<SeenMark> below = log.marksIn({.first = line, .last = range.last}, MarkRole::FailedBuild);
    if (below.isEmpty() || !below.first().name.isEmpty())
        return below.value(0).name;
    const QList<SeenMark> above = log.marksIn({.first = range.first, .last = line}, MarkRole::Collecting);
    return above.value(above.size() - 1).name;
}

/// The installed package in whose code it went wrong.
QString packageThatFailed(const Knowledge &knowledge, const Finding &finding, QStringList files)
{
    // C:/env/Lib/site-packages/demo/ops.py, /env/lib/python3.12/site-packages/demo_cuda.cpython-312.so
    static const QRegularExpression installed(uR"((?:site|dist)-packages/(\w+)[/.])"_s);
    // Error loading "C:/env/Lib/site-packages/demo/lib/ops.dll"
    static const QRegularExpression binary(uR"((?:site|dist)-packages/(\w+)[^ '"]*\.(?:dll|pyd|so)\b)"_s);
    const ModuleOrigin imported = originOfModule(knowledge, finding.values.value(u"importing"_s));
    if (imported.kind == ModuleOrigin::Kind::Package || imported.kind == ModuleOrigin::Kind::Compiled)
        return imported.name;
    const QStringList passedOver = knowledge.lists(u"modules"_s).strings("passedOver") << u"(?!)"_s;
    const QRegularExpression onlyPassesOn(passedOver.join(u'|'));
    files.removeIf([&](const QString &file) { return file.contains(onlyPassesOn); });
    QStringList lines;
    for (const Evidence &evidence : finding.evidence)
        lines << normalForm(evidence.text);
    const QString named = innermostMatch(lines, binary);
    return originOfModule(knowledge, named.isEmpty() ? innermostMatch(files, installed) : named).name;
}

/// A wheel of a few kilobytes, for any system, cannot be the package whose compiled part is wanted.
void recogniseNamesake(Finding &finding, const LogParts &log)
{
    const QString name = normalisedPackageName(finding.values.value(u"module"_s).section(u'.', 0, 0));
    for (const SeenMark &wheel : log.marksIn({.first = 1, .last = finding.decidingLine}, MarkRole::SmallWheel)) {
        if (finding.id == cause_id::builtWithoutCuda && normalisedPackageName(wheel.name) == name) {
            finding.id = cause_id::pypiNamesake;
            finding.confidence = Confidence::Likely;
            finding.evidence.prepend(wheel.line);
        }
    }
}

/// A module of no known package, named like a folder of the project that imports it, is that project's own.
void recogniseProjectPart(Finding &finding, const QStringList &files)
{
    const QString module = finding.values.value(u"module"_s);
    const bool isAbsent = std::ranges::any_of(finding.evidence, [&](const Evidence &evidence) {
        return evidence.text.contains(u"No module named '%1'"_s.arg(module));
    });
    const bool isInProject = std::ranges::any_of(files, [&](const QString &file) {
        return !file.contains(u"-packages/") && mentionsPackage(file.section(u'/', 0, -2), module.section(u'.', 0, 0));
    });
    if (finding.id == cause_id::companionVersionMismatch && finding.values.value(u"moduleKind"_s) == u"unknown"
        && isAbsent && isInProject) {
        finding.id = cause_id::runtimeDependencyMissing;
        finding.values.insert(u"moduleKind"_s, u"local"_s);
    }
}

void nameSubject(Finding &finding, const Facts &facts, const LogParts &log, LineRange range, const QStringList &files)
{
    // C:/AI/ComfyUI/custom_nodes/ComfyUI-Demo/nodes.py
    static const QRegularExpression inPack(uR"(/custom_nodes/([^/]+))"_s);
    const QString built = packageBeingBuilt(log, range, finding.decidingLine);
    Facts found{{u"pack"_s, innermostMatch(files, inPack)}, {u"built"_s, built}, {u"about"_s, built}};
    if (built.isEmpty() && !finding.values.contains(u"module"_s))
        found.insert(u"about"_s, packageThatFailed(log.knowledge(), finding, files));
    found.removeIf([](const Facts::iterator &entry) { return entry->isEmpty(); });
    finding.values.insert(found);
    Facts known = facts;
    known.insert(finding.values);
    finding.values.insert(derivedValues(log.knowledge(), known));
    finding.subject = finding.values.value(u"pack"_s, finding.values.value(u"about"_s));
    recogniseNamesake(finding, log);
    recogniseProjectPart(finding, files);
}

} // namespace

void nameSubjects(Diagnosis &diagnosis, const LogParts &log, LineRange range)
{
    // pip's temporary folders and the user's own site-packages belong to no one Python.
    static const QRegularExpression inPython(
        uR"((?i)\A(?!.*/(?:pip-|\.local/|Roaming/Python/|builds-v\d))((?:[a-z]:)?/.*?)/lib/(?:python3[\w.]*/)?site-packages/)"_s);
    static const QRegularExpression inApplication(uR"(\A((?:[A-Za-z]:)?/.*?)/custom_nodes/)"_s);
    diagnosis.pythonFolder = log.marksIn(range, MarkRole::Python).value(0).name;
    QStringList allFiles;
    for (Finding &finding : diagnosis.causes) {
        const QStringList files = filesOfTraceback(log.lines(), range, finding.decidingLine);
        nameSubject(finding, diagnosis.facts, log, range, files);
        allFiles = files + allFiles;
    }
    if (const QString folder = innermostMatch(allFiles, inPython); !folder.isEmpty())
        diagnosis.pythonFolder = folder;
    diagnosis.applicationFolder = innermostMatch(allFiles, inApplication);
}

bool mentionsPackage(const QString &text, const QString &package)
{
    const QString name = QRegularExpression::escape(normalisedPackageName(package));
    return !package.isEmpty()
           && normalisedPackageName(text).contains(QRegularExpression(uR"((?<![a-z0-9])%1(?![a-z0-9]))"_s.arg(name)));
}

bool followsFromBuild(const Finding &later, const Finding &earlier)
{
    const QString built = earlier.values.value(u"built"_s);
    return (later.id == cause_id::runtimeDependencyMissing || later.id == cause_id::builtWithoutCuda)
           && (mentionsPackage(later.values.value(u"about"_s), built)
               || mentionsPackage(later.values.value(u"module"_s), built));
}

} // namespace tw
