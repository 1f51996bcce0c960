#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/machine/problems.h"
#include "core/plan/architecture.h"
#include "core/plan/situation.h"
#include "core/plan/triton_fit.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

QString gpuLabel(const Situation &situation, const QString &capability)
{
    for (const Gpu &gpu : situation.machine.gpus) {
        if (majorMinor(gpu.computeCapability) == capability && !gpu.name.isEmpty())
            return u"%1 (%2)"_s.arg(gpu.name, capability);
    }
    return u"GPU %1"_s.arg(capability);
}

QStringList installedGpus(const Machine &machine)
{
    QStringList gpus;
    for (const Gpu &gpu : machine.gpus)
        gpus.append(majorMinor(gpu.computeCapability));
    gpus.removeAll(QString());
    return sortedArchitectures(gpus);
}

bool projectRunsOn(const Recipe &recipe, const QString &gpu)
{
    return recipe.gpus.isEmpty() || meetsCondition(gpu, recipe.gpus);
}

bool torchRunsOn(const Situation &situation, const TorchBuild &torch, const QString &gpu)
{
    if (!torch.kernels.isEmpty())
        return runsOn(torch.kernels, gpu);
    return runsOn(situation.tables.gpusOfTorch(torch.version, torch.cuda.value_or(QString())), gpu);
}

/// Whether the package runs on a GPU through torch, so that torch must support that GPU.
bool usesTorchOnGpu(const Recipe &recipe)
{
    return recipe.needsTorch && (recipe.needsCuda || recipe.wheelOnly);
}

/// The user's GPUs. An older second card that cannot take part is left out, but the newest must work.
QStringList gpusToServe(const Situation &situation, Plan &plan)
{
    QStringList gpus = installedGpus(situation.machine);
    const QString newest = gpus.value(gpus.size() - 1);
    gpus.removeIf([&](const QString &gpu) {
        const bool usable = projectRunsOn(situation.recipe, gpu)
                            && (!situation.recipe.needsTorch || torchRunsOn(situation, situation.torch, gpu))
                            && !isBelow(gpu, situation.tables.cudaLimits(situation.torchCuda).gpus.min);
        if (usable || gpu == newest)
            return false;
        addNote(plan, Tr::sentence("%1 is too old for this build and is left out.").arg(gpuLabel(situation, gpu)));
        return true;
    });
    return gpus;
}

QStringList gpusToBuildFor(const Situation &situation, Plan &plan)
{
    QStringList gpus;
    for (const QString &architecture : situation.choices.architectures)
        gpus.append(plainArchitecture(architecture));
    if (!gpus.isEmpty()) {
        for (const QString &gpu : installedGpus(situation.machine)) {
            if (!runsOn(situation.choices.architectures, gpu))
                addNote(plan, Tr::sentence("The chosen architectures do not run on %1.").arg(gpuLabel(situation, gpu)));
        }
        return sortedArchitectures(gpus);
    }
    gpus = gpusToServe(situation, plan);
    if (!gpus.isEmpty() || !situation.recipe.needsCuda)
        return gpus;
    for (const QString &common : situation.tables.defaultGpus) {
        if (projectRunsOn(situation.recipe, common)) {
            addNote(plan, Tr::sentence("No NVIDIA GPU was recognised, so this builds for architecture %1. Choose "
                                       "another if the package is to run on a different one.")
                              .arg(common));
            return {common};
        }
    }
    return {};
}

void judgeDriver(const Situation &situation, const QString &cuda, Verdict &verdict)
{
    const QString driver = situation.machine.gpus.value(0).driver;
    const QString needed = situation.tables.minDriverFor(cuda);
    if (isBelow(driver, needed)) {
        verdict.blockers.append(
            {.id = cause_id::driverTooOld,
             .detail = Tr::sentence("CUDA %1 needs driver %2 or newer, and yours is %3.").arg(cuda, needed, driver),
             .remedy = Tr::sentence("Update the NVIDIA driver."),
             .fix = fix_id::updateDriver,
             .stopsWheels = true});
    }
}

