#include "core/log/traceback.h"

#include "core/base/text.h"
#include "core/log/normal_form.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

// In lines.
constexpr int widestGapInTraceback = 10;
constexpr int longestTraceback = 400;

bool startsTraceback(QByteArrayView line)
{
    return line.contains("Traceback (most recent call last)");
}

bool chainsTracebacks(QByteArrayView line)
{
    return line.contains("During handling of the above exception") || line.contains("The above exception was the");
}

bool namesException(QByteArrayView line)
{
    // ImportError: DLL load failed    torch._dynamo.exc.Unsupported: call_method
    static const QRegularExpression exception(uR"(\A(?:\w+\.)*[A-Z]\w+(?:: |\z))"_s);
    return QString::fromUtf8(line.first(std::min<qsizetype>(line.size(), 200))).contains(exception);
}

/// The nearest line with any words, going by `step`.
QByteArrayView nextWords(const LogLines &lines, LineRange range, qint64 line, int step)
{
    for (line += step; range.contains(line); line += step) {
        if (const QByteArrayView words = lines.wordsOf(line); !words.isEmpty())
            return words;
    }
    return {};
}

/// In the order in which they are met, going by `step`.
QStringList filesFrom(const LogLines &lines, LineRange range, qint64 start, int step)
{
    //   File "C:\AI\demo\run.py", line 7, in <module>
    static const QRegularExpression call(uR"re(File "([^"]{1,400})", line )re"_s);
    QStringList files;
    int gap = 0;
    for (qint64 line = start + step;
         range.contains(line) && gap < widestGapInTraceback && std::abs(line - start) < longestTraceback;
         line += step) {
        const QByteArrayView words = lines.wordsOf(line);
        if (startsTraceback(words) && (step < 0 || !files.isEmpty()))
            break;
        const QString file = words.contains("File \"") ? call.match(QString::fromUtf8(words)).captured(1) : QString();
        gap = file.isEmpty() ? gap + 1 : 0;
        if (!file.isEmpty())
            files << normalForm(file);
    }
    return files;
}

} // namespace

qint64 lastTracebackStart(const LogLines &lines, LineRange range)
{
    qint64 start = 0;
    for (qint64 line = range.last; line >= range.first; --line) {
        if (!startsTraceback(lines.wordsOf(line)))
            continue;
        start = line;
        if (!chainsTracebacks(nextWords(lines, range, line, -1)))
            break;
    }
    return start;
}

qint64 firstTracebackEnd(const LogLines &lines, LineRange range)
{
    bool isInside = false;
    for (qint64 line = range.first; line < range.last; ++line) {
        const QByteArrayView words = lines.wordsOf(line);
        if (isInside && namesException(words) && !chainsTracebacks(nextWords(lines, range, line, 1)))
            return line;
        isInside = isInside || startsTraceback(words);
    }
    return range.last;
}

QStringList filesOfTraceback(const LogLines &lines, LineRange range, qint64 line)
{
    QStringList above = filesFrom(lines, range, line, -1);
    std::ranges::reverse(above);
    return above.isEmpty() ? filesFrom(lines, range, line, 1) : above;
}

} // namespace tw
