#include "core/diagnosis/application_log.h"

#include "core/diagnosis/subjects.h"
#include "core/log/traceback.h"

#include <algorithm>

namespace tw {
namespace {

bool dividesApplicationLog(const SeenMark &mark)
{
    // The heading that ends a report's head stands in many an issue template too.
    return mark.role <= MarkRole::Ignored && mark.role != MarkRole::ReportEnd;
}

bool isOneOfASeries(const SeenMark &mark)
{
    return mark.role == MarkRole::CaughtFailure || mark.role == MarkRole::Run;
}

QList<Finding> aboutPack(QList<Finding> findings, const QString &pack)
{
    for (Finding &finding : findings) {
        if (!pack.isEmpty()) {
            finding.subject = pack;
            finding.values.insert(u"pack"_s, pack);
        }
    }
    return findings;
}

/// Whether `other` says all that `finding` does.
bool covers(const Finding &other, const Finding &finding)
{
    if (other.subject.compare(finding.subject, Qt::CaseInsensitive) != 0)
        return false;
    return !namesACause(finding)
           || (other.id == finding.id && other.values.value(u"about"_s) == finding.values.value(u"about"_s));
}

/// A failure is often told several times: in its traceback, in a summary, and in a report's head.
QList<Finding> withoutRepeats(const QList<Finding> &findings)
{
    QList<Finding> kept;
    for (const Finding &finding : findings) {
        const auto coversIt = [&](const Finding &other) { return covers(other, finding); };
        const auto saysMore = [&](const Finding &other) {
            return namesACause(other) && !namesACause(finding) && covers(other, finding);
        };
        if (std::ranges::none_of(kept, coversIt) && std::ranges::none_of(findings, saysMore))
            kept << finding;
    }
    return kept;
}

/// Goes through the pieces between an application's marks.
class ApplicationReader
{
public:
    ApplicationReader(const LogParts &log, LineRange range) : m_log(log), m_range(range), m_begin(range.first) {}

    Diagnosis read()
    {
        for (const SeenMark &mark : m_log.marksIn(m_range)) {
            if (dividesApplicationLog(mark) || (mark.role == MarkRole::ReportEnd && m_opener.role == MarkRole::Report))
                take(mark);
        }
        const LineRange rest{.first = m_begin, .last = m_range.last};
        const QList<Finding> atTheEnd = readOpenedPiece(rest) ? QList<Finding>() : failureAtTheEnd(rest);
        // The summary's mark ends a pack's name at its first space.
        m_listed.removeIf([&](const Finding &listed) {
            return std::ranges::any_of(m_packs, [&](const Finding &pack) {
                return pack.subject.startsWith(listed.subject + u' ')
                       && listed.evidence.first().text.contains(pack.subject);
            });
        });
        m_result.causes = withoutRepeats(m_reported + m_lastRun + m_packs + atTheEnd + m_listed);
        // pip's failure is no warning, even though the application went on.
        if (m_result.causes.isEmpty())
            m_result.causes = withoutRepeats(m_failedInstalls);
        m_result.facts = m_log.facts();
        if (const QString stated = m_log.marksIn(m_range, MarkRole::Python).value(0).name;
            m_result.pythonFolder.isEmpty())
            m_result.pythonFolder = stated;
        return m_result;
    }

private:
    void take(const SeenMark &mark)
    {
        const qint64 line = mark.line.line;
        if (mark.role == MarkRole::PackFailure) {
            m_packs << failureOfPack(mark, {.first = std::min(m_begin, line), .last = mark.lastLine});
            m_opener = {};
            m_begin = mark.lastLine + 1;
            return;
        }
        // A paste may start in the middle of one of a series.
        if (m_begin == m_range.first && line > m_begin && m_opener.line.line == 0 && isOneOfASeries(mark)
            && m_log.diagnose({.first = m_begin, .last = line - 1}).showsFailure)
            m_opener.role = mark.role;
        const LineRange piece{.first = m_begin, .last = line - 1};
        if (!readOpenedPiece(piece) && !m_log.marksIn(piece, MarkRole::FailedBuild).isEmpty())
            m_failedInstalls << m_log.diagnose(piece).diagnosis.causes.mid(0, 1);
        if (mark.role == MarkRole::ListedFailure) {
            const Finding unexplained{
                .id = incompleteCauseId.toString(), .confidence = Confidence::Likely, .evidence = {mark.line}};
            m_listed << aboutPack({unexplained}, mark.name);
        }
        m_opener = mark;
        m_begin = line;
    }

    QList<Finding> causesOf(const PartVerdict &verdict)
    {
        if (m_result.pythonFolder.isEmpty())
            m_result.pythonFolder = verdict.diagnosis.pythonFolder;
        if (m_result.applicationFolder.isEmpty())
            m_result.applicationFolder = verdict.diagnosis.applicationFolder;
        return verdict.diagnosis.causes;
    }

    /// False if the mark before the piece does not say what it is.
    bool readOpenedPiece(LineRange piece)
    {
        switch (m_opener.role) {
        case MarkRole::Report:
            m_reported << aboutPack(reportedFailure(piece), m_opener.name);
            return true;
        case MarkRole::Run:
            readRun(piece);
            return true;
        case MarkRole::PackStep:
            if (const PartVerdict step = m_log.diagnose(piece); step.showsFailure)
                m_packs << aboutPack(causesOf(step), m_opener.name);
            return true;
        case MarkRole::CaughtFailure:
            piece.last = firstTracebackEnd(m_log.lines(), piece);
            m_packs << causesOf(m_log.diagnose(piece, KnownOutcome::Failed));
            return true;
        default:
            return m_opener.role == MarkRole::Ignored;
        }
    }

