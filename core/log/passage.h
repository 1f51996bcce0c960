#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tw {

/// A part of a Passage's normal form.
struct Span
{
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// A line of the log as it was given, or the part of a long one around a match.
struct Excerpt
{
    qint64 line = 0;
    qsizetype column = 0; ///< Of the match. It orders the messages of a log without line breaks.
    QString text;
};

/// One line as its program printed it, put together from the lines of the log.
class Passage
{
public:
    /// Where a line of the log starts in the text.
    struct Start
    {
        qsizetype offset = 0;
        qint64 line = 0;
    };

    /// `isWholeLog` says that the log has no other line, and so may have lost its line breaks.
    Passage(QString text, QList<Start> starts, bool isWholeLog);

    const QString &normal() const { return m_normal; }

    /// The messages that were run together here, in order. Nearly always there is one.
    const QList<Span> &messages() const;

    bool straddlesMessages(Span span) const;

    /// From the start of the first message that `span` touches to the end of the last.
    Span messagesAround(Span span) const;

    /// The messages around `span` in their original spelling, cut to a bounded length.
    Excerpt excerpt(Span span) const;

    /// The same text with a space before each message, if any lacks one.
    std::optional<Passage> withMessagesApart() const;

private:
    bool startsRow(qsizetype offset) const;

    QString m_text;
    QString m_normal;
    QList<Start> m_starts;
    bool m_isWholeLog;
    mutable QList<Span> m_messages;
};

/// Whether this reads like the start of a program's line, and not like the rest of a wrapped one.
bool startsLikeMessage(const QString &normal);

} // namespace tw
