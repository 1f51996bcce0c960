#include "app/gui/pages/settings_page.h"

#include "app/gui/kit/dialog.h"
#include "core/platform/files.h"
#include "core/platform/proxy.h"
#include "core/store/data_folder.h"
#include "core/store/store.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QRadioButton>
#include <QScrollArea>

namespace tw::gui {
namespace {

auto savingOf(const LazyKnowledge &knowledge, const Facts &values)
{
    return [=](const Worker &) -> Result<Preferences> {
        if (const Status changed = changePreferences(knowledge.get(), values); !changed)
            return changed.error();
        return currentPreferences(knowledge.get());
    };
}

QWidget *settingsCard(const QString &title, const QString &lead, const QList<Item> &items)
{
    return card(column(QList<Item>{column({label(title, Look::Heading), label(lead, Look::Muted)}, 4)} + items));
}

QWidget *connectionLine(const ConnectionCheck &check)
{
    const Tone tone = check.problem ? Tone::Bad : Tone::Good;
    QLayout *words =
        column({label(joinedFacts({check.service, check.problem ? QString() : Tr::tr("Reached")}), Look::Strong),
                label(check.way(), Look::Small), check.problem ? label(check.problem->text()) : nullptr},
               2);
    return named(frame(row({aligned(glyphView(glyphOf(tone), tone), Qt::AlignTop), grow(words)})),
                 (check.problem ? u"failed:"_s : u"reached:"_s) + check.service);
}

} // namespace

SettingsPage::SettingsPage(Session &session) : m_session(session)
{
    setObjectName("settingsPage");
    QLayout *heading = pageHeading(Tr::tr("Settings"), Tr::tr("If your downloads work, you need change nothing here. "
                                                              "These settings hold for Torchwright only."));
    m_scroll = scrolled(column({heading, m_checks, m_fields, m_folder, grow()}, 16));
    QPushButton *testButton = button(
        "testConnection", Tr::tr("Save and test the connection"), [this] { save([this] { test(); }); },
        ButtonLook::Normal, Glyph::Globe);
    QPushButton *saveButton = button(
        "saveSettings", Tr::tr("Save"), [this] { save({}); }, ButtonLook::Primary);
    setLayout(column({grow(m_scroll), footer({m_state, grow(), testButton, saveButton})}, 0));
}

void SettingsPage::refresh()
{
    if (m_isEdited)
        return;
    m_state->clear();
    m_checks->set({});
    m_job.start([knowledge = m_session.knowledge()](const Worker &) { return currentPreferences(knowledge.get()); },
                [this](const Preferences &preferences) { display(preferences); });
}

void SettingsPage::display(const Preferences &preferences)
{
    m_fields->set({proxyCard(preferences.proxy), mirrorsCard(preferences.mirrors)});
    showFolder(preferences);
    m_isEdited = false;
}

QWidget *SettingsPage::proxyCard(const QString &proxy)
{
    using Kind = ProxyChoice::Kind;
    const Kind chosen = readProxyChoice(proxy).valueOr({}).kind;
    m_proxyAddress =
        lineEdit("proxyAddress", Tr::tr("Proxy"), Tr::tr("For example %1").arg(u"http://127.0.0.1:7890"_s));
    m_proxyAddress->setText(chosen == Kind::Address ? proxy : QString());
    m_proxyKinds = new QButtonGroup(m_proxyAddress);
    const auto choice = [&](const char *name, const QString &text, Kind kind) {
        auto *option = named(new QRadioButton(text), name);
        option->setChecked(kind == chosen);
        m_proxyKinds->addButton(option, int(kind));
        return option;
    };
    const QList<Item> items{choice("proxySystem", Tr::tr("As the system"), Kind::System),
                            choice("proxyNone", Tr::tr("No proxy"), Kind::None),
                            row({choice("proxyOwn", Tr::tr("This address:"), Kind::Address), grow(m_proxyAddress)})};
    connect(m_proxyKinds, &QButtonGroup::idClicked, this, &SettingsPage::markEdited);
    connect(m_proxyAddress, &QLineEdit::textEdited, this,
            [this] { m_proxyKinds->button(int(Kind::Address))->click(); });
    return settingsCard(Tr::tr("Proxy"), Tr::tr("All downloads go this way, also those of git and pip."), items);
}

QWidget *SettingsPage::mirrorsCard(const QList<MirrorPreference> &mirrors)
{
    m_mirrors.clear();
    QList<Item> items;
    for (const MirrorPreference &mirror : mirrors) {
        if (mirror.label.isEmpty())
            continue;
        const QString name = u"mirror:"_s + mirror.name;
        QLineEdit *field =
            lineEdit(qPrintable(name), mirror.label,
                     mirror.example.isEmpty() ? QString() : Tr::tr("For example %1").arg(mirror.example));
        field->setText(mirror.address);
        field->setAccessibleDescription(mirror.description);
        connect(field, &QLineEdit::textEdited, this, &SettingsPage::markEdited);
        m_mirrors.insert(mirror.name, field);
        items << column(
            {row({singleLine(mirror.label, Look::Strong), grow(label(mirror.description, Look::Small))}), field}, 4);
    }
    return settingsCard(Tr::tr("Mirrors"),
                        Tr::tr("A mirror stands in for a service that is slow or blocked where you are. Use only one "
                               "that you trust: files are checked against their hashes, but not all have one."),
                        items);
}

void SettingsPage::showFolder(const Preferences &preferences)
{
    QPushButton *change = button(
        "changeDataFolder", Tr::tr("Choose a folder…"),
        [this] { askForFolder(this, Tr::tr("Data folder"), [this](const QString &path) { proposeFolder(path); }); },
        ButtonLook::Normal, Glyph::Folder);
    const bool isChosen = forcedDataFolder().isEmpty() && preferences.nextDataFolder != defaultDataFolder();
    QPushButton *reset =
        isChosen ? button(
            "resetDataFolder", Tr::tr("Use the usual folder"), [this] { proposeFolder({}); }, ButtonLook::Quiet)
                 : nullptr;
    const bool isPending = preferences.nextDataFolder != preferences.dataFolder;
    m_folder->set({settingsCard(
        Tr::tr("Data folder"), Tr::tr("Torchwright keeps its builds, tools and backups here."),
        {row({grow(selectable(nativePath(preferences.dataFolder))), reset, change}),
         notice(Tone::Accent, isPending ? dataFolderConsequence(preferences.nextDataFolder) : QString())})});
}

Facts SettingsPage::entered() const
{
    Facts values;
    if (!m_proxyKinds)
        return values;
    for (const auto &[name, field] : m_mirrors.asKeyValueRange())
        values.insert(name, field->text());
    const ProxyChoice choice{.kind = ProxyChoice::Kind(m_proxyKinds->checkedId())};
    // An empty address is a mistake here, and not the default.
    const QString address = m_proxyAddress->text().trimmed().isEmpty() ? u"http://"_s : m_proxyAddress->text();
    values.insert(preference::proxy, choice.kind == ProxyChoice::Kind::Address ? address : choice.shown());
    return values;
}

void SettingsPage::markEdited()
{
    m_isEdited = true;
    m_state->setPlainText(Tr::tr("Not saved yet"));
}

void SettingsPage::save(const std::function<void()> &then)
{
    m_checks->set({});
    m_job.start(savingOf(m_session.knowledge(), entered()), [this, then](const Result<Preferences> &saved) {
        if (!saved) {
            showError(window(), saved.error());
            return;
        }
        display(*saved);
        m_state->setPlainText(Tr::tr("Saved"));
        if (then)
            then();
    });
}

void SettingsPage::test()
{
    m_checks->set({card(column({new Waiting(Tr::tr("Working…"))}))});
    m_scroll->ensureVisible(0, 0);
    m_job.start(
        [knowledge = m_session.knowledge()](const Worker &task) { return checkConnections(knowledge.get(), task); },
        [this](const QList<ConnectionCheck> &checks) { showChecks(checks); });
}

void SettingsPage::showChecks(const QList<ConnectionCheck> &checks)
{
    QList<Item> lines;
    for (const ConnectionCheck &check : checks)
        lines << connectionLine(check);
    m_checks->set({settingsCard(Tr::tr("Connection"), {}, lines)});
}

void SettingsPage::proposeFolder(const QString &picked)
{
    m_folderJob.start([picked](const Worker &) { return dataFolderFor(picked); },
                      [this](const Result<QString> &folder) {
                          if (!folder)
                              showError(window(), folder.error());
                          else if (*folder == dataPath())
                              useFolder(*folder);
                          else
                              confirm(this, Tr::tr("Change the data folder?"), dataFolderConsequence(*folder),
                                      Tr::tr("Use this folder"), [this, folder] { useFolder(*folder); });
                      });
}

void SettingsPage::useFolder(const QString &folder)
{
    m_folderJob.start(savingOf(m_session.knowledge(), {{preference::dataFolder, folder}}),
                      [this](const Result<Preferences> &saved) {
                          if (saved)
                              showFolder(*saved);
                          else
                              showError(window(), saved.error());
                      });
}

} // namespace tw::gui
