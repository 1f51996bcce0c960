#include "core/build/build_log.h"

#include "core/base/json.h"
#include "core/platform/files.h"
#include "core/platform/network_route.h"
#include "core/platform/python_script.h"
#include "core/platform/system.h"

namespace tw {
namespace {

constexpr int reportMilliseconds = 500;

QString commandForReading(const Command &command)
{
    QStringList words = QStringList{nativePath(command.program)} + command.arguments;
    for (QString &word : words) {
        if (word.isEmpty() || word.contains(u' '))
            word = u'"' + word + u'"';
    }
    return words.join(u' ');
}

} // namespace

BuildLog::BuildLog(Knowledge knowledge, Facts facts, BuildObserver observer, int codePage)
    : m_knowledge(std::move(knowledge)), m_facts(std::move(facts)), m_observer(std::move(observer)),
      m_codePage(codePage), m_toolText(codePage)
{
    m_sinceReport.start();
}

Status BuildLog::open(const QString &path)
{
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return writeError(path, m_file.errorString());
    return Done{};
}

void BuildLog::enter(Stage stage)
{
    m_progress = {.stage = stage, .activity = stageLabel(stage)};
    report();
}

Task BuildLog::task()
{
    return {.cancellation = m_observer.cancellation, .onProgress = [this](const Progress &progress) {
                m_progress = {.stage = m_progress.stage,
                              .activity = progress.activity,
                              .done = progress.done,
                              .total = progress.total};
                report();
            }};
}

void BuildLog::note(const QString &text)
{
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
        write("[torchwright] " + line.toUtf8() + '\n');
}

RunOptions BuildLog::beginProgram(std::chrono::milliseconds timeout)
{
    m_diagnoser = std::make_unique<Diagnoser>(m_knowledge, m_facts);
    m_linesBeforeProgram = m_lines;
    // What was reported while preparing for the program, such as loading Visual Studio, is over.
    m_progress = {.stage = m_progress.stage, .activity = stageLabel(m_progress.stage)};
    m_programClock.start();
    m_files = {};
    RunOptions options;
    options.timeout = timeout;
    options.lowPriority = true;
    options.onOutput = [this, stop = options.cancellation](const QByteArray &bytes) {
        receive(m_transcoder.feed(m_toolText.feed(bytes)));
        if (interruption())
            stop.cancel();
    };
    return options;
}

RunResult BuildLog::run(const Command &command, std::chrono::milliseconds timeout)
{
    m_commands << commandForReading(command);
    note(u"> "_s + m_commands.last());
    Command routed = command;
    routed.environment = withNetworkRoute(command.environment);
    RunResult result = runProcess(routed, beginProgram(timeout));
    endProgram();
    return result;
}

Result<Json> BuildLog::runScript(const QString &python, const QString &name, const Json &request,
                                 const QProcessEnvironment &environment, std::chrono::milliseconds timeout)
{
    Result<Json> answer = runPythonScript(python, name, request, beginProgram(timeout), withNetworkRoute(environment));
    endProgram();
    return answer;
}

void BuildLog::endProgram()
{
    const QByteArray text = m_transcoder.feed(m_toolText.finish());
    receive(text + m_transcoder.finish());
}

void BuildLog::receive(const QByteArray &text)
{
    write(text);
    // An escape cannot always be told from a path, so the log on disk keeps what pip printed.
    m_diagnoser->feed(restoreEscapedText(text, m_codePage));
    const int totalBefore = m_files.total();
    for (const QByteArray &line : text.split('\n'))
        m_files.read(line, m_programClock.elapsed());
    if (m_files.total() > 0) {
        m_progress.done = m_files.done();
        m_progress.total = m_files.total();
    }
    // After the total, nothing may be printed for minutes.
    if (m_files.total() != totalBefore || m_sinceReport.elapsed() >= reportMilliseconds)
        report();
}

void BuildLog::write(const QByteArray &text)
{
    if (text.isEmpty())
        return;
    m_lines += text.count('\n');
    if (m_file.isOpen() && !m_writeError && m_file.write(text) != text.size())
        m_writeError = writeError(m_file.fileName(), m_file.errorString());
    if (m_observer.onLog)
        m_observer.onLog(text);
}

void BuildLog::report()
{
    m_sinceReport.restart();
    if (m_observer.onProgress) {
        BuildProgress progress = m_progress;
        const Memory memory = systemMemory();
        progress.memoryUsed = memory.total - memory.available;
        progress.memoryTotal = memory.total;
        if (progress.stage == Stage::Compile && progress.total > 0)
            progress.secondsLeft = m_files.secondsLeft(m_programClock.elapsed());
        m_observer.onProgress(progress);
    }
    if (!m_observer.onCause || !m_diagnoser || m_progress.stage != Stage::Compile)
        return;
    const Diagnosis live = m_diagnoser->current();
    if (!live.causes.isEmpty() && live.causes.first().id != m_liveCause) {
        m_liveCause = live.causes.first().id;
        m_observer.onCause(withFileLines(live));
    }
}

Diagnosis BuildLog::withFileLines(Diagnosis diagnosis) const
{
    for (Finding &finding : diagnosis.causes) {
        for (Evidence &evidence : finding.evidence)
            evidence.line += evidence.line > 0 ? m_linesBeforeProgram : 0;
    }
    return diagnosis;
}

Diagnosis BuildLog::diagnoseFailure()
{
    Diagnosis diagnosis = withFileLines(m_diagnoser->finish(KnownOutcome::Failed));
    m_diagnoser.reset();
    return diagnosis;
}

Diagnosis BuildLog::conclude(const QString &cause, const QString &evidence, const Facts &values)
{
    note(evidence);
    return {.causes = {Finding{.id = cause,
                               .confidence = Confidence::Certain,
                               .evidence = {{.line = m_file.isOpen() ? m_lines : 0, .text = evidence}},
                               .values = values}},
            .facts = m_facts};
}

std::optional<Error> BuildLog::interruption() const
{
    return m_observer.cancellation.isCancelled() ? cancelled() : m_writeError;
}

} // namespace tw
