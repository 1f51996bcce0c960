#include "core/build/proof.h"

#include "core/base/json.h"
#include "core/build/links.h"
#include "core/build/wording.h"
#include "core/build/work_folder.h"
#include "core/knowledge/ids.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"
#include "core/store/store.h"

#include <QDir>
#include <QScopeGuard>

#include <algorithm>

namespace tw {
namespace {

constexpr std::chrono::minutes importTimeout{10};
constexpr std::chrono::minutes smokeTimeout{30};

QProcessEnvironment testEnvironment()
{
    QProcessEnvironment environment = pythonEnvironment();
    environment.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
    environment.insert(u"PYTHONFAULTHANDLER"_s, u"1"_s);
    return environment;
}

Json importRequest(const CompiledPackage &package, const QString &folder)
{
    Json binaries = Json::array();
    for (const CompiledFile &binary : package.binaries) {
        if (binary.loadable) {
            binaries.push_back({{"path", binary.path},
                                {"module", binary.module},
                                {"hasKernels", binary.hasKernels},
                                {"usesTorch", binary.usesTorch},
                                {"usesDriver", binary.usesDriver},
                                {"forOtherGpus", binary.forOtherGpus}});
        }
    }
    return {{"modules", package.modules},
            {"strays", package.strays},
            {"binaries", binaries},
            {"torch", package.usesTorch},
            {"builtHere", package.builtHere},
            {"folders", folder.isEmpty() ? package.folders : QStringList{folder} + package.folders},
            {"distribution", package.folders.isEmpty() ? package.name : QString()},
            {"version", package.version}};
}

/// A script that hung or crashed may have printed nothing, so how it ended is the evidence.
Setback scriptSetback(BuildLog &log, const Error &error, const QString &fallbackCause)
{
    Setback setback = setbackOf(log);
    if (setback.error)
        return setback;
    Finding &first = setback.diagnosis.causes.first();
    if (first.id == cause_id::unknown && first.evidence.isEmpty())
        return log.conclude(first.id, inEnglish(error.messageSentence()));
    if (first.id == cause_id::unknown && first.evidence.first().text.contains(u"AssertionError"))
        first.id = fallbackCause;
    return setback;
}

ImportTest passedImport(const JsonReader &answer, const CompiledPackage &package)
{
    ImportTest test{.gpuAvailable = answer.boolean("gpu")};
    const QMap<QString, QString> unloaded = answer.stringMap("unloaded");
    for (const auto &[file, error] : unloaded.asKeyValueRange())
        test.notes << Tr::sentence("The package imports, but its file %1 does not load here: %2").arg(file, error);
    if (const QString error = answer.string("strayError"); !error.isEmpty()) {
        test.notes << Tr::sentence("Beside the package, the wheel holds %1. Not all of that imports by itself: %2")
                          .arg(package.strays.join(u", "_s), error);
    }
    return test;
}

Sentence pythonPartRemark(const JsonReader &fault)
{
    const QString place = nativePath(fault.string("place"));
    if (fault.boolean("goneFromTorch")) {
        return Tr::sentence("The compiled code loads. The package's Python code uses a name that your torch does not "
                            "have, at %1: %2")
            .arg(place, fault.string("error"));
    }
    return Tr::sentence("The compiled code loads. It is the Python code that fails, at %1: %2")
        .arg(place, fault.string("error"));
}

/// "DLL load failed" names nothing, so the file's imports are read. What they show goes first.
void nameWhatIsMissing(Diagnosis &diagnosis, const QString &python, const LinkTarget &target, BuildLog &log)
{
    QList<Finding> causes =
        inspectLinks(log.knowledge(), python, target, log.facts(), log.task()).valueOr({}).diagnosis.causes;
    if (causes.isEmpty())
        return;
    for (const Finding &finding : std::as_const(causes))
        log.note(inEnglish(finding.evidence.first().source));
    for (const Finding &logged : std::as_const(diagnosis.causes)) {
        if (const auto same = std::ranges::find(causes, logged.id, &Finding::id); same != causes.end())
            same->evidence << logged.evidence;
        else if (logged.confidence == Confidence::Certain && logged.id != cause_id::dllLoadFailed)
            causes << logged;
    }
    diagnosis.causes = causes;
}

/// The compiled file that failed, or the package if its own import did and may have failed on one.
std::optional<LinkTarget> suspectOf(const JsonReader &answer, const CompiledPackage &package, const QString &folder)
{
    const JsonReader fault = answer.object("failure");
    if (fault.has("path"))
        return LinkTarget{.kind = LinkTarget::Kind::File, .name = fault.string("path")};
    if (answer.boolean("compiledFilesLoad") || package.modules.isEmpty())
        return std::nullopt;
    return LinkTarget{.name = package.modules.first(),
                      .folders = folder.isEmpty() ? package.folders : QStringList{folder} + package.folders};
}

ImportTest failedImport(const JsonReader &answer, BuildLog &log)
{
    const JsonReader fault = answer.object("failure");
    ImportTest test{.missingModule = fault.string("missing")};
    if (test.missingModule.isEmpty()) {
        test.setback = scriptSetback(log, failure(Sentence(fault.string("error"))), cause_id::unknown);
    } else {
        test.setback =
            log.conclude(cause_id::runtimeDependencyMissing, u"No module named '%1'"_s.arg(test.missingModule),
                         {{u"module"_s, test.missingModule}});
    }
    // A crash has no place, and may well be the compiled code's.
    if (answer.boolean("compiledFilesLoad") && fault.has("place")) {
        test.pythonPartError = fault.string("error");
        test.notes << pythonPartRemark(fault);
    }
    return test;
}

Status unpackTrial(const Knowledge &knowledge, const QString &folder)
{
    for (const QString &name : {u"/setup.py"_s, u"/trial.cu"_s}) {
        if (Status written = writeFileAtomically(folder + name, knowledge.document(u"trial"_s + name)); !written)
            return written;
    }
    return Done{};
}

} // namespace

Setback setbackOf(BuildLog &log)
{
    if (const std::optional<Error> stopped = log.interruption())
        return *stopped;
    return log.diagnoseFailure();
}

ImportTest testImport(const QString &python, const CompiledPackage &package, BuildLog &log, const QString &folder)
{
    log.note(inEnglish(Tr::sentence("Importing %1").arg(package.modules.join(u", "_s))));
    const Result<Json> answer =
        log.runScript(python, u"import_test"_s, importRequest(package, folder), testEnvironment(), importTimeout);
    if (!answer)
        return {.setback = scriptSetback(log, answer.error(), cause_id::unknown)};
    const JsonReader reader(*answer, python);
    if (reader.has("inTheWay"))
        return {.setback = log.conclude(cause_id::oldCopyImported, nativePath(reader.string("inTheWay")))};
    if (!reader.has("failure"))
        return passedImport(reader, package);
    ImportTest test = failedImport(reader, log);
    if (test.setback && !test.setback->error) {
        if (const auto suspect = test.missingModule.isEmpty() ? suspectOf(reader, package, folder) : std::nullopt)
            nameWhatIsMissing(test.setback->diagnosis, python, *suspect, log);
        attributeToPackage(test.setback->diagnosis, package.name, log.knowledge());
    }
    return test;
}

StepResult runSmokeTest(const QString &python, const QString &script, BuildLog &log)
{
    log.note(inEnglish(Tr::sentence("Testing it on the GPU")));
    const Result<Json> answer = log.runScript(python, script, Json::object(), testEnvironment(), smokeTimeout);
    if (!answer)
        return scriptSetback(log, answer.error(), cause_id::wrongResults);
    return std::nullopt;
}

StepResult runTrial(const Plan &plan, BuildLog &log)
{
    const QString passed = dataPath(u"cache/trials/"_s + toolchainKey(plan));
    if (QFileInfo::exists(passed)) {
        log.note(inEnglish(Tr::sentence("These tools passed a trial compile before.")));
        return std::nullopt;
    }
    const Result<QString> folder = createWorkFolder(false);
    if (!folder)
        return folder.error();
    const auto cleanUp = qScopeGuard([&] { removeWorkFolder(*folder).logIfFailed(); });
    const Result<QProcessEnvironment> environment = compileEnvironment(plan, *folder, log.task());
    if (!environment)
        return environment.error();
    if (const Status unpacked = unpackTrial(plan.knowledge, *folder); !unpacked)
        return unpacked.error();
    const QString python = plan.python.executable;
    const QStringList arguments = pythonArguments(plan.python) << u"setup.py"_s << u"build_ext"_s << u"--inplace"_s;
    if (!log.run({.program = python, .arguments = arguments, .workingFolder = *folder, .environment = *environment})
             .succeeded())
        return setbackOf(log);
    CompiledPackage trial;
    trial.modules = {u"torchwright_trial"_s};
    trial.usesTorch = true;
    if (StepResult setback = testImport(python, trial, log, *folder).setback)
        return setback;
    // Without the note the trial only runs again.
    writeFileAtomically(passed, {}).logIfFailed();
    return std::nullopt;
}

} // namespace tw
