#include "app/cli/commands.h"

#include "core/base/language.h"
#include "core/journal/journal.h"
#include "core/platform/password_filter.h"
#include "core/platform/system.h"
#include "core/store/data_folder.h"
#include "core/store/network_settings.h"
#include "core/store/own_log.h"
#include "core/store/settings.h"

#include <QCoreApplication>

#include <algorithm>

namespace tw::cli {
namespace {

/// Every command is asked to stop by Ctrl+C. This says what happens to one that has not stopped a second later.
enum class AfterInterrupt {
    IsEnded,
    Finishes ///< It may be taking a change back, or clearing its work folder.
};

struct CommandInfo
{
    QString name;
    /// Also what is parsed: an option in it is accepted, with a value where a placeholder follows, and one outside
    /// brackets is required. So the help cannot differ from the program.
    QString synopsis;
    QString purpose;
    ExitCode (*run)(const Call &);
    AfterInterrupt afterInterrupt = AfterInterrupt::IsEnded;
};

const QString &choicesSynopsis()
{
    static const QString text =
        u"[--cuda DIR|VERSION] [--msvc DIR|VERSION] [--arch LIST] [--jobs N] [--ref REF] [--from-source] "
        "[--no-precautions] [--env NAME=VALUE]... [--in-place]"_s;
    return text;
}

QList<CommandInfo> commands()
{
    return {
        {.name = u"doctor"_s,
         .synopsis = u"[--python EXE] [--trial] [--json]"_s,
         .purpose = Tr::tr("Lists this PC's tools, and says whether they fit together."),
         .run = doctorCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"plan"_s,
         .synopsis = u"SOURCE [--python EXE | --machine FILE] [CHOICES] [--export FILE] [--json]"_s,
         .purpose = Tr::tr("Shows what a build would use and run."),
         .run = planCommand},
        {.name = u"build"_s,
         .synopsis =
             u"SOURCE --python EXE [CHOICES] [--fix FIX]... [--auto-fix] [--no-install] [--find-wheel] [--resume BUILD] [--json]"_s,
         .purpose = Tr::tr("Builds, installs and tests a package."),
         .run = buildCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"setup"_s,
         .synopsis = u"FOLDER|FILE|URL [--python EXE] [CHOICES] [--find-wheel] [--with NAME]... [--into FOLDER] "
                     "[--fix FIX]... [--load-packs | --no-load] [--dry-run | --yes] [--json]"_s,
         .purpose = Tr::tr("Gets all that ComfyUI, a node pack or a repository needs."),
         .run = setupCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"run"_s,
         .synopsis = u"--python EXE [CHOICES] -- PROGRAM [ARGUMENT]..."_s,
         .purpose = Tr::tr("Starts a program with the build tools, for code that compiles while it runs."),
         .run = runProgramCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"diagnose"_s,
         .synopsis = u"FILE|- [--encoding NAME] [--python EXE] [--json]"_s,
         .purpose = Tr::tr("Says what went wrong in a log or report."),
         .run = diagnoseCommand},
        {.name = u"inspect"_s,
         .synopsis = u"WHEEL|BINARY|MODULE --python EXE [--json]"_s,
         .purpose = Tr::tr("Says whether compiled code would load, without running it."),
         .run = inspectCommand},
        {.name = u"explain"_s,
         .synopsis = u"[CAUSE] [--json]"_s,
         .purpose = Tr::tr("Explains a cause or fix, or lists all causes."),
         .run = explainCommand},
        {.name = u"fix"_s,
         .synopsis = u"FIX --python EXE [--value NAME=VALUE]... [--dry-run | --yes] [--json]"_s,
         .purpose = Tr::tr("Previews and applies a fix."),
         .run = fixCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"undo"_s,
         .synopsis = u"[CHANGE | --last] [--json]"_s,
         .purpose = Tr::tr("Takes back a change on disk."),
         .run = undoCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"check"_s,
         .synopsis = u"--python EXE [--rebuild] [--json]"_s,
         .purpose = Tr::tr("Finds the extensions that an update broke."),
         .run = checkCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"history"_s,
         .synopsis = u"[--json]"_s,
         .purpose = Tr::tr("Lists past builds and changes."),
         .run = historyCommand},
        {.name = u"report"_s,
         .synopsis = u"[BUILD | --log FILE | --self] [--encoding NAME] [--python EXE] [--format md|html|json] "
                     "[--full-log] [--hide WORD]... [--save-log FILE] [--save-patch FILE] [-o FILE]"_s,
         .purpose = Tr::tr("Writes a report to share."),
         .run = reportCommand},
        {.name = u"guide"_s,
         .synopsis = u"[SYMPTOM] [--python EXE] [--answer QUESTION=ANSWER]... [--json]"_s,
         .purpose = Tr::tr("Finds a cause without a log."),
         .run = guideCommand},
        {.name = u"storage"_s,
         .synopsis = u"[--clear ITEM] [--json]"_s,
         .purpose = Tr::tr("Shows and clears what Torchwright keeps on disk."),
         .run = storageCommand,
         .afterInterrupt = AfterInterrupt::Finishes},
        {.name = u"settings"_s,
         .synopsis = u"[--set NAME=VALUE]... [--test] [--json]"_s,
         .purpose = Tr::tr("Shows and sets the proxy, mirrors and data folder, and tests the connection."),
         .run = settingsCommand}};
}

QStringList helpText(const QList<CommandInfo> &shown)
{
    QStringList lines;
    for (const CommandInfo &command : shown)
        lines << u"torchwright-cli %1 %2"_s.arg(command.name, command.synopsis) << u"    "_s + command.purpose;
    if (lines.join(u' ').contains(u"CHOICES")) {
        lines << QString() << u"CHOICES: "_s + choicesSynopsis()
              << u"SOURCE: "_s
                     + Tr::tr("a package's name or name==1.2, a \"pip install ...\" line in quotes, a folder, "
                              "an archive, a wheel or a git URL.");
    }
    return lines << Tr::tr("Every command also takes %1.").arg(u"--language CODE"_s);
}

struct Grammar
{
    QList<QCommandLineOption> options{{u"language"_s, {}, u"CODE"_s},
                                      QCommandLineOption(QStringList{u"help"_s, u"h"_s})};
    QStringList requiredOptions;
    QString argument;
    bool argumentRequired = false;
    bool takesProgram = false; ///< With its own arguments, after "--".
};

Grammar grammarOf(QString synopsis)
{
    // "[--python EXE]", "| --last", "[--format md|html|json]"
    static const QRegularExpression option(uR"((\[|\| )?--?([a-z][a-z-]*)(?: (\w[\w|=]*))?)"_s);
    // "SOURCE ...", "[CAUSE] ..."
    static const QRegularExpression argument(uR"(^(\[)?([A-Z]+(?:\|[A-Z]+)*))"_s);
    synopsis.replace(u"[CHOICES]"_s, choicesSynopsis());
    Grammar grammar;
    for (const QRegularExpressionMatch &match : option.globalMatch(synopsis)) {
        grammar.options << QCommandLineOption(match.captured(2), {}, match.captured(3));
        if (!match.hasCaptured(1))
            grammar.requiredOptions << match.captured(2);
    }
    const QRegularExpressionMatch match = argument.match(synopsis);
    grammar.takesProgram = synopsis.contains(u"-- PROGRAM");
    grammar.argument = grammar.takesProgram ? u"PROGRAM"_s : match.captured(2);
    grammar.argumentRequired = grammar.takesProgram || (match.hasMatch() && !match.hasCaptured(1));
    return grammar;
}

Status checkUsage(const QCommandLineParser &parser, const Grammar &grammar)
{
    const QStringList arguments = parser.positionalArguments();
    if (const qsizetype most = grammar.argument.isEmpty() ? 0 : 1; arguments.size() > most && !grammar.takesProgram)
        return usageError(Tr::tr("\"%1\" is not expected here. A path with spaces needs quotes.")
                              .arg(withoutPasswords(arguments[most])));
    if (grammar.argumentRequired && arguments.value(0).isEmpty())
        return usageError(Tr::tr("%1 is missing.").arg(grammar.argument));
    for (const QString &name : grammar.requiredOptions) {
        if (parser.value(name).isEmpty())
            return usageError(Tr::tr("%1 is missing.").arg(u"--"_s + name));
    }
    return Done{};
}

Status chooseLanguage(const QString &code)
{
    QStringList codes;
    for (const Language &language : availableLanguages())
        codes << language.code;
    if (!codes.contains(code))
        return badInput(Tr::tr("There is no language %1.").arg(code),
                        Tr::tr("Choose one of: %1.").arg(codes.join(u", "_s)));
    installLanguage(code);
    return Done{};
}

ExitCode runCommand(const CommandInfo &command, const QStringList &arguments)
{
    const Grammar grammar = grammarOf(command.synopsis);
    QCommandLineParser parser;
    parser.addOptions(grammar.options);
    if (grammar.takesProgram)
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    const Call call{.parser = parser, .console = Console(!grammar.takesProgram && arguments.contains(u"--json"_s))};
    if (!parser.parse(arguments))
        return call.console.fail(usageError(parser.errorText()));
    if (const Status chosen = call.has("language") ? chooseLanguage(call.value("language")) : Done{}; !chosen)
        return call.console.fail(chosen.error());
    if (call.has("help")) {
        Call{.parser = parser, .console = Console()}.say(helpText({command}));
        return Success;
    }
    if (const Status usage = checkUsage(parser, grammar); !usage)
        return call.console.fail(usage.error());
    // `undo --last` recovers by itself, once it has seen which change is the last.
    if (command.name != u"undo" || !call.has("last"))
        Console::tellAll(recoverJournal());
    if (command.afterInterrupt == AfterInterrupt::IsEnded)
        endSoonAfterInterrupt(Failure);
    return command.run(call);
}

ExitCode dispatch(const QStringList &arguments)
{
    const QString name = arguments.value(0);
    const QList<CommandInfo> known = commands();
    const auto command = std::ranges::find(known, name, &CommandInfo::name);
    if (command != known.end())
        return runCommand(*command, arguments);
    if (name == u"--version" || name == u"-v") {
        Console().say(u"torchwright-cli " TORCHWRIGHT_VERSION ""_s);
        return Success;
    }
    if (name == u"--help" || name == u"-h" || name == u"help") {
        Console().say(helpText(known).join(u'\n'));
        return Success;
    }
    if (name.isEmpty()) {
        Console::tellAll(helpText(known));
        return BadUsage;
    }
    return Console(arguments.contains(u"--json"_s)).fail(usageError(Tr::tr("There is no command %1.").arg(name)));
}

} // namespace

Error usageError(const QString &message)
{
    return badInput(message, Tr::tr("\"torchwright-cli --help\" lists the commands and their options."));
}

Result<Facts> Call::pairs(const char *option) const
{
    Facts pairs;
    for (const QString &pair : values(option)) {
        if (pair.indexOf(u'=') < 1)
            return usageError(Tr::tr("%1 needs the form NAME=VALUE.").arg(u"--"_s + QString::fromLatin1(option)));
        pairs.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    return pairs;
}

void Call::say(const QStringList &lines) const
{
    for (const QString &line : lines)
        console.say(line);
}

Knowledge Call::knowledge()
{
    Knowledge knowledge = Knowledge::load();
    Console::tellAll(knowledge.problems());
    return knowledge;
}

} // namespace tw::cli

int main(int argc, char **argv)
{
    using namespace tw;
    const QCoreApplication application(argc, argv);
    const OwnLog log;
    // Made now, so that the handler only sets its flag.
    static const Cancellation interrupted = cli::Console::cancellation();
    prepareConsole([] { interrupted.cancel(); });
    const Result<Settings> settings = loadSettings();
    installLanguage(settings.valueOr({}).language);
    if (!settings)
        cli::Console::tell(settings.error().text());
    if (const Status folder = checkDataFolder(); !folder)
        cli::Console::tell(folder.error().text());
    cli::Console::tellAll(installStoredRoute());
    return cli::dispatch(QCoreApplication::arguments().mid(1));
}
