#include "core/packages/release_version.h"

#include "core/base/version.h"

#include <QRegularExpression>

namespace tw {

QList<int> versionOrder(const QString &version)
{
    // 1.0rc1, 1.0.post1.dev2
    static const QRegularExpression suffixes(uR"(\A[\d.]+(dev|a|b|rc|post)(\d*)(?:\.?(dev|post)(\d*))?)"_s);
    static const QStringList stages{u"dev"_s, u"a"_s, u"b"_s, u"rc"_s, QString(), u"post"_s};
    const QRegularExpressionMatch match = suffixes.match(version.toLower());
    QList<int> order = parseVersion(version).segments();
    order.resize(6);
    for (const int stage : {1, 3})
        order << int(stages.indexOf(match.captured(stage))) << match.captured(stage + 1).toInt();
    return order;
}

bool isPreRelease(const QString &version)
{
    static const QRegularExpression release(uR"(\A[\d.]+(post\d*)?\z)"_s);
    return !version.contains(release);
}

bool isNamedVersion(const QString &version, const QString &label, const QString &named)
{
    const QString namedLabel = named.section(u'+', 1).toLower();
    return versionOrder(version) == versionOrder(named.section(u'+', 0, 0))
           && (namedLabel.isEmpty() || namedLabel == label);
}

} // namespace tw
