#pragma once

#include <QColor>
#include <QFont>

namespace tw::gui {

enum class Tone { Window, Surface, Sunken, Border, Text, Muted, Accent, OnAccent, Good, Warning, Bad };

/// The tone's colour in the present theme.
QColor colour(Tone tone);

/// A little of the tone on the surface, as a background for text in that tone.
QColor tint(Tone tone);

bool isDarkTheme();
QFont codeFont();

/// Styles the whole application: "light", "dark", or empty for the system's choice.
void applyTheme(const QString &name);

} // namespace tw::gui
