#pragma once

#include "core/knowledge/recipe.h"

#include <QRegularExpression>

namespace tw {

/// A file in traps/: a place in a header of torch or CUDA that breaks builds, and how a build gets round it.
/// docs/knowledge.md describes the fields.
struct HeaderTrap
{
    enum class Owner { Torch, Toolkit };

    QString id; ///< Also the name of a fact, which is "yes" or "no".
    Owner owner = Owner::Torch;
    QString file; ///< Relative to the owner's include folder.
    QRegularExpression pattern;
    /// The versions that have it, for a machine whose header was not read. Without conditions, none.
    Conditions expected;
    BuildRule precaution; ///< Its `when` includes the trap's own fact.
    int rank = 100;       ///< A plan lists the precautions with the lowest first.

    bool isIn(const QString &header) const;
};

/// Records each fault in the reader.
HeaderTrap readHeaderTrap(const JsonReader &reader);

} // namespace tw
