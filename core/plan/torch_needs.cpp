#include "core/plan/torch_needs.h"

#include "core/knowledge/tables.h"
#include "core/plan/requirement.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

QString torchBoundsOn(const Tables &tables, const Python &python, const QString &package)
{
    if (python.torch.requirements.isEmpty())
        return package == u"setuptools" ? tables.torchRelease(python.packages.value(u"torch"_s)).setuptools : QString();
    // >=77.0.3 or !=1.13.*
    static const QRegularExpression clause(uR"(\A([<>]=?|!=)\d+(\.\d+){0,4}(\.\*)?\z)"_s);
    return python.torch.requirements.value(package).split(u',').filter(clause).join(u',');
}

std::optional<QString> withinTorchBounds(const Tables &tables, const Python &python, const QString &package,
                                         const QString &bounds)
{
    const QString ofTorch = torchBoundsOn(tables, python, package);
    if (ofTorch.isEmpty())
        return bounds;
    QStringList clauses = QString(bounds + u',' + ofTorch).remove(u' ').split(u',', Qt::SkipEmptyParts);
    clauses.removeDuplicates();
    static const QRegularExpression floor(u"^(>=?|[=~]=)"_s);
    static const QRegularExpression ceiling(u"^(<=?|==)"_s);
    const QStringList ceilings = clauses.filter(ceiling);
    const auto liesAboveOne = [&](QString lowest) {
        lowest.remove(floor).remove(u".*"_s);
        return std::ranges::any_of(ceilings, [&](const QString &top) { return meetsBounds(lowest, top) == Truth::No; });
    };
    if (std::ranges::any_of(clauses.filter(floor), liesAboveOne))
        return std::nullopt;
    return clauses.join(u',');
}

bool torchAccepts(const Tables &tables, const Python &python, const QString &package, const QString &version)
{
    return meetsBounds(version, torchBoundsOn(tables, python, package)) != Truth::No;
}

} // namespace tw