QList<Sentence> doubtsAbout(const Situation &situation, const QString &torch)
{
    const Recipe &recipe = situation.recipe;
    QList<Sentence> doubts;
    if (situation.tables.torchRelease(torch).untested)
        doubts.append(Tr::sentence("%1 is newer than Torchwright knows, and untested.").arg(u"torch "_s + torch));
    if (isAbove(torch, recipe.maxTestedTorch))
        doubts.append(Tr::sentence("%1 is untested with a torch after %2.").arg(recipe.name, recipe.maxTestedTorch));
    if (needsTritonWindows(situation))
        doubts.append(chooseTriton(situation.tables, situation.machine, torch).doubt);
    doubts.removeAll(Sentence());
    return doubts;
}

/// The blockers come without a remedy, except the driver's.
Verdict judgeTorchBuild(const Situation &situation, const TorchBuild &torch)
{
    const Recipe &recipe = situation.recipe;
    Verdict verdict;
    const auto block = [&](const QString &id, const Sentence &detail) {
        verdict.blockers.append({.id = id, .detail = detail});
    };
    if (isBelow(torch.version, recipe.minTorch))
        block(cause_id::torchTooOldForProject,
              Tr::sentence("%1 needs torch %2 or newer.").arg(recipe.name, recipe.minTorch));
    verdict.doubts = doubtsAbout(situation, torch.version);
    if (!usesTorchOnGpu(recipe) || !torch.cuda)
        return verdict;
    if (torch.cuda->isEmpty()) {
        block(cause_id::torchCpuOnly, Tr::sentence("torch %1 was built without CUDA.").arg(torch.version));
        return verdict;
    }
    const QStringList installed = installedGpus(situation.machine);
    for (const QString &gpu : situation.gpus) {
        if (installed.contains(gpu) && !torchRunsOn(situation, torch, gpu))
            block(cause_id::noKernelImage,
                  Tr::sentence("torch %1 has no code for %2.").arg(torch.version, gpuLabel(situation, gpu)));
    }
    if (isBelow(*torch.cuda, situation.minCuda) && !sameMajor(*torch.cuda, situation.minCuda))
        block(cause_id::cudaTooOldForProject,
              Tr::sentence("%1 needs CUDA %2 or newer.").arg(recipe.name, situation.minCuda));
    judgeDriver(situation, *torch.cuda, verdict);
    return verdict;
}

int toolkitDistance(const Machine &machine, const QString &cuda)
{
    // A new toolkit weighs more than two releases of torch.
    int distance = 25;
    for (const CudaToolkit &toolkit : machine.cuda) {
        if (sameMajor(toolkit.version, cuda) && toolkit.problem.isEmpty())
            distance = qMin(distance, majorMinor(toolkit.version) == cuda ? 0 : 3);
    }
    return distance;
}

Sentence torchFitsText(const Situation &situation)
{
    return situation.machine.gpus.isEmpty() ? Tr::sentence("Fits your Python and this package.")
                                            : Tr::sentence("Fits your GPU, your Python and this package.");
}

Option offerTorch(const Situation &situation, const TorchRelease &release, const QString &cuda)
{
    const QString version = release.version + u"+cu"_s + QString(cuda).remove(u'.');
    const QString python = majorMinor(situation.python.version);
    Verdict verdict = judgeTorchBuild(situation, {.version = version, .cuda = cuda});
    if (!python.isEmpty() && !release.python.isEmpty() && !meetsCondition(python, release.python))
        verdict.blockers.prepend({.detail = Tr::sentence("There is no build of it for Python %1.").arg(python)});
    const int distance = toolkitDistance(situation.machine, cuda);
    const Sentence reason = distance > 3 && situation.recipe.needsCuda
                                ? Tr::sentence("Fits, but building needs a CUDA %1 toolkit as well.").arg(cuda)
                                : torchFitsText(situation);
    Option option = verdict.option(version, u"torch "_s + version, reason);
    option.distance = distance;
    return option;
}

/// PyTorch keeps publishing the CUDA that a release names as its usual one, and drops the older ones first.
QStringList likelyCudaBuilds(const Torch &torch, QStringList ofLastRelease)
{
    const QString usual = majorMinor(torch.usualCuda);
    if (usual.isEmpty())
        return ofLastRelease;
    ofLastRelease.removeIf([&](const QString &cuda) { return !isAbove(cuda, usual); });
    return QStringList{usual} + ofLastRelease;
}

