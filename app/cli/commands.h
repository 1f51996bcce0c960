#pragma once

#include "app/cli/console.h"
#include "core/build/builder.h"

#include <QCommandLineParser>

namespace tw::cli {

/// One call of the command line, parsed.
struct Call
{
    const QCommandLineParser &parser;
    Console console;

    bool has(const char *option) const { return parser.isSet(QString::fromLatin1(option)); }
    QString value(const char *option) const { return parser.value(QString::fromLatin1(option)); }
    QStringList values(const char *option) const { return parser.values(QString::fromLatin1(option)); }
    /// Each NAME=VALUE of a repeatable option.
    Result<Facts> pairs(const char *option) const;
    QString argument() const { return parser.positionalArguments().value(0); }

    void say(const QStringList &lines) const;
    /// Loads the knowledge, and names each file that was skipped.
    static Knowledge knowledge();
};

Error usageError(const QString &message);

ExitCode doctorCommand(const Call &call);
ExitCode checkCommand(const Call &call);
ExitCode inspectCommand(const Call &call);
ExitCode guideCommand(const Call &call);
ExitCode planCommand(const Call &call);
ExitCode buildCommand(const Call &call);
ExitCode setupCommand(const Call &call);
ExitCode runProgramCommand(const Call &call);
ExitCode diagnoseCommand(const Call &call);
ExitCode explainCommand(const Call &call);
ExitCode reportCommand(const Call &call);
ExitCode fixCommand(const Call &call);
ExitCode undoCommand(const Call &call);
ExitCode historyCommand(const Call &call);
ExitCode storageCommand(const Call &call);
ExitCode settingsCommand(const Call &call);

/// `choices`, with what the options set.
Result<Choices> readChoiceOptions(const Call &call, Choices choices = {});

/// Each with the command that carries it out.
QStringList describeOffers(const QList<FixOffer> &offers, const Python &python);

/// Sends a build's log and stages to standard error.
BuildObserver consoleObserver();

} // namespace tw::cli
