#include "core/build/links.h"

#include "core/base/json.h"
#include "core/knowledge/ids.h"
#include "core/knowledge/library_kinds.h"
#include "core/knowledge/modules.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

constexpr std::chrono::minutes linksTimeout{10};
constexpr qsizetype mostObservations = 6;
constexpr qsizetype mostMissingSymbols = 20; ///< Of one library.

Result<Json> runLinksJob(const QString &python, const LinkTarget &target, const Task &task)
{
    static const QMap<LinkTarget::Kind, const char *> keys{
        {LinkTarget::Kind::Wheel, "wheel"}, {LinkTarget::Kind::File, "file"}, {LinkTarget::Kind::Module, "module"}};
    const Json job{{"job", "links"}, {keys.value(target.kind), target.name}, {"folders", target.folders}};
    return runWheelsScriptWithReaders(python, job, {.timeout = linksTimeout, .cancellation = task.cancellation});
}

Error targetError(const QString &problem, const LinkTarget &target)
{
    const QString name = nativePath(target.name);
    if (problem == u"no-room")
        return failure(Tr::sentence("The temporary folder has no room to unpack %1.").arg(name),
                       Tr::sentence("Free some disk space, and try again."));
    if (problem == u"no-wheel")
        return badInput(Tr::sentence("%1 is not a wheel, or is damaged.").arg(name),
                        Tr::sentence("Download it again."));
    return badInput(Tr::sentence("\"%1\" is neither a file, nor a module or package of this Python.").arg(name),
                    Tr::sentence("Give a .whl, .pyd, .dll or .so file, or the name that the program imports."));
}

Evidence observation(const Sentence &sentence)
{
    return {.text = sentence.text(), .source = sentence};
}

Sentence whatIsMissing(const JsonReader &fault)
{
    const QString file = QFileInfo(QDir::fromNativeSeparators(fault.string("file"))).fileName();
    const QString library = fault.string("library");
    const QString found = fault.string("found");
    const QString symbol = fault.strings("symbols").value(0);
    if (library.isEmpty())
        return Tr::sentence("%1 needs the symbol %2, which none of its libraries has.").arg(file, symbol);
    if (found.isEmpty())
        return Tr::sentence("%1 needs %2, which is in none of the folders that are searched.").arg(file, library);
    if (symbol.isEmpty())
        return Tr::sentence("%1 needs %2, which is damaged, is locked, or is for another processor.").arg(file, found);
    return Tr::sentence("%1 needs the symbol %2, which %3 lacks.").arg(file, symbol, found);
}

Sentence describeFault(const JsonReader &fault)
{
    QList<Sentence> parts{whatIsMissing(fault)};
    if (const QString variable = fault.string("variable"); !variable.isEmpty())
        parts << Tr::sentence("That copy is loaded because its folder is on %1.").arg(variable);
    if (const QString other = fault.string("otherCopy"); !other.isEmpty())
        parts << Tr::sentence("%1 would do, but the search does not get that far.").arg(other);
    return Sentence::joined(parts);
}

/// One reason why a file does not load.
struct Hindrance
{
    qsizetype rank = 0;
    Finding finding;
    QStringList missing;
};

Hindrance wrongSystem(const Sentence &why)
{
    return {.rank = -1,
            .finding = {
                .id = cause_id::wheelNotSupported, .confidence = Confidence::Certain, .evidence = {observation(why)}}};
}

Hindrance hindranceOf(const JsonReader &fault, const Knowledge &knowledge, const Facts &facts)
{
    const QString library = fault.string("library");
    const QStringList symbols = fault.strings("symbols");
    const LibraryKind kind = kindOfLibrary(knowledge, library, symbols.value(0), facts);
    Facts values{{u"library"_s, library}, {u"symbol"_s, symbols.value(0)}};
    values.removeIf([](const Facts::iterator &entry) { return entry->isEmpty(); });
    return {.rank = kind.rank,
            .finding = {.id = fault.string("found").isEmpty() && symbols.isEmpty() ? kind.whenAbsent : kind.whenLacking,
                        .confidence = Confidence::Certain,
                        .evidence = {observation(describeFault(fault))},
                        .values = values},
            .missing = symbols.isEmpty() ? QStringList{library} : symbols.mid(0, mostMissingSymbols)};
}

QList<Hindrance> hindrancesOf(const JsonReader &binary, const Knowledge &knowledge, const Facts &facts)
{
    const QString path = binary.string("path");
    QList<Hindrance> all;
    if (const QString tag = binary.string("otherPython"); !tag.isEmpty())
        all << wrongSystem(Tr::sentence("%1 was made for another Python or system (%2).").arg(path, tag));
    else if (binary.boolean("unloadable"))
        all << wrongSystem(Tr::sentence("%1 is damaged, or is for another system or processor.").arg(path));
    for (const JsonReader &fault : binary.objects("faults"))
        all << hindranceOf(fault, knowledge, facts);
    return all;
}

