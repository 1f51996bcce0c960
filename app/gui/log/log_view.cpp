#include "app/gui/log/log_view.h"

#include "app/gui/kit/icons.h"
#include "core/base/text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace tw::gui {

LogView::LogView(const LogModel &model) : m_model(model)
{
    setObjectName("logView");
    setAccessibleName(Tr::tr("Log"));
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAutoFillBackground(false);
    connect(&model, &LogModel::wasReset, this, &LogView::reset);
    connect(&model, &LogModel::grew, this, &LogView::updateRanges);
    // Only the user's own scrolling triggers an action.
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        if (verticalScrollBar()->sliderPosition() < verticalScrollBar()->maximum())
            setFollowing(false);
    });
}

int LogView::rowCount() const
{
    return m_errorsOnly ? int(m_model.errorLines().size()) : m_model.lineCount();
}

int LogView::lineAt(int row) const
{
    return m_errorsOnly ? m_model.errorLines().at(row) : row;
}

int LogView::rowOf(int line) const
{
    const QList<int> &errors = m_model.errorLines();
    return m_errorsOnly ? int(std::lower_bound(errors.begin(), errors.end(), line) - errors.begin()) : line;
}

int LogView::rowHeight() const
{
    return fontMetrics().height() + 4;
}

int LogView::rowsPerPage() const
{
    return std::max(1, viewport()->height() / rowHeight());
}

double LogView::characterWidth() const
{
    return QFontMetricsF(font()).horizontalAdvance(u'0');
}

int LogView::gutterWidth() const
{
    return int(characterWidth() * double(QString::number(std::max(m_model.lineCount(), 100)).size())) + 38;
}

bool LogView::isLineVisible(int line) const
{
    const int position = rowOf(line) - verticalScrollBar()->value();
    return isVisible() && position >= 0 && position < rowsPerPage();
}

void LogView::goToLine(int line)
{
    setFollowing(false);
    m_wanted = line;
    updateRanges();
}

void LogView::setErrorsOnly(bool on)
{
    if (std::exchange(m_errorsOnly, on) == on)
        return;
    updateRanges();
    if (!m_following)
        verticalScrollBar()->setValue(rowOf(std::max(m_current, 0)) - rowsPerPage() / 3);
    emit errorsOnlyChanged(on);
}

void LogView::setFollowing(bool on)
{
    if (std::exchange(m_following, on) == on)
        return;
    updateRanges();
    emit followingChanged(on);
}

void LogView::setMarkedText(const QString &text)
{
    m_marked = text;
    viewport()->update();
}

QList<ByteRange> LogView::selectedRanges() const
{
    const int first = m_current < 0 ? 0 : rowOf(std::min(m_anchor, m_current));
    const int end = m_current < 0 ? rowCount() : rowOf(std::max(m_anchor, m_current) + 1);
    if (!m_errorsOnly && first < end)
        return {{.begin = m_model.range(first).begin, .end = m_model.range(end - 1).end}};
    QList<ByteRange> ranges;
    for (int row = first; row < end; ++row)
        ranges << m_model.range(lineAt(row));
    return ranges;
}

void LogView::reset()
{
    m_shown.clear();
    m_current = m_anchor = m_wanted = -1;
    horizontalScrollBar()->setValue(0);
    setErrorsOnly(false);
    updateRanges();
}

void LogView::updateRanges()
{
    QScrollBar *vertical = verticalScrollBar();
    vertical->setRange(0, std::max(0, rowCount() - rowsPerPage()));
    vertical->setPageStep(rowsPerPage());
    const int textWidth = int(double(m_model.longestLine()) * characterWidth());
    horizontalScrollBar()->setRange(0, std::max(0, textWidth + gutterWidth() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(40);
    if (m_following)
        vertical->setValue(vertical->maximum());
    if (m_wanted >= 0 && m_wanted < m_model.lineCount() && isVisible()) {
        m_current = m_anchor = std::exchange(m_wanted, -1);
        if (m_model.kind(m_current) != LineKind::Error)
            setErrorsOnly(false);
        vertical->setValue(rowOf(m_current) - rowsPerPage() / 3);
        const qsizetype mark = shownLine(m_current).text.indexOf(m_marked, 0, Qt::CaseInsensitive);
        const int markEnd = int(double(mark + m_marked.size()) * characterWidth()) + gutterWidth();
        horizontalScrollBar()->setValue(markEnd > viewport()->width() ? markEnd - viewport()->width() / 2 : 0);
        setAccessibleDescription(shownLine(m_current).text);
    }
    viewport()->update();
}

void LogView::moveToRow(int row, bool extend)
{
    if (rowCount() == 0)
        return;
    setFollowing(false);
    row = std::clamp(row, 0, rowCount() - 1);
    m_current = lineAt(row);
    if (!extend || m_anchor < 0)
        m_anchor = m_current;
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - rowsPerPage() + 1, row));
    setAccessibleDescription(shownLine(m_current).text);
    viewport()->update();
}

