#include "app/gui/kit/tile.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace tw::gui {

Tile::Tile(Kind kind, const QString &accessibleName, QLayout *content, const QMargins &margins) : m_kind(kind)
{
    content->setContentsMargins(margins + QMargins(kind == Kind::Option ? 30 : 0, 0, 0, 0));
    setLayout(content);
    setAccessibleName(accessibleName);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setCheckable(kind == Kind::Option);
    setAutoExclusive(kind == Kind::Option);
}

Tile *Tile::onClick(const std::function<void()> &action)
{
    connect(this, &Tile::clicked, this, action);
    return this;
}

Tile *Tile::onChoice(bool chosen, const std::function<void()> &action)
{
    setChecked(chosen);
    // The arrow keys choose without a click.
    connect(this, &Tile::toggled, this, [action](bool on) {
        if (on)
            action();
    });
    return this;
}

void Tile::paintEvent(QPaintEvent *)
{
    const bool hovered = underMouse() && isEnabled();
    const bool flat = m_kind == Kind::Flat;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus())
        painter.setPen(QPen(colour(Tone::Accent), 2.5));
    else if (flat)
        painter.setPen(Qt::NoPen);
    else
        painter.setPen(colour(hovered || isChecked() ? Tone::Accent : Tone::Border));
    if (isChecked() || isDown() || (flat && hovered))
        painter.setBrush(tint(Tone::Accent));
    else if (!flat)
        painter.setBrush(colour(Tone::Surface));
    const double inset = hasFocus() ? 1.25 : 0.5;
    const double radius = flat ? 8 : 12;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);
    if (m_kind == Kind::Option)
        paintRadioMark(painter);
}

void Tile::paintRadioMark(QPainter &painter) const
{
    const QPointF centre(25, height() / 2.0);
    painter.setPen(QPen(colour(isChecked() ? Tone::Accent : Tone::Muted), 1.4));
    painter.setBrush(colour(Tone::Surface));
    painter.drawEllipse(centre, 8, 8);
    if (isChecked()) {
        painter.setBrush(colour(Tone::Accent));
        painter.drawEllipse(centre, 3.8, 3.8);
    }
}

void Tile::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

QLayout *tileGrid(const QWidgetList &tiles, int columns, int spacing)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(spacing);
    for (int index = 0; index < columns; ++index)
        grid->setColumnStretch(index, 1);
    for (int index = 0; index < tiles.size(); ++index) {
        tiles[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(tiles[index], index / columns, index % columns);
    }
    return grid;
}

} // namespace tw::gui