/// A package may hold alternatives, such as a library for each CUDA version, and plug-ins that few users need.
bool canDoWithout(const CompiledFile &file, const QList<CompiledFile> &all, const QStringList &hindered)
{
    // libdemo_cuda118.dll and libdemo_cuda126.dll; _demo_ffmpeg5.pyd and _demo_ffmpeg6.pyd
    static const QRegularExpression numbers(uR"([\d.]+)"_s);
    const auto isCentral = [](const CompiledFile &one) {
        return !one.module.isEmpty() || one.usesTorch || one.hasKernels;
    };
    const auto isAlternative = [&](const CompiledFile &other) {
        return other.path != file.path && QString(other.path).remove(numbers) == QString(file.path).remove(numbers);
    };
    QList<CompiledFile> sound = all;
    sound.removeIf([&](const CompiledFile &one) { return hindered.contains(one.path); });
    if (!isCentral(file))
        return std::ranges::any_of(all, isCentral) || std::ranges::any_of(sound, isAlternative);
    const bool isPlugIn = !file.hasKernels && std::ranges::any_of(all, isAlternative);
    return std::ranges::any_of(sound, isAlternative) || (isPlugIn && std::ranges::any_of(sound, isCentral));
}

void addHindrance(Inspection &inspection, const Hindrance &hindrance)
{
    inspection.missing << hindrance.missing;
    QList<Finding> &causes = inspection.diagnosis.causes;
    const auto same = std::ranges::find(causes, hindrance.finding.id, &Finding::id);
    const Evidence &evidence = hindrance.finding.evidence.first();
    if (same == causes.end())
        causes << hindrance.finding;
    else if (same->evidence.size() < mostObservations
             && std::ranges::find(same->evidence, evidence.text, &Evidence::text) == same->evidence.end())
        same->evidence << evidence;
}

Inspection judgeLinks(const JsonReader &answer, const Knowledge &knowledge, const Facts &facts)
{
    Inspection inspection{.package = {.name = answer.string("name"), .version = answer.string("version")},
                          .diagnosis = {.facts = facts}};
    QMap<QString, QList<Hindrance>> byFile;
    for (const JsonReader &binary : answer.objects("binaries")) {
        inspection.package.binaries << readCompiledFile(binary);
        if (const QList<Hindrance> hindrances = hindrancesOf(binary, knowledge, facts); !hindrances.isEmpty())
            byFile.insert(binary.string("path"), hindrances);
    }
    QList<Hindrance> essential;
    QStringList spared;
    for (const CompiledFile &file : std::as_const(inspection.package.binaries)) {
        if (byFile.contains(file.path) && canDoWithout(file, inspection.package.binaries, byFile.keys()))
            spared << file.path;
        else
            essential << byFile.value(file.path);
    }
    std::ranges::stable_sort(essential, {}, &Hindrance::rank);
    for (const Hindrance &hindrance : std::as_const(essential))
        addHindrance(inspection, hindrance);
    inspection.missing.removeDuplicates();
    if (!spared.isEmpty())
        inspection.notes << Tr::sentence("These files would not load, but the package can probably do without: %1.")
                                .arg(spared.join(u", "_s));
    return inspection;
}

} // namespace

Result<Inspection> inspectLinks(const Knowledge &knowledge, const QString &python, const LinkTarget &target,
                                const Facts &facts, const Task &task)
{
    const Result<Json> answer = runLinksJob(python, target, task);
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, python);
    if (reader.has("problem"))
        return targetError(reader.string("problem"), target);
    Inspection inspection = judgeLinks(reader, knowledge, facts);
    attributeToPackage(inspection.diagnosis, inspection.package.name, knowledge);
    return reader.finish(inspection);
}

void attributeToPackage(Diagnosis &diagnosis, const QString &package, const Knowledge &knowledge)
{
    for (Finding &finding : diagnosis.causes) {
        // A missing module is about that module.
        if (!package.isEmpty() && !finding.values.contains(u"module"_s)) {
            finding.values.insert(u"about"_s, package);
            finding.values.remove(u"source"_s);
        }
        Facts known = diagnosis.facts;
        known.insert(finding.values);
        finding.values.insert(derivedValues(knowledge, known));
        finding.subject = finding.values.value(u"about"_s);
    }
}

} // namespace tw
