#include "core/base/version.h"
#include "core/machine/package_name.h"
#include "core/plan/situation.h"
#include "core/plan/torch_needs.h"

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

bool isInstalled(const Python &python, const Requirement &requirement)
{
    if (!python.packages.contains(requirement.package)) {
        // OpenCV comes under four names, and a second one would overwrite the first.
        return requirement.package == u"opencv-python" && !python.packages.keys().filter(u"opencv-"_s).isEmpty();
    }
    return requirement.condition.isEmpty()
           || meetsCondition(python.packages.value(requirement.package), requirement.condition);
}

Blocker unmetRequirement(const Python &python, const QString &text, const QString &version)
{
    const QString package = splitRequirement(text).package;
    const QString present = python.packages.value(package);
    const bool setuptools = package == u"setuptools";
    Blocker blocker{setuptools && !present.isEmpty() ? u"setuptools-incompatible"_s : u"build-dependency-missing"_s,
                    present.isEmpty() ? Tr::tr("This Python lacks %1.").arg(package)
                                      : Tr::tr("The build needs %1, and this Python has %2.").arg(text, present),
                    Tr::tr("Install %1.").arg((package + u' ' + version).trimmed()),
                    setuptools ? u"install-setuptools"_s : u"install-package"_s,
                    {{u"package"_s, package}}};
    if (!version.isEmpty()) {
        blocker.fix = u"pin-package"_s;
        blocker.values.insert(u"version"_s, version);
    }
    return blocker;
}

/// Where torch rules out a rule's version, bounds that suit both take its place. Where none can, torch prevails.
void yieldToTorch(const Python &python, QMap<QString, QString> &required, Plan &plan)
{
    for (const QString &text : required.keys()) {
        const Requirement requirement = splitRequirement(text);
        const QString version = required.value(text);
        if (isInstalled(python, requirement) || version.isEmpty() || torchAccepts(python, requirement.package, version))
            continue;
        if (const auto bounds = withinTorchBounds(python, requirement.package, requirement.condition)) {
            required.insert(text, *bounds);
            continue;
        }
        required.remove(text);
        plan.notes.append(Tr::tr("This package asks for %1, but your torch needs %2. The build is tried as it is.")
                              .arg(text, requirement.package + torchBoundsOn(python, requirement.package)));
    }
}

void judgeBuildPackages(const Situation &situation, const QList<BuildRule> &rules, Plan &plan)
{
    QMap<QString, QString> required{{u"setuptools"_s, {}}};
    if (situation.probed())
        required.insert(u"pip"_s, {});
    for (const BuildRule &rule : rules)
        required.insert(rule.buildRequires);
    yieldToTorch(situation.python, required, plan);
    // One blocker a package, and a pinned version before none; of two pins, the lower meets both upper bounds.
    QMap<QString, Blocker> unmet;
    for (const auto &[text, version] : required.asKeyValueRange()) {
        const Requirement requirement = splitRequirement(text);
        const QString pinned = unmet.value(requirement.package).values.value(u"version"_s);
        if (!isInstalled(situation.python, requirement) && (pinned.isEmpty() || isBelow(version, pinned)))
            unmet.insert(requirement.package, unmetRequirement(situation.python, text, version));
    }
    plan.blockers += unmet.values();
}

void judgeNinja(const Situation &situation, Plan &plan)
{
    const Python &python = situation.python;
    if (python.torch.ninjaCommandEdited.value_or(false)) {
        plan.blockers.append({u"ninja-command-edited"_s,
                              Tr::tr("torch's cpp_extension.py was edited so that it compiles nothing."),
                              Tr::tr("Undo that edit."), u"restore-ninja-command"_s});
    }
    // A probe names only a ninja that ran.
    const bool listed = python.packages.contains(u"ninja"_s);
    if (!python.ninja.isEmpty() || (listed && !situation.probed()))
        return;
    if (situation.windows) {
        const QString detail = listed ? Tr::tr("This Python has ninja, but it does not start.")
                                      : Tr::tr("This Python lacks %1.").arg(u"ninja"_s);
        plan.blockers.append({u"ninja-missing"_s, detail, Tr::tr("Install %1.").arg(u"ninja"_s), u"install-ninja"_s});
    } else {
        plan.notes.append(Tr::tr("Without ninja, files are compiled one at a time."));
    }
}

void judgePythonFiles(const Situation &situation, Plan &plan)
{
    const Python &python = situation.python;
    const QString version = majorMinor(python.version);
    const QString remedy =
        situation.windows
            ? Tr::tr("Add the include and libs folders of Python %1.").arg(version)
            : Tr::tr("Install %1 with your system's package manager.").arg(u"python%1-dev"_s.arg(version));
    const QString fix = situation.windows ? u"add-python-headers"_s : QString();
    if (!python.headers.value_or(true))
        plan.blockers.append(
            {u"python-headers-missing"_s, Tr::tr("This Python lacks %1.").arg(u"Python.h"_s), remedy, fix});
    if (situation.windows && !python.importLibrary.value_or(true)) {
        const QString library = u"python%1.lib"_s.arg(QString(version).remove(u'.'));
        plan.blockers.append({u"python-lib-missing"_s, Tr::tr("This Python lacks %1.").arg(library), remedy, fix});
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
        if (!isInstalled(situation.python, splitRequirement(text)))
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
        plan.blockers.removeIf([](const Blocker &blocker) { return blocker.id == u"torch-missing"; });
        plan.blockers.prepend({u"torch-missing"_s,
                               problem.isEmpty() ? Tr::tr("No Python was found.") : problem,
                               Tr::tr("Choose the Python that your application uses."),
                               {},
                               {},
                               true});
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