/// The tables' releases, and the installed one where it is newer than they are or lies in a Python that they lack.
QList<TorchRelease> releasesOnOffer(const Situation &situation)
{
    QList<TorchRelease> releases = situation.tables.torch;
    // 2.17.0+cpu or 2.17.0.dev20261201+cpu, and not 2.17.0a0+git1a2b3c4
    static const QRegularExpression published(uR"(\A\d+\.\d+\.\d+(\.dev\d{8})?\z)"_s);
    const QString installed = situation.torch.version.section(u'+', 0, 0);
    if (!installed.contains(published))
        return releases;
    if (situation.tables.torchRelease(installed).untested) {
        releases.append({.version = installed, .cuda = likelyCudaBuilds(situation.python.torch, releases.last().cuda)});
        return releases;
    }
    for (TorchRelease &release : releases) {
        if (majorMinor(release.version) != majorMinor(installed) || installed.contains(u".dev"))
            continue;
        // That it is installed shows that it exists for this Python.
        if (isAbove(installed, release.version) || isAbove(situation.python.version, newestPythonOf(release.python))) {
            release.version = installed;
            release.python.clear();
        }
    }
    return releases;
}

/// An untested torch comes after all others, unless it only mends the release that the user already has.
int doubtDistance(const Situation &situation, const Option &offer)
{
    constexpr int afterAllOthers = 1000;
    const TorchBuild &installed = situation.torch;
    if (offer.fit != Fit::Untested)
        return 0;
    if (majorMinor(offer.value) != majorMinor(installed.version))
        return afterAllOthers;
    const bool mends =
        !situation.python.torch.problem.isEmpty()
        || (offer.value != installed.version && !judgeTorchBuild(situation, installed).blockers.isEmpty());
    return mends ? 0 : afterAllOthers;
}

/// PyTorch's own builds, newest first.
QList<Option> torchOffers(const Situation &situation)
{
    const QList<TorchRelease> releases = releasesOnOffer(situation);
    qsizetype present = releases.size() - 1;
    while (present > 0 && isBelow(situation.torch.version, majorMinor(releases[present].version)))
        --present;
    // Nobody can count the releases between the tables' last and a newer one.
    const int unknownSteps = situation.tables.torchRelease(situation.torch.version).untested ? 2 : 0;
    QList<Option> offers;
    for (qsizetype i = 0; i < releases.size(); ++i) {
        const int steps = i == present ? 0 : int(qAbs(i - present)) + unknownSteps;
        for (const QString &cuda : releases[i].cuda) {
            offers.prepend(offerTorch(situation, releases[i], cuda));
            offers.first().distance += 10 * steps + doubtDistance(situation, offers.first());
        }
    }
    return offers;
}

/// Names the way out for a torch that is only untested; empty when there is none.
Sentence fallbackNote(const Situation &situation)
{
    QList<Option> offers = torchOffers(situation);
    offers.removeIf([](const Option &offer) { return offer.fit != Fit::Fits; });
    if (offers.isEmpty())
        return {};
    const QString newest = majorMinor(offers.first().value);
    offers.removeIf([&](const Option &offer) { return majorMinor(offer.value) != newest; });
    return Tr::sentence("If it does not work, use torch %1, the newest that is known to fit.")
        .arg(std::ranges::min_element(offers, {}, &Option::distance)->value);
}

Sentence noTorchRemedy(const Situation &situation)
{
    const QString newest = newestPythonOf(situation.tables.torch.last().python);
    if (isAbove(situation.python.version, newest)) {
        return Sentence::joined(
            {Tr::sentence("No torch is known for Python %1 yet.").arg(majorMinor(situation.python.version)),
             Tr::sentence("Use Python %1.").arg(newest)});
    }
    return Tr::sentence("No known torch fits this GPU, driver and Python together.");
}

