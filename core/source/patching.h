#pragma once

#include "core/base/result.h"
#include "core/knowledge/knowledge.h"
#include "core/source/own_files.h"
#include "core/source/source_text.h"

namespace tw {

struct PatchedText
{
    QByteArray bytes;
    QString hunks;           ///< Of a unified diff, for showing; empty when nothing changed.
    bool recognised = false; ///< The result is as it should be.
};

/// For a patch of one file.
PatchedText applyPatch(const Patch &patch, const QByteArray &bytes);

/// A package's own files, read once and patched in memory. A copy is cheap, and is patched by itself.
class PatchableSource
{
public:
    enum class Effect { Changed, NothingToChange, NotRecognised };

    struct ChangedFile
    {
        QString path; ///< Relative to the source's folder.
        QByteArray before;
        QByteArray after;
    };

    /// Reads the files that the patches are for. One that is also in `originalsFolder` is taken from there.
    static Result<PatchableSource> read(const PackagePlace &place, const QList<Patch> &patches,
                                        const QString &originalsFolder = {});

    /// A source that the patch does not recognise stays as it is.
    Effect apply(const Patch &patch);
    QList<ChangedFile> changes() const;

private:
    QMap<QString, QByteArray> m_originals;
    QMap<QString, SourceText> m_texts;
};

/// Applies a patch to a build's own copy of the source. Harmless twice; refuses a source that it does not recognise.
Status patchSource(const Knowledge &knowledge, const QString &patchId, const QString &sourceFolder);

/// The ids of the patches with a precaution that would change this source, in the order of their application.
/// `originalsFolder` holds, as they were, the files that are patched already.
QStringList portsFor(const Knowledge &knowledge, const PackagePlace &place, const QString &originalsFolder = {});

} // namespace tw
