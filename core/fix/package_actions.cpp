#include "core/fix/package_order.h"
#include "core/fix/pip.h"
#include "core/fix/suppliers.h"
#include "core/machine/package_name.h"
#include "core/plan/compatibility.h"
#include "core/platform/json.h"
#include "core/platform/version.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// The name may come from a log, and goes to pip: it must be no option, path, archive or URL.
Result<QString> packageToInstall(const FixRequest &request)
{
    static const QRegularExpression plainName(uR"(\A[A-Za-z0-9]([A-Za-z0-9_-]{0,62}[A-Za-z0-9])?\z)"_s);
    const QString given = request.value("package");
    if (given.isEmpty())
        return badInput(Tr::tr("It is not known which package is needed."), Tr::tr("Follow its steps by hand."));
    if (!plainName.match(given).hasMatch())
        return badInput(Tr::tr("\"%1\" is not the name of a package.").arg(given));
    const QString name = normalisedPackageName(given);
    if (name == u"torch"_s || name == u"pytorch"_s) {
        return badInput(Tr::tr("This would replace torch, so nothing was changed."),
                        Tr::tr("Replacing torch is a fix of its own."));
    }
    return supplierTables().stringMap("packageOfModule").value(name, name);
}

PreparedFix alreadyInstalled(const QString &package, const QString &version)
{
    return alreadyApplied(Tr::tr("%1 is already installed.").arg(package + u' ' + version));
}

/// Installs `package + specifier`, unless the installed version meets `condition`.
PreparedFix prepareBounded(const FixRequest &request, const QString &package, const QString &specifier,
                           const QString &condition)
{
    const QString present = request.python().packages.value(package);
    if (!present.isEmpty() && (condition.isEmpty() || meetsCondition(present, condition)))
        return alreadyInstalled(package, present);
    return prepareOrder(request, {{package + specifier}});
}

/// PyPI's torchvision is for another torch, and on Windows for the CPU only.
Result<PreparedFix> prepareCompanion(const FixRequest &request, const QString &package)
{
    const QString torch = request.python().packages.value(u"torch"_s);
    const QString requirement = companionOf(torch, package);
    if (requirement.isEmpty())
        return failure(Tr::tr("This Python has no torch."),
                       Tr::tr("Choose the python.exe that runs your application."));
    if (const QString present = request.python().packages.value(package); requirement == package + u"=="_s + present)
        return alreadyInstalled(package, present);
    const Result<QString> index = torchIndexFor(torch);
    if (!index)
        return index.error();
    return prepareOrder(request, {{requirement}, *index});
}

} // namespace

Result<PreparedFix> prepareInstallPackage(const FixRequest &request)
{
    const Result<QString> package = packageToInstall(request);
    if (!package)
        return package.error();
    if (*package == u"setuptools"_s)
        return prepareInstallSetuptools(request);
    if (*package == u"triton-windows"_s || (*package == u"triton"_s && request.context.machine.os == u"windows"_s))
        return prepareInstallTriton(request);
    if (*package == u"torchvision"_s || *package == u"torchaudio"_s)
        return prepareCompanion(request, *package);
    return prepareBounded(request, *package, {}, {});
}

Result<PreparedFix> prepareInstallSetuptools(const FixRequest &request)
{
    const Python python = request.python();
    if (python.packages.contains(u"setuptools"_s))
        return alreadyInstalled(u"setuptools"_s, python.packages.value(u"setuptools"_s));
    PackageOrder order{{setuptoolsFor(python.packages.value(u"torch"_s))}};
    if (!python.packages.contains(u"wheel"_s))
        order.requirements << u"wheel"_s;
    return prepareOrder(request, order);
}

Result<PreparedFix> prepareInstallTriton(const FixRequest &request)
{
    const Machine &machine = request.context.machine;
    const QString torch = request.python().packages.value(u"torch"_s);
    QString triton = torch.isEmpty() ? torch : tritonVersionFor(torch);
    if (machine.os != u"windows"_s || triton.isEmpty())
        return failure(Tr::tr("No known triton-windows fits this system and torch."), Tr::tr("Try another fix."));
    // Triton 3.3 dropped the GPUs before Ampere.
    const auto isOld = [](const Gpu &gpu) { return meetsCondition(gpu.computeCapability, u"<8"_s); };
    if (!machine.gpus.isEmpty() && std::all_of(machine.gpus.begin(), machine.gpus.end(), isOld)
        && meetsCondition(triton, u">3.2"_s))
        triton = u"3.2"_s;
    return prepareBounded(request, u"triton-windows"_s, u"=="_s + triton + u".*"_s, u"=="_s + triton);
}

Result<PreparedFix> preparePinPackage(const FixRequest &request)
{
    static const QRegularExpression exact(uR"(\A(?:==)?(\d+(\.\d+){0,4}((a|b|rc)\d+)?(\.post\d+)?)\z)"_s);
    static const QRegularExpression bounds(uR"(\A((?:[<>]=?|!=)\d+(?:\.\d+){0,4})(,(?1)){0,3}\z)"_s);
    const Result<QString> package = packageToInstall(request);
    if (!package)
        return package.error();
    const QString version = request.value("version");
    if (bounds.match(version).hasMatch())
        return prepareBounded(request, *package, version, version);
    const QString pinned = exact.match(version).captured(1);
    if (pinned.isEmpty())
        return badInput(Tr::tr("\"%1\" is not a version.").arg(version));
    if (request.python().packages.value(*package) == pinned)
        return alreadyInstalled(*package, pinned);
    return prepareOrder(request, {{*package + u"=="_s + pinned}});
}

} // namespace tw
