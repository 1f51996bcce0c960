#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/knowledge/ids.h"
#include "core/machine/problems.h"
#include "core/plan/requirement.h"
#include "core/plan/situation.h"
#include "core/plan/torch_needs.h"

#include <algorithm>

namespace tw {

namespace {

/// A requirement of the build that this Python does not meet.
struct BuildNeed
{
    Requirement requirement;
    QString version; ///< What to install: a rule's version, or bounds. Empty for any.
};

std::optional<Requirement> lackingIn(const Situation &situation, const QString &requirement)
{
    const Python &python = situation.python;
    std::optional<Requirement> lacking = lackingFor(python, requirement);
    // Some packages come under several names, and a second one would overwrite the first.
    const auto isPresent = [&](const QString &name) { return python.packages.contains(name); };
    if (lacking && !isPresent(lacking->package)
        && std::ranges::any_of(situation.tables.alternativePackages.value(lacking->package), isPresent))
        return std::nullopt;
    return lacking;
}

Obstacle unmetRequirement(const Python &python, const BuildNeed &need)
{
    const QString package = need.requirement.package;
    const QString present = python.packages.value(package);
    const QString version = need.version.isEmpty() ? need.requirement.bounds : need.version;
    const bool setuptools = package == u"setuptools";
    Obstacle blocker{.id = cause_id::buildDependencyMissing,
                     .detail = Tr::sentence("This Python lacks %1.").arg(package),
                     .remedy = Tr::sentence("Install %1.").arg((package + u' ' + version).trimmed()),
                     .fix = setuptools ? fix_id::installSetuptools : fix_id::installPackage,
                     .values = {{u"package"_s, package}}};
    if (!present.isEmpty())
        blocker.detail =
            Tr::sentence("The build needs %1, and this Python has %2.").arg(need.requirement.text(), present);
    if (!present.isEmpty() && setuptools)
        blocker.id = cause_id::setuptoolsIncompatible;
    if (!version.isEmpty()) {
        blocker.fix = fix_id::pinPackage;
        blocker.values.insert(u"version"_s, version);
    }
    return blocker;
}

/// Where torch rules out a rule's version, bounds that suit both take its place. Where none can, torch prevails, and
/// the answer is false.
bool fitToTorch(const Situation &situation, BuildNeed &need, Plan &plan)
{
    const Python &python = situation.python;
    const QString package = need.requirement.package;
    if (!need.version.isEmpty() && torchAccepts(situation.tables, python, package, need.version))
        return true;
    if (const auto bounds = withinTorchBounds(situation.tables, python, package, need.requirement.bounds)) {
        if (!need.version.isEmpty())
            need.version = *bounds;
        return true;
    }
    addNote(plan, Tr::sentence("This package asks for %1, but your torch needs %2. The build is tried as it is.")
                      .arg(need.requirement.text(), package + torchBoundsOn(situation.tables, python, package)));
    return false;
}

/// The bounds that a package can be too old for: ">=1.2" of ">=1.2,<2". A project's pins and upper bounds describe the
/// fresh environment that pip would make for it, and are no reason to take the user's packages back.
QString lowerBoundsOf(const QString &bounds)
{
    QStringList clauses = bounds.split(u',');
    clauses.removeIf([](const QString &clause) { return !clause.startsWith(u'>'); });
    return clauses.join(u',');
}

/// What the project's own files ask for and this Python lacks.
QList<Requirement> lackingOfDeclared(const Situation &situation)
{
    const JsonReader lists = situation.knowledge.lists(u"source-signs"_s);
    QStringList passedOver = lists.strings("judgedByThePlan") + lists.strings("notNeededToBuild");
    QStringList declared = situation.recipe.findings.value_or(SourceFindings()).buildRequires;
    if (!situation.machine.cmake.isEmpty())
        passedOver << u"cmake"_s;
    else if (situation.usesCMake())
        declared.prepend(u"cmake"_s);
    QList<Requirement> lacking;
    for (const QString &text : std::as_const(declared)) {
        std::optional<Requirement> need = lackingIn(situation, text);
        if (!need || passedOver.contains(need->package))
            continue;
        if (const QString present = situation.python.packages.value(need->package); !present.isEmpty()) {
            need->bounds = lowerBoundsOf(need->bounds);
            if (meetsBounds(present, need->bounds) != Truth::No)
                continue;
        }
        lacking << *need;
    }
    return lacking;
}

/// One blocker, and so one fix, for several packages that are simply absent.
Obstacle absentTogether(const QList<BuildNeed> &needs)
{
    QStringList names;
    QStringList requirements;
    for (const BuildNeed &need : needs) {
        const QString package = need.requirement.package;
        const bool isExact = !need.version.isEmpty() && need.version.front().isDigit();
        names << package;
        requirements << (isExact ? package + u"=="_s + need.version : need.requirement.text());
    }
    return {.id = cause_id::buildDependencyMissing,
            .detail = Tr::sentence("This Python lacks %1.").arg(names.join(u", "_s)),
            .remedy = Tr::sentence("Install %1.").arg(requirements.join(u", "_s)),
            .fix = fix_id::installRequirements,
            .values = {{u"package"_s, names.first()}, {u"requirements"_s, requirements.join(u'\n')}}};
}

void addBlockersFor(const Python &python, QList<BuildNeed> needs, Plan &plan)
{
    // Without pip, the other fixes have nothing to work with, so it keeps its own.
    const auto isAbsent = [&](const BuildNeed &need) {
        return !python.packages.contains(need.requirement.package) && need.requirement.package != u"pip";
    };
    QList<BuildNeed> absent;
    std::ranges::copy_if(needs, std::back_inserter(absent), isAbsent);
    if (absent.size() > 1) {
        needs.removeIf(isAbsent);
        addBlocker(plan, absentTogether(absent));
    }
    for (const BuildNeed &need : std::as_const(needs))
        addBlocker(plan, unmetRequirement(python, need));
}

void judgeBuildPackages(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    QMap<QString, QString> required{{u"setuptools"_s, {}}};
    if (situation.probed())
        required.insert(u"pip"_s, {});
    for (const BuildRule &rule : rules)
        required.insert(rule.buildRequires);
    QMap<QString, BuildNeed> unmet;
    for (const auto &[text, version] : required.asKeyValueRange()) {
        const std::optional<Requirement> lacking = lackingIn(situation, text);
        if (!lacking)
            continue;
        // The rule's version is not that of a package which one of its extras asks for.
        const bool isItself = lacking->package == normalisedPackageName(requirementName(text));
        BuildNeed need{.requirement = *lacking, .version = isItself ? version : QString()};
        // One blocker a package, and a pinned version before none; of two pins, the lower meets both upper bounds.
        const QString pinned = unmet.value(lacking->package).version;
        if (fitToTorch(situation, need, plan) && (pinned.isEmpty() || isBelow(need.version, pinned)))
            unmet.insert(lacking->package, need);
    }
    for (const Requirement &declared : lackingOfDeclared(situation)) {
        BuildNeed need{.requirement = declared};
        if (!unmet.contains(declared.package) && fitToTorch(situation, need, plan))
            unmet.insert(declared.package, need);
    }
    addBlockersFor(situation.python, unmet.values(), plan);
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
    // A later rule's word on a package replaces an earlier one's. One rule may name it twice, with different markers.
    QMap<QString, QStringList> needs;
    for (const BuildRule &rule : rules) {
        QMap<QString, QStringList> ofRule;
        for (const QString &pattern : rule.runRequires) {
            const QString text = filled(pattern, plan.facts);
            const QString package = normalisedPackageName(requirementName(text));
            ofRule[package] << (placeholdersOf(text).isEmpty() ? text : package);
        }
        needs.insert(ofRule);
    }
    for (const QStringList &texts : std::as_const(needs)) {
        for (const QString &text : texts) {
            if (const std::optional<Requirement> lacking = lackingIn(situation, text))
                plan.missingAtRunTime.append(lacking->text());
        }
    }
}

} // namespace

void planPython(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    if (!situation.knows(u"pythons"_s))
        return;
    if (situation.machine.pythons.isEmpty() || !situation.python.problem.isEmpty()) {
        const Sentence problem = problemSentence(situation.machine, situation.python.problem);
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
    if (situation.recipe.needsCompiler && (situation.recipe.needsTorch || situation.usesCMake()))
        judgeNinja(situation, plan);
    if (!situation.recipe.wheelOnly)
        judgeBuildPackages(situation, rules, plan);
    listRunTimeNeeds(situation, rules, plan);
}

} // namespace tw
