#pragma once

#include <QRegularExpression>

namespace tw {

/// A package's name as pip compares it: "Triton_Windows" gives "triton-windows".
inline QString normalisedPackageName(const QString &name)
{
    static const QRegularExpression separators(QStringLiteral("[-_.]+"));
    return name.toLower().replace(separators, QStringLiteral("-"));
}

/// The name, as written, that a pip requirement starts with: "rich[jupyter]>=13" gives "rich".
inline QString requirementName(const QString &requirement)
{
    static const QRegularExpression afterName(QStringLiteral(R"([^\w.-].*)"));
    return requirement.trimmed().remove(afterName);
}

} // namespace tw
