#include "app/gui/kit/widgets.h"

#include <QPainter>
#include <QProgressBar>
#include <QTime>
#include <QTimer>

namespace tw::gui {
namespace {

/// A widget of a fixed size that a function paints.
class Drawing : public QWidget
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &)>;

    Drawing(const QSize &size, Paint paint) : m_paint(std::move(paint)) { setFixedSize(size); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        m_paint(painter, rect());
    }

private:
    Paint m_paint;
};

} // namespace

QWidget *glyphView(Glyph glyph, Tone tone, int size)
{
    return new Drawing({size, size},
                       [=](QPainter &painter, const QRectF &area) { paintGlyph(painter, area, glyph, tone); });
}

QWidget *glyphTile(Glyph glyph, Tone tone, int size)
{
    return new Drawing({size, size}, [=](QPainter &painter, const QRectF &area) {
        painter.setBrush(tint(tone));
        painter.drawRoundedRect(area, size / 4.0, size / 4.0);
        const double inset = size * 0.22;
        paintGlyph(painter, area.adjusted(inset, inset, -inset, -inset), glyph, tone);
    });
}

QWidget *stepMark(int number, StepState state)
{
    return new Drawing({26, 26}, [=](QPainter &painter, const QRectF &area) {
        const bool current = state == StepState::Current;
        const Tone tone = QMap<StepState, Tone>{{StepState::Passed, Tone::Good}, {StepState::Failed, Tone::Bad}}.value(
            state, Tone::Muted);
        if (current)
            painter.setBrush(colour(Tone::Accent));
        else
            painter.setBrush(tint(tone));
        painter.drawEllipse(area);
        painter.setPen(colour(current ? Tone::OnAccent : Tone::Muted));
        if (tone != Tone::Muted)
            paintGlyph(painter, area.adjusted(5, 5, -5, -5), tone == Tone::Good ? Glyph::Check : Glyph::Cross, tone);
        else
            painter.drawText(area, Qt::AlignCenter, QString::number(number));
    });
}

QWidget *badge(const QString &text, Tone tone)
{
    QFont font = Label({}, Look::Caption).font();
    const QSize size = QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(22, 8);
    auto *pill = new Drawing(size, [=](QPainter &painter, const QRectF &area) {
        painter.setBrush(tint(tone));
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
        painter.setFont(font);
        painter.setPen(colour(tone));
        painter.drawText(area, Qt::AlignCenter, text);
    });
    pill->setAccessibleName(text);
    return pill;
}

QWidget *spinner()
{
    auto *wheel = new Drawing({20, 20}, [](QPainter &painter, const QRectF &area) {
        const QRectF ring = area.adjusted(2, 2, -2, -2);
        painter.setPen(QPen(colour(Tone::Border), 2.2));
        painter.drawEllipse(ring);
        painter.setPen(QPen(colour(Tone::Accent), 2.2, Qt::SolidLine, Qt::RoundCap));
        constexpr int fullTurn = 360 * 16;
        painter.drawArc(ring, -QTime::currentTime().msec() * fullTurn / 1000, fullTurn / 4);
    });
    auto *timer = new QTimer(wheel);
    QObject::connect(timer, &QTimer::timeout, wheel, qOverload<>(&QWidget::update));
    timer->start(40);
    return wheel;
}

QProgressBar *progressBar()
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(Tr::tr("Progress"));
    return bar;
}

void setProgress(QProgressBar *bar, qint64 done, qint64 total)
{
    constexpr int steps = 1000;
    bar->setMaximum(steps);
    bar->setValue(total > 0 ? int(std::min(done, total) * steps / total) : 0);
}

Waiting::Waiting(const QString &text) : m_text(new Label(text, Look::Muted)), m_bar(progressBar())
{
    setObjectName("waiting");
    setLayout(column({row({spinner(), grow(m_text)}), m_bar}, 8));
    m_bar->hide();
}

void Waiting::showProgress(const Progress &progress)
{
    if (!progress.activity.isEmpty())
        m_text->setPlainText(progress.activity);
    m_bar->setVisible(progress.total > 0);
    setProgress(m_bar, progress.done, progress.total);
}

} // namespace tw::gui
