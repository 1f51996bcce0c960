#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/project/connection_check.h"
#include "core/project/preferences.h"

class QButtonGroup;

namespace tw::gui {

/// The proxy, the mirrors and the data folder, with a test of the connection.
class SettingsPage : public QWidget
{
public:
    explicit SettingsPage(Session &session);

    void refresh();

private:
    void display(const Preferences &preferences);
    QWidget *proxyCard(const QString &proxy);
    QWidget *mirrorsCard(const QList<MirrorPreference> &mirrors);
    void showFolder(const Preferences &preferences);
    /// What the fields hold, by the preference's name.
    Facts entered() const;
    void markEdited();
    void save(const std::function<void()> &then);
    void test();
    void showChecks(const QList<ConnectionCheck> &checks);
    void proposeFolder(const QString &picked);
    void useFolder(const QString &folder);

    Session &m_session;
    Group *m_fields = new Group(16);
    Group *m_checks = new Group;
    Group *m_folder = new Group;
    Label *m_state = singleLine({}, Look::Muted);
    QScrollArea *m_scroll = nullptr;
    QButtonGroup *m_proxyKinds = nullptr;
    QLineEdit *m_proxyAddress = nullptr;
    QMap<QString, QLineEdit *> m_mirrors;
    bool m_isEdited = false;
    Job m_job;
    Job m_folderJob;
};

} // namespace tw::gui
