#pragma once

#include "core/knowledge/knowledge.h"
#include "core/knowledge/recipe.h"

namespace tw {

/// The recipe for what the user gave: a recipe id, a folder, an archive, a wheel or a git URL. A known package's URL or
/// folder gets that package's recipe with the given source. A missing path, or a folder with nothing to build,
/// is bad input.
Result<Recipe> resolveRecipe(const RecipeBook &book, const QString &source);

/// The recipe for whatever the user typed or pasted; docs/sources.md lists the forms. It reads files, but asks no
/// server and runs nothing.
Result<Recipe> resolveSource(const Knowledge &knowledge, const QString &typed);

/// `recipe`, whose id and source are those that `typed` was once resolved to, with all else that resolveSource() gave
/// it: a command's variables and notes, and what follows from a wheel or a version. It reads only the text.
Recipe withTypedOptions(Recipe recipe, const QString &typed);

} // namespace tw