    void readRun(LineRange piece)
    {
        const PartVerdict run = m_log.diagnose(piece);
        if (!run.showsFailure && !run.showsSuccess)
            return;
        m_result.past << m_lastRun;
        m_lastRun = run.showsFailure ? causesOf(run) : QList<Finding>();
    }

    /// The rules know an exception as Python prints it, with its type before its message.
    QList<Finding> reportedFailure(LineRange piece)
    {
        // - **Exception Type:** ImportError
        // - **Exception Message:** DLL load failed
        static const QRegularExpression fields(
            uR"(Exception Type:\**\s*(?<type>[\w.]+)[^\n]*\n+[^\n]*Exception Message:\** ?)"_s);
        QString text = QString::fromUtf8(m_log.lines().bytesOf(piece));
        const QRegularExpressionMatch match = fields.match(text);
        const QString type = match.hasMatch() ? match.captured(u"type") + u": "_s : QString();
        text.insert(std::max<qsizetype>(match.capturedEnd(), 0), type);
        QList<Finding> findings = causesOf(m_log.diagnose(piece, text.toUtf8(), KnownOutcome::Failed));
        for (Finding &finding : findings) {
            for (Evidence &evidence : finding.evidence) {
                if (const QByteArrayView given = m_log.lines().wordsOf(evidence.line);
                    given.contains("Exception Message:") && given.size() < evidence.text.toUtf8().size())
                    evidence.text = QString::fromUtf8(given);
            }
        }
        return findings;
    }

    /// The traceback just above the mark tells why. Only if it does not is the rest of the piece read, which holds
    /// other packs' warnings too.
    QList<Finding> failureOfPack(const SeenMark &mark, LineRange piece)
    {
        const qint64 traceback = lastTracebackStart(m_log.lines(), piece);
        const bool isInstall = m_opener.role == MarkRole::PackStep;
        const LineRange own{.first = isInstall ? piece.first : (traceback > 0 ? traceback : mark.line.line),
                            .last = piece.last};
        QList<Finding> findings = causesOf(m_log.diagnose(own, KnownOutcome::Failed));
        if (own.first == mark.line.line && !namesACause(findings.first()))
            findings = causesInWrappedLine(own, findings);
        if (own != piece) {
            const Finding first = findings.first();
            QList<Finding> wider = m_log.diagnose(piece, KnownOutcome::Failed).diagnosis.causes;
            wider.removeIf([&](const Finding &other) { return !explains(other, first, own); });
            findings = wider + findings;
        }
        for (Finding &finding : findings) {
            if (!namesACause(finding) && finding.evidence.isEmpty())
                finding.evidence << mark.line;
        }
        return aboutPack(findings, mark.name.isEmpty() ? m_opener.name : mark.name);
    }

    /// A console may have carried the end of the line on to the next rows. What begins in those is not the pack's.
    QList<Finding> causesInWrappedLine(LineRange line, const QList<Finding> &otherwise)
    {
        constexpr int furtherRows = 3;
        const LineRange rows{.first = line.first, .last = std::min(line.last + furtherRows, m_range.last)};
        QList<Finding> findings = causesOf(m_log.diagnose(rows, KnownOutcome::Failed));
        findings.removeIf([&](const Finding &one) { return !namesACause(one) || !line.contains(one.decidingLine); });
        return findings.isEmpty() ? otherwise : findings;
    }

    /// A compiler's or pip's output stands just above the traceback of the Python code that started it.
    static bool explains(const Finding &above, const Finding &own, LineRange traceback)
    {
        constexpr int nearestLines = 30;
        if (!namesACause(above) || traceback.contains(above.decidingLine))
            return false;
        const bool isClose = traceback.first - above.decidingLine <= nearestLines;
        return followsFromBuild(own, above)
               || (!namesACause(own) && isClose && above.confidence == Confidence::Certain);
    }

    /// What may have ended the application. Where packs have failed, an unknown error after its start is more often
    /// a browser that went away.
    QList<Finding> failureAtTheEnd(LineRange piece)
    {
        const PartVerdict rest = m_log.diagnose(piece);
        const bool hasOthers = !(m_reported + m_lastRun + m_packs + m_listed).isEmpty();
        const qint64 traceback = lastTracebackStart(m_log.lines(), piece);
        QList<Finding> findings = rest.showsFailure ? causesOf(rest) : QList<Finding>();
        if (traceback > piece.first) {
            const QList<Finding> last = causesOf(m_log.diagnose({.first = traceback, .last = piece.last}));
            findings = namesACause(last.value(0)) ? last : findings;
        }
        findings.removeIf([&](const Finding &one) { return hasOthers && (traceback == 0 || !namesACause(one)); });
        return findings;
    }

    const LogParts &m_log;
    LineRange m_range;
    qint64 m_begin;    ///< Of the piece that is being read.
    SeenMark m_opener; ///< The mark in its first line, if there is one.
    QList<Finding> m_reported;
    QList<Finding> m_lastRun;
    QList<Finding> m_packs;
    QList<Finding> m_listed;
    QList<Finding> m_failedInstalls;
    Diagnosis m_result;
};

} // namespace

bool isApplicationLog(const LogParts &log, LineRange range)
{
    QList<SeenMark> marks = log.marksIn(range);
    marks.removeIf([](const SeenMark &mark) { return !dividesApplicationLog(mark); });
    // A paste that has lost its line breaks has no pieces.
    const bool hasLines =
        std::ranges::adjacent_find(marks, {}, [](const SeenMark &mark) { return mark.line.line; }) == marks.end();
    return !marks.isEmpty() && (hasLines || range.last - range.first >= marks.size())
           && range.first >= log.lines().all().first;
}

Diagnosis diagnoseApplicationLog(const LogParts &log, LineRange range)
{
    return ApplicationReader(log, range).read();
}

} // namespace tw
