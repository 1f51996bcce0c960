#include "core/log/line_prefix.h"

#include <algorithm>

namespace tw {
namespace {

bool isDigitByte(char byte)
{
    return byte >= '0' && byte <= '9';
}

qsizetype spanOf(QByteArrayView text, qsizetype from, QByteArrayView others = {})
{
    while (from < text.size() && (isDigitByte(text[from]) || std::ranges::find(others, text[from]) != others.end()))
        ++from;
    return from;
}

/// "2026-03-01T08:15:30.1234567Z", "[2026-03-01 08:15:30,123]" or "08:15:30".
qsizetype timestampLength(QByteArrayView text)
{
    const qsizetype begin = text.startsWith('[') ? 1 : 0;
    qsizetype time = spanOf(text, begin, "-/");
    if (time - begin == 10 && time < text.size() && (text[time] == 'T' || text[time] == ' '))
        ++time;
    else
        time = begin;
    if (text.size() < time + 8 || spanOf(text, time) != time + 2 || text[time + 2] != ':' || text[time + 5] != ':')
        return 0;
    const qsizetype end = spanOf(text, time, ":.,Z+-");
    // ComfyUI's error report: "2026-03-01T08:15:30.123456 - "
    if (begin == 0 && time > 0 && text.sliced(end).startsWith(" - "))
        return end + 2;
    if (begin == 0)
        return end == text.size() || text[end] == ' ' || text[end] == '\t' ? end : 0;
    return text.sliced(end).startsWith(']') ? end + 1 : 0;
}

qsizetype numberedPrefixLength(QByteArrayView text, int &job)
{
    const qsizetype digits = spanOf(text, 0);
    if (digits > 4 || !text.sliced(digits).startsWith('>'))
        return timestampLength(text);
    job = text.first(digits).toInt();
    return digits + 1;
}

/// GitHub's "##[error]", or Docker's "#12 3.456".
qsizetype hashPrefixLength(QByteArrayView text)
{
    if (text.startsWith("##["))
        return text.first(std::min<qsizetype>(text.size(), 12)).indexOf(']') + 1;
    const qsizetype step = spanOf(text, 1);
    if (step == 1 || !text.sliced(step).startsWith(' '))
        return 0;
    const qsizetype end = spanOf(text, step + 1, ".");
    return text.first(end).contains('.') ? end : 0;
}

qsizetype fenceLength(QByteArrayView text)
{
    if (!text.startsWith("```") && text != "~~~")
        return 0;
    const QByteArrayView language = text.sliced(3).trimmed();
    const bool isName = std::all_of(language.begin(), language.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    return isName && language.size() <= 12 ? text.size() : 3;
}

/// What PowerShell puts after the first line that a program writes to its error stream:
///     At line:1 char:1
///     + ~~~~~~~~~~~~~
///         + CategoryInfo          : NotSpecified: (:) [], RemoteException
///         + FullyQualifiedErrorId : NativeCommandError
bool isPowerShellDecoration(QByteArrayView text)
{
    return text.startsWith("At line:") || text.startsWith("+ ~~~")
           || (text.startsWith("+ CategoryInfo") && text.contains("NotSpecified"))
           || (text.startsWith("+ FullyQualifiedErrorId") && text.contains("NativeCommandError"));
}

qsizetype onePrefixLength(QByteArrayView text, int &job)
{
    switch (text.front()) {
    case '>':
        return 1;
    case '+':
    case 'A':
        return isPowerShellDecoration(text) ? text.size() : 0;
    case '#':
        return hashPrefixLength(text);
    case '`':
    case '~':
        return fenceLength(text);
    case '[':
        for (const QByteArrayView tag : {"[!]", "[stderr]", "[stdout]"}) {
            if (text.startsWith(tag))
                return tag.size();
        }
        return timestampLength(text);
    case 'D':
        return text.startsWith("DEBUG ") ? 5 : 0;
    case '\xC2':
        return text.startsWith("\xC2\xA0") ? 2 : 0;
    default:
        return isDigitByte(text.front()) ? numberedPrefixLength(text, job) : 0;
    }
}

} // namespace

LinePrefix prefixOf(QByteArrayView line)
{
    int job = 0;
    for (qsizetype length = 0;;) {
        const qsizetype before = length;
        while (length < line.size() && (line[length] == ' ' || line[length] == '\t'))
            ++length;
        const qsizetype more = length < line.size() ? onePrefixLength(line.sliced(length), job) : 0;
        if (more == 0)
            return {.length = int(length), .indent = int(length - before), .job = job};
        length += more;
    }
}

} // namespace tw
