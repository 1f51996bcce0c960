#include "core/log/line_prefix.h"
#include "core/log/log_text.h"

#include <algorithm>

namespace tw {
namespace {

/// Messages name their kind early; the rest of a long line is flags or template arguments.
constexpr qsizetype judgedLength = 600;

bool endsWithWord(QByteArrayView text, QByteArrayView word)
{
    if (text.size() < word.size() || text.last(word.size()).compare(word, Qt::CaseInsensitive) != 0)
        return false;
    return text.size() == word.size() || text[text.size() - word.size() - 1] == ' ';
}

/// The kind that the words before a colon announce: "fatal error C1083", "warning #177-D", "RuntimeError".
LineKind kindOfLabel(QByteArrayView label)
{
    label = label.trimmed();
    // Qt 6.8's lastIndexOf() looks at one byte even in an empty view.
    if (label.isEmpty())
        return LineKind::Plain;
    const qsizetype space = label.lastIndexOf(' ');
    const QByteArrayView last = label.sliced(space + 1);
    const bool hasCode =
        space > 0 && std::any_of(last.begin(), last.end(), [](char c) { return c >= '0' && c <= '9'; });
    if (hasCode)
        label = label.first(space);
    const bool isName = space < 0;
    if (endsWithWord(label, "error") || endsWithWord(label, "fatal") || label == "FAILED"
        || (isName && (label.endsWith("Error") || label.endsWith("Exception"))))
        return LineKind::Error;
    if (endsWithWord(label, "warning") || (isName && label.endsWith("Warning")))
        return LineKind::Warning;
    return LineKind::Plain;
}

bool isToolCommand(QByteArrayView text)
{
    // python -I -S nvcc_launcher.py all nvcc -c kernel.cu
    if (text.contains(" -I -S ") && text.contains("nvcc_launcher.py"))
        return true;
    qsizetype end = text.indexOf(" -");
    if (const qsizetype slash = text.indexOf(" /"); slash >= 0 && (end < 0 || slash < end))
        end = slash;
    if (end <= 0)
        return false;
    QByteArrayView program = text.first(end);
    program.chop(program.endsWith('"') ? 1 : 0);
    program.chop(program.endsWith(".exe") || program.endsWith(".EXE") ? 4 : 0);
    if (program.isEmpty())
        return false;
    program =
        program.sliced(std::max({program.lastIndexOf('/'), program.lastIndexOf('\\'), program.lastIndexOf('-')}) + 1);
    const std::initializer_list<QByteArrayView> tools{"cl", "nvcc", "link", "c++", "g++", "gcc", "cc", "clang++"};
    return std::any_of(tools.begin(), tools.end(),
                       [&](QByteArrayView tool) { return program.compare(tool, Qt::CaseInsensitive) == 0; });
}

QByteArrayView ownWords(QByteArrayView line)
{
    line.truncate(std::min(line.size(), judgedLength));
    return line.sliced(prefixOf(line).length);
}

} // namespace

LineKind classifyLine(QByteArrayView line)
{
    if (progressOf(line))
        return LineKind::Progress;
    const QByteArrayView text = ownWords(line);
    for (const QByteArrayView start : {"Traceback (most", "ninja: build stopped", "CMake Error", "Failed to build"}) {
        if (text.startsWith(start))
            return LineKind::Error;
    }
    if (text.startsWith("CMake Warning"))
        return LineKind::Warning;
    for (qsizetype begin = 0, colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', begin)) {
        const QByteArrayView label = text.sliced(begin, colon - begin);
        begin = colon + 1;
        if (begin < text.size() && uchar(text[begin]) > ' ')
            continue;
        if (endsWithWord(label, "note"))
            return LineKind::Plain;
        if (const LineKind kind = kindOfLabel(label); kind != LineKind::Plain)
            return kind;
    }
    return isToolCommand(text) ? LineKind::Command : LineKind::Plain;
}

std::optional<CompileProgress> progressOf(QByteArrayView line)
{
    QByteArrayView text = ownWords(line);
    if (!text.startsWith('['))
        return std::nullopt;
    text.truncate(std::min<qsizetype>(text.size(), 20));
    const qsizetype slash = text.indexOf('/');
    const qsizetype close = text.indexOf(']');
    if (slash < 0 || close < slash)
        return std::nullopt;
    bool hasDone = false;
    const int done = text.sliced(1, slash - 1).toInt(&hasDone);
    const int total = text.sliced(slash + 1, close - slash - 1).toInt();
    if (!hasDone || done < 0 || total <= 0 || done > total)
        return std::nullopt;
    return CompileProgress{.done = done, .total = total};
}

} // namespace tw
