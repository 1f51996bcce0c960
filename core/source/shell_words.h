#pragma once

#include "core/base/result.h"

namespace tw {

/// The text without what a web page, a chat or a word processor adds: Markdown's backticks, invisible characters,
/// curly quotes and long dashes.
QString withoutDecoration(const QString &pasted);

/// The commands in a line for sh, cmd or PowerShell, each as its words. Prompts and comments are dropped, and nothing
/// is expanded. A backslash is part of a path, unless it ends a line or escapes a quote. Pipes, redirections and
/// commands within commands are refused.
Result<QList<QStringList>> splitCommands(const QString &line);

} // namespace tw
