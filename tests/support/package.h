#pragma once

#include "tests/support/scratch.h"

namespace tw::test {

/// Writes a Python package named `demo` into `folder` of the scratch folder, and gives that folder's path.
/// `module` is its code, and `prelude` runs at the top of its setup.py.
QString writeDemoPackage(const Scratch &scratch, const QString &folder, const QByteArray &module = "VALUE = 1\n",
                         const QByteArray &prelude = {}, const QByteArray &version = "1.0");

/// Commits all that is in the folder, as a git repository, and gives the commit.
QString commitFolder(const QString &folder);

} // namespace tw::test
