#pragma once

#include <QByteArrayList>
#include <QString>

namespace tw {

constexpr qsizetype shortestLiteral = 3;
constexpr qsizetype longestLiteral = 40;

/// Skeletons, of which every match holds at least one.
using LiteralChoice = QByteArrayList;

/// What one top-level alternative of a pattern needs: each of these choices.
using LiteralNeeds = QList<LiteralChoice>;

/// The needs of each top-level alternative of a PCRE2 pattern. Empty if one of them needs no literal.
QList<LiteralNeeds> requiredLiterals(QStringView pattern);

} // namespace tw
