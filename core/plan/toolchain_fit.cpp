#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/plan/architecture.h"
#include "core/plan/tool_remedies.h"

#include <QDir>

#include <algorithm>
#include <tuple>

namespace tw {

namespace {

struct ToolPair
{
    std::optional<CudaToolkit> toolkit;
    std::optional<Compiler> compiler;
    Verdict ofToolkit;
    Verdict ofCompiler;
    CudaToolkit partner; ///< What the compiler was judged against: `toolkit`, or the one that must replace it.

    bool fits() const { return ofToolkit.blockers.isEmpty() && ofCompiler.blockers.isEmpty(); }
};

/// Newest first, so that the newest of equals is chosen.
QList<Compiler> compilersOf(const Situation &situation)
{
    QList<Compiler> compilers;
    if (situation.windows) {
        for (const MsvcToolset &toolset : situation.machine.msvc)
            compilers.append({.msvc = toolset});
        std::stable_sort(compilers.begin(), compilers.end(), [](const Compiler &one, const Compiler &other) {
            return parseVersion(one.version()) > parseVersion(other.version());
        });
    } else {
        // The system's default comes first and stays first: its C++ library is the one that programs load.
        for (const HostCompiler &host : situation.machine.compilers)
            compilers.append({.host = host});
    }
    return compilers;
}

bool namesTool(const Situation &situation, const QString &choice, const QString &version, const QString &folder)
{
    const auto plain = [](QString path) { return QDir::cleanPath(path.replace(u'\\', u'/')); };
    if (plain(choice).compare(plain(folder), situation.windows ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0)
        return true;
    const QVersionNumber wanted = parseVersion(choice);
    const QVersionNumber found = parseVersion(version);
    return !wanted.isNull() && !found.isNull() && !choice.contains(u'/') && !choice.contains(u'\\')
           && (wanted.isPrefixOf(found) || found.isPrefixOf(wanted));
}

Error noSuchTool(const QString &option, const QString &choice, const QStringList &present)
{
    return badInput(Tr::sentence("%1: \"%2\" was not found on this machine.").arg(option, choice),
                    present.isEmpty() ? Tr::sentence("Leave the choice to Torchwright.")
                                      : Tr::sentence("Choose one of: %1.").arg(present.join(u", ")));
}

Result<QList<CudaToolkit>> allowedToolkits(const Situation &situation)
{
    const QString choice = situation.choices.cuda;
    QList<CudaToolkit> allowed;
    QStringList present;
    for (const CudaToolkit &toolkit : situation.machine.cuda) {
        present.append(toolkit.version.isEmpty() ? toolkit.path : toolkit.version);
        if (choice.isEmpty() || namesTool(situation, choice, toolkit.version, toolkit.path))
            allowed.append(toolkit);
    }
    if (allowed.isEmpty() && !choice.isEmpty())
        return noSuchTool(u"--cuda"_s, choice, present);
    return allowed;
}

Result<QList<Compiler>> allowedCompilers(const Situation &situation)
{
    const QString choice = situation.choices.msvc;
    QList<Compiler> allowed;
    QStringList present;
    for (const Compiler &compiler : compilersOf(situation)) {
        if (compiler.msvc)
            present.append(compiler.version());
        if (choice.isEmpty()
            || (compiler.msvc && namesTool(situation, choice, compiler.version(), compiler.msvc->installation)))
            allowed.append(compiler);
    }
    if (allowed.isEmpty() && !choice.isEmpty())
        return noSuchTool(u"--msvc"_s, choice, present);
    return allowed;
}

ToolPair judgePair(const Situation &situation, const std::optional<CudaToolkit> &toolkit,
                   const std::optional<Compiler> &compiler)
{
    ToolPair pair{.toolkit = toolkit, .compiler = compiler};
    if (toolkit)
        pair.ofToolkit = judgeToolkit(situation, *toolkit);
    else if (situation.recipe.needsCuda && situation.knows(u"cuda"_s))
        pair.ofToolkit.blockers.append(
            {.id = cause_id::cudaHomeMissing, .detail = Tr::sentence("No CUDA toolkit was found.")});
    if (toolkit && pair.ofToolkit.blockers.isEmpty())
        pair.partner = *toolkit;
    else if (situation.recipe.needsCuda)
        pair.partner = tableToolkit(wantedCuda(situation, compilersOf(situation)));
    if (compiler) {
        pair.ofCompiler = judgeCompiler(situation, *compiler, pair.partner);
    } else if (situation.knows(situation.windows ? u"msvc"_s : u"compilers"_s)) {
        pair.ofCompiler.blockers.append(
            {.id = situation.windows ? cause_id::msvcMissing : cause_id::hostCompilerMissing,
             .detail = Tr::sentence("No C++ compiler was found.")});
    }
    return pair;
}

bool isPreview(const Situation &situation, const Compiler &compiler)
{
    return compiler.msvc && std::ranges::any_of(situation.machine.visualStudios, [&](const VisualStudio &studio) {
               return studio.prerelease && studio.installation == compiler.msvc->installation;
           });
}

/// Lower is better.
auto pairRank(const Situation &situation, const ToolPair &pair)
{
    const CudaToolkit toolkit = pair.toolkit.value_or(CudaToolkit());
    const Compiler compiler = pair.compiler.value_or(Compiler());
    const bool otherMajor = !situation.torchCuda.isEmpty() && !sameMajor(toolkit.version, situation.torchCuda);
    const bool olderCode = std::ranges::any_of(
        situation.gpus, [&](const QString &gpu) { return architectureFor(situation, toolkit, gpu) != gpu; });
    return std::tuple(!toolkit.problem.isEmpty(), otherMajor, pair.ofToolkit.blockers.size(),
                      compiler.msvc && !compiler.msvc->problem.isEmpty(), pair.ofCompiler.blockers.size(),
                      toolkit.missingHeaders.size(), olderCode, cudaDistance(situation, toolkit.version),
                      pair.ofCompiler.doubts.size(), isPreview(situation, compiler));
}

template<typename Tool>
QList<std::optional<Tool>> orNone(const QList<Tool> &tools)
{
    return tools.isEmpty() ? QList<std::optional<Tool>>(1) : QList<std::optional<Tool>>(tools.begin(), tools.end());
}

ToolPair bestPair(const Situation &situation, const QList<CudaToolkit> &toolkits, const QList<Compiler> &compilers)
{
    QList<ToolPair> pairs;
    for (const auto &toolkit : orNone(situation.recipe.needsCuda ? toolkits : QList<CudaToolkit>())) {
        for (const auto &compiler : orNone(compilers))
            pairs.append(judgePair(situation, toolkit, compiler));
    }
    return *std::ranges::min_element(pairs, {}, [&](const ToolPair &pair) { return pairRank(situation, pair); });
}

/// Whether the user switched off the check that this blocker stands for.
bool isOverridden(const Adjustments &adjustments, const QString &id)
{
    const QString flags =
        (adjustments.nvccFlags + adjustments.defines + adjustments.msvcFlags + adjustments.setVariables.values())
            .join(u' ');
    if (id == cause_id::cudaTooOldForStl)
        return flags.contains(u"_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH");
    return id.endsWith(u"-too-new-for-cuda") && flags.contains(u"-allow-unsupported-compiler");
}

/// Where the user's own choice is at fault and the machine has a pair that fits, that pair is the remedy.
Obstacle withOtherChoice(const ToolPair &chosen, const ToolPair &free, const Obstacle &blocker)
{
    if (free.toolkit && chosen.toolkit && free.toolkit->path != chosen.toolkit->path)
        return {.id = blocker.id,
                .detail = blocker.detail,
                .remedy = Tr::sentence("Use %1 instead.").arg(u"CUDA "_s + free.toolkit->version),
                .fix = fix_id::switchCuda};
    return {.id = blocker.id,
            .detail = blocker.detail,
            .remedy = Tr::sentence("Use %1 instead.").arg(free.compiler.value_or(Compiler()).label()),
            .fix = fix_id::switchMsvc};
}

Verdict withRemedies(const Situation &situation, const ToolPair &pair)
{
    const QList<Compiler> compilers = compilersOf(situation);
    const ToolPair free = bestPair(situation, situation.machine.cuda, compilers);
    Verdict verdict{.doubts = pair.ofToolkit.doubts + pair.ofCompiler.doubts, .notes = pair.ofToolkit.notes};
    for (const Obstacle &blocker : pair.ofToolkit.blockers) {
        const bool other = free.ofToolkit.blockers.isEmpty();
        verdict.blockers.append(other ? withOtherChoice(pair, free, blocker)
                                      : withToolkitRemedy(situation, compilers, blocker));
    }
    for (const Obstacle &blocker : pair.ofCompiler.blockers) {
        if (isOverridden(situation.choices.adjustments, blocker.id))
            verdict.notes.append(
                Tr::sentence("%1 The check is switched off, at the risk of wrong code.").arg(blocker.detail));
        else if (free.fits())
            verdict.blockers.append(withOtherChoice(pair, free, blocker));
        else
            verdict.blockers.append(withCompilerRemedy(situation, compilers, pair.partner, blocker));
    }
    return verdict;
}

void listToolOptions(const Situation &situation, const ToolPair &chosen, const QList<CudaToolkit> &toolkits,
                     const QList<Compiler> &compilers, Plan &plan)
{
    for (const CudaToolkit &toolkit : situation.recipe.needsCuda ? situation.machine.cuda : QList<CudaToolkit>()) {
        const ToolPair pair = bestPair(situation, {toolkit}, compilers);
        Verdict verdict = pair.ofToolkit;
        if (pair.compiler)
            verdict.blockers += pair.ofCompiler.blockers;
        const Sentence fits =
            situation.machine.gpus.isEmpty() ? Tr::sentence("Fits torch.") : Tr::sentence("Fits torch and your GPU.");
        Option option =
            verdict.option(toolkit.path.isEmpty() ? toolkit.version : toolkit.path, u"CUDA "_s + toolkit.version, fits);
        option.chosen = chosen.toolkit->path == toolkit.path && chosen.toolkit->version == toolkit.version;
        plan.cudaOptions.append(option);
    }
    bool marked = false;
    for (const Compiler &compiler : situation.windows ? compilersOf(situation) : QList<Compiler>()) {
        const ToolPair pair = bestPair(situation, toolkits, {compiler});
        const QString partner = pair.partner.version.isEmpty() ? u"torch"_s : u"CUDA "_s + pair.partner.version;
        Option option =
            pair.ofCompiler.option(compiler.version(), compiler.label(), Tr::sentence("Works with %1.").arg(partner));
        option.chosen = !marked && chosen.compiler->version() == compiler.version()
                        && chosen.compiler->msvc->installation == compiler.msvc->installation;
        marked = marked || option.chosen;
        plan.msvcOptions.append(option);
    }
}

void planArchitectures(const Situation &situation, const CudaToolkit &toolkit, Plan &plan)
{
    const bool chosen = !situation.choices.architectures.isEmpty();
    for (const QString &gpu : unknownToTorch(situation)) {
        const QString id = cause_id::torchArchUnknown;
        const Sentence detail =
            Tr::sentence("torch %1 does not know GPU architecture %2.").arg(situation.torch.version, gpu);
        addBlocker(plan, chosen ? Obstacle{.id = id,
                                           .detail = detail,
                                           .remedy = Tr::sentence("Build for your own GPU's architecture."),
                                           .fix = fix_id::setArchitectures}
                                : withOtherTorch(situation, id, detail));
    }
    plan.architectures = situation.choices.architectures;
    for (const QString &gpu : chosen ? QStringList() : situation.gpus) {
        const QString architecture = architectureFor(situation, toolkit, gpu);
        plan.architectures.append(architecture.isEmpty() ? gpu : architecture);
        if (plan.architectures.last() != gpu) {
            addNote(plan,
                    Tr::sentence("These tools predate GPU architecture %1, so this builds for %2, which runs on it.")
                        .arg(gpu, architecture));
        }
    }
    plan.architectures = sortedArchitectures(plan.architectures);
}

void judgeWindowsSdk(const Situation &situation, Plan &plan)
{
    // The C++ workload brings an SDK, and a portable toolchain its own.
    const bool portable = plan.msvc && situation.probed() && plan.msvc->vcvars.isEmpty();
    if (plan.msvc && !portable && situation.machine.windowsSdks.isEmpty() && situation.knows(u"windowsSdks"_s)) {
        addBlocker(plan, {.id = cause_id::windowsSdkMissing,
                          .detail = Tr::sentence("No Windows SDK was found."),
                          .remedy = Tr::sentence("Add the Windows SDK in the Visual Studio Installer."),
                          .fix = fix_id::installWindowsSdk});
    }
}

} // namespace

Status planToolchain(const Situation &situation, Plan &plan)
{
    const Result<QList<CudaToolkit>> toolkits = allowedToolkits(situation);
    if (!toolkits)
        return toolkits.error();
    const Result<QList<Compiler>> compilers = allowedCompilers(situation);
    if (!compilers)
        return compilers.error();
    if (!situation.recipe.needsCompiler)
        return Done{};
    const ToolPair pair = bestPair(situation, *toolkits, *compilers);
    plan.cuda = pair.toolkit;
    plan.msvc = pair.compiler.value_or(Compiler()).msvc;
    plan.compiler = pair.compiler.value_or(Compiler()).host;
    record(withRemedies(situation, pair), plan);
    judgeWindowsSdk(situation, plan);
    if (situation.recipe.needsCuda)
        planArchitectures(situation, pair.partner, plan);
    listToolOptions(situation, pair, *toolkits, *compilers, plan);
    return Done{};
}

} // namespace tw
