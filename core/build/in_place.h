#pragma once

#include "core/build/proof.h"

// A build in place: the wheel's compiled files go into the source's own folder, and nothing is installed.

namespace tw {

/// Puts the compiled files of the record's wheel where `setup.py build_ext --inplace` would, as one provisional
/// change, which the record then names. `package` becomes what lies in the folder, for testImport().
Status placeCompiledFiles(const Plan &plan, CompiledPackage &package, BuildRecord &record, const Task &task);

} // namespace tw