Obstacle brokenTorch(const Situation &situation)
{
    const QString problem = situation.python.torch.problem;
    const Sentence detail =
        Tr::sentence("torch cannot be imported: %1").arg(problemSentence(situation.machine, problem));
    for (const TorchImportError &known : situation.tables.torchImportErrors) {
        if (!problem.contains(known.match))
            continue;
        if (known.remedy.isEmpty())
            return withOtherTorch(situation, known.cause, detail);
        return {.id = known.cause, .detail = detail, .remedy = Sentence::fromData(known.remedy), .stopsWheels = true};
    }
    return withOtherTorch(situation, cause_id::torchMissing, detail);
}

Verdict judgeInstalledTorch(const Situation &situation)
{
    if (!situation.knows(u"pythons"_s))
        return {};
    if (situation.torch.version.isEmpty())
        return {
            .blockers = {withOtherTorch(situation, cause_id::torchMissing, Tr::sentence("This Python has no torch."))}};
    if (!situation.python.torch.problem.isEmpty())
        return {.blockers = {brokenTorch(situation)}};
    Verdict verdict = judgeTorchBuild(situation, situation.torch);
    for (Obstacle &blocker : verdict.blockers) {
        if (blocker.remedy.isEmpty())
            blocker = withOtherTorch(situation, blocker.id, blocker.detail);
    }
    if (verdict.blockers.isEmpty() && !verdict.doubts.isEmpty()) {
        if (const Sentence note = fallbackNote(situation); !note.isEmpty())
            verdict.notes.append(note);
    }
    return verdict;
}

QList<Option> listTorchOptions(const Situation &situation, const Verdict &installed)
{
    const QString version = situation.torch.version;
    QList<Option> options;
    for (const Option &offer : torchOffers(situation)) {
        if (offer.value != version)
            options.append(offer);
    }
    std::stable_sort(options.begin(), options.end(),
                     [](const Option &one, const Option &other) { return one.fit < other.fit; });
    if (!version.isEmpty()) {
        options.prepend(
            installed.option(version, Tr::tr("torch %1 (installed)").arg(version), torchFitsText(situation)));
        options.first().chosen = true;
    }
    return options;
}

} // namespace

Obstacle withOtherTorch(const Situation &situation, const QString &id, const Sentence &detail)
{
    QList<Option> offers = torchOffers(situation);
    offers.removeIf([](const Option &offer) { return offer.fit == Fit::DoesNotFit; });
    if (offers.isEmpty())
        return {.id = id, .detail = detail, .remedy = noTorchRemedy(situation), .stopsWheels = true};
    const Option &nearest = *std::ranges::min_element(offers, {}, &Option::distance);
    const QString version = nearest.value;
    // Other packages in the environment may depend on the present release, but not on its lacking CUDA.
    const bool inPlace =
        situation.torch.version.isEmpty() || majorMinor(version) == majorMinor(situation.torch.version);
    const Sentence remedy = inPlace ? Tr::sentence("Install torch %1.").arg(version)
                                    : Tr::sentence("Install torch %1, best in a new environment.").arg(version);
    return {.id = id,
            .detail = detail,
            .remedy = nearest.fit == Fit::Untested ? Sentence::joined({remedy, nearest.reasonSource}) : remedy,
            .fix = inPlace ? fix_id::replaceTorch : fix_id::newEnvironment,
            .values = {{u"version"_s, version}},
            .stopsWheels = true};
}

void planTorch(Situation &situation, Plan &plan)
{
    const Recipe &recipe = situation.recipe;
    if (recipe.needsCuda || !recipe.gpus.isEmpty() || recipe.wheelOnly)
        situation.gpus = gpusToBuildFor(situation, plan);
    situation.minCuda = projectMinCuda(situation);
    for (const QString &gpu : std::as_const(situation.gpus)) {
        if (!projectRunsOn(recipe, gpu)) {
            addBlocker(plan,
                       {.id = cause_id::gpuTooOldForProject,
                        .detail = Tr::sentence("%1 does not run on %2.").arg(recipe.name, gpuLabel(situation, gpu)),
                        .remedy = Tr::sentence("It needs a GPU of architecture %1.").arg(recipe.gpus),
                        .stopsWheels = true});
        }
    }
    if (!recipe.needsTorch)
        return;
    const Verdict installed = judgeInstalledTorch(situation);
    record(installed, plan);
    plan.torchOptions = listTorchOptions(situation, installed);
}

} // namespace tw
