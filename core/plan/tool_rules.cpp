#include "core/plan/tool_rules.h"

#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/machine/problems.h"
#include "core/plan/architecture.h"
#include "core/plan/tool_limits.h"

#include <QRegularExpression>

namespace tw {

namespace {

QStringList toolkitArchitectures(const Situation &situation, const CudaToolkit &toolkit, const QString &gpu)
{
    return toolkit.architectures.isEmpty()
               ? architecturesIn(situation.tables, limitsOf(situation.tables, toolkit).gpus, gpu)
               : toolkit.architectures;
}

QStringList torchArchitectures(const Situation &situation, const QString &gpu)
{
    if (!situation.recipe.needsTorch)
        return architecturesIn(situation.tables, {}, gpu);
    const QStringList &known = situation.python.torch.knownArchitectures;
    return known.isEmpty() ? architecturesIn(
               situation.tables, {.max = situation.tables.torchRelease(situation.torch.version).maxGpu}, gpu)
                           : known;
}

/// A detected GPU may be served by older code of its generation; what the user chose is built exactly.
QString pickArchitecture(const Situation &situation, const QStringList &offered, const QString &gpu)
{
    if (situation.choices.architectures.isEmpty())
        return bestArchitecture(situation.tables, offered, gpu);
    return offered.contains(gpu) ? gpu : QString();
}

void judgeToolkitFiles(const Situation &situation, const CudaToolkit &toolkit, Verdict &verdict)
{
    const QStringList missing = toolkit.missingHeaders + librariesLackedFor(situation.recipe, toolkit);
    if (missing.isEmpty())
        return;
    const Sentence detail = Tr::sentence("CUDA %1 lacks %2.").arg(toolkit.version, missing.join(u", "));
    // Not every extension includes the torch headers that need the maths libraries.
    static const QRegularExpression maths(u"cublas|cusparse|cusolver"_s);
    if (situation.recipe.id == u"generic" && missing.filter(maths) == missing)
        verdict.doubts.append(detail);
    else
        verdict.blockers.append({.id = cause_id::cudaHeadersMissing, .detail = detail});
}

void judgeMsvc(const Situation &situation, const MsvcToolset &msvc, const CudaLimits &cuda, Verdict &verdict)
{
    const QString version = majorMinor(msvc.toolset);
    const QString label = u"MSVC "_s + version;
    const MsvcLimits limits = limitsOf(situation.tables, msvc);
    const auto block = [&](const QString &id, const Sentence &detail) {
        verdict.blockers.append({.id = id, .detail = detail});
    };
    if (!msvc.problem.isEmpty())
        block(cause_id::msvcMissing, problemSentence(situation.machine, msvc.problem));
    if (isAbove(version, cuda.maxMsvc))
        block(cause_id::msvcTooNewForCuda, Tr::sentence("%1 is too new for CUDA %2.").arg(label, cuda.version));
    if (isBelow(cuda.version, limits.minCuda))
        block(cause_id::cudaTooOldForStl, Tr::sentence("%1 needs CUDA %2 or newer.").arg(label, limits.minCuda));
    if (isBelow(version, situation.tables.standardNeeds(situation.standard).minMsvc))
        block(cause_id::msvcTooOld,
              Tr::sentence("%1 is too old for %2.").arg(label, u"torch "_s + situation.torch.version));
    else if (isBelow(version, cuda.minMsvc))
        block(cause_id::msvcTooOld, Tr::sentence("%1 is too old for %2.").arg(label, u"CUDA "_s + cuda.version));
    if (limits.untested)
        verdict.doubts.append(Tr::sentence("%1 is newer than Torchwright knows, and untested.").arg(label));
}

void judgeHostCompiler(const Situation &situation, const Compiler &compiler, const CudaLimits &cuda, Verdict &verdict)
{
    const QString label = compiler.label();
    if (compiler.host->name != u"gcc") {
        verdict.doubts.append(Tr::sentence("torch is built with gcc, so %1 is untested.").arg(label));
    } else if (cuda.maxGcc > 0 && isAbove(compiler.version(), QString::number(cuda.maxGcc))) {
        verdict.blockers.append({.id = cause_id::gccTooNewForCuda,
                                 .detail = Tr::sentence("%1 is too new for CUDA %2.").arg(label, cuda.version)});
    } else if (isBelow(compiler.version(), situation.tables.standardNeeds(situation.standard).minGcc)) {
        verdict.blockers.append(
            {.id = cause_id::hostCompilerMissing,
             .detail = Tr::sentence("%1 is too old for %2.").arg(label, u"torch "_s + situation.torch.version)});
    }
}

} // namespace

QString Compiler::label() const
{
    return (host ? host->name : u"MSVC"_s) + u' ' + version();
}

CudaToolkit tableToolkit(const QString &version)
{
    return {.version = version};
}

QString architectureFor(const Situation &situation, const CudaToolkit &toolkit, const QString &gpu)
{
    QStringList offered = toolkitArchitectures(situation, toolkit, gpu);
    const QStringList known = torchArchitectures(situation, gpu);
    offered.removeIf([&](const QString &architecture) { return !known.contains(architecture); });
    return pickArchitecture(situation, offered, gpu);
}

QStringList unknownToTorch(const Situation &situation)
{
    QStringList unknown = situation.gpus;
    unknown.removeIf([&](const QString &gpu) {
        return !pickArchitecture(situation, torchArchitectures(situation, gpu), gpu).isEmpty();
    });
    return unknown;
}

Verdict judgeToolkit(const Situation &situation, const CudaToolkit &toolkit)
{
    if (!toolkit.problem.isEmpty())
        return {.blockers = {Obstacle{.id = cause_id::cudaHomeMissing,
                                      .detail = problemSentence(situation.machine, toolkit.problem)}}};
    const QString version = majorMinor(toolkit.version);
    Verdict verdict;
    if (!situation.torchCuda.isEmpty() && !version.isEmpty() && version != situation.torchCuda) {
        if (!sameMajor(version, situation.torchCuda)) {
            return {.blockers = {Obstacle{.id = cause_id::cudaVersionMismatch,
                                          .detail = Tr::sentence("torch was built with CUDA %1, so it refuses CUDA %2.")
                                                        .arg(situation.torchCuda, version)}}};
        }
        verdict.notes.append(
            Tr::sentence("CUDA %1 is close enough to torch's %2: torch only warns.").arg(version, situation.torchCuda));
    }
    for (const QString &gpu : situation.gpus) {
        if (pickArchitecture(situation, toolkitArchitectures(situation, toolkit, gpu), gpu).isEmpty()) {
            verdict.blockers.append(
                {.id = cause_id::cudaArchUnsupported,
                 .detail = Tr::sentence("CUDA %1 cannot build for GPU architecture %2.").arg(version, gpu)});
        }
    }
    if (isBelow(version, situation.minCuda)) {
        verdict.blockers.append(
            {.id = cause_id::cudaTooOldForProject,
             .detail = Tr::sentence("%1 needs CUDA %2 or newer.").arg(situation.recipe.name, situation.minCuda)});
    }
    judgeToolkitFiles(situation, toolkit, verdict);
    if (limitsOf(situation.tables, toolkit).untested)
        verdict.doubts.append(
            Tr::sentence("%1 is newer than Torchwright knows, and untested.").arg(u"CUDA "_s + version));
    return verdict;
}

Verdict judgeCompiler(const Situation &situation, const Compiler &compiler, const CudaToolkit &toolkit)
{
    Verdict verdict;
    if (compiler.msvc)
        judgeMsvc(situation, *compiler.msvc, limitsOf(situation.tables, toolkit), verdict);
    else if (compiler.host)
        judgeHostCompiler(situation, compiler, limitsOf(situation.tables, toolkit), verdict);
    return verdict;
}

} // namespace tw
