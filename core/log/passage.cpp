#include "core/log/passage.h"

#include "core/base/text.h"
#include "core/log/normal_form.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestExcerpt = 1000;

/// Words that programs print only at the start of a line.
QString messageStarts()
{
    return uR"re(Traceback \(most|File "[^"]{1,260}", line|(?:subprocess\.)?[A-Z][A-Za-z]{1,30}(?:Error|Exception): )re"
           uR"re(|\[\d+/\d+\] |FAILED: |ninja: |ERROR: |WARNING: |note: This|× |LINK : |nvcc (?:fatal|error|warning) )re"
           uR"re(|cl : |CMake (?:Error|Warning)|running (?:build|bdist|egg|install|develop)|Building wheel)re"
           uR"re(|Requirement already|Successfully |error: (?:command|subprocess-|metadata-|legacy-))re"
           uR"re(|[A-Za-z]:/[^:"]{1,260}?(?:\(\d+(?:,\d+)?\) ?|:\d+): |(?<![^ ])/[^ :]{1,260}(?:\(\d+\)|:\d+:\d+): )re"_s;
}

} // namespace

Passage::Passage(QString text, QList<Start> starts, bool isWholeLog)
    : m_text(std::move(text)), m_normal(normalForm(m_text)), m_starts(std::move(starts)), m_isWholeLog(isWholeLog)
{}

const QList<Span> &Passage::messages() const
{
    // "a.py:3: ValueError: " is one message, though its second half could start another.
    static const QRegularExpression start(uR"((?<=: )[\w.]{1,60}: (*SKIP)(*F)|)"_s + messageStarts());
    if (!m_messages.isEmpty())
        return m_messages;
    QList<qsizetype> begins;
    for (const QRegularExpressionMatch &match : start.globalMatch(m_normal)) {
        if (match.capturedStart() > 0)
            begins << match.capturedStart();
    }
    // A single start in the middle of a row is more often a quotation than a lost line break.
    if (begins.size() == 1 && !m_isWholeLog && !startsRow(begins.first()))
        begins.clear();
    qsizetype begin = 0;
    for (const qsizetype next : begins) {
        m_messages.append({.begin = begin, .end = next});
        begin = next;
    }
    m_messages.append({.begin = begin, .end = m_normal.size()});
    return m_messages;
}

bool Passage::startsRow(qsizetype offset) const
{
    if (m_starts.size() == 1)
        return false;
    QList<qsizetype> origins;
    normalForm(m_text, &origins);
    return std::ranges::any_of(m_starts, [&](const Start &start) { return start.offset == origins[offset]; });
}

bool Passage::straddlesMessages(Span span) const
{
    // Sentences quote an exception's name too often for it to count here.
    static const QRegularExpression exception(uR"(^[\w.]+(?:Error|Exception): )"_s);
    return std::ranges::any_of(messages(), [&](const Span &message) {
        return message.begin > span.begin && message.begin < span.end
               && !exception.matchView(QStringView(m_normal).sliced(message.begin)).hasMatch();
    });
}

Span Passage::messagesAround(Span span) const
{
    Span around = span;
    for (const Span &message : messages()) {
        if (message.end > span.begin && message.begin < span.end)
            around = {.begin = std::min(around.begin, message.begin), .end = std::max(around.end, message.end)};
    }
    return around;
}

Excerpt Passage::excerpt(Span span) const
{
    QList<qsizetype> origins;
    normalForm(m_text, &origins);
    const Span around = messagesAround(span);
    const qsizetype first = origins[around.begin];
    const qsizetype last = origins[around.end];
    qsizetype begin = std::max(first, std::min(origins[span.begin] - longestExcerpt / 3, last - longestExcerpt));
    qsizetype end = std::min(last, begin + longestExcerpt);
    begin += begin < end && m_text[begin].isLowSurrogate() ? 1 : 0;
    end -= begin < end && m_text[end - 1].isHighSurrogate() ? 1 : 0;
    Excerpt excerpt;
    excerpt.text = (begin > first ? u"…"_s : QString()) + m_text.mid(begin, end - begin).trimmed()
                   + (end < last ? u"…"_s : QString());
    for (const Start &start : m_starts) {
        if (start.offset > origins[span.begin])
            break;
        excerpt.line = start.line;
        excerpt.column = origins[span.begin] - start.offset;
    }
    return excerpt;
}

std::optional<Passage> Passage::withMessagesApart() const
{
    if (messages().size() == 1)
        return std::nullopt;
    QList<qsizetype> origins;
    normalForm(m_text, &origins);
    QString text = m_text;
    QList<Start> starts = m_starts;
    for (qsizetype i = m_messages.size() - 1; i > 0; --i) {
        const qsizetype at = origins[m_messages[i].begin];
        if (m_text[at - 1].isSpace())
            continue;
        text.insert(at, u' ');
        for (Start &start : starts)
            start.offset += start.offset > at ? 1 : 0;
    }
    if (text.size() == m_text.size())
        return std::nullopt;
    return Passage(text, starts, m_isWholeLog);
}

bool startsLikeMessage(const QString &normal)
{
    static const QRegularExpression start(
        u"^(?:"_s + messageStarts()
        + uR"(|(?:copying|creating|writing|reading|adding|Collecting|raise|Note:|ptxas) |[\w.-]+\(\d+\): warning))"_s);
    return start.match(normal).hasMatch();
}

} // namespace tw
