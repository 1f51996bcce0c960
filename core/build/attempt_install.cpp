#include "core/build/attempt.h"
#include "core/build/wording.h"
#include "core/journal/journal.h"
#include "core/knowledge/ids.h"
#include "core/machine/package_name.h"
#include "core/packages/packages.h"
#include "core/platform/files.h"

#include <QFileInfo>

namespace tw {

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
    if (!m_plan.recipe.modules.isEmpty())
        m_package.modules = m_plan.recipe.modules;
    m_package.requirements.removeIf([&](const QString &name) { return m_plan.python.packages.contains(name); });
    for (const QString &requirement : m_plan.missingAtRunTime)
        m_package.requirements.prepend(requirementName(requirement));
    m_record.wheel = kept;
    m_record.wheelOrigin = origin;
    m_record.wheelKey.clear();
    m_record.wheelSha256 = sha256OfFile(kept).valueOr({});
    m_record.distribution = m_package.name;
    m_record.modules = m_package.modules;
    return Done{};
}

AttemptRunner::Next AttemptRunner::install()
{
    if (m_package.name == u"torch" && m_plan.python.packages.contains(m_package.name)) {
        tell(Tr::sentence("A build never replaces your torch. Install this wheel into a new environment."));
        return Stage::Done;
    }
    const Sentence title = Tr::sentence("Install %1 %2").arg(m_package.name, m_package.version);
    m_log.note(inEnglish(title));
    // Until verify() confirms it, a kill has it rolled back.
    const Result<QString> change = installWheels({.python = m_plan.python,
                                                  .wheels = {m_record.wheel},
                                                  .title = title.text(),
                                                  .group = m_record.request.changeGroup,
                                                  .titleSource = title,
                                                  .provisional = true},
                                                 m_log.task());
    if (!change)
        return change.error();
    m_record.installChange = *change;
    return Stage::Verify;
}

StepResult AttemptRunner::testInstalled()
{
    const QString python = m_plan.python.executable;
    const ImportTest imported = testImport(python, m_package, m_log);
    if (imported.setback)
        return imported.setback;
    const bool onGpu = !m_plan.recipe.smokeTest.isEmpty()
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
    // A wheel that is built here would fail for these reasons too.
    const QStringList faultsOfThePython{cause_id::runtimeDependencyMissing, cause_id::oldCopyImported};
    const bool wheelAtFault = !setback->error && !faultsOfThePython.contains(setback->diagnosis.causes.first().id);
    if (m_compiled || !m_hasSource || !wheelAtFault || !undoChange(m_record.installChange))
        return *setback;
    m_record.installChange.clear();
    tell(Tr::sentence("The ready wheel failed its test, so the package is built from source."));
    return startFromSource();
}

} // namespace tw
