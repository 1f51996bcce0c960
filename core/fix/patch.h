#pragma once

#include "core/base/result.h"

#include <QRegularExpression>
#include <QStringList>

namespace tw {

/// A file in resources/patches/. Its edits never add or remove a line break, and all other bytes stay as they are.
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
};

struct PatchedText
{
    QByteArray bytes;
    QString hunks;           ///< Of a unified diff; empty when nothing changed.
    bool recognised = false; ///< The result is as it should be.
};

Result<Patch> loadPatch(const QString &id);
PatchedText applyPatch(const Patch &patch, const QByteArray &bytes);

} // namespace tw
