#include "core/build/run_time_needs.h"

#include "core/base/package_name.h"
#include "core/fix/package_requirements.h"
#include "core/knowledge/ids.h"
#include "core/knowledge/modules.h"
#include "core/platform/files.h"

#include <algorithm>

namespace tw {
namespace {

QString packageRequiredBy(const QString &requirement)
{
    return normalisedPackageName(requirementName(requirement));
}

bool namesPackage(const QStringList &requirements, const QString &package)
{
    return std::ranges::any_of(requirements, [&](const QString &one) { return packageRequiredBy(one) == package; });
}

QString knownPackageOf(const Knowledge &knowledge, const QString &module)
{
    const ModuleOrigin origin = originOfModule(knowledge, module);
    return origin.kind == ModuleOrigin::Kind::Package ? origin.name : QString();
}

bool isAboutRequirements(const Finding &finding)
{
    return finding.id == cause_id::runtimeDependencyMissing;
}

} // namespace

QStringList overruledTorchPins(const Knowledge &knowledge, const Python &python, const CompiledPackage &package)
{
    const QStringList family = knowledge.tables().companionPackages() << u"torch"_s;
    QStringList pins;
    for (const QString &requirement : package.builtHere ? package.missing : QStringList()) {
        if (const QString name = packageRequiredBy(requirement);
            family.contains(name) && python.packages.contains(name))
            pins << requirement;
    }
    return pins;
}

QStringList missingRequirements(const Knowledge &knowledge, const Python &python, const CompiledPackage &package,
                                const QStringList &planned)
{
    QStringList missing = package.missing;
    const QStringList pins = overruledTorchPins(knowledge, python, package);
    missing.removeIf([&](const QString &one) {
        return pins.contains(one) || hasEquivalentOf(knowledge, python, packageRequiredBy(one));
    });
    for (const QString &requirement : planned) {
        if (!namesPackage(missing, packageRequiredBy(requirement)))
            missing << requirement;
    }
    return missing;
}

Finding missingRequirementsFinding(const QStringList &missing, const QString &module)
{
    QString package = requirementName(missing.value(0));
    for (const QString &requirement : missing) {
        if (!module.isEmpty() && requirement.startsWith(normalisedPackageName(module)))
            package = requirementName(requirement);
    }
    const Sentence list = Tr::sentence("It still needs: %1.").arg(missing.join(u", "_s));
    return {.id = cause_id::runtimeDependencyMissing,
            .confidence = Confidence::Likely,
            .evidence = {{.text = list.text(), .source = list}},
            .values = {{u"package"_s, package}, {u"requirements"_s, missing.join(u'\n')}},
            .preferredFix = installRequirementsFix};
}

void offerWhatIsMissing(ImportTest &test, QStringList missing, const Knowledge &knowledge)
{
    if (!test.setback || test.setback->error)
        return;
    const QString known = knownPackageOf(knowledge, test.missingModule);
    const bool isDeclared = namesPackage(missing, known.isEmpty() ? normalisedPackageName(test.missingModule) : known);
    if (!test.missingModule.isEmpty() && !isDeclared) {
        if (missing.isEmpty())
            test.notes
                << Tr::sentence("It imports %1, which it does not list as a requirement.").arg(test.missingModule);
        if (!known.isEmpty())
            missing.prepend(known);
    }
    if (missing.isEmpty())
        return;
    const Finding offer = missingRequirementsFinding(missing, test.missingModule);
    QList<Finding> &causes = test.setback->diagnosis.causes;
    if (const auto seen = std::ranges::find_if(causes, isAboutRequirements); seen != causes.end()) {
        seen->evidence += offer.evidence;
        seen->values.insert(offer.values);
        seen->preferredFix = offer.preferredFix;
    } else if (!test.pythonPartError.isEmpty()) {
        // A package in the wrong version fails in any number of ways.
        causes << offer;
    }
}

QString wheelAwaitingRequirements(const BuildRecord &record, const QString &wheelKey)
{
    const Attempt before = record.attempts.value(record.attempts.size() - 2);
    if (before.stage != Stage::Verify || std::ranges::none_of(before.diagnosis.causes, isAboutRequirements)
        || before.choices != record.lastAttempt().choices || wheelKey != record.wheelKey)
        return {};
    for (const QString &wheel : filesIn(buildFolder(record.id), u"*.whl"_s)) {
        if (sha256OfFile(wheel).valueOrQuietly({}) == record.wheelSha256)
            return wheel;
    }
    return {};
}

} // namespace tw
