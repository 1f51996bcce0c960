#include "core/project/extension_check.h"

#include "core/build/proof.h"
#include "core/journal/journal.h"
#include "core/knowledge/ids.h"
#include "core/plan/architecture.h"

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
        if (build.succeeded() && !build.installChange.isEmpty() && !undone.contains(build.installChange)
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

CheckLine importLine(const QString &python, const CompiledPackage &package, BuildLog &log)
{
    CheckLine line{.part = u"extension"_s,
                   .label = (package.name + u' ' + package.version).trimmed(),
                   .health = Health::Good,
                   .text = Tr::tr("It imports.")};
    if (const StepResult setback = testImport(python, package, log).setback) {
        line.health = Health::Bad;
        line.text = setback->error ? setback->error->text() : Tr::tr("It does not import.");
        line.diagnosis = setback->diagnosis;
    }
    return line;
}

void compareWithBuild(CheckLine &line, const BuildRecord &build, const Machine &machine, Checkup &checkup)
{
    line.build = build.id;
    line.changed = changesSince(build.machine, machine);
    const QStringList architectures = build.attempts.last().architectures;
    const bool newCard =
        gpusOf(build.machine) != gpusOf(machine) && !std::ranges::all_of(machine.gpus, [&](const Gpu &gpu) {
            return gpu.computeCapability.isEmpty() || architectures.isEmpty()
                   || runsOn(architectures, gpu.computeCapability);
        });
    if (line.health == Health::Good && newCard) {
        line.health = Health::Bad;
        line.text = Tr::tr("It was built for another graphics card.");
        line.diagnosis.causes = {{.id = cause_id::noKernelImage,
                                  .confidence = Confidence::Likely,
                                  .evidence = {{.line = 0, .text = line.text}}}};
    }
    // One that still imports, as a stable-ABI build does after an update, is spared.
    if (line.health == Health::Good)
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

void checkExtensions(const Machine &machine, BuildLog &log, const Task &task, Checkup &checkup)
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
    }
    qint64 done = 0;
    for (CompiledPackage &package : packages) {
        task.report(Tr::tr("Importing %1").arg(package.name), done++, packages.size());
        package.requirements.removeIf([&](const QString &name) { return python.packages.contains(name); });
        CheckLine line = package.version.isEmpty() ? CheckLine{.part = u"extension"_s,
                                                               .label = package.name,
                                                               .health = Health::Warning,
                                                               .text = Tr::tr("It is no longer installed.")}
                                                   : importLine(python.executable, package, log);
        if (builds.contains(package.name))
            compareWithBuild(line, builds.value(package.name), machine, checkup);
        checkup.lines << line;
    }
}

} // namespace tw
