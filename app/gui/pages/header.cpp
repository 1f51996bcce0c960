#include "app/gui/pages/header.h"

#include "core/base/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace tw::gui {

Header::Header(Session &session)
    : m_session(session), m_running(button(
                              "runningBuild", Tr::tr("A build is running"), [this] { emit runningBuildRequested(); },
                              ButtonLook::Quiet, Glyph::Package)),
      m_language(button("language", Tr::tr("Language"), {}, ButtonLook::Quiet, Glyph::Globe))
{
    QList<std::pair<QString, QString>> languages{{{}, Tr::tr("As the system")}};
    for (const Language &language : availableLanguages())
        languages.append({language.code, language.name});
    QMenu *languageMenu = makeMenu(languages, &Settings::language, [this] { emit languageChanged(); });
    languageMenu->addSeparator();
    languageMenu->addAction(Tr::tr("The translations were made by an AI model."))->setEnabled(false);
    m_language->setMenu(languageMenu);

    QPushButton *theme = glyphButton("theme", Tr::tr("Light or dark"), Glyph::Contrast, {});
    theme->setMenu(makeMenu({{{}, Tr::tr("As the system")}, {u"light"_s, Tr::tr("Light")}, {u"dark"_s, Tr::tr("Dark")}},
                            &Settings::theme, [this] { applyTheme(m_session.settings().theme); }));

    auto *logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap({28, 28}, qApp->devicePixelRatio()));
    QLayout *bar = row(
        {logo, gap(6), singleLine(u"Torchwright"_s, Look::Heading), gap(18),
         button(
             "goHome", Tr::tr("Home"), [&session] { emit session.homeRequested(); }, ButtonLook::Quiet, Glyph::Home),
         m_running, grow(),
         button(
             "goChanges", Tr::tr("Changes"), [this] { emit changesRequested(); }, ButtonLook::Quiet, Glyph::History),
         button(
             "goStorage", Tr::tr("Storage"), [this] { emit storageRequested(); }, ButtonLook::Quiet, Glyph::Disk),
         button(
             "goSettings", Tr::tr("Settings"), [this] { emit settingsRequested(); }, ButtonLook::Quiet, Glyph::Wrench),
         m_language, theme},
        4);
    setLayout(column({frame(bar, "header", {20, 8, 14, 8})}));
}

QMenu *Header::makeMenu(const QList<std::pair<QString, QString>> &entries, QString Settings::*setting,
                        const std::function<void()> &onChanged)
{
    auto *menu = new QMenu(this);
    auto *group = new QActionGroup(menu);
    for (const auto &entry : entries) {
        QAction *action = named(group->addAction(entry.second), u"choose:"_s + entry.first);
        action->setCheckable(true);
        action->setChecked(entry.first == m_session.settings().*setting);
        connect(action, &QAction::triggered, this, [this, setting, onChanged, value = entry.first] {
            m_session.changeSettings([&](Settings &settings) { settings.*setting = value; });
            onChanged();
        });
    }
    menu->addActions(group->actions());
    return menu;
}

void Header::showState(bool building, bool onWizard)
{
    m_running->setVisible(building && !onWizard);
    // A new language makes every page anew, which would end the build.
    m_language->setEnabled(!building);
}

} // namespace tw::gui
