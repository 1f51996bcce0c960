#include "core/diagnosis/diagnoser.h"

#include "core/diagnosis/attempts.h"
#include "core/log/log_text.h"
#include "core/log/saved_format.h"
#include "core/platform/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>

namespace tw {
namespace {

constexpr qint64 largestLog = qint64(2) << 30;
constexpr qsizetype logChunkSize = 1 << 17;

Error logTooLarge(const QString &origin)
{
    return badInput(Tr::sentence("%1 is larger than 2 GB.").arg(origin),
                    Tr::sentence("Copy the part around the first error into a new file, and open that."));
}

Error unreadableLog(const QString &origin, const QString &reason)
{
    return badInput(Tr::sentence("%1 cannot be read: %2").arg(origin, reason),
                    Tr::sentence("Choose the build's log file."));
}

/// Fills `buffer` unless the device ends first. Gives the number of bytes, or -1.
qint64 readChunk(QIODevice &device, QByteArray &buffer)
{
    qint64 size = 0;
    while (size < buffer.size()) {
        const qint64 count = device.read(buffer.data() + size, buffer.size() - size);
        if (count < 0)
            return size > 0 ? size : -1;
        if (count == 0 && !device.waitForReadyRead(-1))
            break;
        size += count;
    }
    return size;
}

bool isBlankLog(QByteArrayView bytes, const LogEncoding &encoding)
{
    LogTranscoder transcoder(encoding);
    const QByteArray text = transcoder.feed(bytes);
    return text.trimmed().isEmpty() && transcoder.finish().trimmed().isEmpty();
}

Status checkLogStart(QByteArrayView start, const QString &origin, const LogEncoding &encoding)
{
    if (!looksLikeText(start.first(std::min<qsizetype>(start.size(), 8192)), encoding)) {
        return badInput(Tr::sentence("%1 is not a text file.").arg(origin),
                        Tr::sentence("Unpack it if it is an archive, or copy the build's output as text."));
    }
    if (start.size() < logChunkSize && isBlankLog(start, encoding))
        return badInput(Tr::sentence("%1 is empty.").arg(origin),
                        Tr::sentence("Copy all that the build printed, and try again."));
    return Done{};
}

/// Torchwright's own builds are one attempt each.
Diagnosis diagnoseScanned(const Knowledge &knowledge, const Scanner &scanner, const LogTail &tail, const Facts &known,
                          KnownOutcome outcome)
{
    const LogParts log(knowledge, scanner, LogLines(tail.text(), scanner.lineCount()), known);
    Diagnosis diagnosis =
        outcome == KnownOutcome::Unknown ? diagnoseAttempts(log) : log.diagnoseWhole(outcome).diagnosis;
    diagnosis.skimmedFrom = scanner.skimmedFrom();
    return diagnosis;
}

/// A document escapes the characters that the rules look for, so a weak answer is not to be trusted.
Status checkSavedFormat(const Diagnosis &diagnosis, const QString &format, const QString &origin)
{
    const Finding first = diagnosis.causes.value(0);
    if (format.isEmpty() || (namesACause(first) && first.confidence != Confidence::Possible))
        return Done{};
    return badInput(Tr::sentence("%1 is saved as %2, and not as plain text.").arg(origin, format),
                    Tr::sentence("Open it, select and copy the log's text, and paste that."));
}

/// Scans a long log on a second thread, while the caller reads and decodes what follows.
class ScanQueue
{
public:
    explicit ScanQueue(const Knowledge &knowledge) : m_scanner(knowledge.data()) { m_thread.setMaxThreadCount(1); }

    void add(const QByteArray &text)
    {
        m_room.acquire();
        m_thread.start([this, text] {
            m_scanner.feed(text);
            m_room.release();
        });
    }

    /// A short log comes here whole, and starts no thread.
    const Scanner &finish(QByteArrayView lastText)
    {
        m_thread.waitForDone();
        m_scanner.feed(lastText);
        m_scanner.finish();
        return m_scanner;
    }

private:
    Scanner m_scanner;
    QSemaphore m_room{12};
    QThreadPool m_thread; ///< Last, since its end waits for the work that uses the others.
};

} // namespace

struct Diagnoser::State
{
    State(const Knowledge &causes, Facts facts) : knowledge(causes), known(std::move(facts)), scanner(causes.data()) {}

