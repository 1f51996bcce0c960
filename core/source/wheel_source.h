#pragma once

#include "core/knowledge/recipe.h"

namespace tw {

bool isWheelName(const QString &fileName);
bool isWheel(const Source &source);

/// The name that pip needs the file to have: without a URL's encoding, or the " (1)" of a second download.
QString wheelFileName(const Source &source);

/// The recipe that installs this wheel. A known package keeps its test, and what it needs to run.
Result<Recipe> resolveWheel(const RecipeBook &book, Source source);

/// The recipe, whose source is a wheel, without all that concerns compiling.
Recipe asWheelRecipe(const Recipe &recipe);

/// For any request to install torch itself.
Error torchItselfError();

} // namespace tw
