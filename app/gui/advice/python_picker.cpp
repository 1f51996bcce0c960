#include "app/gui/advice/python_picker.h"

#include "app/gui/kit/dialog.h"
#include "app/gui/kit/tile.h"
#include "core/platform/files.h"

namespace tw::gui {
namespace {

std::optional<Python> chosenPython(const Session &session)
{
    const std::optional<Machine> machine = session.machine();
    if (!machine || machine->pythons.isEmpty())
        return {};
    return machine->pythons.first();
}

QWidget *pythonTile(Session &session, const Python &python)
{
    const QString problem = python.problem.isEmpty() ? python.torch.problem : python.problem;
    QWidget *mark = nullptr;
    if (!problem.isEmpty())
        mark = badge(Tr::tr("Has a problem"), Tone::Bad);
    else if (!python.version.isEmpty() && !python.packages.contains(u"torch"_s))
        mark = badge(Tr::tr("No torch"), Tone::Muted);
    const QString path = nativePath(python.executable);
    QLayout *words = column(
        {label(describePython(python), Look::Strong), label(path, Look::Small), label(problem.right(300), Look::Small)},
        2);
    auto *tile = new Tile(Tile::Kind::Option, joinedFacts({describePython(python), path}), row({grow(words), mark}));
    tile->onChoice(python.executable == session.pythonPath(),
                   [&session, executable = python.executable] { session.choosePython(executable); });
    return named(tile, u"python:"_s + python.executable);
}

QList<Item> pythonTiles(Session &session)
{
    QList<Python> pythons = session.pythons();
    for (const QString &executable : session.settings().pythons) {
        if (std::ranges::count(pythons, executable, &Python::executable) == 0)
            pythons << Python{executable};
    }
    // A PC can have a dozen Pythons, of which one or two have torch.
    constexpr int fewPythons = 3;
    const QString chosen = session.pythonPath();
    QList<Item> items;
    QList<Python> others;
    for (const Python &python : std::as_const(pythons)) {
        if (pythons.size() <= fewPythons || python.executable == chosen || python.packages.contains(u"torch"_s))
            items << pythonTile(session, python);
        else
            others << python;
    }
    if (!others.isEmpty()) {
        items << fold("otherPythons", Tr::tr("Other Pythons (%1)").arg(others.size()), [&session, others] {
            QList<Item> tiles;
            for (const Python &python : others)
                tiles << pythonTile(session, python);
            return column(tiles, 8);
        });
    }
    if (session.isDetecting() || session.isListingPythons())
        items << new Waiting(Tr::tr("Looking at this PC…"));
    else if (items.isEmpty())
        items << emptyState(Glyph::Search, Tr::tr("No Python was found"),
                            Tr::tr("Choose the folder of your application, such as ComfyUI."));
    return items;
}

/// Searches for Pythons only once it is seen, since that starts each of them.
class PickerFrame : public QFrame
{
public:
    explicit PickerFrame(Session &session) : m_session(session) { setLayout(column({})); }

protected:
    void showEvent(QShowEvent *) override
    {
        // Later, because the search changes the content that is being shown.
        QMetaObject::invokeMethod(&m_session, &Session::listPythons, Qt::QueuedConnection);
    }

private:
    Session &m_session;
};

QWidget *pythonProblemNotice(const Session &session)
{
    return session.pythonProblem() ? errorNotice(*session.pythonProblem()) : nullptr;
}

class PythonDialog : public Dialog
{
public:
    PythonDialog(QWidget *parent, Session &session) : Dialog(parent, "pythonDialog", Tr::tr("Choose a Python"))
    {
        present(scrolled(column({label(windowTitle(), Look::Heading), pythonPicker(session)}), {24, 22, 24, 22}),
                {grow(), button(
                             "close", Tr::tr("Close"), [this] { accept(); }, ButtonLook::Primary)},
                {760, 500});
    }
};

/// A group that is filled anew whenever the session's Pythons change.
QWidget *followingPythons(Session &session, const std::function<QList<Item>()> &content)
{
    auto *group = new Group(8);
    group->set(content());
    QObject::connect(&session, &Session::pythonsChanged, group, [group, content] { group->set(content()); });
    return group;
}

} // namespace

QString describePython(const Python &python)
{
    const QString torch = python.packages.value(u"torch"_s);
    return joinedFacts({python.application, (u"Python "_s + python.version).trimmed(),
                        torch.isEmpty() ? QString() : u"torch "_s + torch});
}

QWidget *pythonPicker(Session &session)
{
    auto *picker = new PickerFrame(session);
    const auto choose = [&session](const QString &path) { session.choosePython(path); };
    const QString title = Tr::tr("Choose a Python");
    QLayout *others =
        row({grow(label(Tr::tr("Not listed? Drop your application's folder on this window."), Look::Muted)),
             button(
                 "pythonFolder", Tr::tr("Choose a folder…"), [=] { askForFolder(picker, title, choose); },
                 ButtonLook::Normal, Glyph::Folder),
             button("pythonFile", Tr::tr("Choose a file…"), [=] { askForFile(picker, title, choose); })});
    picker->layout()->addWidget(followingPythons(
        session, [&session] { return QList<Item>{pythonProblemNotice(session)} + pythonTiles(session); }));
    picker->layout()->addWidget(frame(others));
    return picker;
}

QWidget *pythonBar(Session &session)
{
    return followingPythons(session, [&session] {
        const std::optional<Python> python = chosenPython(session);
        QString text = session.isDetecting() ? Tr::tr("Looking at this PC…") : Tr::tr("No Python was found");
        if (python)
            text = describePython(*python);
        QPushButton *change = button("changePython", Tr::tr("Change…"), {});
        change->setAccessibleName(Tr::tr("Choose a Python"));
        QObject::connect(change, &QPushButton::clicked, change,
                         [&session, change] { new PythonDialog(change->window(), session); });
        QLayout *words =
            column({label(text), python ? label(nativePath(python->executable), Look::Small) : nullptr}, 1);
        QLayout *line = row({glyphView(Glyph::Folder, Tone::Muted), grow(words), change}, 12);
        return QList<Item>{frame(line, "card", {16, 9, 12, 9}), pythonProblemNotice(session)};
    });
}

bool showsPythonBar(const QWidget *page)
{
    return std::ranges::any_of(page->findChildren<QWidget *>("changePython"), &QWidget::isVisible);
}

} // namespace tw::gui
