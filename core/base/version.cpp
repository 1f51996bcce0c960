#include "core/base/version.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

int compareToPrecision(const QVersionNumber &value, const QVersionNumber &bound)
{
    for (qsizetype i = 0; i < bound.segmentCount(); ++i) {
        if (value.segmentAt(i) != bound.segmentAt(i))
            return value.segmentAt(i) < bound.segmentAt(i) ? -1 : 1;
    }
    return 0;
}

bool meetsClause(const QString &value, const QString &clause)
{
    static const QRegularExpression pattern(uR"(^\s*(>=|<=|==|!=|>|<)?\s*(.*?)\s*$)"_s);
    const QRegularExpressionMatch match = pattern.match(clause);
    const QString relation = match.captured(1);
    const QVersionNumber version = parseVersion(value);
    const QVersionNumber bound = parseVersion(match.captured(2));
    const bool ordered = !version.isNull() && !bound.isNull();
    const int order =
        ordered ? compareToPrecision(version, bound) : value.compare(match.captured(2), Qt::CaseInsensitive);
    if (relation.isEmpty() || relation == u"==")
        return order == 0;
    if (relation == u"!=")
        return order != 0;
    if (!ordered)
        return false;
    if (order == 0)
        return relation.endsWith(u'=');
    return (order < 0) == relation.startsWith(u'<');
}

/// Zero where either is no version.
int orderToPrecision(const QString &version, const QString &bound)
{
    const QVersionNumber value = parseVersion(version);
    return value.isNull() ? 0 : compareToPrecision(value, parseVersion(bound));
}

} // namespace

QVersionNumber parseVersion(const QString &text)
{
    const QStringView trimmed = QStringView(text).trimmed();
    return QVersionNumber::fromString(trimmed.startsWith(u'v', Qt::CaseInsensitive) ? trimmed.mid(1) : trimmed);
}

QString majorMinor(const QString &version)
{
    return QVersionNumber(parseVersion(version).segments().mid(0, 2)).toString();
}

bool meetsCondition(const QString &value, const QString &condition)
{
    return std::ranges::any_of(condition.split(u'|'), [&](const QString &alternative) {
        return std::ranges::all_of(alternative.split(u','),
                                   [&](const QString &clause) { return meetsClause(value, clause); });
    });
}

Truth meetsConditions(const Facts &facts, const QMap<QString, QString> &conditions)
{
    Truth truth = Truth::Yes;
    for (const auto &[name, condition] : conditions.asKeyValueRange()) {
        if (!facts.contains(name))
            truth = Truth::Unknown;
        else if (!meetsCondition(facts.value(name), condition))
            return Truth::No;
    }
    return truth;
}

bool isBelow(const QString &version, const QString &bound)
{
    return orderToPrecision(version, bound) < 0;
}

bool isAbove(const QString &version, const QString &bound)
{
    return orderToPrecision(version, bound) > 0;
}

bool sameMajor(const QString &one, const QString &other)
{
    return parseVersion(one).majorVersion() == parseVersion(other).majorVersion();
}

} // namespace tw
