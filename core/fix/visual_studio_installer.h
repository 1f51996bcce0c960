#pragma once

#include "core/base/result.h"

namespace tw {

/// The setup.exe that every Visual Studio since 2017 brings along; empty when there is none.
QString visualStudioInstaller();

/// What its exit code means: a sentence for the user if it did its work, or else an error.
Result<Sentence> judgeInstallerExit(int exitCode);

} // namespace tw
