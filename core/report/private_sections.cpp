#include "core/report/private_sections.h"

#include "core/base/json.h"

namespace tw {

PrivateSections::PrivateSections(const Knowledge &knowledge)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    for (const JsonReader &section : knowledge.lists(u"redaction"_s).objects("sections")) {
        m_sections << Section{.from = QRegularExpression(section.string("from"), options),
                              .to = QRegularExpression(section.string("to"), options)};
    }
}

QString PrivateSections::without(const QString &lines)
{
    QString kept = lines;
    for (Section &section : m_sections)
        kept = without(section, kept);
    return kept;
}

QString PrivateSections::without(Section &section, const QString &lines)
{
    QString kept;
    for (qsizetype at = 0; at < lines.size();) {
        const QRegularExpressionMatch edge = (section.isOpen ? section.to : section.from).match(lines, at);
        const bool changes = edge.hasMatch() && (section.isOpen || edge.capturedLength() > 0);
        const qsizetype edgeAt = section.isOpen ? edge.capturedStart() : edge.capturedEnd();
        const qsizetype end = changes ? edgeAt : lines.size();
        const QStringView part = QStringView(lines).sliced(at, end - at);
        if (section.isOpen)
            kept += QString(part.count(u'\n'), u'\n');
        else
            kept += part.toString() + (changes ? u" [left out] "_s : QString());
        section.isOpen = section.isOpen != changes;
        at = end;
    }
    return kept;
}

} // namespace tw
