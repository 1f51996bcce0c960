#include "core/base/json.h"
#include "core/fix/action.h"
#include "core/journal/transaction.h"
#include "core/machine/prober.h"
#include "core/platform/files.h"

#include <QDirIterator>

namespace tw {

Result<PreparedFix> prepareClearCaches(const FixRequest &request)
{
    // Only the usual places: a variable such as TORCH_EXTENSIONS_DIR may name a folder that holds other things too.
    const Prober prober({.knowledge = request.knowledge()});
    QStringList folders;
    for (const QString &pattern : request.action.strings("folders"))
        folders << prober.expand(pattern);
    keepFirstOfEach(folders, [&](const QString &folder) { return prober.identity(folder); });
    folders.removeIf([](const QString &folder) {
        return !QDirIterator(folder, QDir::Files, QDirIterator::Subdirectories).hasNext();
    });
    if (folders.isEmpty())
        return alreadyApplied(Tr::tr("These caches are empty."));

    FixPreview preview{Tr::tr("The files in these folders are removed, and kept for undo.")};
    for (const QString &folder : std::as_const(folders))
        preview.changes << nativePath(folder);
    const auto stage = [folders](const QString &, Change &change) -> Result<QList<Replacement>> {
        change.paths = folders;
        QList<Replacement> removals;
        for (const QString &folder : folders) {
            for (const QString &file : filesUnder(folder))
                removals << Replacement{file};
        }
        return removals;
    };
    const auto run = [=](const Task &task) {
        return request.outcome(makeChange(request.change(), folderAbove(folders.first()), stage, task),
                               Tr::sentence("These caches are empty."));
    };
    return PreparedFix{.preview = preview, .run = run};
}

} // namespace tw
