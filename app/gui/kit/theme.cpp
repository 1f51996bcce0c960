#include "app/gui/kit/theme.h"

#include "app/gui/kit/icons.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>

#include <array>

namespace tw::gui {
namespace {

struct ToneColours
{
    const char *name; ///< In style.qss.
    QRgb light;
    QRgb dark;
};

// In the order of Tone. Text tones keep a contrast of 4.5:1 on the window, the surface and their own tint.
constexpr std::array<ToneColours, 11> toneColours{{{.name = "window", .light = 0xf5f6fa, .dark = 0x14161c},
                                                   {.name = "surface", .light = 0xffffff, .dark = 0x1d2028},
                                                   {.name = "sunken", .light = 0xf1f2f7, .dark = 0x15171d},
                                                   {.name = "border", .light = 0xdcdfe9, .dark = 0x343946},
                                                   {.name = "text", .light = 0x1b1f2e, .dark = 0xe8eaf1},
                                                   {.name = "muted", .light = 0x5b6278, .dark = 0xa0a7ba},
                                                   {.name = "accent", .light = 0x4650d6, .dark = 0x96a0ff},
                                                   {.name = "onAccent", .light = 0xffffff, .dark = 0x12142a},
                                                   {.name = "good", .light = 0x13743f, .dark = 0x5fd394},
                                                   {.name = "warning", .light = 0x915700, .dark = 0xf0b95a},
                                                   {.name = "bad", .light = 0xbf2a33, .dark = 0xff8f8f}}};

bool darkTheme = false;

QColor blend(const QColor &base, const QColor &added, float share)
{
    const auto part = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(part(base.redF(), added.redF()), part(base.greenF(), added.greenF()),
                            part(base.blueF(), added.blueF()));
}

/// Fusion, with a check box that matches the style sheet, which could only draw one from image files.
class CalmStyle : public QProxyStyle
{
public:
    CalmStyle() : QProxyStyle(u"Fusion"_s) {}

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
            return 18;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool on = option->state.testFlag(State_On);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(colour(on ? Tone::Accent : Tone::Muted), 1.3));
        painter->setBrush(colour(on ? Tone::Accent : Tone::Surface));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(1, 1, -1, -1), 4, 4);
        if (on)
            paintGlyph(*painter, option->rect.adjusted(1, 1, -1, -1), Glyph::Check, Tone::OnAccent);
        painter->restore();
    }
};

QPalette themePalette()
{
    QPalette palette(colour(Tone::Surface), colour(Tone::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colour(Tone::Text));
        palette.setColor(QPalette::Disabled, role, colour(Tone::Muted));
    }
    palette.setColor(QPalette::Base, colour(Tone::Surface));
    palette.setColor(QPalette::AlternateBase, colour(Tone::Sunken));
    palette.setColor(QPalette::ToolTipBase, colour(Tone::Surface));
    palette.setColor(QPalette::PlaceholderText, colour(Tone::Muted));
    palette.setColor(QPalette::Highlight, colour(Tone::Accent));
    palette.setColor(QPalette::HighlightedText, colour(Tone::OnAccent));
    return palette;
}

QString themeStyleSheet()
{
    Facts values;
    for (size_t index = 0; index < toneColours.size(); ++index) {
        const QString name = QString::fromLatin1(toneColours.at(index).name);
        values[name] = colour(Tone(index)).name();
        values[name + u"Tint"_s] = tint(Tone(index)).name();
    }
    values[u"accentHover"_s] = blend(colour(Tone::Accent), colour(Tone::Text), 0.2F).name();
    values[u"handle"_s] = blend(colour(Tone::Border), colour(Tone::Muted), 0.35F).name();
    return filled(QString::fromUtf8(readFile(u":/style.qss"_s).valueOr({})), values);
}

void installStyle()
{
    QApplication::setStyle(new CalmStyle);
    QFont font = QApplication::font();
    font.setFamilies(QStringList{u"Segoe UI"_s, u"Inter"_s} + font.families());
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5));
    QApplication::setFont(font);
}

} // namespace

QColor colour(Tone tone)
{
    const ToneColours &colours = toneColours.at(size_t(tone));
    return darkTheme ? colours.dark : colours.light;
}

QColor tint(Tone tone)
{
    return blend(colour(Tone::Surface), colour(tone), darkTheme ? 0.12F : 0.075F);
}

bool isDarkTheme()
{
    return darkTheme;
}

QFont codeFont()
{
    QFont font({u"Cascadia Mono"_s, u"Consolas"_s, u"DejaVu Sans Mono"_s, u"Courier New"_s});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.88);
    return font;
}

void applyTheme(const QString &name)
{
    const bool dark =
        name.isEmpty() ? QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark : name == u"dark";
    if (qApp->styleSheet().isEmpty())
        installStyle();
    else if (dark == darkTheme)
        return;
    darkTheme = dark;
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(themeStyleSheet());
}

} // namespace tw::gui
