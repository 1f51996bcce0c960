#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace tw {

class JsonReader;

/// A file in patches/. Its edits never add or remove a line break, and all other bytes stay as they are.
struct Patch
{
    struct Edit
    {
        QRegularExpression find;
        QString replace;
    };

    QStringList files; ///< For torch, one path; for a source, wildcards for file names.
    QList<Edit> edits;
    QList<QRegularExpression> done; ///< All of these match a file that is as it should be.
    QString sha256;                 ///< Of its content, so that a changed patch is noticed.
};

/// Records each fault in the reader. It compiles no pattern.
Patch readPatch(const JsonReader &reader);

} // namespace tw
