#pragma once

#include <QString>

#include <memory>
#include <optional>

namespace tw {

/// Turns a log's bytes, in any encoding that the reader knows and split anywhere, into UTF-8 with "\n" line ends
/// and no colour codes. Line N of its output is line N of the evidence.
class LogTranscoder
{
public:
    LogTranscoder();
    ~LogTranscoder();
    Q_DISABLE_COPY_MOVE(LogTranscoder)

    /// The whole lines that `bytes` completes; a very long line comes in pieces.
    QByteArray feed(QByteArrayView bytes);
    /// The rest. A last line that has no line end gets one.
    QByteArray finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// pip passes on the bytes that it cannot decode as "\xNN", and Microsoft's tools write in the OEM code page.
/// This turns those in transcoded lines back into letters.
QByteArray restoreEscapedText(const QByteArray &lines);

/// Whether a file that starts with these bytes can be a log, and is no archive, picture or program.
bool looksLikeText(QByteArrayView start);

enum class LineKind { Plain, Command, Progress, Warning, Error };

/// What one transcoded line is, judged by itself. Fast enough for a million lines.
LineKind classifyLine(QByteArrayView line);

struct CompileProgress
{
    int done = 0;
    int total = 0;
};

/// The "[3/72]" of a ninja line.
std::optional<CompileProgress> progressOf(QByteArrayView line);

} // namespace tw
