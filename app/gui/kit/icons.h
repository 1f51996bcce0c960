#pragma once

#include "app/gui/kit/theme.h"

#include <QIcon>

namespace tw::gui {

enum class Glyph {
    None,
    Package,
    Message,
    Shield,
    Search,
    Good,
    Warning,
    Bad,
    Info,
    Question,
    Check,
    Cross,
    Left,
    Right,
    Up,
    Down,
    Home,
    Folder,
    Copy,
    Save,
    Globe,
    Contrast,
    History,
    Disk,
    Wrench,
    Document,
    Refresh
};

void paintGlyph(QPainter &painter, const QRectF &area, Glyph glyph, Tone tone);

/// Sharp at any scale, and always in the present theme's colours.
QIcon glyphIcon(Glyph glyph, Tone tone = Tone::Muted);

/// The shape that says what a tone says, so that colour is never the only signal.
Glyph glyphOf(Tone tone);

} // namespace tw::gui
