#pragma once

#include "app/gui/kit/widgets.h"

namespace tw::gui {

/// A button that holds any content.
class Tile : public QAbstractButton
{
public:
    enum class Kind {
        Card,  ///< Leads somewhere.
        Flat,  ///< A line within a card.
        Option ///< One of several, with a radio mark.
    };

    Tile(Kind kind, const QString &accessibleName, QLayout *content, const QMargins &margins = {16, 12, 16, 12});

    Tile *onClick(const std::function<void()> &action);
    /// For an option: whether it is the chosen one now, and what to do when the user chooses it.
    Tile *onChoice(bool chosen, const std::function<void()> &action);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintRadioMark(QPainter &painter) const;

    Kind m_kind;
};

/// Widgets in columns of equal width.
QLayout *tileGrid(const QWidgetList &tiles, int columns, int spacing = 12);

} // namespace tw::gui
