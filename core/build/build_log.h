#pragma once

#include "core/base/json_fwd.h"
#include "core/build/builder.h"
#include "core/build/file_count.h"
#include "core/diagnosis/diagnoser.h"
#include "core/log/log_text.h"
#include "core/log/tool_text.h"
#include "core/platform/codepage.h"

#include <QElapsedTimer>
#include <QFile>

namespace tw {

/// Runs a build's programs and keeps what they print: on disk, on its way to the observer, and under diagnosis.
/// Each program is diagnosed by itself, so that a warning of a step that succeeded is never blamed for a later one.
class BuildLog
{
public:
    /// `codePage` is the one in which Microsoft's tools write: Machine::codePage.
    BuildLog(Knowledge knowledge, Facts facts, BuildObserver observer, int codePage = systemCodePage());

    /// Without a file, the output is diagnosed and dropped.
    Status open(const QString &path);

    void enter(Stage stage);
    /// For calls that report their own progress.
    Task task();
    /// Adds lines of Torchwright's own, which are never diagnosed.
    void note(const QString &text);

    RunResult run(const Command &command, std::chrono::milliseconds timeout = {});
    Result<Json> runScript(const QString &python, const QString &name, const Json &request,
                           const QProcessEnvironment &environment, std::chrono::milliseconds timeout = {});

    /// Why the last program failed. Call it at most once for each.
    Diagnosis diagnoseFailure();
    /// A failure of the given cause that Torchwright saw for itself; `evidence` goes into the log.
    Diagnosis conclude(const QString &cause, const QString &evidence, const Facts &values = {});

    /// Why the last program was stopped: a cancel, or a log that cannot be written.
    std::optional<Error> interruption() const;
    const Knowledge &knowledge() const { return m_knowledge; }
    const Facts &facts() const { return m_facts; }
    QStringList commands() const { return m_commands; }

private:
    RunOptions beginProgram(std::chrono::milliseconds timeout);
    void endProgram();
    void receive(const QByteArray &text);
    void write(const QByteArray &text);
    void report();
    Diagnosis withFileLines(Diagnosis diagnosis) const;

    Knowledge m_knowledge;
    Facts m_facts;
    BuildObserver m_observer;
    QFile m_file;
    std::optional<Error> m_writeError;
    QStringList m_commands;
    qint64 m_lines = 0;

    int m_codePage;
    ToolTextDecoder m_toolText;
    LogTranscoder m_transcoder;
    std::unique_ptr<Diagnoser> m_diagnoser;
    qint64 m_linesBeforeProgram = 0;
    QString m_liveCause;

    BuildProgress m_progress;
    QElapsedTimer m_sinceReport;
    QElapsedTimer m_programClock;
    FileCount m_files;
};

} // namespace tw
