#include "core/diagnosis/log_parts.h"

#include "core/diagnosis/subjects.h"

#include <algorithm>

namespace tw {

LogParts::LogParts(const Knowledge &knowledge, const Scanner &whole, LogLines lines, const Facts &known)
    : m_knowledge(knowledge), m_whole(whole), m_lines(std::move(lines)), m_known(known),
      m_facts(finalVerdict(knowledge.data(), whole, known, KnownOutcome::Succeeded).facts)
{
    for (const LogSigns::Mark &mark : knowledge.data().signs.marks) {
        for (const Sighting &sighting : whole.sightings(mark.line)) {
            m_marks << SeenMark{.role = mark.role,
                                .line = {.line = sighting.line.line, .text = sighting.line.text},
                                .name = sighting.values.value(u"name"_s),
                                .lastLine = sighting.lastLine};
        }
    }
    std::ranges::stable_sort(m_marks, {}, [](const SeenMark &mark) { return mark.line.line; });
}

QList<SeenMark> LogParts::marksIn(LineRange range) const
{
    QList<SeenMark> marks;
    std::ranges::copy_if(m_marks, std::back_inserter(marks),
                         [&](const SeenMark &mark) { return range.contains(mark.line.line); });
    return marks;
}

QList<SeenMark> LogParts::marksIn(LineRange range, MarkRole role) const
{
    QList<SeenMark> marks = marksIn(range);
    marks.removeIf([role](const SeenMark &mark) { return mark.role != role; });
    return marks;
}

PartVerdict LogParts::diagnoseWhole(KnownOutcome outcome) const
{
    return judge(m_whole, {.first = 1, .last = m_lines.all().last}, m_known, outcome);
}

PartVerdict LogParts::diagnose(LineRange range, KnownOutcome outcome) const
{
    // What comes before the lines that are kept can only be judged as a part of the whole.
    const bool isWhole = range == m_lines.all() || range.first < m_lines.all().first;
    return isWhole ? diagnoseWhole(outcome) : diagnose(range, m_lines.bytesOf(range), outcome);
}

PartVerdict LogParts::diagnose(LineRange range, QByteArrayView text, KnownOutcome outcome) const
{
    Scanner scanner(m_knowledge.data());
    scanner.feed(text);
    scanner.finish();
    return judge(scanner, range, m_facts, outcome);
}

/// The scanner has counted the range's lines from 1.
PartVerdict LogParts::judge(const Scanner &scanner, LineRange range, const Facts &known, KnownOutcome outcome) const
{
    const Knowledge::Data &data = m_knowledge.data();
    Diagnosis diagnosis = finalVerdict(data, scanner, known, outcome);
    for (Finding &finding : diagnosis.causes) {
        finding.decidingLine += range.first - 1;
        for (Evidence &evidence : finding.evidence)
            evidence.line += range.first - 1;
    }
    nameSubjects(diagnosis, *this, range);
    return {.diagnosis = diagnosis,
            .showsFailure = showsFailure(data, scanner),
            .showsSuccess = showsSuccess(data, scanner)};
}

} // namespace tw
