#pragma once

#include "core/knowledge/recipe.h"

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace tw {

class JsonReader;

/// A file in patches/. All bytes that its edits do not replace stay as they are. docs/porting.md describes the fields.
struct Patch
{
    /// What a pattern is matched against. The rest of the file is blanked out for it.
    enum class Scope { Text, CodeAndStrings, Code };

    /// Holds where `required` matches and `forbidden` does not. An empty pattern is not asked.
    struct Guard
    {
        QRegularExpression required;
        QRegularExpression forbidden;
    };

    struct Edit
    {
        QRegularExpression find;
        QString replace;
        Scope scope = Scope::Text;
        QStringList files; ///< Wildcards that narrow those of the patch; empty for all of them.
        Guard inFile;
        Guard inProject;   ///< Asked of all the files that the patch is for.
        QStringList needs; ///< Lines for the head of a file in which `find` matches, such as an #include.
    };

    QStringList files; ///< For torch, one path; for a source, wildcards for file names.
    QList<Edit> edits;
    QList<QRegularExpression> done; ///< All of these match a file that is as it should be.
    QString sha256;                 ///< Of its content, so that a changed patch is noticed.
    /// Makes it a port, which is applied before the first compile. Its `sourcePatches` name this patch.
    std::optional<BuildRule> precaution;
    int rank = 100; ///< Ports are applied with the lowest first.
};

/// Records each fault in the reader. It compiles no pattern.
Patch readPatch(const JsonReader &reader);
/// As above. Only a patch that knows its id can have a precaution.
Patch readPatch(const JsonReader &reader, const QString &id);

/// Every pattern of an edit, for checking them.
QList<QRegularExpression> patternsOf(const Patch::Edit &edit);

} // namespace tw
