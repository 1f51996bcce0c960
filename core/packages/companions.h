#pragma once

#include "core/knowledge/knowledge.h"
#include "core/packages/order.h"

// The packages whose versions must go with torch's, and where they come from.

namespace tw {

/// PyTorch's own index for a build such as "2.10.0+cu128"; empty for a version without that tag.
Result<QString> torchIndexFor(const Knowledge &knowledge, const QString &torch);

/// The requirement for the torchvision or torchaudio that goes with that build; empty for any other package.
QString companionOf(const Tables &tables, const QString &torch, const QString &package);

/// Whether companionOf() can only guess: for a nightly, and for a torch that is newer than the tables.
bool companionsAreGuessed(const Tables &tables, const QString &torch);

/// The order's requirements, with a guessed torchvision or torchaudio corrected by what its index lists: for a nightly,
/// the one of the same night; for a release, the next one up. A guess stays where the index offers nothing better.
QStringList withPublishedCompanions(const PackageOrder &order, const Task &task);

/// The requirement for a setuptools that works with that torch, or with this Python's own.
QString setuptoolsFor(const Tables &tables, const QString &torch);
QString setuptoolsFor(const Tables &tables, const Python &python);

} // namespace tw
