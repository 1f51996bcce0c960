#pragma once

#include "core/base/result.h"
#include "core/knowledge/knowledge.h"

namespace tw {

struct PatchedText
{
    QByteArray bytes;
    QString hunks;           ///< Of a unified diff; empty when nothing changed.
    bool recognised = false; ///< The result is as it should be.
};

PatchedText applyPatch(const Patch &patch, const QByteArray &bytes);

/// Applies a patch to a build's own copy of the source. Harmless twice; refuses a source that it does not recognise.
Status patchSource(const Knowledge &knowledge, const QString &patchId, const QString &sourceFolder);

/// The ids of the patches with a precaution that would change this source, in the order of their application.
QStringList portsFor(const Knowledge &knowledge, const QString &packageFolder);
/// As above, for a package whose setup.py may reach into the rest of the source around it.
QStringList portsFor(const Knowledge &knowledge, const QString &packageFolder, const QString &sourceFolder);

} // namespace tw
