#include "core/build/attempt.h"
#include "core/build/in_place.h"
#include "core/build/kernel_fit.h"
#include "core/build/run_time_needs.h"
#include "core/build/wheel_key.h"
#include "core/build/wording.h"
#include "core/journal/journal.h"
#include "core/knowledge/ids.h"
#include "core/packages/packages.h"
#include "core/platform/files.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

Result<QString> installProvisionally(const Plan &plan, const CompiledPackage &package, const BuildRecord &record,
                                     BuildLog &log)
{
    const Sentence title = Tr::sentence("Install %1 %2").arg(package.name, package.version);
    log.note(inEnglish(title));
    return installWheels({.python = plan.python,
                          .wheels = {record.wheel},
                          .title = title.text(),
                          .group = record.request.changeGroup,
                          .titleSource = title,
                          .provisional = true},
                         log.task());
}

/// A wheel that is built here would fail for these reasons too.
bool isFaultOfThePython(const Finding &finding)
{
    return finding.id == cause_id::runtimeDependencyMissing || finding.id == cause_id::oldCopyImported;
}

} // namespace

Status AttemptRunner::keepWheel(const QString &file, const QString &origin)
{
    const Result<CompiledPackage> package = inspectWheel(m_plan.python.executable, file, m_log.task());
    if (!package)
        return package.error();
    const QString kept = buildFolder(m_record.id) + u'/' + QFileInfo(file).fileName();
    if (kept != file) {
        if (Status removed = removePath(kept); !removed)
            return removed;
        if (QFile source(file); !source.copy(kept))
            return writeError(kept, source.errorString());
    }
    m_package = *package;
    m_package.builtHere = origin == u"built" || origin == u"earlier-build";
    if (!m_plan.recipe.modules.isEmpty()) {
        m_package.modules = m_plan.recipe.modules;
        m_package.strays.clear();
    }
    // install() judges a wheel that gets that far.
    if (!m_options.install)
        tell(judgeKernels(m_package, gpusToServe({}, m_plan.architectures)).remark);
    if (const QStringList pins = overruledTorchPins(m_plan.knowledge, m_plan.python, m_package); !pins.isEmpty())
        tell(Tr::sentence("It asks for %1. It was built for the torch that you have, which stays.")
                 .arg(pins.join(u", "_s)));
    m_record.missingRequirements =
        missingRequirements(m_plan.knowledge, m_plan.python, m_package, m_plan.missingAtRunTime);
    m_record.inPlaceFiles.clear();
    m_record.importProblem.clear();
    m_record.wheel = kept;
    m_record.wheelOrigin = origin;
    m_record.wheelKey.clear();
    m_record.wheelSha256 = sha256OfFile(kept).valueOr({});
    m_record.distribution = m_package.name;
    m_record.modules = m_package.modules;
    return Done{};
}

bool AttemptRunner::takeWheelOfLastAttempt()
{
    const QString key = wheelKeyOf(m_plan, m_record.commit, m_record.sourceVariables);
    const QString wheel = wheelAwaitingRequirements(m_record, key);
    if (wheel.isEmpty() || !keepWheel(wheel, u"built"_s))
        return false;
    m_compiled = true;
    m_record.wheelKey = key;
    tell(Tr::sentence("The wheel of the last attempt only lacked other packages, so it is not compiled again."));
    return true;
}

AttemptRunner::Next AttemptRunner::install()
{
    if (m_package.name == u"torch" && m_plan.python.packages.contains(m_package.name)) {
        tell(Tr::sentence("A build never replaces your torch. Install this wheel into a new environment."));
        return Stage::Done;
    }
    const QStringList wanted = m_plan.architectures + attempt().choices.architectures;
    const KernelFit fit = judgeKernels(m_package, gpusToServe(m_record.machine, wanted));
    if (!fit.runs && (m_compiled || !m_hasSource || m_plan.recipe.wheelOnly)) {
        Diagnosis diagnosis = m_log.conclude(cause_id::noKernelImage, inEnglish(fit.remark));
        diagnosis.causes.first().evidence.first().source = fit.remark;
        return diagnosis;
    }
    tell(fit.remark);
    if (!fit.runs) {
        tell(Tr::sentence("The ready wheel failed its test, so the package is built from source."));
        return startFromSource();
    }
    // Until verify() confirms the change, a kill has it rolled back.
    if (attempt().choices.inPlace) {
        const Status placed = placeCompiledFiles(m_plan, m_package, m_record, m_log.task());
        return placed ? Next(Stage::Verify) : placed.error();
    }
    const Result<QString> change = installProvisionally(m_plan, m_package, m_record, m_log);
    if (!change)
        return change.error();
    m_record.installChange = *change;
    return Stage::Verify;
}

StepResult AttemptRunner::testInstalled()
{
    const QString python = m_plan.python.executable;
    const bool inPlace = attempt().choices.inPlace;
    ImportTest imported = testImport(python, m_package, m_log);
    offerWhatIsMissing(imported, m_record.missingRequirements, m_plan.knowledge);
    for (const Sentence &note : std::as_const(imported.notes))
        tell(note);
    // In the user's own folder that code can be put right, and the compiled files are then all that it needs.
    if (inPlace && !imported.pythonPartError.isEmpty()) {
        m_record.importProblem = imported.pythonPartError;
        return std::nullopt;
    }
    if (imported.setback)
        return imported.setback;
    // A recipe's test imports the installed package.
    const bool onGpu = !inPlace && !m_plan.recipe.smokeTest.isEmpty()
                       && (m_package.usesTorch ? imported.gpuAvailable : !m_record.machine.gpus.isEmpty());
    if (StepResult setback = onGpu ? runSmokeTest(python, m_plan.recipe.smokeTest, m_log) : std::nullopt)
        return setback;
    m_record.proof = onGpu ? BuildRecord::Proof::RanOnGpu : BuildRecord::Proof::Imported;
    return std::nullopt;
}

AttemptRunner::Next AttemptRunner::verify()
{
    const StepResult setback = testInstalled();
    if (!setback) {
        if (const Status confirmed = confirmChange(m_record.installChange); !confirmed)
            return confirmed.error();
        return Stage::Done;
    }
    m_record.inPlaceFiles.clear();
    const bool wheelAtFault = !setback->error && std::ranges::none_of(setback->diagnosis.causes, isFaultOfThePython);
    if (m_compiled || !m_hasSource || !wheelAtFault || !undoChange(m_record.installChange))
        return *setback;
    m_record.installChange.clear();
    tell(Tr::sentence("The ready wheel failed its test, so the package is built from source."));
    return startFromSource();
}

} // namespace tw
