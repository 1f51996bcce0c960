#pragma once

#include "core/base/result.h"
#include "core/knowledge/knowledge.h"
#include "core/source/own_files.h"

namespace tw {

/// What patching a build's copy of the source came to.
struct PatchOutcome
{
    QStringList applied; ///< The ids of the patches that changed a file.
    QStringList idle;    ///< Those that did not.
    QByteArray changes;  ///< All of it as one patch for `git apply`, in the source's top folder.
};

/// Keeps the patches in a work folder's copy of the source. A file's original is put aside before the file is first
/// changed, and the patches always start from the originals. So a patch can be added later, and a run that was killed
/// is completed by the next.
class PatchedCopy
{
public:
    PatchedCopy(Knowledge knowledge, QStringList patchIds, QString workFolder);

    /// Whether a patch has been dropped or changed since. What was compiled with it is then of no use.
    bool isOutdated() const;
    /// Call it when the copy is replaced.
    Status forget() const;

    /// Writes only the files that are not yet as they should be, so that the others' objects stay valid.
    Result<PatchOutcome> update(const PackagePlace &place) const;

    /// Its name is no longer than that of the copy's folder, so no path grows past Windows' limit.
    static QString originalsFolder(const QString &workFolder) { return workFolder + u"/old"_s; }

private:
    QString originalsFolder() const { return originalsFolder(m_workFolder); }
    QString listFile() const;
    QByteArrayList patchHashes() const;
    Status writeFiles(const QString &sourceFolder, QMap<QString, QByteArray> wanted) const;

    Knowledge m_knowledge;
    QStringList m_patchIds;
    QString m_workFolder;
};

} // namespace tw
