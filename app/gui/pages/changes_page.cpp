#include "app/gui/pages/changes_page.h"

#include "app/gui/kit/progress_dialog.h"
#include "core/platform/files.h"

#include <QHash>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace tw::gui {
namespace {

/// The changes of one group stand together, at the place of the first. Every other change stands alone.
QList<QList<Change>> gatherGroups(const QList<Change> &changes)
{
    QList<QList<Change>> gathered;
    QHash<QString, qsizetype> places;
    for (const Change &change : changes) {
        if (change.group.isEmpty() || !places.contains(change.group)) {
            places.insert(change.group, gathered.size());
            gathered.emplaceBack();
        }
        gathered[places.value(change.group)] << change;
    }
    return gathered;
}

} // namespace

ChangesPage::ChangesPage(Session &session) : m_session(session)
{
    setObjectName("changesPage");
    QLayout *heading =
        pageHeading(Tr::tr("Changes"), Tr::tr("Everything that Torchwright changed on this PC, newest first."));
    setLayout(column({scrolled(column({heading, m_list}, 16))}));
}

void ChangesPage::refresh()
{
    m_list->set({new Waiting(Tr::tr("Working…"))});
    m_job.start([](const Worker &) { return listChanges(); }, [this](const ChangeList &list) { display(list); });
}

void ChangesPage::display(const ChangeList &list)
{
    QList<Item> items{notice(Tone::Warning, list.problems.join(u'\n'))};
    for (const QList<Change> &together : gatherGroups(list.changes))
        items << (together.size() == 1 ? changeCard(together.first()) : groupCard(together));
    if (list.changes.isEmpty()) {
        items << emptyState(Glyph::History, Tr::tr("Nothing has been changed"),
                            Tr::tr("Each fix and each installed package appears here, with a way to undo it."));
    }
    m_list->set(items);
}

QWidget *ChangesPage::groupCard(const QList<Change> &changes)
{
    QList<Item> cards;
    QStringList applied;
    for (const Change &change : changes) {
        cards << changeCard(change);
        if (change.state == Change::State::Applied)
            applied << change.title;
    }
    const auto undoAll = [this, group = changes.first().group, applied] {
        undo(group, Tr::tr("Undo these changes?"), applied.join(u'\n'));
    };
    QPushButton *all = nullptr;
    if (applied.size() > 1)
        all = button("undoGroup", Tr::tr("Undo all"), undoAll, ButtonLook::Normal, Glyph::History);
    cards.prepend(row({grow(label(Tr::tr("Made together"), Look::Strong)), all}));
    return frame(column(cards, 8), "sunken", {12, 12, 12, 12});
}

QWidget *ChangesPage::changeCard(const Change &change)
{
    QWidget *state = nullptr;
    if (change.state == Change::State::Undone)
        state = badge(Tr::tr("Undone"), Tone::Muted);
    else if (change.state == Change::State::RolledBack)
        state = badge(Tr::tr("Rolled back"), Tone::Muted);
    else if (!change.undoable)
        state = badge(Tr::tr("Cannot be undone here"), Tone::Warning);
    else
        state = button(
            "undo", Tr::tr("Undo"), [this, change] { undo(change.id, Tr::tr("Undo this change?"), change.title); },
            ButtonLook::Normal, Glyph::History);
    state->setAccessibleDescription(change.title);
    QLayout *words = column({label(change.title, Look::Strong),
                             label(joinedFacts({formatTime(change.time), nativePath(change.python)}), Look::Small)},
                            2);
    const QString title = Tr::tr("Files and folders");
    const auto paths = [title, change] { return column({codeBox(nativePath(change.paths.join(u'\n')), title, 8)}); };
    return frame(column({row({grow(words), state}), change.paths.isEmpty() ? nullptr : fold("paths", title, paths)}, 4),
                 "card", {18, 14, 18, 10});
}

void ChangesPage::undo(const QString &id, const QString &question, const QString &detail)
{
    confirm(this, question, detail, Tr::tr("Undo"), [this, id] {
        ProgressDialog::run(
            window(), Tr::tr("Undo"), [id](const Task &task) { return undoChange(id, task); },
            [this](const Change &) {
                refresh();
                m_session.detect();
            });
    });
}

} // namespace tw::gui
