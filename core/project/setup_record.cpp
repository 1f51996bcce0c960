#include "core/project/setup_record.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr StoredFormat setupFormat{.name = "torchwright-setup", .version = 1};

QString setupFileOf(const QString &target, const QString &python, const QString &ending)
{
    constexpr qsizetype nameLength = 16;
    return dataPath(u"setups/"_s + sha256((target + u'\n' + python).toUtf8()).left(nameLength) + ending);
}

Result<SetupRecord> loadSetupRecord(const QString &path)
{
    const Result<Json> json = loadStored(path, setupFormat);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(path));
    return reader.finish(SetupRecord{.request = {.target = reader.requiredString("target"),
                                                 .python = reader.requiredString("python"),
                                                 .choices = readChoices(reader.object("choices"))},
                                     .name = reader.string("name"),
                                     .time = QDateTime::fromString(reader.string("time"), Qt::ISODateWithMs),
                                     .changeGroup = reader.requiredString("changeGroup"),
                                     .isFinished = reader.boolean("finished"),
                                     .hadChanges = reader.boolean("hadChanges"),
                                     .ticked = reader.strings("ticked"),
                                     .failedWith = reader.stringMap("failedWith")});
}

Json jsonTextOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json outcomeToJson(const SetupItem &item)
{
    static const QMap<SetupItem::Outcome, QString> ids{{SetupItem::Outcome::Succeeded, u"succeeded"_s},
                                                       {SetupItem::Outcome::Failed, u"failed"_s},
                                                       {SetupItem::Outcome::Waiting, u"waiting"_s}};
    return jsonTextOrNull(ids.value(item.outcome));
}

Json itemToJson(const SetupItem &item, const Knowledge &knowledge)
{
    const bool showsBuild = item.build && item.outcome != SetupItem::Outcome::NotRun;
    return {{"name", item.name},
            {"path", jsonTextOrNull(item.path)},
            {"action", actionId(item.action())},
            {"reason", item.reason.text()},
            {"outcome", outcomeToJson(item)},
            {"result", jsonTextOrNull(item.result.text())},
            {"optional", item.isOptional},
            {"neededBy", item.projects},
            {"source", jsonTextOrNull(item.request.source)},
            {"requirements", item.requirements + item.addedPackages},
            {"bytes", item.size > 0 ? Json(item.size) : Json()},
            {"minutes", item.minutes > 0 ? Json(item.minutes) : Json()},
            {"build", jsonTextOrNull(item.build ? item.build->id : QString())},
            {"causes", diagnosisToJson(showsBuild ? item.build->diagnosis() : item.obstacles, knowledge)["causes"]}};
}

Json loadToJson(const LoadResult &load, const Knowledge &knowledge)
{
    return {{"name", load.name},
            {"loads", load.state == LoadResult::State::Unknown ? Json() : Json(load.state == LoadResult::State::Loads)},
            {"remark", jsonTextOrNull(load.remark.text())},
            {"causes", diagnosisToJson(load.diagnosis, knowledge)["causes"]}};
}

} // namespace

bool SetupRecord::wasUndone() const
{
    return hadChanges && !hasAppliedChanges(changeGroup);
}

Status saveSetupRecord(const Setup &setup, bool isFinished)
{
    QStringList ticked;
    QMap<QString, QString> failedWith;
    for (const SetupItem &item : setup.items) {
        if (item.isTicked)
            ticked << item.id();
        if (item.build && !item.build->succeeded())
            failedWith.insert(item.id(), item.build->id);
    }
    const SetupRequest &request = setup.request;
    return saveStored(setupFileOf(request.target, request.python, u".json"_s), setupFormat,
                      {{"target", request.target},
                       {"python", request.python},
                       {"choices", choicesToJson(request.choices)},
                       {"name", setup.target.name},
                       {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                       {"changeGroup", setup.changeGroup},
                       {"finished", isFinished},
                       {"hadChanges", setup.hasChanges},
                       {"ticked", ticked},
                       {"failedWith", failedWith}});
}

std::optional<SetupRecord> lastSetupOf(const QString &target, const QString &python)
{
    const QString path = setupFileOf(target, python, u".json"_s);
    if (!QFileInfo::exists(path))
        return std::nullopt;
    const Result<SetupRecord> record = loadSetupRecord(path);
    record.logIfFailed();
    return record ? std::optional(*record) : std::nullopt;
}

QList<SetupRecord> unfinishedSetups()
{
    QList<SetupRecord> records;
    for (const QString &path : filesIn(dataPath(u"setups"_s), u"*.json"_s)) {
        const SetupRecord record = loadSetupRecord(path).valueOr({.isFinished = true});
        if (!record.isFinished && QFileInfo::exists(record.request.target) && !record.wasUndone())
            records << record;
    }
    std::ranges::sort(records, std::greater(), &SetupRecord::time);
    return records;
}

QString loadingLogOf(const Setup &setup)
{
    return setupFileOf(setup.request.target, setup.request.python, u".log"_s);
}

bool hasAppliedChanges(const QString &changeGroup)
{
    return std::ranges::any_of(listChanges().changes, [&](const Change &change) {
        return change.group == changeGroup && change.state == Change::State::Applied;
    });
}

Json setupToJson(const Setup &setup, const Knowledge &knowledge)
{
    return {{"succeeded", setup.succeeded()},
            {"change", jsonTextOrNull(setup.hasChanges ? setup.changeGroup : QString())},
            {"items", jsonArray(setup.items, [&](const SetupItem &item) { return itemToJson(item, knowledge); })},
            {"ownEnvironment", setup.ownEnvironment ? Json{{"id", setup.ownEnvironment->fix.id},
                                                           {"values", setup.ownEnvironment->fix.values}}
                                                    : Json()},
            {"folder", setup.target.folder},
            {"python", setup.request.python},
            {"notes", textsOf(setup.notes)},
            {"loads", jsonArray(setup.loads, [&](const LoadResult &load) { return loadToJson(load, knowledge); })},
            {"log", jsonTextOrNull(setup.log)}};
}

} // namespace tw
