#pragma once

#include "core/base/result.h"

// Telling something to set up, such as a node pack or a paper's repository, from one package to build.

namespace tw {

/// requirements.txt, requirements-gpu.txt, environment.yml and the like.
bool isRequirementsName(const QString &fileName);

/// Whether the folder holds such a file.
bool listsRequirements(const QString &folder);

/// Whether its files say that ComfyUI is to load it.
bool isNodePack(const QString &folder);

/// For whoever asks to build it.
Error wholeProjectError(const QString &path);

} // namespace tw