    Knowledge knowledge;
    Facts known;
    LogTranscoder transcoder;
    Scanner scanner;
    LogTail tail;

    void take(const QByteArray &text)
    {
        scanner.feed(text);
        tail.add(text);
    }
};

Diagnoser::Diagnoser(const Knowledge &knowledge, const Facts &known)
    : m_state(std::make_unique<State>(knowledge, known))
{}

Diagnoser::~Diagnoser() = default;

void Diagnoser::feed(QByteArrayView bytes)
{
    for (qsizetype done = 0; done < bytes.size(); done += logChunkSize)
        m_state->take(m_state->transcoder.feed(bytes.sliced(done, std::min(logChunkSize, bytes.size() - done))));
}

Diagnosis Diagnoser::current() const
{
    Scanner scanner = m_state->scanner;
    scanner.finish();
    return interimVerdict(m_state->knowledge.data(), scanner, m_state->known);
}

Diagnosis Diagnoser::finish(KnownOutcome outcome)
{
    m_state->take(m_state->transcoder.finish());
    m_state->scanner.finish();
    Diagnosis diagnosis = diagnoseScanned(m_state->knowledge, m_state->scanner, m_state->tail, m_state->known, outcome);
    diagnosis.lostLetters = m_state->transcoder.lostLetters();
    return diagnosis;
}

Result<Diagnosis> diagnoseDevice(QIODevice &log, const QString &origin, const Knowledge &knowledge, const Facts &known,
                                 const Task &task)
{
    return diagnoseDevice(log, origin, LogEncoding(), knowledge, known, task);
}

Result<Diagnosis> diagnoseDevice(QIODevice &log, const QString &origin, const LogEncoding &encoding,
                                 const Knowledge &knowledge, const Facts &known, const Task &task)
{
    const qint64 total = log.isSequential() ? 0 : log.size();
    if (total > largestLog)
        return logTooLarge(origin);
    const QString activity = Tr::tr("Reading the log");
    LogTranscoder transcoder(encoding);
    ScanQueue queue(knowledge);
    LogTail tail;
    QByteArray firstText;
    QByteArray buffer(logChunkSize, Qt::Uninitialized);
    for (qint64 done = 0;;) {
        const qint64 size = readChunk(log, buffer);
        if (task.isCancelled())
            return cancelled();
        if (size < 0)
            return unreadableLog(origin, log.errorString());
        const QByteArrayView bytes(buffer.constData(), size);
        if (const Status start = done == 0 ? checkLogStart(bytes, origin, encoding) : Done{}; !start)
            return start.error();
        if (done % (8 * logChunkSize) == 0)
            task.report(activity, done, total);
        if (done + size > largestLog)
            return logTooLarge(origin);
        const bool isLast = size < buffer.size();
        QByteArray text = transcoder.feed(bytes);
        text += isLast ? transcoder.finish() : QByteArray();
        firstText = done == 0 ? text : firstText;
        done += size;
        tail.add(text);
        if (!isLast) {
            queue.add(text);
            continue;
        }
        Diagnosis diagnosis = diagnoseScanned(knowledge, queue.finish(text), tail, known, KnownOutcome::Unknown);
        diagnosis.encoding = encoding;
        diagnosis.lostLetters = transcoder.lostLetters();
        if (const Status plain = checkSavedFormat(diagnosis, savedFormatOf(firstText, text), origin); !plain)
            return plain.error();
        return diagnosis;
    }
}

Result<Diagnosis> diagnoseFile(const QString &path, const Knowledge &knowledge, const Facts &known, const Task &task)
{
    return diagnoseFile(path, LogEncoding(), knowledge, known, task);
}

Result<Diagnosis> diagnoseFile(const QString &path, const LogEncoding &encoding, const Knowledge &knowledge,
                               const Facts &known, const Task &task)
{
    if (QFileInfo(path).isDir())
        return badInput(Tr::sentence("%1 is a folder.").arg(nativePath(path)),
                        Tr::sentence("Choose the build's log file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return unreadableLog(nativePath(path), file.errorString());
    return diagnoseDevice(file, nativePath(path), encoding, knowledge, known, task);
}

} // namespace tw
