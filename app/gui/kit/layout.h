#pragma once

#include <QBoxLayout>
#include <QFrame>

class QScrollArea;

namespace tw::gui {

/// One entry of a row or column: a widget, a layout, or space. A null widget is left out.
struct Item
{
    Item() = default;
    Item(QWidget *widget) : widget(widget) {}
    Item(QLayout *layout) : layout(layout) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
    int space = 0;
    Qt::Alignment alignment;
};

/// Takes the room that is left; without an item, as empty space.
Item grow(Item item = {});
Item gap(int pixels);
Item aligned(Item item, Qt::Alignment alignment);

QBoxLayout *row(const QList<Item> &items, int spacing = 10);
QBoxLayout *column(const QList<Item> &items, int spacing = 12);

/// A widget around a layout. `look` names a kind of frame in style.qss.
QFrame *frame(QLayout *layout, const char *look = "", const QMargins &margins = {});
QFrame *card(QLayout *layout, int padding = 20);
QFrame *rule();

/// Centres the content at a width that reads well.
QLayout *centred(QWidget *content);
/// The same, scrolling.
QScrollArea *scrolled(QLayout *content, const QMargins &margins = {32, 20, 32, 24});
/// A page's row of buttons.
QFrame *footer(const QList<Item> &items);

/// Gives a widget the name by which tests and focus find it.
template<typename Widget>
Widget *named(Widget *widget, QAnyStringView name)
{
    widget->setObjectName(name);
    return widget;
}

/// A column whose content is replaced as a whole. It takes no room while empty.
class Group : public QWidget
{
public:
    explicit Group(int spacing = 12);

    /// The keyboard's focus moves to the new widget of the same name.
    void set(const QList<Item> &items);

private:
    int m_spacing;
    QWidget *m_content = nullptr;
};

/// What Tab does. Qt would follow the order in which the widgets happened to be made.
bool moveFocusByLayout(QWidget *window, bool forward);

} // namespace tw::gui
