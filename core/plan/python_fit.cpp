#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/machine/package_name.h"
#include "core/plan/situation.h"
#include "core/plan/torch_needs.h"

#include <algorithm>

namespace tw {

namespace {

/// A pip requirement such as "setuptools<82".
struct Requirement
{
    QString package;
    QString condition;
};

Requirement splitRequirement(const QString &text)
{
    const QString name = requirementName(text);
    return {normalisedPackageName(name), text.trimmed().mid(name.size()).trimmed()};
}

bool isInstalled(const Situation &situation, const Requirement &requirement)
{
    const Python &python = situation.python;
    if (!python.packages.contains(requirement.package)) {
        // Some packages come under several names, and a second one would overwrite the first.
        const auto isPresent = [&](const QString &name) { return python.packages.contains(name); };
        return std::ranges::any_of(situation.tables.alternativePackages.value(requirement.package), isPresent);
    }
    return requirement.condition.isEmpty()
           || meetsCondition(python.packages.value(requirement.package), requirement.condition);
}

Obstacle unmetRequirement(const Python &python, const QString &text, const QString &version)
{
    const QString package = splitRequirement(text).package;
    const QString present = python.packages.value(package);
    const bool setuptools = package == u"setuptools";
    Obstacle blocker{
        .id = setuptools && !present.isEmpty() ? cause_id::setuptoolsIncompatible : cause_id::buildDependencyMissing,
        .detail = present.isEmpty() ? Tr::sentence("This Python lacks %1.").arg(package)
                                    : Tr::sentence("The build needs %1, and this Python has %2.").arg(text, present),
        .remedy = Tr::sentence("Install %1.").arg((package + u' ' + version).trimmed()),
        .fix = setuptools ? fix_id::installSetuptools : fix_id::installPackage,
        .values = {{u"package"_s, package}}};
    if (!version.isEmpty()) {
        blocker.fix = fix_id::pinPackage;
        blocker.values.insert(u"version"_s, version);
    }
    return blocker;
}

/// Where torch rules out a rule's version, bounds that suit both take its place. Where none can, torch prevails.
void yieldToTorch(const Situation &situation, QMap<QString, QString> &required, Plan &plan)
{
    const Python &python = situation.python;
    for (const QString &text : required.keys()) {
        const Requirement requirement = splitRequirement(text);
        const QString version = required.value(text);
        if (isInstalled(situation, requirement) || version.isEmpty()
            || torchAccepts(situation.tables, python, requirement.package, version))
            continue;
        if (const auto bounds =
                withinTorchBounds(situation.tables, python, requirement.package, requirement.condition)) {
            required.insert(text, *bounds);
            continue;
        }
        required.remove(text);
        addNote(plan,
                Tr::sentence("This package asks for %1, but your torch needs %2. The build is tried as it is.")
                    .arg(text, requirement.package + torchBoundsOn(situation.tables, python, requirement.package)));
    }
}

void judgeBuildPackages(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    QMap<QString, QString> required{{u"setuptools"_s, {}}};
    if (situation.probed())
        required.insert(u"pip"_s, {});
    for (const BuildRule &rule : rules)
        required.insert(rule.buildRequires);
    yieldToTorch(situation, required, plan);
    // One blocker a package, and a pinned version before none; of two pins, the lower meets both upper bounds.
    QMap<QString, Obstacle> unmet;
    for (const auto &[text, version] : required.asKeyValueRange()) {
        const Requirement requirement = splitRequirement(text);
        const QString pinned = unmet.value(requirement.package).values.value(u"version"_s);
        if (!isInstalled(situation, requirement) && (pinned.isEmpty() || isBelow(version, pinned)))
            unmet.insert(requirement.package, unmetRequirement(situation.python, text, version));
    }
    record({.blockers = unmet.values()}, plan);
}

void judgeNinja(const Situation &situation, Plan &plan)
{
    const Python &python = situation.python;
    if (python.torch.ninjaCommandEdited.value_or(false)) {
        addBlocker(plan, {.id = cause_id::ninjaCommandEdited,
                          .detail = Tr::sentence("torch's cpp_extension.py was edited so that it compiles nothing."),
                          .remedy = Tr::sentence("Undo that edit."),
                          .fix = fix_id::restoreNinjaCommand});
    }
    // A probe names only a ninja that ran.
    const bool listed = python.packages.contains(u"ninja"_s);
    if (!python.ninja.isEmpty() || (listed && !situation.probed()))
        return;
    if (situation.windows) {
        const Sentence detail = listed ? Tr::sentence("This Python has ninja, but it does not start.")
                                       : Tr::sentence("This Python lacks %1.").arg(u"ninja"_s);
        addBlocker(plan, {.id = cause_id::ninjaMissing,
                          .detail = detail,
                          .remedy = Tr::sentence("Install %1.").arg(u"ninja"_s),
                          .fix = fix_id::installNinja});
    } else {
        addNote(plan, Tr::sentence("Without ninja, files are compiled one at a time."));
    }
}

void judgePythonFiles(const Situation &situation, Plan &plan)
{
    const Python &python = situation.python;
    const QString version = majorMinor(python.version);
    const Sentence remedy =
        situation.windows
            ? Tr::sentence("Add the include and libs folders of Python %1.").arg(version)
            : Tr::sentence("Install %1 with your system's package manager.").arg(u"python%1-dev"_s.arg(version));
    const QString fix = situation.windows ? fix_id::addPythonHeaders : QString();
    if (!python.headers.value_or(true))
        addBlocker(plan, {.id = cause_id::pythonHeadersMissing,
                          .detail = Tr::sentence("This Python lacks %1.").arg(u"Python.h"_s),
                          .remedy = remedy,
                          .fix = fix});
    if (situation.windows && !python.importLibrary.value_or(true)) {
        const QString library = u"python%1.lib"_s.arg(QString(version).remove(u'.'));
        addBlocker(plan, {.id = cause_id::pythonLibMissing,
                          .detail = Tr::sentence("This Python lacks %1.").arg(library),
                          .remedy = remedy,
                          .fix = fix});
    }
}

void listRunTimeNeeds(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    // A later rule's word on a package replaces an earlier one's.
    QMap<QString, QString> needs;
    for (const BuildRule &rule : rules) {
        for (const QString &pattern : rule.runRequires) {
            const QString text = filled(pattern, plan.facts);
            const QString package = splitRequirement(text).package;
            needs.insert(package, placeholdersOf(text).isEmpty() ? text : package);
        }
    }
    for (const QString &text : std::as_const(needs)) {
        if (!isInstalled(situation, splitRequirement(text)))
            plan.missingAtRunTime.append(text);
    }
}

} // namespace

void planPython(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    if (!situation.knows(u"pythons"_s))
        return;
    if (situation.machine.pythons.isEmpty() || !situation.python.problem.isEmpty()) {
        const QString problem = situation.python.problem;
        plan.blockers.removeIf([](const Blocker &blocker) { return blocker.id == cause_id::torchMissing; });
        addBlocker(plan, {.id = cause_id::torchMissing,
                          .detail = problem.isEmpty() ? Tr::sentence("No Python was found.") : problem,
                          .remedy = Tr::sentence("Choose the Python that your application uses."),
                          .stopsWheels = true});
        plan.blockers.prepend(plan.blockers.takeLast());
        return;
    }
    if (situation.recipe.needsCompiler)
        judgePythonFiles(situation, plan);
    if (situation.python.packages.isEmpty() && !situation.probed())
        return;
    if (situation.recipe.needsCompiler && situation.recipe.needsTorch)
        judgeNinja(situation, plan);
    if (!situation.recipe.wheelOnly)
        judgeBuildPackages(situation, rules, plan);
    listRunTimeNeeds(situation, rules, plan);
}

} // namespace tw
