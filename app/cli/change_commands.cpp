#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/storage/storage.h"

namespace tw::cli {
namespace {

QString changeStateId(Change::State state)
{
    switch (state) {
    case Change::State::Applied:
        return u"applied"_s;
    case Change::State::Undone:
        return u"undone"_s;
    case Change::State::RolledBack:
        return u"rolled-back"_s;
    }
    return {};
}

Json changeToJson(const Change &change)
{
    return {{"id", change.id},
            {"fix", change.fix},
            {"title", change.title},
            {"python", change.python},
            {"time", change.time.toUTC().toString(Qt::ISODate)},
            {"state", changeStateId(change.state)},
            {"undoable", change.undoable},
            {"paths", change.paths},
            {"group", change.group}};
}

Status confirmFix(const Call &call, const FixInfo &fix)
{
    if (fix.scope == FixInfo::Scope::Build) {
        return badInput(Tr::tr("This fix holds for one build, and changes nothing on disk."),
                        Tr::tr("Add \"%1\" to the build command.").arg(u"--fix "_s + fix.id));
    }
    if (call.has("yes") || Console::ask(Tr::tr("Apply this fix?") + u" [y/N]"_s).startsWith(u'y', Qt::CaseInsensitive))
        return Done{};
    return badInput(Tr::tr("Nothing was changed."), Tr::tr("Add \"%1\" to apply the fix.").arg(u"--yes"_s));
}

Json previewFields(const FixPreview &preview)
{
    return {{"summary", preview.summary},
            {"changes", preview.changes},
            {"diff", preview.diff},
            {"licenceUrl", preview.licenceUrl},
            {"licences", jsonArray(preview.licences(),
                                   [](const Licence &licence) {
                                       return Json{{"name", licence.name}, {"url", licence.url}};
                                   })},
            {"alreadyApplied", preview.alreadyApplied}};
}

ExitCode previewAndApply(const Call &call, const FixInfo &fix, const FixContext &context)
{
    Json document = {{"id", fix.id}, {"title", fix.title}, {"steps", fix.steps}, {"applied", false}};
    if (fix.scope == FixInfo::Scope::Manual) {
        call.say(describeFix(fix));
        call.console.answer(document);
        return Success;
    }
    bool onlyShown = false;
    const auto showAndAsk = [&](const FixPreview &preview) -> Status {
        call.say(describePreview(fix, preview));
        document.update(previewFields(preview));
        onlyShown = call.has("dry-run") || preview.alreadyApplied;
        return onlyShown ? cancelled() : confirmFix(call, fix);
    };
    const Result<FixOutcome> outcome = applyCheckedFix(fix, context, showAndAsk, Console::task());
    if (!outcome && !onlyShown)
        return call.console.fail(outcome.error(), document);
    if (outcome) {
        call.console.say(outcome->message);
        if (!outcome->changeId.isEmpty())
            call.console.say(Tr::tr("To take it back: %1").arg(u"torchwright-cli undo "_s + outcome->changeId));
        document.update({{"applied", true},
                         {"change", outcome->changeId},
                         {"message", outcome->message},
                         {"python", outcome->python}});
    }
    call.console.answer(document);
    return Success;
}

QString describeChange(const Change &change)
{
    const QString line = u"  %1  %2 %3"_s.arg(change.id, changeStateId(change.state).leftJustified(12), change.title);
    return change.group.isEmpty() ? line : line + u"  "_s + Tr::tr("(part of %1)").arg(change.group);
}

Json buildListing(const BuildRecord &build)
{
    const Json stored = buildToJson(build);
    Json listing = {{"succeeded", build.succeeded()}};
    for (const char *field :
         {"id", "name", "source", "started", "seconds", "outcome", "proof", "wheel", "installChange"})
        listing[field] = stored[field];
    listing.update({{"python", build.machine.pythons.first().executable},
                    {"log", build.attempts.last().log},
                    {"fixesTried", build.fixesTried()},
                    {"causes", jsonArray(build.diagnosis().causes, [](const Finding &finding) {
                         return Json{{"id", finding.id}};
                     })}});
    return listing;
}

} // namespace

ExitCode fixCommand(const Call &call)
{
    if (call.has("dry-run") && call.has("yes"))
        return call.console.fail(
            usageError(Tr::tr("%1 and %2 cannot be used together.").arg(u"--dry-run"_s, u"--yes"_s)));
    const Knowledge knowledge = Call::knowledge();
    const Result<Machine> machine = detectFor(knowledge, call.value("python"), {}, {Console::cancellation()});
    if (!machine)
        return call.console.fail(machine.error());
    const FixContext context{.machine = *machine, .knowledge = knowledge};
    const Result<Facts> values = call.pairs("value");
    const Result<FixInfo> fix = values ? resolveNamedFix(call.argument(), *values, context) : values.error();
    return fix ? previewAndApply(call, *fix, context) : call.console.fail(fix.error());
}

ExitCode undoCommand(const Call &call)
{
    if (call.has("last") == !call.argument().isEmpty())
        return call.console.fail(badInput(Tr::tr("Name one change, or give --last."),
                                          Tr::tr("\"torchwright-cli history\" lists the changes.")));
    const Result<Change> change = undoChange(call.argument(), Console::task());
    if (!change)
        return call.console.fail(change.error());
    call.console.say(Tr::tr("Undone: %1").arg(change->title));
    call.console.answer(changeToJson(*change));
    return Success;
}

ExitCode historyCommand(const Call &call)
{
    const BuildHistory history = listBuilds();
    const ChangeList journal = listChanges();
    Console::tellAll(history.problems + journal.problems);
    call.console.say(Tr::tr("Builds") + u": "_s + QString::number(history.builds.size()));
    for (const BuildRecord &build : history.builds) {
        call.console.say(u"  %1  %2 %3  %4"_s.arg(build.id, outcomeLabel(build.outcome).leftJustified(12), build.name,
                                                  build.diagnosis().causes.value(0).id));
    }
    call.console.say(Tr::tr("Changes") + u": "_s + QString::number(journal.changes.size()));
    for (const Change &change : journal.changes)
        call.console.say(describeChange(change));
    call.console.answer({{"builds", jsonArray(history.builds, buildListing)},
                         {"changes", jsonArray(journal.changes, changeToJson)},
                         {"problems", QStringList(history.problems + journal.problems)}});
    return Success;
}

ExitCode storageCommand(const Call &call)
{
    if (call.has("clear")) {
        const Result<qint64> freed = clearStorage(call.value("clear"));
        if (!freed)
            return call.console.fail(freed.error());
        call.console.say(Tr::tr("Freed %1.").arg(formatSize(*freed)));
    }
    const QList<StorageItem> items = measureStorage();
    for (const StorageItem &item : items)
        call.console.say(
            u"%1 %2  %3"_s.arg(item.id.leftJustified(10), formatSize(item.bytes).rightJustified(10), item.label));
    call.console.answer({{"items", jsonArray(items, [](const StorageItem &item) {
                              return Json{{"id", item.id}, {"label", item.label}, {"bytes", item.bytes}};
                          })}});
    return Success;
}

} // namespace tw::cli
