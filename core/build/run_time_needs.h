#pragma once

#include "core/build/proof.h"

// What a package needs in order to run, and the Python lacks.

namespace tw {

/// Where a package that was built here asks for another version of torch or its companions: "torch==1.13".
QStringList overruledTorchPins(const Knowledge &knowledge, const Python &python, const CompiledPackage &package);

/// The package's missing requirements and `planned` ones, without those pins and those that an equivalent package
/// meets.
QStringList missingRequirements(const Knowledge &knowledge, const Python &python, const CompiledPackage &package,
                                const QStringList &planned = {});

/// The finding whose fix installs all of `missing`. `module` is one that an import asked for, if any.
Finding missingRequirementsFinding(const QStringList &missing, const QString &module = {});

/// Lets a failed import offer all of `missing` as one fix. A module that the package never declared joins them only
/// if the knowledge says whose it is, since a stranger may own that name on PyPI.
void offerWhatIsMissing(ImportTest &test, QStringList missing, const Knowledge &knowledge);

/// The wheel of the record's attempt before this one, if that failed only for what the Python lacked and `wheelKey`
/// would make the same again. Otherwise empty.
QString wheelAwaitingRequirements(const BuildRecord &record, const QString &wheelKey);

} // namespace tw
