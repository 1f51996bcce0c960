#pragma once

#include "core/base/text.h"

#include <QVersionNumber>

namespace tw {

/// The leading numbers of "2.10.0+cu128", "v0.25.0" or "2.12.0.dev20260301"; null when there are none.
QVersionNumber parseVersion(const QString &text);

/// "14.44.35207" gives "14.44".
QString majorMinor(const QString &version);

/// Whether `value` meets every comma-separated clause of `condition`: `>=2.10,<2.12`, `==12.9`, `!=windows`, `linux`.
/// Versions are compared to the clause's precision, so 12.9.1 meets `==12.9` and `<=12.9`. `a|b` means either.
bool meetsCondition(const QString &value, const QString &condition);

/// Whether both are versions and `version` is below or above `bound`, to the bound's precision.
bool isBelow(const QString &version, const QString &bound);
bool isAbove(const QString &version, const QString &bound);
bool sameMajor(const QString &one, const QString &other);

enum class Truth { No, Unknown, Yes };

/// No if a known fact breaks its condition; otherwise Unknown if a fact is missing; otherwise Yes.
Truth meetsConditions(const Facts &facts, const QMap<QString, QString> &conditions);

} // namespace tw
