#pragma once

#include <QRegularExpression>

namespace tw {

/// A package's name as pip compares it: "Triton_Windows" gives "triton-windows".
inline QString normalisedPackageName(const QString &name)
{
    static const QRegularExpression separators(QStringLiteral("[-_.]+"));
    return name.toLower().replace(separators, QStringLiteral("-"));
}

} // namespace tw
