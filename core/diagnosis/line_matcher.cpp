#include "core/diagnosis/line_matcher.h"

#include "core/log/log_text.h"
#include "core/log/normal_form.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestValue = 300;
constexpr int mostMatchesInLine = 40;
constexpr int mostSkippedLines = 40;

Span spanOf(const QRegularExpressionMatch &match, qsizetype offset = 0)
{
    return {.begin = offset + match.capturedStart(), .end = offset + match.capturedEnd()};
}

QRegularExpressionMatch matchPart(PatternRunner &runner, const QRegularExpression &pattern, const Passage &passage,
                                  Span part)
{
    QStringView text = QStringView(passage.normal()).sliced(part.begin, part.end - part.begin);
    text.chop(text.endsWith(u' ') ? 1 : 0);
    return runner.search(pattern, text);
}

/// Looks in messages `first` to `last` as a whole, then in each, where `^` and `$` have their meaning.
std::optional<Excerpt> findInMessages(PatternRunner &runner, const QRegularExpression &pattern, const Passage &passage,
                                      qsizetype first, qsizetype last)
{
    const QList<Span> &messages = passage.messages();
    first = std::max<qsizetype>(first, 0);
    last = std::min(last, messages.size() - 1);
    QList<Span> parts{{.begin = messages[first].begin, .end = messages[last].end}};
    if (first < last)
        parts << messages.sliced(first, last - first + 1);
    for (const Span &part : parts) {
        if (const QRegularExpressionMatch match = matchPart(runner, pattern, passage, part); match.hasMatch())
            return passage.excerpt(spanOf(match, part.begin));
    }
    return std::nullopt;
}

Facts capturedValues(const QRegularExpressionMatch &match)
{
    Facts values;
    const QStringList names = match.regularExpression().namedCaptureGroups();
    for (int group = 1; group < names.size(); ++group) {
        if (!names[group].isEmpty() && match.capturedLength(group) > 0)
            values.insert(names[group], match.captured(group).left(longestValue));
    }
    return values;
}

} // namespace

const Passage &LineMatcher::likeliest(LogWindow::Line line)
{
    auto found = m_readings.find(line.first);
    if (found == m_readings.end())
        found = m_readings.emplace(line.first, Readings{.likeliest = m_window.read(line)}).first;
    return found->second.likeliest;
}

const QList<Passage> &LineMatcher::others(LogWindow::Line line)
{
    const Passage &passage = likeliest(line);
    std::optional<QList<Passage>> &readings = m_readings.at(line.first).others;
    if (!readings)
        readings = m_window.otherReadings(line, passage);
    return *readings;
}

std::optional<Sighting> LineMatcher::match(const LineTest &test, LogWindow::Line line)
{
    m_patterns.beginCheck();
    m_ruledOut = false;
    std::optional<Sighting> sighting = matchIn(test, line, likeliest(line));
    if (!sighting && !m_ruledOut) {
        for (const Passage &passage : others(line)) {
            sighting = matchIn(test, line, passage);
            if (sighting)
                break;
        }
    }
    // An `unless` or `notNear` that was given up might have ruled the line out.
    return gaveUp() ? std::nullopt : sighting;
}

bool LineMatcher::matchesRow(const QRegularExpression &pattern, int row)
{
    m_rows.resize(size_t(m_window.rowCount()));
    if (m_rows[row].isNull()) {
        m_rows[row] = normalForm(QString::fromUtf8(m_window.content(row)));
        m_work += work::decodingRow.of(m_window.content(row).size());
    }
    m_patterns.beginCheck();
    return m_patterns.search(pattern, m_rows[row]).hasMatch();
}

