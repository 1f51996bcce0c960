#pragma once

#include "core/report/report.h"

namespace tw {

/// A piece of a report. All its strings are plain text; each format escapes them.
struct Block
{
    enum class Kind { Title, Heading, Paragraph, List, Table, Code, Folded, Log };

    Kind kind = Kind::Paragraph;
    QString text;      ///< For Folded and Log, the line that stays visible.
    QStringList items; ///< List: the items. Table: names and values in turn. Code, Folded and Log: the lines.
};

using Document = QList<Block>;

/// Everything but the log.
Document composeDocument(const Report &report, const Knowledge &knowledge);
QString reportTitle(const Report &report, const Knowledge &knowledge);

/// `summary` is a line of JSON, kept in a comment for reading the report back.
QString documentToMarkdown(const Document &document, const QString &summary);
QString documentToHtml(const Document &document, const QString &summary, const QString &styleSheet);

struct SharedReport
{
    QString summary;
    QString log;
};

/// Reads back what documentToMarkdown() or documentToHtml() wrote, also from the middle of a longer text.
std::optional<SharedReport> findSharedReport(const QString &text);

} // namespace tw
