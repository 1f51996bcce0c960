#pragma once

#include "core/log/log_lines.h"

#include <QList>
#include <QString>

namespace tw {

/// What was typed at a prompt of cmd, PowerShell or a Unix shell.
struct TypedCommand
{
    qint64 line = 0;
    QString text;
};

/// The last `most` of them, in the log's order. A prompt at which nothing was typed is left out.
QList<TypedCommand> typedCommands(const LogLines &lines, qsizetype most);

} // namespace tw
