#include "app/gui/setup/setup_page.h"

#include "app/gui/advice/diagnosis_card.h"
#include "app/gui/advice/python_picker.h"
#include "app/gui/kit/progress_dialog.h"
#include "app/gui/setup/setup_lists.h"
#include "app/gui/setup/tools_box.h"
#include "app/gui/wizard/build_step.h"
#include "core/platform/files.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QStackedLayout>

#include <algorithm>

namespace tw::gui {

SetupPage::SetupPage(Session &session)
    : m_session(session), m_views(new QStackedLayout(this)), m_progress(new BuildStep(session.knowledge()))
{
    setObjectName("setupPage");
    for (QWidget *view : {makeChoosing(), makeListing(), makeRunning()})
        m_views->addWidget(view);
    connect(&session, &Session::machineChanged, this, &SetupPage::followMachine);
    connect(m_progress, &BuildStep::finished, this, [this](qint64 seconds) { finish(*m_result, seconds); });
}

QWidget *SetupPage::makeChoosing()
{
    const QString title = Tr::tr("Make my app work");
    QLineEdit *field = lineEdit("project", title, Tr::tr("Or paste a path, or a repository's address"));
    const auto takeTyped = [this, field] { take(field->text().trimmed()); };
    const auto takePath = [this](const QString &path) { take(path); };
    QPushButton *look = button("readProject", Tr::tr("Look at it"), takeTyped);
    look->setEnabled(false);
    connect(field, &QLineEdit::textChanged, look,
            [look](const QString &text) { look->setEnabled(!text.trimmed().isEmpty()); });
    connect(field, &QLineEdit::returnPressed, look, &QPushButton::click);
    QLayout *buttons = row(
        {grow(),
         button(
             "projectFolder", Tr::tr("Choose a folder…"), [=, this] { askForFolder(this, title, takePath); },
             ButtonLook::Primary, Glyph::Folder),
         button("projectFile", Tr::tr("Choose a requirements file…"), [=, this] { askForFile(this, title, takePath); }),
         grow()});
    QWidget *target = emptyState(Glyph::Folder, Tr::tr("Drop its folder here"),
                                 Tr::tr("A whole ComfyUI, one node pack, or a repository that you have downloaded."));
    QLayout *heading = pageHeading(
        title, Tr::tr("Torchwright reads its files and shows you a list. Nothing changes until you agree."));
    return scrolled(column({heading, card(column({target, buttons, gap(10)})), row({grow(field), look})}, 16),
                    {32, 28, 32, 24});
}

QWidget *SetupPage::makeListing()
{
    m_start = button(
        "startSetup", {}, [this] { run(); }, ButtonLook::Primary);
    m_start->setMinimumWidth(140);
    m_undo = button(
        "undoSetup", Tr::tr("Undo all"), [this] { undo(); }, ButtonLook::Normal, Glyph::History);
    QWidget *buttons =
        footer({button("anotherProject", Tr::tr("Choose another"), [this] { begin({}); }),
                button(
                    "readAgain", Tr::tr("Check again"), [this] { plan(); }, ButtonLook::Normal, Glyph::Refresh),
                grow(), m_undo, m_start});
    return frame(column({grow(scrolled(column({m_title, pythonBar(m_session), m_summary, m_content}))), buttons}, 0));
}

QWidget *SetupPage::makeRunning()
{
    const auto stop = [this] {
        confirm(this, Tr::tr("Stop setting up?"), Tr::tr("What is done stays, and you can go on later."),
                Tr::tr("Stop"), [this] { m_progress->cancel(); });
    };
    return frame(column({grow(m_progress), footer({grow(), button("stopSetup", Tr::tr("Stop"), stop)})}, 0));
}

bool SetupPage::isRunning() const
{
    return m_progress->isRunning();
}

void SetupPage::take(const QString &target)
{
    begin({.target = target});
}

void SetupPage::begin(const SetupRequest &request)
{
    m_pythonJob.drop();
    m_planJob.drop();
    m_request = {};
    m_ticks.clear();
    m_testsLoading.reset();
    m_setup.reset();
    m_showsResult = false;
    m_views->setCurrentIndex(Choosing);
    if (request.target.isEmpty())
        return;
    if (isRepositoryAddress(request.target) && request.into.isEmpty()) {
        askForFolder(
            this, Tr::tr("Where is the project to be put?"),
            [this, target = request.target](const QString &folder) { begin({.target = target, .into = folder}); });
        return;
    }
    m_request = request;
    m_title->setPlainText(Tr::tr("Make my app work"));
    m_views->setCurrentIndex(Listing);
    const auto findPython = [request, knowledge = m_session.knowledge()](const Worker &) {
        return request.python.isEmpty() ? pythonOfProject(knowledge.get(), request.target) : request.python;
    };
    m_pythonJob.start(findPython, [this](const QString &python) {
        if (!python.isEmpty() && python != m_session.pythonPath())
            m_session.choosePython(python);
        else
            plan();
    });
    plan();
}

void SetupPage::followMachine()
{
    const bool keepsResult = m_showsResult && m_setup && m_setup->request.python == m_session.pythonPath();
    if (m_views->currentIndex() == Listing && !keepsResult)
        plan();
}

void SetupPage::plan()
{
    m_planJob.drop();
    m_setup.reset();
    m_showsResult = false;
    auto *waiting = new Waiting(Tr::tr("Reading the project's files"));
    connect(&m_planJob, &Job::progressed, waiting, &Waiting::showProgress);
    m_summary->set({frame(column({waiting}), "accent", {14, 12, 14, 12})});
    m_content->set({});
    m_start->hide();
    m_undo->hide();
    if (m_session.isDetecting() || m_pythonJob.isRunning())
        return;
    SetupRequest request = m_request;
    request.python = m_session.pythonPath();
    request.askPublishers = m_session.settings().askPublishers;
    m_planJob.start([request, knowledge = m_session.knowledge()](
                        const Task &task) { return planSetup(request, knowledge.get(), task); },
                    [this](const Result<Setup> &setup) {
                        if (!setup)
                            return m_summary->set({errorNotice(setup.error())});
                        takeList(*setup);
                    });
}

void SetupPage::takeList(Setup setup)
{
    setup.testsLoading = m_testsLoading.value_or(setup.testsLoading);
    for (SetupItem &item : setup.items)
        item.isTicked = m_ticks.value(item.id(), item.isTicked);
    m_setup = setup;
    display();
}

QWidget *SetupPage::consents()
{
    const Setup &setup = m_setup.value();
    const auto askPublishers = [this](bool on) {
        m_session.changeSettings([on](Settings &settings) { settings.askPublishers = on; });
        plan();
    };
    const auto testLoading = [this](bool on) {
        m_testsLoading = m_setup.value().testsLoading = on;
        updateSummary();
    };
    QList<Item> items;
    if (std::ranges::any_of(setup.items, [](const SetupItem &item) { return !item.request.source.isEmpty(); })
        && !m_showsResult)
        items << checkBox("askPublishers", Tr::tr("Look online for ready wheels, to save compiling"),
                          setup.request.askPublishers, askPublishers);
    if (setup.canTestLoading()) {
        items << checkBox("testLoading", Tr::tr("Test whether it loads"), setup.testsLoading, testLoading)
              << label(setup.whatTheTestRuns(), Look::Small);
    }
    return items.isEmpty() ? nullptr : frame(column(items, 4));
}

void SetupPage::updateSummary()
{
    const Setup &setup = m_setup.value();
    Tone tone = setup.succeeded() ? Tone::Good : Tone::Warning;
    if (setup.hasWork() && !m_showsResult)
        tone = Tone::Accent;
    QString detail = setup.hasWork() && !m_showsResult ? Setup::whatComesAlong() : QString();
    if (m_showsResult && setup.succeeded() && setup.hasChanges)
        detail = Tr::tr("Start your application again to use it.");
    m_summary->set({named(notice(tone, setup.summary(), detail), setup.succeeded() ? "setupDone" : "setupOpen")});
    if (!setup.hasWork())
        m_start->setText(Tr::tr("Run the test"));
    else if (m_showsResult)
        m_start->setText(Tr::tr("Try again"));
    else
        m_start->setText(setup.target.isWholeApplication ? Tr::tr("Repair all") : Tr::tr("Set it up"));
    setPrimary(m_start, setup.hasWork() && !m_showsResult);
    m_start->setVisible(setup.hasWork() || (setup.testsLoading && setup.canTestLoading()));
    m_undo->setVisible(setup.hasChanges);
}

void SetupPage::display()
{
    const Setup &setup = m_setup.value();
    m_title->setPlainText(setup.target.name);
    const ItemActions actions{.tick =
                                  [this](qsizetype index, bool on) {
                                      SetupItem &item = m_setup.value().items[index];
                                      m_ticks[item.id()] = item.isTicked = on;
                                      updateSummary();
                                  },
                              .retry =
                                  [this](qsizetype index, const QList<AgreedFix> &fixes) {
                                      m_setup.value().items[index].request.agreedFixes = fixes;
                                      run();
                                  }};
    const FixContext context{
        .machine = setup.machine, .choices = setup.request.choices, .knowledge = m_session.knowledge().get()};
    QList<Item> sections{consents()};
    if (const Diagnosis obstacles = setup.obstacles(); !obstacles.causes.isEmpty() && !m_showsResult) {
        DiagnosisCard *card = named(repairCard(m_session), "obstacles");
        card->present(obstacles, setup.contextOfObstacles(m_session.knowledge().get()));
        sections << label(Tr::tr("Before it can be compiled"), Look::Strong) << card;
    }
    sections << loadList(m_session, setup) << itemLists(m_session, setup, actions)
             << bulletList(textsOf(setup.notes), Glyph::Info, Tone::Accent);
    if (setup.ownEnvironment) {
        sections << fold("ownEnvironment", Tr::tr("Or give it an environment of its own"),
                         [this, offer = *setup.ownEnvironment, context] {
                             DiagnosisCard *card = repairCard(m_session, FixUse::Suggest);
                             card->presentOffers({offer}, context);
                             return column({card});
                         });
    }
    m_content->set(sections << (setup.checkout ? nullptr : toolsBox(context, setup.target)));
    updateSummary();
}

void SetupPage::run()
{
    m_result = std::make_shared<Setup>(m_setup.value());
    const auto isBuild = [](const SetupItem &item) { return item.isToDo() && !item.request.source.isEmpty(); };
    const auto work = [result = m_result](const Knowledge &knowledge, const QueueObserver &observer) {
        *result = runSetup(*result, knowledge, observer);
        return QList<QueueResult>();
    };
    m_progress->start(work, std::ranges::count_if(m_result->items, isBuild));
    m_views->setCurrentIndex(Running);
    emit buildingChanged();
}

void SetupPage::finish(const Setup &setup, qint64 seconds)
{
    m_setup = setup;
    m_showsResult = true;
    m_views->setCurrentIndex(Listing);
    display();
    m_session.detect();
    emit buildingChanged();
    emit buildEnded(setup.summary(), seconds);
}

void SetupPage::undo()
{
    const QString group = m_setup.value().changeGroup;
    const auto listAgain = [this](const Change &) {
        m_showsResult = false;
        m_session.detect();
    };
    confirm(this, Tr::tr("Undo these changes?"),
            Tr::tr("All that this set-up has installed, built or downloaded is taken back."), Tr::tr("Undo"),
            [=, this] {
                ProgressDialog::run(
                    window(), Tr::tr("Undo"), [group](const Task &task) { return undoChange(group, task); }, listAgain);
            });
}

} // namespace tw::gui
