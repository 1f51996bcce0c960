#include "core/log/prompts.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestPrompt = 300;
constexpr qsizetype longestCommand = 2000;

/// Spares nearly all lines the pattern. A compiler's message has ": " before any ">".
bool mayHoldPrompt(QByteArrayView line)
{
    line.truncate(std::min(line.size(), longestPrompt));
    const qsizetype message = line.indexOf(": ");
    const QByteArrayView start = message < 0 ? line : line.first(message);
    return start.contains('>') || start.contains('$') || start.contains('@');
}

QString commandIn(QByteArrayView line)
{
    // (venv) C:\AI\demo>pip install .
    // (base) PS C:\AI\demo> python run.py
    // [me@lab demo]$ make    me@lab:~/demo# make    me@mac demo % make    $ make
    static const QRegularExpression prompt(
        uR"(\A(?:\([^()]{1,200}\) ?){0,3})"
        uR"((?:(?:PS )?[A-Za-z]:\\[^<>|"*?:]*>|PS [/\\][^<>|"*?:]*>|\[?[\w.-]+@[\w.-]+[: ][^$#%]*[$#%] |\$ ))"
        uR"( *(?<command>\S.*))"_s);
    line.truncate(std::min(line.size(), longestCommand));
    return prompt.match(QString::fromUtf8(line)).captured(u"command");
}

} // namespace

QList<TypedCommand> typedCommands(const LogLines &lines, qsizetype most)
{
    QList<TypedCommand> commands;
    for (qint64 line = lines.all().last; line >= lines.all().first && commands.size() < most; --line) {
        const QByteArrayView words = lines.wordsOf(line);
        // A program's advice on what to type is indented.
        const bool isAdvice = words.startsWith('$') && lines.bytesOf({.first = line, .last = line}).startsWith(' ');
        if (const QString text = mayHoldPrompt(words) && !isAdvice ? commandIn(words) : QString(); !text.isEmpty())
            commands.prepend({.line = line, .text = text});
    }
    return commands;
}

} // namespace tw
