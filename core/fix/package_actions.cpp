#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/fix/package_order.h"
#include "core/fix/package_requirements.h"
#include "core/plan/requirement.h"
#include "core/plan/torch_needs.h"
#include "core/plan/triton_fit.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

/// The name may come from a log, and goes to pip: it must be no option, path, archive or URL.
Result<QString> packageToInstall(const FixRequest &request)
{
    static const QRegularExpression plainName(uR"(\A[A-Za-z0-9]([A-Za-z0-9_-]{0,62}[A-Za-z0-9])?\z)"_s);
    const QString given = request.value("package");
    if (given.isEmpty())
        return badInput(Tr::sentence("It is not known which package is needed."),
                        Tr::sentence("Follow its steps by hand."));
    if (!plainName.match(given).hasMatch())
        return badInput(Tr::sentence("\"%1\" is not the name of a package.").arg(given));
    const QString name = normalisedPackageName(given);
    if (name == u"torch"_s || name == u"pytorch"_s) {
        return badInput(Tr::sentence("This would replace torch, so nothing was changed."),
                        Tr::sentence("Replacing torch is a fix of its own."));
    }
    return request.knowledge().lists(u"modules"_s).stringMap("packageOfModule").value(name, name);
}

/// A version may come from a log too. This only keeps out what is no version; pip gives the bounds their meaning.
bool looksLikeBounds(const QString &bounds)
{
    // >=1.2, ~=26.0, ==3.6.*, ==2.0rc1.post2+cu128
    static const QRegularExpression clause(
        uR"(\A([<>]=?|[=!~]=)\d+(\.\d+)*(\.\*|((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+\w+(\.\d\w*)*)?)\z)"_s);
    return std::ranges::all_of(bounds.split(u','), [](const QString &text) { return text.contains(clause); });
}

PreparedFix alreadyInstalled(const QString &package, const QString &version)
{
    return alreadyApplied(Tr::tr("%1 is already installed.").arg(package + u' ' + version));
}

Error againstTorch(const FixRequest &request, const QString &package)
{
    return failure(Tr::sentence("Your torch needs %1, so this version would not work with it.")
                       .arg(package + torchBoundsOn(request.tables(), request.python(), package)),
                   Tr::sentence("Try another fix."));
}

/// Installs the newest version within `bounds` that torch accepts, unless the installed one is within them.
Result<PreparedFix> prepareBounded(const FixRequest &request, const QString &package, const QString &bounds)
{
    const Python python = request.python();
    const QString present = python.packages.value(package);
    if (!present.isEmpty() && meetsBounds(present, bounds) == Truth::Yes)
        return alreadyInstalled(package, present);
    const std::optional<QString> narrowed = withinTorchBounds(request.tables(), python, package, bounds);
    if (!narrowed)
        return againstTorch(request, package);
    return prepareOrder(request, {.requirements = {package + *narrowed}});
}

/// PyPI's torchvision is for another torch, and on Windows for the CPU only.
Result<PreparedFix> prepareCompanion(const FixRequest &request, const QString &package)
{
    const QString torch = request.python().packages.value(u"torch"_s);
    const QString requirement = companionOf(request.tables(), torch, package);
    if (requirement.isEmpty())
        return failure(Tr::sentence("This Python has no torch."),
                       Tr::sentence("Choose the python.exe that runs your application."));
    if (const QString present = request.python().packages.value(package); requirement == package + u"=="_s + present)
        return alreadyInstalled(package, present);
    const Result<QString> index = torchIndexFor(request.knowledge(), torch);
    if (!index)
        return index.error();
    return prepareOrder(request, {.requirements = {requirement},
                                  .index = *index,
                                  .guessesCompanions = companionsAreGuessed(request.tables(), torch)});
}

} // namespace

Result<PreparedFix> prepareInstallPackage(const FixRequest &request)
{
    if (const QString lines = request.value("requirements"); !lines.isEmpty())
        return prepareRequirements(request, lines);
    const Result<QString> package = packageToInstall(request);
    if (!package)
        return package.error();
    if (*package == u"setuptools"_s)
        return prepareInstallSetuptools(request);
    if (*package == u"triton-windows"_s || (*package == u"triton"_s && request.context.machine.os == u"windows"_s))
        return prepareInstallTriton(request);
    if (request.tables().companionPackages().contains(*package))
        return prepareCompanion(request, *package);
    // The probe found no ninja that starts, so one that is listed is installed anew.
    if (*package == u"ninja"_s && !request.python().prefix.isEmpty() && request.python().ninja.isEmpty())
        return prepareOrder(request, {.requirements = {*package}});
    return prepareBounded(request, *package, {});
}

Result<PreparedFix> prepareInstallSetuptools(const FixRequest &request)
{
    const Python python = request.python();
    if (python.packages.contains(u"setuptools"_s))
        return alreadyInstalled(u"setuptools"_s, python.packages.value(u"setuptools"_s));
    PackageOrder order{.requirements = {setuptoolsFor(request.tables(), python)}};
    if (!python.packages.contains(u"wheel"_s))
        order.requirements << u"wheel"_s;
    return prepareOrder(request, order);
}

Result<PreparedFix> prepareInstallTriton(const FixRequest &request)
{
    const Machine &machine = request.context.machine;
    const TritonChoice triton = chooseTriton(request.tables(), machine, request.python().packages.value(u"torch"_s));
    if (machine.os != u"windows"_s || triton.versions.isEmpty())
        return failure(Tr::sentence("No known triton-windows fits this system and torch."),
                       Tr::sentence("Try another fix."));
    Result<PreparedFix> prepared = prepareBounded(request, u"triton-windows"_s, triton.versions);
    if (!prepared || prepared->preview.alreadyApplied)
        return prepared;
    if (!triton.noWheel.isEmpty() && !triton.mayCome)
        return failure(triton.noWheel, triton.remedy);
    prepared->preview.summary =
        Sentence::joined({prepared->preview.summary, triton.doubt, triton.noWheel, triton.remedy}).text();
    return prepared;
}

Result<PreparedFix> preparePinPackage(const FixRequest &request)
{
    const Result<QString> package = packageToInstall(request);
    if (!package)
        return package.error();
    const QString version = request.value("version");
    const QString bounds = !version.isEmpty() && version.front().isDigit() ? u"=="_s + version : version;
    if (!looksLikeBounds(bounds))
        return badInput(Tr::sentence("\"%1\" is not a version.").arg(version));
    if (!bounds.startsWith(u"=="_s) || bounds.contains(u',') || bounds.endsWith(u'*'))
        return prepareBounded(request, *package, bounds);
    const QString pinned = bounds.mid(2);
    const QString present = request.python().packages.value(*package);
    if (present == pinned || meetsBounds(present, bounds) == Truth::Yes)
        return alreadyInstalled(*package, present);
    if (!torchAccepts(request.tables(), request.python(), *package, pinned))
        return againstTorch(request, *package);
    return prepareOrder(request, {.requirements = {*package + bounds}});
}

} // namespace tw
