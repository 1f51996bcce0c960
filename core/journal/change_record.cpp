#include "core/journal/change_record.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/moves.h"
#include "core/store/store.h"

#include <QDir>

namespace tw {
namespace {

constexpr StoredFormat changeFormat{"change", 1};

QStringList phaseIds()
{
    return {u"staging"_s, u"applying"_s, u"applied"_s, u"undoing"_s, u"undone"_s, u"rolled-back"_s};
}

std::function<void()> &journalObserver()
{
    static std::function<void()> observer;
    return observer;
}

QString changeRecordPath(const ChangeRecord &record)
{
    return dataPath(u"journal/%1.json"_s.arg(record.change.id));
}

Result<ChangeRecord> loadChangeRecord(const QString &path)
{
    const Result<Json> json = loadStored(path, changeFormat);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(path));
    ChangeRecord record;
    Change &change = record.change;
    change.id = reader.requiredString("id");
    change.fix = reader.string("fix");
    change.title = reader.string("title");
    change.python = reader.string("python");
    change.time = QDateTime::fromString(reader.string("time"), Qt::ISODate);
    change.undoable = reader.boolean("undoable", true);
    change.replaced = reader.stringMap("replaced");
    change.paths = reader.strings("paths");
    record.folder = reader.requiredString("folder");
    record.madeFolders = reader.strings("madeFolders");
    for (const JsonReader &step : reader.objects("steps"))
        record.steps << ChangeStep{step.requiredString("path"), step.string("before"), step.string("after")};

    const qsizetype phase = phaseIds().indexOf(reader.string("state"));
    if (phase < 0)
        reader.reject("state", Tr::tr("is damaged"));
    else
        record.phase = ChangeRecord::Phase(phase);
    if (!isRecordId(change.id) || change.id != QFileInfo(path).completeBaseName())
        reader.reject("id", Tr::tr("is damaged"));
    // The folder gets deleted, so a damaged record must not be able to name just any.
    if (!QDir::isAbsolutePath(record.folder) || !record.folder.endsWith(change.id))
        reader.reject("folder", Tr::tr("is damaged"));
    return reader.finish(record);
}

} // namespace

QString ChangeRecord::backupOf(qsizetype step) const
{
    return folder + u"/old/"_s + QString::number(step);
}

QList<ChangeRecord> loadChangeRecords(QStringList *problems)
{
    QList<ChangeRecord> records;
    for (const QString &path : filesIn(dataPath(u"journal"_s), u"*.json"_s)) {
        if (const Result<ChangeRecord> record = loadChangeRecord(path))
            records.prepend(*record);
        else if (problems && QFileInfo::exists(path))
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
    const Json json{{"id", change.id},
                    {"state", phaseIds().at(qsizetype(record.phase))},
                    {"fix", change.fix},
                    {"title", change.title},
                    {"python", change.python},
                    {"time", change.time.toUTC().toString(Qt::ISODate)},
                    {"undoable", change.undoable},
                    {"replaced", change.replaced},
                    {"paths", change.paths},
                    {"folder", record.folder},
                    {"madeFolders", record.madeFolders},
                    {"steps", jsonArray(record.steps, stepJson)}};
    beforeJournalWrite();
    Status saved = saveStored(changeRecordPath(record), changeFormat, json);
    flushToDisk(dataPath(u"journal"_s));
    return saved;
}

Status removeChangeRecord(const ChangeRecord &record)
{
    beforeJournalWrite();
    return removePath(changeRecordPath(record));
}

Change changeOf(const ChangeRecord &record)
{
    Change change = record.change;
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
