#include "app/gui/kit/widgets.h"

#include <QApplication>
#include <QDateTime>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace tw::gui {
namespace {

struct TextStyle
{
    const char *name; ///< In style.qss.
    double scale = 1;
    QFont::Weight weight = QFont::Normal;
};

TextStyle textStyleOf(Look look)
{
    switch (look) {
    case Look::Strong:
        return {.name = "", .scale = 1, .weight = QFont::DemiBold};
    case Look::Muted:
        return {"muted"};
    case Look::Small:
        return {.name = "small", .scale = 0.92};
    case Look::Caption:
        return {.name = "caption", .scale = 0.92, .weight = QFont::DemiBold};
    case Look::Lead:
        return {.name = "lead", .scale = 1.07};
    case Look::Heading:
        return {.name = "", .scale = 1.22, .weight = QFont::DemiBold};
    case Look::Title:
        return {.name = "", .scale = 1.7, .weight = QFont::DemiBold};
    default:
        return {""};
    }
}

QString withBreakPoints(QString text)
{
    static const QRegularExpression longWord(u"([!-~]{32})(?=[!-~]{12})"_s);
    static const QRegularExpression folderEnd(uR"((?<=[!-~]{3})\\(?=[!-~]))"_s);
    return text.replace(folderEnd, u"\\\u200b"_s).replace(longWord, u"\\1\u200b"_s);
}

} // namespace

Label::Label(const QString &text, Look look)
{
    const TextStyle style = textStyleOf(look);
    QFont font = look == Look::Code ? codeFont() : QApplication::font();
    font.setPointSizeF(font.pointSizeF() * style.scale);
    font.setWeight(style.weight);
    setFont(font);
    setProperty("look", QString::fromLatin1(style.name));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setPlainText(text);
}

void Label::setPlainText(const QString &text)
{
    setText(wordWrap() ? withBreakPoints(text) : text);
}

QSize Label::minimumSizeHint() const
{
    return wordWrap() ? QSize(40, fontMetrics().height()) : QLabel::minimumSizeHint();
}

Label *label(const QString &text, Look look)
{
    return text.isEmpty() ? nullptr : new Label(text, look);
}

Label *singleLine(const QString &text, Look look)
{
    auto *line = new Label({}, look);
    line->setWordWrap(false);
    line->setPlainText(text);
    return line;
}

Label *selectable(const QString &text, Look look)
{
    auto *copyable = new Label({}, look);
    // Without break points, which would be copied too.
    copyable->setText(text);
    copyable->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return copyable;
}

QString joinedFacts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u"  ·  "_s);
}

QString formatDuration(qint64 seconds)
{
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds);
    const qint64 minutes = (seconds + 30) / 60;
    QStringList parts;
    if (minutes >= 60)
        parts << Tr::tr("%1 h").arg(minutes / 60);
    if (minutes % 60 > 0)
        parts << Tr::tr("%1 min").arg(minutes % 60);
    return parts.join(u' ');
}

QString formatTime(const QDateTime &time)
{
    return time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"_s);
}

QLayout *pageHeading(const QString &title, const QString &lead)
{
    return column({label(title, Look::Title), label(lead, Look::Lead)}, 4);
}

QLayout *bulletList(const QStringList &texts, Glyph glyph, Tone tone)
{
    QList<Item> lines;
    for (const QString &text : texts)
        lines << row({aligned(glyphView(glyph, tone, 18), Qt::AlignTop), grow(new Label(text))}, 8);
    return lines.isEmpty() ? nullptr : column(lines, 6);
}

QLayout *numberedList(const QStringList &texts)
{
    QList<Item> lines;
    for (const QString &text : texts) {
        Label *number = singleLine(QString::number(lines.size() + 1) + u'.', Look::Strong);
        number->setMinimumWidth(18);
        lines << row({aligned(number, Qt::AlignTop), grow(selectable(text))}, 6);
    }
    return column(lines, 6);
}

QLayout *factTable(const QList<std::pair<QString, QString>> &facts)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(9);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (const auto &fact : facts) {
        if (fact.second.isEmpty())
            continue;
        grid->addWidget(singleLine(fact.first, Look::Muted), line, 0, Qt::AlignTop);
        grid->addWidget(new Label(fact.second), line++, 1);
    }
    return grid;
}

QWidget *notice(Tone tone, const QString &text, const QString &detail, QWidget *action)
{
    if (text.isEmpty())
        return nullptr;
    static const QMap<Tone, const char *> looks{{Tone::Good, "good"}, {Tone::Warning, "warning"}, {Tone::Bad, "bad"}};
    QLayout *words = column({label(text, detail.isEmpty() ? Look::Body : Look::Strong), label(detail)}, 3);
    const Item glyph = aligned(glyphView(glyphOf(tone), tone), action ? Qt::AlignVCenter : Qt::AlignTop);
    return frame(row({glyph, grow(words), action}), looks.value(tone, "accent"), {14, 12, 14, 12});
}

QWidget *errorNotice(const Error &error)
{
    logShownError(error);
    const Tone tone = error.kind == Error::Kind::Cancelled ? Tone::Accent : Tone::Bad;
    return named(notice(tone, error.message.isEmpty() ? Tr::tr("Failed") : error.message, error.nextStep), "error");
}

QWidget *emptyState(Glyph glyph, const QString &title, const QString &text)
{
    QLayout *words = column({grow(), label(title, Look::Strong), label(text, Look::Muted), grow()}, 2);
    return named(card(row({glyphTile(glyph, Tone::Muted), grow(words)}, 16)), "empty");
}

QPlainTextEdit *codeBox(const QString &text, const QString &accessibleName, int maximumLines)
{
    auto *editor = new QPlainTextEdit(text.trimmed());
    editor->setProperty("look", u"code"_s);
    editor->setReadOnly(true);
    editor->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    editor->setTabChangesFocus(true);
    editor->setFont(codeFont());
    editor->setAccessibleName(accessibleName);
    if (maximumLines > 0) {
        editor->setLineWrapMode(QPlainTextEdit::NoWrap);
        const int lines = std::min(editor->blockCount(), maximumLines);
        editor->setFixedHeight(lines * QFontMetrics(codeFont()).lineSpacing() + 42);
    }
    return editor;
}

} // namespace tw::gui
