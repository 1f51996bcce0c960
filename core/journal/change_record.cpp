#include "core/journal/change_record.h"

#include "core/base/json.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/journal/change_folder.h"
#include "core/journal/disk_view.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/store/store.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

constexpr StoredFormat changeFormat{.name = "change", .version = 2};

// The parts of a change's folder.
constexpr QLatin1String newPart("/new");
constexpr QLatin1String oldPart("/old");
constexpr QLatin1String undonePart("/undone");

const QMap<ChangeRecord::Phase, QString> &phaseIds()
{
    using Phase = ChangeRecord::Phase;
    static const QMap<Phase, QString> ids{{Phase::Staging, u"staging"_s},
                                          {Phase::Applying, u"applying"_s},
                                          {Phase::Provisional, u"provisional"_s},
                                          {Phase::Applied, u"applied"_s},
                                          {Phase::UndoingGroup, u"undoing-group"_s},
                                          {Phase::Undoing, u"undoing"_s},
                                          {Phase::Undone, u"undone"_s},
                                          {Phase::RolledBack, u"rolled-back"_s}};
    return ids;
}

std::function<void()> &journalObserver()
{
    static std::function<void()> observer;
    return observer;
}

Change readChange(const JsonReader &reader)
{
    const Sentence title = reader.has("title") ? Sentence::fromJson(reader.json().at("title")) : Sentence();
    return {.id = reader.requiredString("id"),
            .fix = reader.string("fix"),
            .title = title.text(),
            .python = reader.string("python"),
            .time = QDateTime::fromString(reader.string("time"), Qt::ISODate),
            .paths = reader.strings("paths"),
            .undoable = reader.boolean("undoable", true),
            .replaced = reader.stringMap("replaced"),
            .group = reader.string("group"),
            .titleSource = title};
}

/// The data folder in which the record was saved; empty if that is unknown. Version 1 tells it only through `folder`.
QString savedDataFolder(const JsonReader &reader)
{
    const QString folder = reader.string("folder");
    const QString backups = u"/backups/"_s + reader.string("id");
    return reader.string("dataFolder", folder.endsWith(backups) ? folder.chopped(backups.size()) : QString());
}

/// Toolkits and environments in the data folder move with it. The user's own folders in it may have stayed behind.
void followDataFolder(ChangeRecord &record, const QString &former)
{
    const QString present = dataPath();
    if (former.isEmpty() || former == present)
        return;
    const auto follow = [&](QString &path) {
        if (!path.startsWith(former + u'/'))
            return;
        const QString inside = path.mid(former.size());
        const QString top = inside.section(u'/', 0, 1);
        if (QFileInfo::exists(present + top) || !QFileInfo::exists(former + top))
            path = present + inside;
    };
    follow(record.change.python);
    std::ranges::for_each(record.change.paths, follow);
    std::ranges::for_each(record.steps, follow, &ChangeStep::path);
    std::ranges::for_each(record.madeFolders, follow);
    std::ranges::for_each(record.removedFolders, follow);
    follow(record.folder);
}

} // namespace

QString ChangeRecord::stagingFolder() const
{
    return folder + newPart;
}

QString ChangeRecord::backupOf(qsizetype step) const
{
    return folder + oldPart + u'/' + QString::number(step);
}

QString ChangeRecord::binOf(qsizetype step) const
{
    return folder + undonePart + u'/' + QString::number(step);
}

qint64 ChangeRecord::backupBytes() const
{
    return sizeOnDisk(folder + oldPart);
}

bool ChangeRecord::needsBackups() const
{
    return std::ranges::any_of(steps, [](const ChangeStep &step) { return !step.before.isEmpty(); });
}

bool ChangeRecord::isInEffect() const
{
    return phase != Phase::Staging && phase != Phase::Undone && phase != Phase::RolledBack;
}

Sentence ChangeRecord::title() const
{
    return change.titleSource.isEmpty() ? Sentence(change.title) : change.titleSource;
}

QStringList changeRecordIds()
{
    QStringList ids;
    for (const QString &path : filesIn(dataPath(u"journal"_s), u"*.json"_s))
        ids.prepend(QFileInfo(path).completeBaseName());
    return ids;
}

QString changeRecordPath(const QString &id)
{
    return dataPath(u"journal/%1.json"_s.arg(id));
}

bool isChangeId(const QString &id)
{
    // 20260301-081530-2074f2
    static const QRegularExpression pattern(uR"(\A\d{8}-\d{6}-[0-9a-f]{6}\z)"_s);
    return pattern.match(id).hasMatch();
}

QString newChangeId()
{
    QString id = newRecordId();
    const QStringList ids = changeRecordIds();
    const auto newest = std::ranges::find_if(ids, isChangeId);
    if (newest == ids.end() || id > *newest)
        return id;
    constexpr int digits = 6;
    const int next = newest->right(digits).toInt(nullptr, 16) + 1;
    return newest->chopped(digits) + QString::number(next, 16).rightJustified(digits, u'0');
}