const LogView::ShownLine &LogView::shownLine(int line)
{
    if (!m_shown.contains(line)) {
        const QString text = m_model.text(line);
        m_shown.insert(line, new ShownLine{.text = text,
                                           .spans = m_highlighter ? m_highlighter(text, m_model.kind(line))
                                                                  : QList<ColouredSpan>()});
    }
    return *m_shown.object(line);
}

void LogView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setFont(font());
    if (rowCount() == 0) {
        const QString empty = m_errorsOnly ? Tr::tr("No error lines") : Tr::tr("No output yet");
        painter.setPen(colour(Tone::Muted));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_model.problem().isEmpty() ? empty : m_model.problem());
    }
    QRect area(0, 0, viewport()->width(), rowHeight());
    for (int row = verticalScrollBar()->value(); row < rowCount() && area.top() < viewport()->height(); ++row) {
        paintRow(painter, lineAt(row), area);
        area.translate(0, rowHeight());
    }
    if (hasFocus())
        painter.fillRect(0, 0, 2, viewport()->height(), colour(Tone::Accent));
}

void LogView::paintRow(QPainter &painter, int line, const QRect &area)
{
    const LineKind kind = m_model.kind(line);
    if (line >= std::min(m_anchor, m_current) && line <= std::max(m_anchor, m_current)) {
        QColor selection = colour(Tone::Accent);
        selection.setAlpha(45);
        painter.fillRect(area, selection);
    } else if (kind == LineKind::Error) {
        painter.fillRect(area, tint(Tone::Bad));
    }
    if (kind == LineKind::Error || kind == LineKind::Warning) {
        const Tone tone = kind == LineKind::Error ? Tone::Bad : Tone::Warning;
        paintGlyph(painter, QRectF(7, area.center().y() - 6, 14, 14), glyphOf(tone), tone);
    }
    painter.setPen(colour(Tone::Muted));
    painter.drawText(QRect(0, area.top(), gutterWidth() - 12, area.height()), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(line + 1));
    paintText(painter, shownLine(line), area.adjusted(gutterWidth(), 0, 0, 0));
}

void LogView::paintText(QPainter &painter, const ShownLine &line, const QRect &area) const
{
    // Only the columns in view are shaped, since a line can be many screens wide.
    const int first = int(horizontalScrollBar()->value() / characterWidth());
    const QString text = line.text.mid(first, int(area.width() / characterWidth()) + 2);
    QList<QTextLayout::FormatRange> formats;
    for (const ColouredSpan &span : line.spans) {
        const int start = std::max(span.start - first, 0);
        const int end = std::min(span.start + span.length - first, int(text.size()));
        if (start < end) {
            formats.append({start, end - start, {}});
            formats.last().format.setForeground(colour(span.tone));
        }
    }
    for (qsizetype at = 0; !m_marked.isEmpty() && (at = text.indexOf(m_marked, at, Qt::CaseInsensitive)) >= 0;
         at += m_marked.size()) {
        formats.append({int(at), int(m_marked.size()), {}});
        formats.last().format.setBackground(colour(Tone::Accent));
        formats.last().format.setForeground(colour(Tone::OnAccent));
    }
    QTextLayout layout(text, font(), viewport());
    layout.setFormats(formats);
    layout.beginLayout();
    const QTextLine shaped = layout.createLine();
    layout.endLayout();
    painter.setPen(colour(Tone::Text));
    layout.draw(&painter, QPointF(area.left(), area.top() + 2 + fontMetrics().ascent() - shaped.ascent()));
}

void LogView::resizeEvent(QResizeEvent *)
{
    updateRanges();
}

void LogView::showEvent(QShowEvent *)
{
    updateRanges();
    if (m_highlighter || m_highlighterJob.isRunning())
        return;
    m_highlighterJob.start([](const Worker &) { return makeHighlighter(); },
                           [this](const Highlighter &highlighter) {
                               m_highlighter = highlighter;
                               m_shown.clear();
                               viewport()->update();
                           });
}

void LogView::keyPressEvent(QKeyEvent *event)
{
    const int row = m_current < 0 ? verticalScrollBar()->value() : rowOf(m_current);
    const QMap<int, int> targets{{Qt::Key_Up, row - 1},
                                 {Qt::Key_Down, row + 1},
                                 {Qt::Key_PageUp, row - rowsPerPage()},
                                 {Qt::Key_PageDown, row + rowsPerPage()},
                                 {Qt::Key_Home, 0},
                                 {Qt::Key_End, rowCount() - 1}};
    if (event->matches(QKeySequence::Copy)) {
        emit copyRequested();
    } else if (event->matches(QKeySequence::SelectAll) && rowCount() > 0) {
        m_anchor = lineAt(rowCount() - 1);
        m_current = lineAt(0);
        viewport()->update();
    } else if (targets.contains(event->key())) {
        moveToRow(targets.value(event->key()), event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void LogView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        moveToRow(verticalScrollBar()->value() + event->pos().y() / rowHeight(),
                  event->modifiers().testFlag(Qt::ShiftModifier));
}

void LogView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveToRow(verticalScrollBar()->value() + event->pos().y() / rowHeight(), true);
}

} // namespace tw::gui
