#include "core/project/extension_check.h"

#include "core/build/kernel_fit.h"
#include "core/build/links.h"
#include "core/build/proof.h"
#include "core/build/run_time_needs.h"
#include "core/journal/journal.h"
#include "core/knowledge/ids.h"
#include "core/knowledge/modules.h"
#include "core/plan/architecture.h"
#include "core/project/reason.h"

#include <algorithm>

namespace tw {
namespace {

/// The newest build of each package that is, as far as the journal knows, installed in this Python.
QMap<QString, BuildRecord> installedBuilds(const Python &python)
{
    QStringList undone;
    for (const Change &change : listChanges().changes) {
        if (change.state != Change::State::Applied)
            undone << change.id;
    }
    QMap<QString, BuildRecord> builds;
    for (const BuildRecord &build : listBuilds().builds) {
        const bool installed = build.succeeded() && !build.installChange.isEmpty() && build.inPlaceFiles.isEmpty();
        if (installed && !undone.contains(build.installChange)
            && build.machine.pythons.first().executable == python.executable && !builds.contains(build.distribution))
            builds.insert(build.distribution, build);
    }
    return builds;
}

QString torchOf(const Machine &machine)
{
    return machine.pythons.first().packages.value(u"torch"_s);
}

QString gpusOf(const Machine &machine)
{
    QStringList names;
    for (const Gpu &gpu : machine.gpus)
        names << gpu.name;
    return names.join(u", "_s);
}

QStringList changesSince(const Machine &then, const Machine &now)
{
    QStringList changes;
    const auto compare = [&](const QString &what, const QString &before, const QString &after) {
        const QString none = Tr::tr("none");
        if (before != after)
            changes << Tr::tr("%1 was %2, and is now %3.")
                           .arg(what, before.isEmpty() ? none : before, after.isEmpty() ? none : after);
    };
    compare(u"torch"_s, torchOf(then), torchOf(now));
    compare(u"Python"_s, then.pythons.first().version, now.pythons.first().version);
    compare(Tr::tr("Graphics card"), gpusOf(then), gpusOf(now));
    return changes;
}

void markAsForOtherCard(CheckLine &line, Confidence confidence, const Sentence &evidence)
{
    line.health = Health::Bad;
    line.text = Tr::tr("It was built for another graphics card.");
    line.diagnosis.causes = {{.id = cause_id::noKernelImage,
                              .confidence = confidence,
                              .evidence = {{.line = 0, .text = evidence.isEmpty() ? line.text : evidence.text()}}}};
}

CheckLine importLine(const Knowledge &knowledge, const Machine &machine, CompiledPackage package, BuildLog &log)
{
    const Python &python = machine.pythons.first();
    CheckLine line{.part = u"extension"_s,
                   .label = (package.name + u' ' + package.version).trimmed(),
                   .health = Health::Good,
                   .text = Tr::tr("It imports.")};
    const KernelFit fit = judgeKernels(package, gpusToServe(machine));
    const QStringList missing = missingRequirements(knowledge, python, package);
    ImportTest test = testImport(python.executable, package, log);
    offerWhatIsMissing(test, missing, knowledge);
    if (test.setback) {
        line.health = Health::Bad;
        line.text = test.setback->error ? test.setback->error->text() : Tr::tr("It does not import.");
        line.diagnosis = test.setback->diagnosis;
    } else if (!fit.runs) {
        markAsForOtherCard(line, Confidence::Certain, fit.remark);
    } else if (!missing.isEmpty()) {
        line.health = Health::Warning;
        line.text += u' ' + Tr::tr("It still needs: %1.").arg(missing.join(u", "_s));
        line.diagnosis.causes = {missingRequirementsFinding(missing)};
    }
    line.text = (QStringList{line.text} + textsOf(test.notes)).join(u' ');
    if (line.health == Health::Bad) {
        attributeToPackage(line.diagnosis, package.name, knowledge);
        line.reason = reasonOf(line.diagnosis, knowledge);
        // The wizard shows whose project a name without a recipe is, before anything is installed.
        const QString known = originOfModule(knowledge, package.name).source;
        line.source = known.isEmpty() ? package.name : known;
    }
    return line;
}

/// Where the GPU code was read, importLine() has judged it. Otherwise the build's architectures stand in.
void compareWithBuild(CheckLine &line, const BuildRecord &build, const CompiledPackage &package, const Machine &machine,
                      Checkup &checkup)
{
    line.build = build.id;
    line.changed = changesSince(build.machine, machine);
    const QStringList architectures = build.attempts.last().architectures;
    const bool newCard =
        gpusOf(build.machine) != gpusOf(machine) && !std::ranges::all_of(machine.gpus, [&](const Gpu &gpu) {
            return gpu.computeCapability.isEmpty() || architectures.isEmpty()
                   || runsOn(architectures, gpu.computeCapability);
        });
    const bool codeWasRead =
        std::ranges::any_of(package.binaries, [](const CompiledFile &binary) { return !binary.gpuCode.isEmpty(); });
    const bool isInstalled = !package.version.isEmpty();
    if (isInstalled && line.health != Health::Bad && newCard && !codeWasRead)
        markAsForOtherCard(line, Confidence::Likely, {});
    // One that still imports, as a stable-ABI build does after an update, is spared.
    if (isInstalled && line.health != Health::Bad)
        return;
    checkup.rebuild << build.id;
    const QString before = torchOf(build.machine);
    if (!checkup.wayBack && !before.isEmpty() && before != torchOf(machine))
        checkup.wayBack = Finding{.id = cause_id::torchChanged,
                                  .confidence = Confidence::Likely,
                                  .evidence = {{.line = 0, .text = line.changed.first()}},
                                  .values = {{u"previousTorch"_s, before}}};
}

} // namespace

void checkExtensions(const Knowledge &knowledge, const Machine &machine, BuildLog &log, const Task &task,
                     Checkup &checkup)
{
    const Python &python = machine.pythons.first();
    task.report(Tr::tr("Looking for compiled extensions"));
    const Result<QList<CompiledPackage>> found = installedExtensions(python.executable, task);
    if (!found) {
        checkup.lines << CheckLine{.part = u"extension"_s,
                                   .label = Tr::tr("Extensions"),
                                   .health = Health::Warning,
                                   .text = found.error().text()};
        return;
    }
    const QMap<QString, BuildRecord> builds = installedBuilds(python);
    QMap<QString, CompiledPackage> packages;
    for (const CompiledPackage &package : *found)
        packages.insert(package.name, package);
    for (const BuildRecord &build : builds) {
        CompiledPackage &package = packages[build.distribution];
        package.name = build.distribution;
        package.version = python.packages.value(package.name);
        package.modules = build.modules;
        package.builtHere = !build.hasPublishedWheel();
    }
    qint64 done = 0;
    for (const CompiledPackage &package : std::as_const(packages)) {
        task.report(Tr::tr("Importing %1").arg(package.name), done++, packages.size());
        CheckLine line = package.version.isEmpty() ? CheckLine{.part = u"extension"_s,
                                                               .label = package.name,
                                                               .health = Health::Warning,
                                                               .text = Tr::tr("It is no longer installed.")}
                                                   : importLine(knowledge, machine, package, log);
        if (builds.contains(package.name))
            compareWithBuild(line, builds.value(package.name), package, machine, checkup);
        checkup.lines << line;
    }
}

} // namespace tw
