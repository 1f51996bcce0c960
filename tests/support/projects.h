#pragma once

#include "core/project/setup.h"
#include "tests/support/workshop.h"

namespace tw::test {

/// Writes files into a folder of the scratch, and gives that folder. `files` are "path=content", joined by "|". A path
/// that ends with a slash is an empty folder.
QString writeFiles(const Scratch &scratch, const QString &folder, const QString &files);

/// Lists a package as installed, with an empty module. `metadata` holds further lines for METADATA.
void pretendInstalled(const QString &python, const QString &name, const QString &version,
                      const QByteArray &metadata = {});

/// A folder "ComfyUI" with tests/support/stand-in-comfyui, and these files.
QString writeStandInComfyUi(const Scratch &scratch, const QString &files);

/// The item of that name, or an empty one.
SetupItem itemNamed(const Setup &setup, const QString &name);

} // namespace tw::test
