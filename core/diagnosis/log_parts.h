#pragma once

#include "core/diagnosis/verdict.h"
#include "core/log/log_lines.h"

namespace tw {

using MarkRole = LogSigns::Mark::Role;

/// A line that one of the knowledge's marks has found.
struct SeenMark
{
    MarkRole role = MarkRole::Milestone;
    Evidence line;
    QString name;        ///< The pack, the package or the folder that it names; may be empty.
    qint64 lastLine = 0; ///< As in Sighting.
};

struct PartVerdict
{
    Diagnosis diagnosis;
    bool showsFailure = false;
    bool showsSuccess = false;
};

/// A log that has been scanned whole, and whose parts can be diagnosed by themselves.
class LogParts
{
public:
    /// `lines` are the log's last ones. The knowledge and the scanner must outlive it.
    LogParts(const Knowledge &knowledge, const Scanner &whole, LogLines lines, const Facts &known);

    const Knowledge &knowledge() const { return m_knowledge; }
    const LogLines &lines() const { return m_lines; }
    /// Those of the whole log and the machine.
    const Facts &facts() const { return m_facts; }

    /// In the log's order.
    QList<SeenMark> marksIn(LineRange range) const;
    QList<SeenMark> marksIn(LineRange range, MarkRole role) const;

    PartVerdict diagnoseWhole(KnownOutcome outcome) const;
    PartVerdict diagnose(LineRange range, KnownOutcome outcome = KnownOutcome::Unknown) const;
    /// Reads `text`, which has as many lines, in the place of the range.
    PartVerdict diagnose(LineRange range, QByteArrayView text, KnownOutcome outcome) const;

private:
    PartVerdict judge(const Scanner &scanner, LineRange range, const Facts &known, KnownOutcome outcome) const;

    const Knowledge &m_knowledge;
    const Scanner &m_whole;
    LogLines m_lines;
    Facts m_known;
    Facts m_facts;
    QList<SeenMark> m_marks;
};

} // namespace tw
