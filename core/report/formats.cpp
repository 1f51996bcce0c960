#include "core/report/document.h"

#include <QRegularExpression>

namespace tw {
namespace {

constexpr QStringView summaryOpening = u"<!-- torchwright-report ";
constexpr QStringView markdownLogMark = u"<!-- torchwright-log -->";
constexpr QStringView htmlLogOpening = u"<pre id=\"torchwright-log\">";

QString summaryComment(const QString &summary)
{
    return summaryOpening.toString() + summary + u" -->\n"_s;
}

/// An entity is the one escape that holds in headings, lists and table cells alike. "@" and "#" would notify
/// strangers and link other issues.
QString markdownText(const QString &text)
{
    QString escaped;
    const QString line = text.simplified();
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar character = line[i];
        const bool insideWord =
            i > 0 && i + 1 < line.size() && line[i - 1].isLetterOrNumber() && line[i + 1].isLetterOrNumber();
        if (character == u'<' || character == u'>' || character == u'&')
            escaped += QString(character).toHtmlEscaped();
        else if (QStringView(u"@#|`").contains(character))
            escaped += u"&#%1;"_s.arg(int(character.unicode()));
        else if (QStringView(u"\\*[]~$").contains(character) || (character == u'_' && !insideWord))
            escaped += u'\\' + QString(character);
        else
            escaped += character;
    }
    return escaped;
}

/// The fence is longer than any run of backticks inside it, so no line can close it.
QString markdownCode(const QStringList &lines)
{
    const QString code = lines.join(u'\n');
    qsizetype longest = 2;
    qsizetype run = 0;
    for (const QChar character : code) {
        run = character == u'`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    const QString fence(longest + 1, u'`');
    return fence + u"text\n"_s + code + u'\n' + fence;
}

QString markdownBlock(const Block &block)
{
    QStringList lines;
    switch (block.kind) {
    case Block::Kind::Title:
        return u"## "_s + markdownText(block.text);
    case Block::Kind::Heading:
        return u"### "_s + markdownText(block.text);
    case Block::Kind::Paragraph:
        return markdownText(block.text);
    case Block::Kind::List:
        for (const QString &item : block.items)
            lines << u"%1. %2"_s.arg(QString::number(lines.size() + 1), markdownText(item));
        return lines.join(u'\n');
    case Block::Kind::Table:
        lines << u"| | |"_s << u"|---|---|"_s;
        for (qsizetype i = 0; i + 1 < block.items.size(); i += 2)
            lines << u"| %1 | %2 |"_s.arg(markdownText(block.items[i]), markdownText(block.items[i + 1]));
        return lines.join(u'\n');
    case Block::Kind::Code:
        return markdownCode(block.items);
    case Block::Kind::Folded:
    case Block::Kind::Log:
        break;
    }
    const QString mark = block.kind == Block::Kind::Log ? markdownLogMark.toString() + u'\n' : QString();
    return u"<details><summary>%1</summary>\n%2\n%3\n\n</details>"_s.arg(block.text.toHtmlEscaped(), mark,
                                                                         markdownCode(block.items));
}

QString htmlBlock(const Block &block)
{
    const QString text = block.text.toHtmlEscaped();
    QString inner;
    switch (block.kind) {
    case Block::Kind::Title:
        return u"<h1>%1</h1>"_s.arg(text);
    case Block::Kind::Heading:
        return u"<h2>%1</h2>"_s.arg(text);
    case Block::Kind::Paragraph:
        return u"<p>%1</p>"_s.arg(text);
    case Block::Kind::List:
        for (const QString &item : block.items)
            inner += u"<li>%1</li>\n"_s.arg(item.toHtmlEscaped());
        return u"<ol>\n%1</ol>"_s.arg(inner);
    case Block::Kind::Table:
        for (qsizetype i = 0; i + 1 < block.items.size(); i += 2)
            inner += u"<tr><th>%1</th><td>%2</td></tr>\n"_s.arg(block.items[i].toHtmlEscaped(),
                                                                block.items[i + 1].toHtmlEscaped());
        return u"<table>\n%1</table>"_s.arg(inner);
    case Block::Kind::Code:
    case Block::Kind::Folded:
    case Block::Kind::Log:
        break;
    }
    inner = (block.kind == Block::Kind::Log ? htmlLogOpening.toString() : u"<pre>"_s)
            + block.items.join(u'\n').toHtmlEscaped() + u"</pre>"_s;
    return block.kind == Block::Kind::Code ? inner : u"<details><summary>%1</summary>%2</details>"_s.arg(text, inner);
}

QString logOfHtml(const QString &text, qsizetype opening)
{
    const qsizetype start = opening + htmlLogOpening.size();
    return text.mid(start, text.indexOf(u"</pre>", start) - start)
        .replace(u"&lt;"_s, u"<"_s)
        .replace(u"&gt;"_s, u">"_s)
        .replace(u"&quot;"_s, u"\""_s)
        .replace(u"&amp;"_s, u"&"_s);
}

QString logOfMarkdown(const QString &text, qsizetype mark)
{
    static const QRegularExpression opening(uR"((`{3,})text\n)"_s);
    const QRegularExpressionMatch fence = opening.match(text, mark);
    if (!fence.hasMatch())
        return {};
    return text.mid(fence.capturedEnd(),
                    text.indexOf(u'\n' + fence.captured(1), fence.capturedEnd()) - fence.capturedEnd());
}

} // namespace

QString documentToMarkdown(const Document &document, const QString &summary)
{
    QStringList blocks;
    for (const Block &block : document)
        blocks << markdownBlock(block);
    return summaryComment(summary) + blocks.join(u"\n\n"_s) + u'\n';
}

QString documentToHtml(const Document &document, const QString &summary, const QString &styleSheet)
{
    QStringList blocks;
    for (const Block &block : document)
        blocks << htmlBlock(block);
    return uR"(<!DOCTYPE html>
%1<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%2</title>
<style>
%3</style>
</head>
<body>
%4
</body>
</html>
)"_s.arg(summaryComment(summary), document.first().text.toHtmlEscaped(), styleSheet, blocks.join(u'\n'));
}

std::optional<SharedReport> findSharedReport(const QString &text)
{
    const qsizetype opening = text.indexOf(summaryOpening);
    if (opening < 0)
        return std::nullopt;
    const qsizetype start = opening + summaryOpening.size();
    SharedReport report{.summary = text.mid(start, text.indexOf(u" -->", start) - start)};
    // A log may quote either mark, so the first one is the real one.
    const qsizetype html = text.indexOf(htmlLogOpening, start);
    const qsizetype markdown = text.indexOf(markdownLogMark, start);
    if (html >= 0 && (markdown < 0 || html < markdown))
        report.log = logOfHtml(text, html);
    else if (markdown >= 0)
        report.log = logOfMarkdown(text, markdown);
    return report;
}

} // namespace tw
