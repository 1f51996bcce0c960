#include "app/gui/kit/layout.h"

#include <QApplication>
#include <QScrollArea>

namespace tw::gui {
namespace {

constexpr int pageWidth = 1060;

QBoxLayout *box(QBoxLayout::Direction direction, const QList<Item> &items, int spacing)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item &item : items) {
        if (item.widget) {
            layout->addWidget(item.widget, item.stretch, item.alignment);
        } else if (item.layout) {
            layout->addLayout(item.layout, item.stretch);
        } else if (item.stretch > 0) {
            layout->addStretch(item.stretch);
        } else if (item.space > 0) {
            layout->addSpacing(item.space);
        }
    }
    return layout;
}

void collectTabStops(QLayout *layout, QWidgetList &stops)
{
    for (int index = 0; layout && index < layout->count(); ++index) {
        QWidget *widget = layout->itemAt(index)->widget();
        if (!widget) {
            collectTabStops(layout->itemAt(index)->layout(), stops);
        } else if (widget->isVisible()) {
            // A page holds the focus until the first Tab, which goes on from there.
            const bool isStop = widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus);
            if (isStop || widget == widget->window()->focusWidget())
                stops << widget;
            const auto *area = qobject_cast<QScrollArea *>(widget);
            collectTabStops((area ? area->widget() : widget)->layout(), stops);
        }
    }
}

} // namespace

Item grow(Item item)
{
    item.stretch = 1;
    return item;
}

Item gap(int pixels)
{
    Item item;
    item.space = pixels;
    return item;
}

Item aligned(Item item, Qt::Alignment alignment)
{
    item.alignment = alignment;
    return item;
}

QBoxLayout *row(const QList<Item> &items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout *column(const QList<Item> &items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QFrame *frame(QLayout *layout, const char *look, const QMargins &margins)
{
    auto *widget = new QFrame;
    widget->setProperty("look", QString::fromLatin1(look));
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

QFrame *card(QLayout *layout, int padding)
{
    return frame(layout, "card", {padding, padding, padding, padding});
}

QFrame *rule()
{
    return frame(row({}), "rule");
}

QLayout *centred(QWidget *content)
{
    content->setMaximumWidth(pageWidth);
    Item item(content);
    item.stretch = 1000;
    return row({grow(), item, grow()}, 0);
}

QFrame *footer(const QList<Item> &items)
{
    return frame(centred(frame(row(items), "", {32, 10, 32, 10})), "footer");
}

QScrollArea *scrolled(QLayout *content, const QMargins &margins)
{
    QFrame *page = frame(column({content, grow()}, 0));
    page->setMaximumWidth(pageWidth);
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::ClickFocus);
    area->setWidgetResizable(true);
    // The limit is on the scrolled widget itself, so that its height is asked for at its real width.
    page->layout()->setContentsMargins(margins);
    area->setAlignment(Qt::AlignHCenter);
    area->setWidget(page);
    return area;
}

Group::Group(int spacing) : m_spacing(spacing)
{
    setLayout(column({}));
    hide();
}

void Group::set(const QList<Item> &items)
{
    const QWidget *focused = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focused);
    const QString focusedName = hadFocus ? focused->objectName() : QString();
    // Otherwise the focus would jump to some other control, and scroll there.
    if (hadFocus)
        setFocus();
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = frame(column(items, m_spacing));
    layout()->addWidget(m_content);
    m_content->show();
    if (parentWidget() || m_content->layout()->count() == 0)
        setVisible(m_content->layout()->count() > 0);
    else
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    if (auto *successor = focusedName.isEmpty() ? nullptr : m_content->findChild<QWidget *>(focusedName))
        successor->setFocus();
}

bool moveFocusByLayout(QWidget *window, bool forward)
{
    QWidgetList stops;
    collectTabStops(window->layout(), stops);
    if (stops.isEmpty())
        return false;
    const qsizetype current = stops.indexOf(window->focusWidget());
    QWidget *target =
        stops.at((forward ? current + 1 : std::max<qsizetype>(current, 0) - 1 + stops.size()) % stops.size());
    target->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget *ancestor = target; ancestor; ancestor = ancestor->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(ancestor))
            area->ensureWidgetVisible(target);
    }
    return true;
}

} // namespace tw::gui
