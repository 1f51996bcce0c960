#include "tests/core/journal/site.h"

#include "core/base/json.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/core/fix/fixture.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace tw::test {

Result<QString> changeFiles(const QString &beside, const std::function<QString(const QString &)> &pathOf,
                            const Files &edits, const Change &change)
{
    const auto stage = [&](const QString &folder, Change &) {
        QList<Replacement> replacements;
        for (const auto &[name, content] : edits.asKeyValueRange()) {
            const QString moved = name.section(u"//"_s, 0, 0);
            Replacement replacement{.target = pathOf(moved)};
            if (content != removal) {
                writeOrAbort(QDir::cleanPath(folder + u'/' + name), content);
                replacement.staged = folder + u'/' + moved;
            }
            replacements << replacement;
        }
        return replacements;
    };
    return makeChange(change, beside, stage, {});
}

Site::Site(const Files &files) : m_far((hasSecondDrive() ? u"/dev/shm"_s : QDir::tempPath()) + u"/torchwright-XXXXXX"_s)
{
    // This keeps the far folder from being removed with its last file.
    writeOrAbort(path(u"far/other"_s));
    for (const auto &[name, content] : files.asKeyValueRange()) {
        if (content == emptyFolder)
            valueOrAbort(makeFolder(path(name)));
        else
            writeOrAbort(path(name), content);
    }
}

bool Site::hasSecondDrive()
{
    return !onWindows && QFileInfo(u"/dev/shm"_s).isWritable();
}

QString Site::path(const QString &name) const
{
    return name.startsWith(u"far/"_s) ? m_far.filePath(name) : m_near.path(name);
}

Result<QString> Site::change(const Files &edits, const Change &change) const
{
    const auto pathOf = [this](const QString &name) { return path(name); };
    return changeFiles(path(), pathOf, edits, change);
}

Files Site::content() const
{
    Files files;
    for (const QString &root : {m_near.path(), m_far.path()}) {
        const Files found = snapshot(root);
        for (const auto &[file, bytes] : found.asKeyValueRange())
            files.insert(file.mid(root.size() + 1), bytes);
    }
    return files;
}

bool stopAtWrite(int write, const std::function<void()> &work)
{
    struct Stopped
    {
    };
    observeJournalWrites([&write] {
        if (write-- == 0)
            throw Stopped();
    });
    const auto stopObserving = qScopeGuard([] { observeJournalWrites({}); });
    try {
        work();
    } catch (const Stopped &) {
        return true;
    }
    return false;
}

void recoverDespiteStops()
{
    int write = 0;
    while (stopAtWrite(write, recoverJournal))
        ++write;
}

void editRecord(const QString &id, const char *key, const Json &value)
{
    Json json = valueOrAbort(readJsonFile(changeRecordPath(id)));
    json[key] = value;
    writeOrAbort(changeRecordPath(id), jsonBytes(json));
}

QList<Change::State> changeStates()
{
    QList<Change::State> states;
    for (const Change &change : listChanges().changes)
        states << change.state;
    return states;
}

} // namespace tw::test
