#include "app/cli/commands.h"

#include "core/base/language.h"
#include "core/journal/journal.h"
#include "core/platform/system.h"
#include "core/store/settings.h"

#include <QCoreApplication>

#include <algorithm>

namespace tw::cli {
namespace {

struct CommandInfo
{
    QString name;
    /// Also what is parsed: an option in it is accepted, with a value where a placeholder follows, and one outside
    /// brackets is required. So the help cannot differ from the program.
    QString synopsis;
    QString purpose;
    ExitCode (*run)(const Call &);
};

const QString &choicesSynopsis()
{
    static const QString text =
        u"[--cuda DIR|VERSION] [--msvc DIR|VERSION] [--arch LIST] [--jobs N] [--ref REF] [--from-source] "
        "[--no-precautions]"_s;
    return text;
}

QList<CommandInfo> commands()
{
    return {
        {u"doctor"_s, u"[--python EXE] [--trial] [--json]"_s,
         Tr::tr("Lists this PC's tools, and says whether they fit together."), doctorCommand},
        {u"plan"_s, u"SOURCE [--python EXE | --machine FILE] [CHOICES] [--export FILE] [--json]"_s,
         Tr::tr("Shows what a build would use and run."), planCommand},
        {u"build"_s,
         u"SOURCE --python EXE [CHOICES] [--fix FIX]... [--auto-fix] [--no-install] [--find-wheel] [--resume BUILD] [--json]"_s,
         Tr::tr("Builds, installs and tests a package."), buildCommand},
        {u"diagnose"_s, u"FILE|- [--encoding NAME] [--python EXE] [--json]"_s,
         Tr::tr("Says why the build in a log or report failed."), diagnoseCommand},
        {u"explain"_s, u"[CAUSE] [--json]"_s, Tr::tr("Explains a cause or fix, or lists all causes."), explainCommand},
        {u"fix"_s, u"FIX --python EXE [--value NAME=VALUE]... [--dry-run | --yes] [--json]"_s,
         Tr::tr("Previews and applies a fix."), fixCommand},
        {u"undo"_s, u"[CHANGE | --last] [--json]"_s, Tr::tr("Takes back a change on disk."), undoCommand},
        {u"check"_s, u"--python EXE [--rebuild] [--json]"_s, Tr::tr("Finds the extensions that an update broke."),
         checkCommand},
        {u"history"_s, u"[--json]"_s, Tr::tr("Lists past builds and changes."), historyCommand},
        {u"report"_s,
         u"[BUILD | --log FILE] [--encoding NAME] [--python EXE] [--format md|html|json] [--full-log] [-o FILE]"_s,
         Tr::tr("Writes a report to share."), reportCommand},
        {u"guide"_s, u"[SYMPTOM] [--python EXE] [--answer QUESTION=ANSWER]... [--json]"_s,
         Tr::tr("Finds a cause without a log."), guideCommand},
        {u"storage"_s, u"[--clear ITEM] [--json]"_s, Tr::tr("Shows and clears what Torchwright keeps on disk."),
         storageCommand}};
}

QStringList helpText(const QList<CommandInfo> &shown)
{
    QStringList lines;
    for (const CommandInfo &command : shown)
        lines << u"torchwright-cli %1 %2"_s.arg(command.name, command.synopsis) << u"    "_s + command.purpose;
    if (lines.join(u' ').contains(u"CHOICES")) {
        lines << QString() << u"CHOICES: "_s + choicesSynopsis()
              << u"SOURCE: "_s + Tr::tr("a recipe id, a folder, an archive or a git URL.");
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
};

Grammar grammarOf(QString synopsis)
{
    static const QRegularExpression option(uR"((\[|\| )?--?([a-z][a-z-]*)(?: (\w[\w|=]*))?)"_s);
    static const QRegularExpression argument(uR"(^(\[)?([A-Z]+))"_s);
    synopsis.replace(u"[CHOICES]"_s, choicesSynopsis());
    Grammar grammar;
    for (const QRegularExpressionMatch &match : option.globalMatch(synopsis)) {
        grammar.options << QCommandLineOption(match.captured(2), {}, match.captured(3));
        if (!match.hasCaptured(1))
            grammar.requiredOptions << match.captured(2);
    }
    const QRegularExpressionMatch match = argument.match(synopsis);
    grammar.argument = match.captured(2);
    grammar.argumentRequired = match.hasMatch() && !match.hasCaptured(1);
    return grammar;
}

Status checkUsage(const QCommandLineParser &parser, const Grammar &grammar)
{
    const QStringList arguments = parser.positionalArguments();
    if (const qsizetype most = grammar.argument.isEmpty() ? 0 : 1; arguments.size() > most)
        return usageError(Tr::tr("\"%1\" is not expected here. A path with spaces needs quotes.").arg(arguments[most]));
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
    const Call call{parser, Console(arguments.contains(u"--json"_s))};
    if (!parser.parse(arguments))
        return call.console.fail(usageError(parser.errorText()));
    if (const Status chosen = call.has("language") ? chooseLanguage(call.value("language")) : Done{}; !chosen)
        return call.console.fail(chosen.error());
    if (call.has("help")) {
        Call{parser, Console()}.say(helpText({command}));
        return Success;
    }
    if (const Status usage = checkUsage(parser, grammar); !usage)
        return call.console.fail(usage.error());
    Console::tellAll(recoverJournal());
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
    // Made now, so that the handler only sets its flag.
    static const Cancellation interrupted = cli::Console::cancellation();
    prepareConsole([] { interrupted.cancel(); });
    const Result<Settings> settings = loadSettings();
    installLanguage(settings.valueOr({}).language);
    if (!settings)
        cli::Console::tell(settings.error().text());
    return cli::dispatch(QCoreApplication::arguments().mid(1));
}