bool isFinishedChange(const QString &id)
{
    // {"format": "change", "version": 2, "id": "20260301-081530-2074f2", "state": "applied",
    static const QRegularExpression finished(uR"re("state": "(applied|undone|rolled-back)")re"_s);
    constexpr qint64 headBytes = 256;
    QFile file(changeRecordPath(id));
    return file.open(QIODevice::ReadOnly) && finished.match(QString::fromLatin1(file.read(headBytes))).hasMatch();
}

Result<ChangeRecord> loadChangeRecord(const QString &id)
{
    const QString path = changeRecordPath(id);
    const Result<Json> json = loadStored(path, changeFormat);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(path));
    const QString state = reader.string("state");
    ChangeRecord record{.change = readChange(reader),
                        .phase = phaseIds().key(state),
                        .folder = reader.requiredString("folder"),
                        .madeFolders = reader.strings("madeFolders"),
                        .removedFolders = reader.strings("removedFolders")};
    for (const JsonReader &step : reader.objects("steps")) {
        record.steps << ChangeStep{
            .path = step.requiredString("path"), .before = step.string("before"), .after = step.string("after")};
    }
    followDataFolder(record, savedDataFolder(reader));
    // The folder gets emptied, so a damaged record must not be able to name just any.
    record.folder = presentChangeFolder(id, record.folder);

    if (phaseIds().value(record.phase) != state)
        reader.reject("state", Tr::sentence("is damaged"));
    if (!isRecordId(id) || record.change.id != id)
        reader.reject("id", Tr::sentence("is damaged"));
    if (record.phase == ChangeRecord::Phase::UndoingGroup && record.change.group.isEmpty())
        reader.reject("group", Tr::sentence("is missing"));
    if (record.folder.isEmpty())
        reader.reject("folder", Tr::sentence("is damaged"));
    return reader.finish(record);
}

QList<ChangeRecord> loadChangeRecords(QStringList *problems)
{
    QList<ChangeRecord> records;
    for (const QString &id : changeRecordIds()) {
        if (const Result<ChangeRecord> record = loadChangeRecord(id))
            records << *record;
        else if (problems && QFileInfo::exists(changeRecordPath(id)))
            *problems << record.error().text();
    }
    return records;
}

Status saveChangeRecord(const ChangeRecord &record)
{
    const auto stepJson = [](const ChangeStep &step) {
        return Json{{"path", step.path}, {"before", step.before}, {"after", step.after}};
    };
    const Change &change = record.change;
    // isFinishedChange() needs the state near the top.
    const Json json{{"id", change.id},
                    {"state", phaseIds().value(record.phase)},
                    {"group", change.group},
                    {"fix", change.fix},
                    {"title", record.title().toJson()},
                    {"python", change.python},
                    {"time", change.time.toUTC().toString(Qt::ISODate)},
                    {"undoable", change.undoable},
                    {"replaced", change.replaced},
                    {"paths", change.paths},
                    {"dataFolder", dataPath()},
                    {"folder", record.folder},
                    {"madeFolders", record.madeFolders},
                    {"removedFolders", record.removedFolders},
                    {"steps", jsonArray(record.steps, stepJson)}};
    beforeJournalWrite();
    Status saved = saveStored(changeRecordPath(change.id), changeFormat, json);
    flushToDisk(dataPath(u"journal"_s));
    return saved;
}

Status enterPhase(ChangeRecord &record, ChangeRecord::Phase phase)
{
    record.phase = phase;
    qCInfo(storeLog).noquote() << "Change" << record.change.id << "enters" << phaseIds().value(phase);
    return saveChangeRecord(record);
}

Status removeChangeRecord(const ChangeRecord &record)
{
    beforeJournalWrite();
    return removePath(changeRecordPath(record.change.id));
}

Status removeChangeFolder(const ChangeRecord &record)
{
    if (!isRealFolder(record.folder))
        return Done{};
    beforeJournalWrite();
    for (const QLatin1String part : {newPart, oldPart, undonePart}) {
        if (Status removed = removePath(record.folder + part); !removed)
            return removed;
    }
    QDir().rmdir(record.folder);
    return Done{};
}

Change changeOf(const ChangeRecord &record)
{
    Change change = record.change;
    change.provisional = record.phase == ChangeRecord::Phase::Provisional;
    if (record.phase == ChangeRecord::Phase::Undone)
        change.state = Change::State::Undone;
    else if (record.phase == ChangeRecord::Phase::RolledBack)
        change.state = Change::State::RolledBack;
    return change;
}

void observeJournalWrites(std::function<void()> observer)
{
    journalObserver() = std::move(observer);
}

void beforeJournalWrite()
{
    if (journalObserver())
        journalObserver()();
}

} // namespace tw
