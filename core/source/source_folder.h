#pragma once

#include "core/base/task.h"
#include "core/knowledge/recipe.h"
#include "core/source/source_survey.h"

namespace tw {

/// A folder whose setup.py reaches into the project around it becomes that project, with a subfolder.
Source withEnclosingProject(Source source);

/// A hash of the folder's source files.
Result<QString> hashSourceFolder(const QString &folder, const Task &task);

/// Copies the source files, so that a build never writes into the user's folder. Earlier build products,
/// Python environments and model weights stay behind.
Status copySourceFolder(const QString &folder, const QString &target, const Task &task);

} // namespace tw
