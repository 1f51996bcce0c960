#include "core/base/json.h"
#include "core/build/attempt.h"
#include "core/build/compile_hooks.h"
#include "core/build/wheel_key.h"
#include "core/build/wording.h"
#include "core/build/work_folder.h"
#include "core/knowledge/ids.h"
#include "core/platform/files.h"

namespace tw {

/// ninja sees a changed command line, but not flags that reach the compilers through variables.
Status AttemptRunner::dropStaleObjects()
{
    const QString stampFile = m_record.workFolder + u"/toolchain.stamp"_s;
    const QByteArray stamp = (toolchainKey(m_plan) + variablesDigest(m_plan, m_record.sourceVariables)).toLatin1();
    if (const Result<QByteArray> before = readFile(stampFile); before && *before != stamp) {
        if (Status removed = removePath(m_fetcher.packageFolder(m_record.workFolder) + u"/build"_s); !removed)
            return removed;
    }
    return writeFileAtomically(stampFile, stamp);
}

StepResult AttemptRunner::rerunFailedCommand(const QProcessEnvironment &environment)
{
    const Json request = {{"folder", m_fetcher.packageFolder(m_record.workFolder)}, {"ninja", m_plan.python.ninja}};
    m_log.note(inEnglish(Tr::sentence("Running the failed command by itself")));
    const Result<Json> answer = m_log.runScript(m_plan.python.executable, u"rerun"_s, request, environment);
    if (answer && !JsonReader(*answer, {}).boolean("failed"))
        return std::nullopt;
    return setbackOf(m_log);
}

AttemptRunner::Next AttemptRunner::compile()
{
    const QString wheelFolder = m_record.workFolder + u"/wheel"_s;
    for (const Status &prepared : {dropStaleObjects(), removePath(wheelFolder)}) {
        if (!prepared)
            return prepared.error();
    }
    const Result<QProcessEnvironment> environment = compileEnvironment(m_plan, m_record.workFolder, m_log.task());
    if (!environment)
        return environment.error();
    Command bare = wheelCommand(m_plan, m_fetcher.packageFolder(m_record.workFolder), wheelFolder);
    bare.environment = *environment;
    if (bare.workingFolder.isEmpty())
        bare.workingFolder = m_record.workFolder;
    const bool isHooked = attempt().choices.precautions;
    const Result<Command> pip = isHooked ? withCompileHooks(bare, m_plan, m_record.workFolder) : Result<Command>(bare);
    if (!pip)
        return pip.error();
    if (const StepResult setback = m_options.rerunVerbose ? rerunFailedCommand(*environment) : std::nullopt)
        return *setback;

    const RunResult result = m_log.run(*pip);
    if (result.end == RunResult::End::NotStarted)
        return result.error(pip->program);
    for (const Sentence &narrowed : isHooked ? narrowedLists(m_record.workFolder) : QList<Sentence>())
        m_log.note(inEnglish(narrowed));
    const QStringList wheels = filesIn(wheelFolder, u"*.whl"_s);
    if (!result.succeeded() || wheels.isEmpty()) {
        const Setback setback = setbackOf(m_log);
        return m_options.rerunVerbose && !setback.error ? rerunFailedCommand(*environment).value_or(setback) : setback;
    }
    if (const Status kept = keepWheel(wheels.first(), u"built"_s); !kept)
        return kept.error();
    m_compiled = true;
    if (m_expectsKernels && !m_package.hasKernels)
        return m_log.conclude(cause_id::builtWithoutCuda,
                              inEnglish(Tr::sentence("The wheel was built, but holds no CUDA kernels.")));
    m_record.wheelKey = wheelKeyOf(m_plan, m_record.commit, m_record.sourceVariables);
    return stageAfterWheel();
}

} // namespace tw
