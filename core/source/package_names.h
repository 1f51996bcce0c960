#pragma once

#include "core/knowledge/knowledge.h"
#include "core/knowledge/recipe.h"

namespace tw {

/// The recipe with this id or distribution, however it is spelled; null if there is none.
const Recipe *recipeNamed(const RecipeBook &book, const QString &text);

/// "Did you mean…?" with the recipes of a similar name, or else what a source may be.
Sentence adviceOnUnknownName(const RecipeBook &book, const QString &text);

/// The error for a text that is no recipe, path or URL.
Error unknownSource(const RecipeBook &book, const QString &text);

/// Fails for a name that is more likely a slip than a project on PyPI: it is nearly a recipe's id, the start of one,
/// or nearly a project in the current folder.
Status checkNotMistyped(const Knowledge &knowledge, const QString &name);

/// Fails, with the right source, for a well-known name that is somebody else's on PyPI.
Status checkNoNamesake(const Knowledge &knowledge, const QString &name);

} // namespace tw
