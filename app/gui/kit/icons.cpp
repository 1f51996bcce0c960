#include "app/gui/kit/icons.h"

#include <QIconEngine>
#include <QMap>
#include <QPainter>
#include <QPainterPath>
#include <QTextStream>

namespace tw::gui {
namespace {

/// Strokes on a grid of 24: M(ove), L(ine), C(urve) and Z as in SVG, and O for a circle's centre and radius.
const char *strokesOf(Glyph glyph)
{
    static const QMap<Glyph, const char *> strokes{
        {Glyph::Package, "M12 3 L20 7.5 L20 16.5 L12 21 L4 16.5 L4 7.5 Z M4 7.5 L12 12 L20 7.5 M12 12 L12 21"},
        {Glyph::Message,
         "M4 4.5 L20 4.5 L20 16.5 L11.5 16.5 L7.5 20.5 L7.5 16.5 L4 16.5 Z M12 7.6 L12 10.8 O12 13.5 0.2"},
        {Glyph::Shield, "M12 3 L19.5 6 L19.5 12 C19.5 16.5 16 19.5 12 21 C8 19.5 4.5 16.5 4.5 12 L4.5 6 Z "
                        "M8.8 12 L11.2 14.4 L15.4 9.8"},
        {Glyph::Search, "O11 11 6.5 M16 16 L20.5 20.5"},
        {Glyph::Good, "O12 12 9 M8 12.3 L10.8 15 L16 9.3"},
        {Glyph::Warning, "M12 3.5 L21.5 20 L2.5 20 Z M12 10 L12 13.8 O12 16.9 0.2"},
        {Glyph::Bad, "O12 12 9 M9 9 L15 15 M15 9 L9 15"},
        {Glyph::Info, "O12 12 9 M12 11.3 L12 16.3 O12 8 0.2"},
        {Glyph::Question, "O12 12 9 M9.3 9.6 C9.6 6.4 14.7 6.4 14.7 9.7 C14.7 11.6 12 11.6 12 13.5 O12 16.6 0.2"},
        {Glyph::Check, "M6 12.5 L10.3 16.6 L18 8"},
        {Glyph::Cross, "M7.5 7.5 L16.5 16.5 M16.5 7.5 L7.5 16.5"},
        {Glyph::Left, "M14.5 6 L8.5 12 L14.5 18"},
        {Glyph::Right, "M9.5 6 L15.5 12 L9.5 18"},
        {Glyph::Up, "M6 15 L12 9 L18 15"},
        {Glyph::Down, "M6 9 L12 15 L18 9"},
        {Glyph::Home, "M4 10.5 L12 3.8 L20 10.5 L20 20 L14.5 20 L14.5 14 L9.5 14 L9.5 20 L4 20 Z"},
        {Glyph::Folder, "M3.5 5.5 L9.5 5.5 L11.5 8 L20.5 8 L20.5 19 L3.5 19 Z"},
        {Glyph::Copy, "M9 9 L20 9 L20 20 L9 20 Z M5.5 15 L4 15 L4 4 L15 4 L15 5.5"},
        {Glyph::Save, "M12 4 L12 15 M7.5 10.8 L12 15.2 L16.5 10.8 M4.5 16 L4.5 20 L19.5 20 L19.5 16"},
        {Glyph::Globe, "O12 12 9 M3 12 L21 12 M12 3 C6.8 8 6.8 16 12 21 C17.2 16 17.2 8 12 3"},
        {Glyph::Contrast, "M20 14 C18.5 22.5 4 22.5 3.8 12 C3.8 8 6.5 4.8 10.3 4 C7.5 10.5 13.5 16.5 20 14"},
        {Glyph::History, "M8.5 5 L4 9.5 L8.5 14 M4 9.5 L14.5 9.5 C21.8 9.5 21.8 19.5 14.5 19.5 L10 19.5"},
        {Glyph::Disk, "M3.5 13 L6.5 5 L17.5 5 L20.5 13 L20.5 19 L3.5 19 Z M3.5 13 L20.5 13 O7.3 16 0.2"},
        {Glyph::Wrench, "M17.3 3.6 C12.5 2 8.5 6 10 10.6 L4 16.6 C1.9 18.9 5.1 22.1 7.4 20 L13.4 14 "
                        "C18 15.5 22 11.5 20.4 6.7 L17 10 L14.6 9.4 L14 7 Z"},
        {Glyph::Document, "M5.5 3.5 L14 3.5 L18.5 8 L18.5 20.5 L5.5 20.5 Z M9 12 L15 12 M9 16 L15 16"},
        {Glyph::Refresh, "M19.6 14.5 C16.8 23 4 21 4 12 C4 3.5 15.5 1 19.7 9 M20 4.2 L20 9.2 L15 9.2"}};
    return strokes.value(glyph, "");
}

QPainterPath glyphPath(Glyph glyph)
{
    QTextStream in{QByteArray(strokesOf(glyph))};
    const auto number = [&in] {
        double value = 0;
        in >> value;
        return value;
    };
    const auto point = [&number] { return QPointF{number(), number()}; };
    QPainterPath path;
    for (char verb = 0; !in.atEnd();) {
        in >> Qt::ws >> verb;
        const QPointF first = verb == 'Z' ? QPointF() : point();
        if (verb == 'M') {
            path.moveTo(first);
        } else if (verb == 'L') {
            path.lineTo(first);
        } else if (verb == 'C') {
            const QPointF second = point();
            path.cubicTo(first, second, point());
        } else if (verb == 'O') {
            const double radius = number();
            path.addEllipse(first, radius, radius);
        } else {
            path.closeSubpath();
        }
    }
    return path;
}

class GlyphEngine : public QIconEngine
{
public:
    GlyphEngine(Glyph glyph, Tone tone) : m_glyph(glyph), m_tone(tone) {}

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph, m_tone); }

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State) override
    {
        // Square and at the left: a button asks for a wider icon to keep its text at a distance.
        const QRect square(area.topLeft(), QSize(area.height(), area.height()));
        paintGlyph(*painter, square, m_glyph, mode == QIcon::Disabled ? Tone::Border : m_tone);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Glyph m_glyph;
    Tone m_tone;
};

} // namespace

void paintGlyph(QPainter &painter, const QRectF &area, Glyph glyph, Tone tone)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(area.width() / 24, area.height() / 24);
    const double width = glyph == Glyph::Check || glyph == Glyph::Cross ? 2.6 : 1.8;
    painter.strokePath(glyphPath(glyph), QPen(colour(tone), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon glyphIcon(Glyph glyph, Tone tone)
{
    return QIcon(new GlyphEngine(glyph, tone));
}

Glyph glyphOf(Tone tone)
{
    switch (tone) {
    case Tone::Good:
        return Glyph::Good;
    case Tone::Warning:
        return Glyph::Warning;
    case Tone::Bad:
        return Glyph::Bad;
    default:
        return Glyph::Info;
    }
}

} // namespace tw::gui
