#include "core/build/proof.h"

#include "core/base/json.h"
#include "core/build/wording.h"
#include "core/build/work_folder.h"
#include "core/knowledge/ids.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"
#include "core/store/store.h"

#include <QDir>
#include <QScopeGuard>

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

Result<QList<CompiledPackage>> listPackages(const QString &python, const Json &job, const Task &task)
{
    const Result<Json> answer =
        runWheelsScript(python, job, {.timeout = importTimeout, .cancellation = task.cancellation});
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, python);
    QList<CompiledPackage> packages;
    for (const JsonReader &package : reader.objects("packages")) {
        packages << CompiledPackage{.name = package.string("name"),
                                    .version = package.string("version"),
                                    .modules = package.strings("modules"),
                                    .requirements = package.strings("requirements"),
                                    .hasKernels = package.boolean("hasKernels"),
                                    .usesTorch = package.boolean("usesTorch")};
    }
    return reader.finish(packages);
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

Status unpackTrial(const Knowledge &knowledge, const QString &folder)
{
    for (const QString &name : {u"/setup.py"_s, u"/trial.cu"_s}) {
        if (Status written = writeFileAtomically(folder + name, knowledge.document(u"trial"_s + name)); !written)
            return written;
    }
    return Done{};
}

} // namespace

Result<CompiledPackage> inspectWheel(const QString &python, const QString &wheel, const Task &task)
{
    const Result<QList<CompiledPackage>> packages = listPackages(python, {{"job", "contents"}, {"wheel", wheel}}, task);
    if (!packages)
        return packages.error();
    return packages->value(0);
}

Result<QList<CompiledPackage>> installedExtensions(const QString &python, const Task &task)
{
    return listPackages(python, {{"job", "contents"}}, task);
}

Setback setbackOf(BuildLog &log)
{
    if (const std::optional<Error> stopped = log.interruption())
        return *stopped;
    return log.diagnoseFailure();
}

ImportTest testImport(const QString &python, const CompiledPackage &package, BuildLog &log, const QString &folder)
{
    log.note(inEnglish(Tr::sentence("Importing %1").arg(package.modules.join(u", "_s))));
    const Json request = {{"modules", package.modules},
                          {"torch", package.usesTorch},
                          {"folder", folder},
                          {"distribution", package.name},
                          {"version", package.version}};
    const Result<Json> answer = log.runScript(python, u"import_test"_s, request, testEnvironment(), importTimeout);
    if (!answer)
        return {.setback = scriptSetback(log, answer.error(), cause_id::unknown)};
    const JsonReader reader(*answer, python);
    if (reader.has("inTheWay"))
        return {.setback = log.conclude(cause_id::oldCopyImported, nativePath(reader.string("inTheWay")))};
    const QString missing = reader.string("missing");
    if (missing.isEmpty())
        return {.gpuAvailable = reader.boolean("gpu")};
    // A module's name need not be its package's, and a stranger may own that name on PyPI. So only a requirement
    // that the package declares is offered for installation.
    Facts values;
    for (const QString &requirement : package.requirements) {
        if (!values.contains(u"package"_s)
            || requirement.startsWith(QString(missing).replace(u'_', u'-'), Qt::CaseInsensitive))
            values.insert(u"package"_s, requirement);
    }
    return {.setback =
                log.conclude(cause_id::runtimeDependencyMissing, u"No module named '%1'"_s.arg(missing), values)};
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
