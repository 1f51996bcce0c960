#include "core/plan/requirement.h"

#include "core/base/package_name.h"

#include <QRegularExpression>

namespace tw {
namespace {

Truth truthOf(bool holds)
{
    return holds ? Truth::Yes : Truth::No;
}

Truth meetsOneBound(const QString &version, const QString &clause)
{
    // >=77.0.3 or ==3.6.*
    static const QRegularExpression plainClause(
        uR"(\A(?<sign>[<>]=?|[=!]=)(?<numbers>\d{1,9}(\.\d{1,9})*)(?<series>\.\*)?\z)"_s);
    // 2.10.0+cu128 or 3.6.0.post26
    static const QRegularExpression plainVersion(
        uR"(\A(?<numbers>\d{1,9}(\.\d{1,9})*)(?<suffix>\.?[a-z][a-z\d.]*)?(\+.*)?\z)"_s);
    const QRegularExpressionMatch bound = plainClause.match(clause);
    const QRegularExpressionMatch present = plainVersion.match(version);
    if (!bound.hasMatch() || !present.hasMatch())
        return Truth::Unknown;
    const QString sign = bound.captured(u"sign");
    const QVersionNumber limit = parseVersion(bound.captured(u"numbers"));
    QList<int> numbers = parseVersion(present.captured(u"numbers")).segments();
    if (bound.hasCaptured(u"series"))
        numbers.resize(limit.segmentCount());
    const int order = QVersionNumber::compare(QVersionNumber(numbers).normalized(), limit.normalized());
    if (order == 0 && present.hasCaptured(u"suffix") && !bound.hasCaptured(u"series"))
        return Truth::Unknown;
    if (sign == u"!=")
        return truthOf(order != 0);
    if (order == 0)
        return truthOf(sign.endsWith(u'='));
    return truthOf(sign.startsWith(order < 0 ? u'<' : u'>'));
}

/// Nothing for a requirement with a marker or a URL.
std::optional<Requirement> withoutExtras(const QString &requirement)
{
    // rich[jupyter] (>=13, <14)
    static const QRegularExpression form(uR"(\A(?<name>[\w.-]+)(\[[^\]]*\])?\(?(?<bounds>[<>=!~][^;@()]*)?\)?\z)"_s);
    const QRegularExpressionMatch match = form.match(requirement.simplified().remove(u' '));
    if (!match.hasMatch())
        return std::nullopt;
    return Requirement{.package = normalisedPackageName(match.captured(u"name")), .bounds = match.captured(u"bounds")};
}

} // namespace

std::optional<Requirement> lackingFor(const Python &python, const QString &requirement)
{
    if (python.lacking.contains(requirement))
        return withoutExtras(python.lacking.value(requirement));
    std::optional<Requirement> plain = withoutExtras(requirement);
    if (plain && python.packages.contains(plain->package)
        && meetsBounds(python.packages.value(plain->package), plain->bounds) != Truth::No)
        return std::nullopt;
    return plain;
}

Truth meetsBounds(const QString &version, const QString &bounds)
{
    Truth truth = Truth::Yes;
    for (const QString &clause : QString(bounds).remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        const Truth ofClause = meetsOneBound(version, clause);
        if (ofClause == Truth::No)
            return Truth::No;
        if (ofClause == Truth::Unknown)
            truth = Truth::Unknown;
    }
    return truth;
}

} // namespace tw
