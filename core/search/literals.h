#pragma once

#include <QList>
#include <QString>

namespace tw {

constexpr qsizetype shortestLiteral = 3;
constexpr qsizetype longestLiteral = 40;

/// Text that a match holds. What follows it tells "error C2440" and "error: " from the many harmless uses of the word.
struct Literal
{
    enum class Next { Anything, Digit, NoScope };

    QByteArray skeleton;
    Next next = Next::Anything; ///< NoScope: its last colon is not the first half of C++'s "::".

    bool isAt(QByteArrayView text, qsizetype offset) const;
    bool operator==(const Literal &) const = default;
};

/// Every match holds at least one of these.
using LiteralChoice = QList<Literal>;

/// What one top-level alternative of a pattern needs: each of these choices.
using LiteralNeeds = QList<LiteralChoice>;

/// The needs of each top-level alternative of a PCRE2 pattern. Empty if one of them needs no literal.
QList<LiteralNeeds> requiredLiterals(QStringView pattern);

/// Whether `skeleton` holds all that one of the alternatives needs. If not, their pattern cannot match its text.
bool holdsLiterals(QByteArrayView skeleton, const QList<LiteralNeeds> &alternatives);

} // namespace tw
