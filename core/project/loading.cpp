#include "core/project/loading.h"

#include "core/base/json.h"
#include "core/build/proof.h"
#include "core/build/work_folder.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>

namespace tw {
namespace {

using LoadState = LoadResult::State;

constexpr std::chrono::minutes loadingTimeout{20};
constexpr qsizetype mostScripts = 8;

JsonReader comfyUiFacts(const Knowledge &knowledge)
{
    return knowledge.lists(u"projects"_s).object("comfyUi");
}

QFileInfo latestLogOf(const Setup &setup, const Knowledge &knowledge)
{
    const QString application = setup.target.application;
    // ComfyUI Desktop keeps its packs apart from its code, and its logs in a third place.
    const bool isDesktop = !QFileInfo::exists(application + u"/main.py"_s);
    const Facts folders{
        {u"application"_s, application},
        {u"desktop"_s, isDesktop ? QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA")) : application}};
    QFileInfo latest(loadingLogOf(setup));
    for (const QString &pattern : comfyUiFacts(knowledge).strings("logs")) {
        const QFileInfo place(filled(pattern, folders));
        for (const QString &file : filesIn(place.path(), place.fileName())) {
            if (!latest.exists() || QFileInfo(file).lastModified() > latest.lastModified())
                latest = QFileInfo(file);
        }
    }
    return latest;
}

/// By the last summary of import times, which comes within the first megabytes of each start.
QMap<QString, LoadState> statesInSummary(const QString &log, const Knowledge &knowledge)
{
    QFile file(log);
    const QString text = file.open(QIODevice::ReadOnly) ? decodeUnicode(file.read(qint64(8) << 20)) : QString();
    // 0.3 seconds (IMPORT FAILED): C:\ComfyUI\custom_nodes\Demo
    const QRegularExpression line(comfyUiFacts(knowledge).string("summaryLine"));
    QMap<QString, LoadState> states;
    for (const QRegularExpressionMatch &match : line.globalMatch(text))
        states.insert(match.captured(2).trimmed(), match.hasCaptured(1) ? LoadState::Fails : LoadState::Loads);
    return states;
}

/// Gives what the log says besides.
Diagnosis readPacksLog(Setup &setup, const QString &log, const Knowledge &knowledge, const Task &task)
{
    setup.log = log;
    Diagnosis all = diagnoseFile(log, knowledge, machineFacts(knowledge, setup.machine), task).valueOr({});
    const QMap<QString, LoadState> states = statesInSummary(log, knowledge);
    for (LoadResult &pack : setup.loads) {
        pack = {
            .name = pack.name, .state = states.value(pack.name, LoadState::Unknown), .diagnosis = {.facts = all.facts}};
        const auto isOfPack = [&](const Finding &finding) { return finding.values.value(u"pack"_s) == pack.name; };
        if (pack.state != LoadState::Loads)
            std::ranges::copy_if(all.causes, std::back_inserter(pack.diagnosis.causes), isOfPack);
        if (!pack.diagnosis.causes.isEmpty())
            pack.state = LoadState::Fails;
    }
    return all;
}

/// An unknown flag is fatal, and each version has its own.
Result<QStringList> testArguments(const Setup &setup, const QString &scratch, const Knowledge &knowledge)
{
    const JsonReader facts = comfyUiFacts(knowledge);
    const QString parser =
        decodeUnicode(readFile(setup.target.application + u"/comfy/cli_args.py"_s).valueOrQuietly({}));
    const auto isKnown = [&](const QString &flag) { return parser.contains(flag.section(u'=', 0, 0) + u'"'); };
    const QStringList choosing{u"--disable-all-custom-nodes"_s, u"--whitelist-custom-nodes"_s};
    // The Manager would run pip, and start a new log.
    const QRegularExpression neverStarted(facts.string("neverStarted"));
    const bool hasManager = std::ranges::any_of(
        setup.target.places, [&](const ProjectPlace &place) { return place.name.contains(neverStarted); });
    const bool canChoose = std::ranges::all_of(choosing, isKnown);
    if (!isKnown(facts.string("testFlag")) || (hasManager && !canChoose))
        return failure(Tr::sentence("This ComfyUI is too old to load its packs as a test. Start it as usual."));
    QStringList arguments{facts.string("testFlag")};
    std::ranges::copy_if(facts.strings("otherFlags"), std::back_inserter(arguments), isKnown);
    for (const QString &flag : facts.strings("scratchFolderFlags")) {
        const QString folder = scratch + u'/' + flag.mid(2);
        if (isKnown(flag) && makeFolder(folder))
            arguments << flag << nativePath(folder);
    }
    if (setup.machine.gpus.isEmpty())
        arguments << u"--cpu"_s;
    if (!canChoose)
        return arguments;
    // ComfyUI takes the list for a choice only if it names something.
    arguments << choosing << u"none"_s;
    for (const LoadResult &pack : setup.loads) {
        if (!pack.name.contains(neverStarted) && !pack.name.startsWith(u'-'))
            arguments << pack.name;
    }
    return arguments;
}

QProcessEnvironment loadingEnvironment()
{
    QProcessEnvironment environment = pythonEnvironment();
    environment.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
    return environment;
}

void testPacks(Setup &setup, BuildLog &log, const Task &task)
{
    const Python &python = setup.machine.pythons.first();
    const QTemporaryDir scratch;
    const Result<QStringList> arguments = scratch.isValid() ? testArguments(setup, scratch.path(), log.knowledge())
                                                            : writeError(QDir::tempPath(), scratch.errorString());
    if (!arguments) {
        setup.notes << arguments.error().sentence();
        return;
    }
    const RunResult run = log.run({.program = python.executable,
                                   .arguments = pythonArguments(python) << u"-B"_s << u"main.py"_s << *arguments,
                                   .workingFolder = setup.target.application,
                                   .environment = loadingEnvironment()},
                                  loadingTimeout);
    if (run.end == RunResult::End::Cancelled)
        return;
    const Diagnosis all = readPacksLog(setup, loadingLogOf(setup), log.knowledge(), task);
    // It ends well even if packs fail, so this is a failure of its own.
    if (!run.succeeded())
        setup.loads.prepend({.name = u"ComfyUI"_s,
                             .state = LoadState::Fails,
                             .diagnosis = all,
                             .remark = run.error(python.executable).messageSentence()});
}

void testScripts(Setup &setup, BuildLog &log)
{
    setup.log = loadingLogOf(setup);
    for (LoadResult &script : setup.loads) {
        log.task().report(Tr::tr("Importing %1").arg(script.name));
        const Json request{{"folder", setup.target.folder}, {"script", setup.target.folder + u'/' + script.name}};
        const Result<Json> answer =
            log.runScript(setup.request.python, u"entry_test"_s, request, loadingEnvironment(), loadingTimeout);
        if (log.interruption())
            return;
        script = {.name = script.name, .state = answer ? LoadState::Loads : LoadState::Fails};
        if (!answer)
            script.diagnosis = log.diagnoseFailure();
    }
}

} // namespace

void listLoads(Setup &setup, const Survey &survey, const std::optional<SetupRecord> &last, const Knowledge &knowledge,
               const Task &task)
{
    for (const ProjectSurvey &project : survey.projects) {
        for (const QString &name :
             project.place.isPack ? QStringList{project.place.name} : project.entries.mid(0, mostScripts))
            setup.loads << LoadResult{.name = name};
    }
    if (setup.target.application.isEmpty() || setup.target.packs().isEmpty())
        return;
    // What ComfyUI logged before the last set-up says nothing of today, and neither does a test that has been undone.
    const QFileInfo log = latestLogOf(setup, knowledge);
    const bool isOwnTest = log.filePath() == loadingLogOf(setup);
    const bool isUndone = last && last->wasUndone();
    const bool isOutdated = isOwnTest ? isUndone : last && !isUndone && log.lastModified() < last->time;
    if (log.exists() && !isOutdated)
        readPacksLog(setup, log.filePath(), knowledge, task);
}

void testLoading(Setup &setup, const Knowledge &knowledge, const BuildObserver &observer)
{
    setup.loads.removeIf([](const LoadResult &load) { return !load.remark.isEmpty(); });
    BuildLog log(knowledge, machineFacts(knowledge, setup.machine), observer, setup.machine.codePage);
    removePath(loadingLogOf(setup)).logIfFailed();
    if (const Status opened = log.open(loadingLogOf(setup)); !opened) {
        setup.notes << opened.error().sentence();
        return;
    }
    log.enter(Stage::Verify);
    if (setup.target.packs().isEmpty())
        testScripts(setup, log);
    else
        testPacks(setup, log, {.cancellation = observer.cancellation});
}

} // namespace tw
