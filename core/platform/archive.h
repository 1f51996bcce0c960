#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QMap>
#include <QStringList>

namespace tw {

/// Whether the name ends as a zip or tar archive's does.
bool isArchiveName(const QString &name);

/// Unpacks a zip or tar archive into `folder`, which must not exist yet, with the standard library of `python`.
/// With `stripTopFolder`, a single top folder is left out. An entry or link that would lead outside `folder`
/// refuses the whole archive. After any failure `folder` does not exist.
Status extractArchive(const QString &python, const QString &archive, const QString &folder, bool stripTopFolder,
                      const Task &task);

/// The folders of an archive that are wanted.
struct ArchiveParts
{
    QMap<QString, QString> places; ///< Where each goes, from the target folder. A folder's name may hold `*`.
    QStringList without;           ///< Wildcards, in lower case, for the paths of entries that are left out.
};

/// Adds those parts to `folder`, which may hold files already. After a failure it may hold some of them.
Status extractParts(const QString &python, const QString &archive, const ArchiveParts &parts, const QString &folder,
                    const Task &task);

} // namespace tw