std::optional<Sighting> LineMatcher::matchIn(const LineTest &test, LogWindow::Line line, const Passage &passage)
{
    std::optional<Sighting> straddling;
    qsizetype from = 0;
    for (int i = 0; i < mostMatchesInLine && from < passage.normal().size(); ++i) {
        QRegularExpressionMatch match = m_patterns.search(test.match, passage.normal(), from);
        if (!match.hasMatch())
            break;
        from = passage.messagesAround({.begin = match.capturedStart(), .end = match.capturedStart() + 1}).end;
        if (match.capturedEnd() > from) {
            const QStringView upToNext = QStringView(passage.normal()).first(from);
            if (const auto shorter = m_patterns.search(test.match, upToNext, match.capturedStart()); shorter.hasMatch())
                match = shorter;
        }
        std::optional<Sighting> sighting = confirm(test, {.line = line, .passage = passage, .span = spanOf(match)});
        if (!sighting)
            continue;
        sighting->values = capturedValues(match);
        sighting->straddles = passage.straddlesMessages(spanOf(match));
        if (!sighting->straddles)
            return sighting;
        straddling = straddling ? straddling : sighting;
    }
    return straddling;
}

std::optional<Sighting> LineMatcher::confirm(const LineTest &test, const Place &place)
{
    if (test.unless
        && matchPart(m_patterns, *test.unless, place.passage, place.passage.messagesAround(place.span)).hasMatch()) {
        m_ruledOut = true;
        return std::nullopt;
    }
    Sighting sighting;
    for (const Neighbour &neighbour : test.nearby) {
        const std::optional<Excerpt> found = findNeighbour(neighbour, place, Effort::Generous);
        if (!found)
            return std::nullopt;
        m_work += work::excerpt.of(found->text.size());
        sighting.neighbours << *found;
    }
    for (const Neighbour &neighbour : test.notNearby) {
        if (findNeighbour(neighbour, place, Effort::Strict)) {
            m_ruledOut = true;
            return std::nullopt;
        }
    }
    m_work += work::excerpt.of(place.passage.normal().size());
    sighting.line = place.passage.excerpt(place.span);
    return sighting;
}

std::optional<Excerpt> LineMatcher::findNeighbour(const Neighbour &neighbour, const Place &place, Effort effort)
{
    const QList<Span> &messages = place.passage.messages();
    const auto messageAt = [&](qsizetype offset) {
        return std::ranges::count_if(messages, [=](const Span &message) { return message.begin <= offset; }) - 1;
    };
    const qsizetype first = messageAt(place.span.begin) - neighbour.before;
    const qsizetype last = messageAt(std::max(place.span.begin, place.span.end - 1)) + neighbour.after;
    std::optional<Excerpt> found = findInMessages(m_patterns, neighbour.pattern, place.passage, first, last);
    if (!found && first < 0)
        found = findBeyond(neighbour.pattern, place.line, int(first), effort);
    if (!found && last >= messages.size())
        found = findBeyond(neighbour.pattern, place.line, int(last - messages.size() + 1), effort);
    return found;
}

/// `lines` is negative for looking upwards.
std::optional<Excerpt> LineMatcher::findBeyond(const QRegularExpression &pattern, LogWindow::Line from, int lines,
                                               Effort effort)
{
    const bool upwards = lines < 0;
    const int job = m_window.jobOf(from.first);
    LogWindow::Line line = from;
    for (int left = std::abs(lines), skipped = 0; left > 0 && skipped < mostSkippedLines;) {
        const int row = upwards ? line.first - 1 : line.last + 1;
        if (row < 0 || row >= m_window.rowCount())
            break;
        line = m_window.lineAt(row);
        const QByteArrayView start = m_window.content(line.first);
        if (start.isEmpty()) {
            ++skipped;
            continue;
        }
        const Passage &passage = likeliest(line);
        const qsizetype count = passage.messages().size();
        if (auto found =
                findInMessages(m_patterns, pattern, passage, upwards ? count - left : 0, upwards ? count : left - 1))
            return found;
        // Neither another job's line nor the rest of a wrapped one takes up the distance.
        const int gap = upwards ? line.last : line.first - 1;
        const bool isAside = m_window.jobOf(line.first) != job || progressOf(start) || m_window.mayBeWrappedAfter(gap);
        if (effort == Effort::Generous && isAside)
            ++skipped;
        else
            left -= int(count);
        if (effort == Effort::Strict || (line.first == line.last && !m_window.mayBeWrappedAfter(gap)))
            continue;
        for (const Passage &other : others(line)) {
            if (const QRegularExpressionMatch match = m_patterns.search(pattern, other.normal()); match.hasMatch())
                return other.excerpt(spanOf(match));
        }
    }
    return std::nullopt;
}

} // namespace tw
