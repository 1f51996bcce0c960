#include "app/gui/kit/widgets.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QStyle>

namespace tw::gui {

QPushButton *button(const char *name, const QString &text, const std::function<void()> &action, ButtonLook look,
                    Glyph glyph)
{
    static const QMap<ButtonLook, QString> looks{{ButtonLook::Primary, u"primary"_s}, {ButtonLook::Quiet, u"quiet"_s}};
    auto *control = named(new QPushButton(text), name);
    control->setProperty("look", looks.value(look, u"normal"_s));
    control->setCursor(Qt::PointingHandCursor);
    control->setFocusPolicy(Qt::TabFocus);
    // Enter presses the button that has the focus.
    control->setAutoDefault(true);
    if (glyph != Glyph::None) {
        control->setIcon(glyphIcon(glyph, look == ButtonLook::Primary ? Tone::OnAccent : Tone::Muted));
        control->setIconSize({text.isEmpty() ? 18 : 22, 18});
    }
    if (action)
        QObject::connect(control, &QPushButton::clicked, control, action);
    return control;
}

void setPrimary(QPushButton *control, bool primary)
{
    control->setProperty("look", primary ? u"primary"_s : u"normal"_s);
    control->style()->unpolish(control);
    control->style()->polish(control);
}

QPushButton *glyphButton(const char *name, const QString &text, Glyph glyph, const std::function<void()> &action)
{
    QPushButton *control = button(name, {}, action, ButtonLook::Quiet, glyph);
    control->setToolTip(text);
    control->setAccessibleName(text);
    return control;
}

QCheckBox *checkBox(const char *name, const QString &text, bool checked, const std::function<void(bool)> &action)
{
    auto *control = named(new QCheckBox(text), name);
    control->setChecked(checked);
    QObject::connect(control, &QCheckBox::toggled, control, action);
    return control;
}

QLineEdit *lineEdit(const char *name, const QString &accessibleName, const QString &placeholder)
{
    auto *control = named(new QLineEdit, name);
    control->setAccessibleName(accessibleName);
    control->setPlaceholderText(placeholder);
    // What is dropped anywhere goes to the window.
    control->setAcceptDrops(false);
    return control;
}

QWidget *tabs(const char *name, const QStringList &texts, const std::function<void(int)> &action)
{
    QFrame *bar = frame(row({}, 2), "card", {3, 3, 3, 3});
    auto *group = new QButtonGroup(bar);
    for (int index = 0; index < texts.size(); ++index) {
        QPushButton *tab = button((name + QByteArray::number(index)).constData(), texts[index], {}, ButtonLook::Quiet);
        tab->setCheckable(true);
        tab->setChecked(index == 0);
        group->addButton(tab, index);
        bar->layout()->addWidget(tab);
    }
    QObject::connect(group, &QButtonGroup::idToggled, bar, [action](int index, bool on) {
        if (on)
            action(index);
    });
    return bar;
}

QWidget *fold(const char *name, const QString &title, const std::function<QLayout *()> &content)
{
    QPushButton *toggle = button(name, title, {}, ButtonLook::Quiet, Glyph::Right);
    toggle->setProperty("look", u"fold"_s);
    toggle->setCheckable(true);
    auto *body = new Group;
    QObject::connect(toggle, &QPushButton::toggled, body, [toggle, body, content](bool open) {
        toggle->setIcon(glyphIcon(open ? Glyph::Down : Glyph::Right));
        if (body->layout()->count() == 0)
            body->set({content()});
        body->setVisible(open);
    });
    return frame(column({row({toggle, grow()}), body}, 8));
}

} // namespace tw::gui
