#include "core/build/source_changes.h"

#include "core/build/record.h"
#include "core/platform/files.h"

#include <QFileInfo>

namespace tw {
namespace {

QString sourceChangesFile(const QString &buildId)
{
    return buildFolder(buildId) + u"/source.patch"_s;
}

} // namespace

Status keepSourceChanges(const QString &buildId, const QByteArray &changes)
{
    const QString file = sourceChangesFile(buildId);
    return changes.isEmpty() ? removePath(file) : writeFileAtomically(file, changes);
}

bool hasSourceChanges(const QString &buildId)
{
    return QFileInfo::exists(sourceChangesFile(buildId));
}

Status saveSourceChanges(const QString &buildId, const QString &target)
{
    if (!hasSourceChanges(buildId)) {
        return failure(Tr::sentence("The build %1 changed nothing in its source, so it has no patch.").arg(buildId),
                       Tr::sentence("If it took a ready wheel, build it again from source."));
    }
    const Result<QByteArray> changes = readFile(sourceChangesFile(buildId));
    return changes ? writeFileAtomically(target, *changes) : Status(changes.error());
}

} // namespace tw
