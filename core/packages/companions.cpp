#include "core/packages/companions.h"

#include "core/base/version.h"
#include "core/packages/published_files.h"
#include "core/packages/suppliers.h"
#include "core/plan/torch_needs.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

/// The numbers of the package's wheels whose version ends in `nightAndBuild`, lowest first.
QList<QVersionNumber> listedNumbers(const QString &index, const QString &package, const QString &nightAndBuild,
                                    const Task &task)
{
    const Result<FilePage> page = fetchFilePage({}, QUrl(u"%1/%2/"_s.arg(index, package)), task);
    if (!page)
        return {};
    // torchvision-0.30.0.dev20261102+cu134-py3-none-win_amd64.whl
    const QRegularExpression wheel(
        uR"(\A%1-(\d+(?:\.\d+)+)%2-)"_s.arg(package, QRegularExpression::escape(nightAndBuild)));
    QList<QVersionNumber> numbers;
    for (const PublishedWheel &file : page->files) {
        if (const QRegularExpressionMatch match = wheel.match(file.fileName); match.hasMatch())
            numbers << parseVersion(match.captured(1));
    }
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

QString publishedCompanion(const QString &requirement, const QString &index, const Task &task)
{
    // torchvision==0.30.0.dev20261102+cu134
    static const QRegularExpression form(uR"(\A(torchvision|torchaudio)==(\d+(?:\.\d+)+)((\.dev\d+)?\+\w+)\z)"_s);
    const QRegularExpressionMatch match = form.match(requirement);
    if (!match.hasMatch())
        return requirement;
    const QString package = match.captured(1);
    const QString nightAndBuild = match.captured(3);
    const QList<QVersionNumber> numbers = listedNumbers(index, package, nightAndBuild, task);
    const auto found = match.hasCaptured(4)
                           ? numbers.begin()
                           : std::lower_bound(numbers.begin(), numbers.end(), parseVersion(match.captured(2)));
    return found == numbers.end() ? requirement : package + u"=="_s + found->toString() + nightAndBuild;
}

} // namespace

QStringList withPublishedCompanions(const PackageOrder &order, const Task &task)
{
    QStringList requirements = order.requirements;
    if (order.guessesCompanions && !order.index.isEmpty()) {
        for (QString &requirement : requirements)
            requirement = publishedCompanion(requirement, order.index, task);
    }
    return requirements;
}

Result<QString> torchIndexFor(const Knowledge &knowledge, const QString &torch)
{
    if (!torch.contains(u'+'))
        return QString();
    const Result<QString> index = supplierAddress(knowledge, "torchIndex");
    if (!index)
        return index.error();
    return *index + (torch.contains(u".dev"_s) ? u"/nightly/"_s : u"/"_s) + torch.section(u'+', 1);
}

QString setuptoolsFor(const Tables &tables, const QString &torch)
{
    return setuptoolsFor(tables, Python{.packages = {{u"torch"_s, torch}}});
}

QString setuptoolsFor(const Tables &tables, const Python &python)
{
    const QString name = u"setuptools"_s;
    const QString bounds = tables.boundsBesideTorch(python.packages.value(u"torch"_s), name);
    return name + withinTorchBounds(tables, python, name, bounds).value_or(torchBoundsOn(tables, python, name));
}

bool companionsAreGuessed(const Tables &tables, const QString &torch)
{
    return torch.contains(u".dev") || tables.torchRelease(torch).untested;
}

QString companionOf(const Tables &tables, const QString &torch, const QString &package)
{
    // The end of 2.12.0.dev20260301+cu128
    static const QRegularExpression nightAndBuild(uR"((\.dev\d+)?(\+\w+)?\z)"_s);
    QString version = tables.companionVersion(torch, package);
    if (!version.isEmpty() && torch.contains(u".dev"))
        version = majorMinor(version) + u".0"_s;
    return version.isEmpty() ? version : package + u"=="_s + version + nightAndBuild.match(torch).captured();
}

} // namespace tw
