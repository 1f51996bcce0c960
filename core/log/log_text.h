#pragma once

#include "core/log/encoding.h"

#include <QString>

#include <memory>
#include <optional>

namespace tw {

/// Turns a log's bytes, split anywhere, into UTF-8 with "\n" line ends and no colour codes or control characters.
/// Line N of its output is line N of the evidence.
class LogTranscoder
{
public:
    /// Reads the encoding of the byte-order mark, or else UTF-8.
    LogTranscoder();
    explicit LogTranscoder(const LogEncoding &encoding);
    ~LogTranscoder();
    Q_DISABLE_COPY_MOVE(LogTranscoder)

    /// The whole lines that `bytes` completes; a very long line comes in pieces.
    QByteArray feed(QByteArrayView bytes);
    /// The rest. A last line that has no line end gets one.
    QByteArray finish();

    /// Whether any of the log's bytes so far were no text in its encoding.
    bool lostLetters() const { return m_lostLetters; }

private:
    struct State;
    LogEncoding m_encoding;
    std::unique_ptr<State> m_state;
    bool m_lostLetters = false;
};

/// pip passes on the bytes that it cannot decode as "\xNN", and Microsoft's tools write in the OEM code page.
/// This turns those in transcoded lines back into letters, by this system's code page.
QByteArray restoreEscapedText(const QByteArray &lines);

/// Whether a file that starts with these bytes can be a log, and is no archive, picture or program.
bool looksLikeText(QByteArrayView start);
bool looksLikeText(QByteArrayView start, const LogEncoding &encoding);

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
