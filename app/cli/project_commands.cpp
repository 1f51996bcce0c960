#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/platform/files.h"
#include "core/platform/terminal.h"
#include "core/project/reason.h"
#include "core/project/setup_record.h"
#include "core/project/tools.h"

namespace tw::cli {
namespace {

constexpr int actionWidth = 15;

QString setupLine(const QString &label, const QString &text)
{
    return label.leftJustified(actionWidth) + u' ' + text;
}

QStringList describeItem(const SetupItem &item, bool namesProjects)
{
    const QString name = item.path.isEmpty() ? item.name : u"%1 (%2)"_s.arg(item.name, nativePath(item.path));
    QStringList facts = item.isToDo() || item.isOptional ? item.costs() : QStringList();
    if (namesProjects && !item.projects.isEmpty())
        facts.prepend(item.whoNeedsIt());
    if (item.isOptional && !item.isTicked)
        facts << u"--with "_s + item.name;
    const QString costs = facts.isEmpty() ? QString() : u" [%1]"_s.arg(facts.join(u"; "_s));
    return {setupLine(actionLabel(item.action()), name + costs), setupLine({}, u"  "_s + item.reason.text())};
}

QStringList describeLoads(const Setup &setup, const Knowledge &knowledge)
{
    QStringList lines;
    for (const LoadResult &load : setup.log.isEmpty() ? QList<LoadResult>() : setup.loads) {
        lines << setupLine(load.label(), load.name);
        for (const QString &line :
             (load.remark.text() + u'\n' + reasonOf(load.diagnosis, knowledge)).split(u'\n', Qt::SkipEmptyParts))
            lines << setupLine({}, u"  "_s + line);
    }
    return lines.isEmpty() ? lines : lines << Tr::tr("Log: %1").arg(nativePath(setup.log)) << QString();
}

QStringList describeList(const Setup &setup, const Knowledge &knowledge)
{
    QStringList lines{nativePath(setup.target.folder), u"Python: "_s + nativePath(setup.request.python), QString()};
    lines << describeLoads(setup, knowledge);
    QStringList kept;
    for (const SetupItem &item : setup.items) {
        if (item.isPlainlyKept())
            kept << item.name;
        else
            lines << describeItem(item, setup.target.isWholeApplication);
    }
    if (!kept.isEmpty())
        lines << setupLine(actionLabel(SetupAction::Keep), kept.join(u", "_s));
    lines << QString() << textsOf(setup.notes);
    lines << describeDiagnosis(setup.obstacles(), knowledge, setup.contextOfObstacles(knowledge));
    if (setup.ownEnvironment)
        lines << describeOffers({*setup.ownEnvironment}, setup.machine.pythons.first());
    if (setup.hasWork())
        lines << Setup::whatComesAlong();
    if (setup.testsLoading && setup.canTestLoading())
        lines << setup.whatTheTestRuns();
    return lines;
}

QStringList describeResults(const Setup &setup, qsizetype notesShown, const Knowledge &knowledge)
{
    QStringList lines{QString()};
    for (const SetupItem &item : setup.items) {
        if (item.outcome == SetupItem::Outcome::NotRun)
            continue;
        lines << u"%1: %2"_s.arg(item.name, item.result.text());
        if (item.outcome != SetupItem::Outcome::Failed || !item.build)
            continue;
        lines << describeDiagnosis(item.build->diagnosis(), knowledge, fixContextOf(knowledge, *item.build),
                                   item.build->fixesTried())
              << Tr::tr("Log: %1").arg(nativePath(item.build->lastAttempt().log))
              << Tr::tr("To try a fix, run the same command with: %1").arg(u"--fix FIX"_s);
    }
    lines << textsOf(setup.notes.mid(notesShown)) << QString() << describeLoads(setup, knowledge) << setup.summary();
    if (setup.hasChanges)
        lines << Tr::tr("To take it back: %1").arg(u"torchwright-cli undo "_s + setup.changeGroup);
    return lines;
}

Result<Setup> readSetup(const Call &call, const Knowledge &knowledge)
{
    for (const auto &[one, other] : {std::pair("dry-run", "yes"), std::pair("load-packs", "no-load")}) {
        if (call.has(one) && call.has(other))
            return usageError(Tr::tr("%1 and %2 cannot be used together.")
                                  .arg(u"--"_s + QLatin1StringView(one), u"--"_s + QLatin1StringView(other)));
    }
    const Result<Choices> choices = readChoiceOptions(call);
    if (!choices)
        return choices.error();
    if (choices->inPlace || !choices->ref.isEmpty())
        return usageError(Tr::tr("%1 is for one package, and not for a whole project.")
                              .arg(choices->inPlace ? u"--in-place"_s : u"--ref"_s));
    Result<Setup> setup =
        planSetup({.target = call.argument(),
                   .python = call.value("python"),
                   .choices = *choices,
                   .askPublishers = call.has("find-wheel") || loadSettings().valueOr({}).askPublishers,
                   .into = call.value("into")},
                  knowledge, Console::task());
    for (const QString &name : call.values("with")) {
        if (const Status ticked = setup ? tickItem(*setup, name) : Done{}; !ticked)
            return ticked.error();
    }
    for (const QString &fix : call.values("fix")) {
        if (const Status taken = setup ? retryWithFix(*setup, fix, knowledge) : Done{}; !taken)
            return taken.error();
    }
    if (setup)
        setup->testsLoading = call.has("load-packs")
                              || (setup->testsLoading && (setup->hasWork() || call.has("yes")) && !call.has("no-load"));
    return setup;
}

} // namespace

ExitCode setupCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Result<Setup> listed = readSetup(call, knowledge);
    if (!listed)
        return call.console.fail(listed.error(), {{"succeeded", false}, {"change", nullptr}, {"items", Json::array()}});
    if (!call.console.wantsJson())
        call.say(describeList(*listed, knowledge) << listed->summary());
    if (call.has("dry-run") || !(listed->hasWork() || listed->testsLoading)) {
        call.console.answer(setupToJson(*listed, knowledge));
        return call.has("dry-run") || listed->succeeded() ? Success : Failure;
    }
    const bool isAgreed = call.has("yes")
                          || (!call.console.wantsJson()
                              && Console::ask(Tr::tr("Go on?") + u" [y/N]"_s).startsWith(u'y', Qt::CaseInsensitive));
    if (!isAgreed) {
        return call.console.fail(
            badInput(Tr::tr("Nothing was changed."), Tr::tr("Add \"%1\" to carry the list out.").arg(u"--yes"_s)),
            setupToJson(*listed, knowledge));
    }
    const Setup setup = runSetup(*listed, knowledge, QueueObserver{consoleObserver()});
    call.console.answer(setupToJson(setup, knowledge));
    if (!call.console.wantsJson())
        call.say(describeResults(setup, listed->notes.size(), knowledge));
    return setup.succeeded() && !Console::cancellation().isCancelled() ? Success : Failure;
}

ExitCode runProgramCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Task task{.cancellation = Console::cancellation()};
    const Result<Choices> choices = readChoiceOptions(call);
    const Result<Machine> machine =
        choices ? detectForBuild(knowledge, {.python = call.value("python"), .choices = *choices}, task)
                : choices.error();
    const Result<Plan> plan =
        machine ? planTools({.machine = *machine, .choices = *choices, .knowledge = knowledge}) : machine.error();
    const Result<QProcessEnvironment> environment = plan ? environmentWithTools(*plan, task) : plan.error();
    if (!environment)
        return call.console.fail(environment.error());
    // Triton needs no toolkit, and C++ no graphics card, so the program may well do without what is missing.
    for (const Blocker &blocker : plan->blockers)
        Console::tell(u"torchwright: %1 [%2]"_s.arg(blocker.detail, blocker.id));
    const QStringList words = call.parser.positionalArguments();
    const Result<int> code =
        runInForeground({.program = words.first(), .arguments = words.mid(1), .environment = *environment});
    return code ? ExitCode(*code) : call.console.fail(code.error());
}

} // namespace tw::cli
