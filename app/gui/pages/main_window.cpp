#include "app/gui/pages/main_window.h"

#include "app/gui/advice/python_picker.h"
#include "app/gui/kit/dialog.h"
#include "app/gui/pages/changes_page.h"
#include "app/gui/pages/check_page.h"
#include "app/gui/pages/explain_page.h"
#include "app/gui/pages/guide_page.h"
#include "app/gui/pages/header.h"
#include "app/gui/pages/home_page.h"
#include "app/gui/pages/settings_page.h"
#include "app/gui/pages/storage_page.h"
#include "app/gui/setup/setup_page.h"
#include "app/gui/wizard/wizard.h"
#include "core/base/language.h"
#include "core/platform/files.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedLayout>
#include <QStyleHints>
#include <QSystemTrayIcon>
#include <QTimer>

namespace tw::gui {

MainWindow::MainWindow()
{
    QApplication::setWindowIcon(QIcon(u":/icons/torchwright.png"_s));
    applyTheme(m_session.settings().theme);
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { applyTheme(m_session.settings().theme); });
    setWindowTitle(u"Torchwright"_s);
    setAcceptDrops(true);
    setMinimumSize(QSize(880, 480).boundedTo(screen()->availableSize()));
    if (!restoreGeometry(QByteArray::fromBase64(m_session.settings().window.value(u"geometry"_s).toLatin1())))
        resize(QSize(1200, 780).boundedTo(screen()->availableSize() * 0.92));
    setLayout(column({}));
    connectNavigation();
    makePages();
    m_session.start();
}

MainWindow::~MainWindow()
{
    // Pages and dialogs use the session, which would otherwise end before them.
    while (auto *child = findChild<QWidget *>(Qt::FindDirectChildrenOnly))
        delete child;
}

template<typename Page>
Page *MainWindow::turnTo()
{
    Page *page = nullptr;
    for (int index = 0; !page && index < m_pages->count(); ++index)
        page = dynamic_cast<Page *>(m_pages->widget(index));
    if (!page) {
        page = new Page(m_session);
        m_pages->addWidget(page);
        if constexpr (std::is_same_v<Page, Wizard>)
            m_wizard = page;
        if constexpr (std::is_same_v<Page, SetupPage>)
            m_setup = page;
        if constexpr (std::is_same_v<Page, Wizard> || std::is_same_v<Page, SetupPage>) {
            connect(page, &Page::buildingChanged, this, &MainWindow::updateHeader);
            connect(page, &Page::buildEnded, this, &MainWindow::announce);
        }
    }
    m_pages->setCurrentWidget(page);
    page->setFocus();
    updateHeader();
    return page;
}

void MainWindow::connectNavigation()
{
    connect(&m_session, &Session::homeRequested, this, [this] { turnTo<HomePage>(); });
    connect(&m_session, &Session::explainRequested, this, [this] { turnTo<ExplainPage>()->startOver(); });
    connect(&m_session, &Session::checkRequested, this, [this] { turnTo<CheckPage>(); });
    connect(&m_session, &Session::guideRequested, this, [this](const QString &id) { turnTo<GuidePage>()->begin(id); });
    connect(&m_session, &Session::setupRequested, this, [this](const SetupRequest &request) {
        if (!turnToRunningWork())
            turnTo<SetupPage>()->begin(request);
    });
    connect(&m_session, &Session::wizardRequested, this, [this](const Choices &choices, const QString &source) {
        if (!turnToRunningWork())
            turnTo<Wizard>()->begin(choices, source);
    });
    connect(&m_session, &Session::buildsRequested, this, [this](const BuildQueue &queue) {
        if (!turnToRunningWork())
            turnTo<Wizard>()->run(queue);
    });
    connect(&m_session, &Session::recordRequested, this,
            [this](const BuildRecord &record) { turnTo<Wizard>()->showRecord(record); });
    // A field that has the focus keeps the keys for itself.
    new QShortcut(QKeySequence::Paste, this, [this] {
        if (dynamic_cast<HomePage *>(m_pages->currentWidget()))
            take(*QApplication::clipboard()->mimeData());
    });
    new QShortcut(Qt::ALT | Qt::Key_Home, this, [this] { turnTo<HomePage>(); });
    new QShortcut(QKeySequence::Open, this, [this] {
        askForFile(this, Tr::tr("Explain an error"), [this](const QString &path) { openPath(path); });
    });
}

void MainWindow::makePages()
{
    delete m_content;
    installLanguage(m_session.settings().language);
    m_header = new Header(m_session);
    m_pages = new QStackedLayout;
    m_content = frame(column({m_header, grow(m_pages)}, 0));
    layout()->addWidget(m_content);
    connect(m_header, &Header::changesRequested, this, [this] { turnTo<ChangesPage>()->refresh(); });
    connect(m_header, &Header::storageRequested, this, [this] { turnTo<StoragePage>()->refresh(); });
    connect(m_header, &Header::settingsRequested, this, [this] { turnTo<SettingsPage>()->refresh(); });
    connect(m_header, &Header::runningBuildRequested, this, &MainWindow::turnToRunningWork);
    // Queued, since the menu that asks for it is among what gets deleted.
    connect(m_header, &Header::languageChanged, this, &MainWindow::makePages, Qt::QueuedConnection);
    turnTo<HomePage>();
}

QWidget *MainWindow::busyPage() const
{
    if (m_setup && m_setup->isRunning())
        return m_setup;
    return m_wizard && m_wizard->isBuilding() ? m_wizard.data() : nullptr;
}

bool MainWindow::turnToRunningWork()
{
    if (QWidget *page = busyPage()) {
        m_pages->setCurrentWidget(page);
        updateHeader();
    }
    return isBuilding();
}

void MainWindow::updateHeader()
{
    m_header->showState(isBuilding(), m_pages->currentWidget() == busyPage());
}

void MainWindow::announce(const QString &outcome, qint64 seconds)
{
    if (auto *home = dynamic_cast<HomePage *>(m_pages->currentWidget()))
        home->refresh();
    constexpr int longBuild = 30;
    if (seconds < longBuild || (isActiveWindow() && m_pages->currentWidget() == sender()))
        return;
    QApplication::alert(this);
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return;
    if (!m_tray) {
        m_tray = new QSystemTrayIcon(windowIcon(), this);
        connect(m_tray, &QSystemTrayIcon::messageClicked, this, &QWidget::activateWindow);
    }
    m_tray->show();
    // No package name: some desktops read a notification as markup.
    m_tray->showMessage(Tr::tr("The build has ended"), outcome);
    QTimer::singleShot(std::chrono::minutes(1), m_tray, &QSystemTrayIcon::hide);
}

void MainWindow::openPath(const QString &path)
{
    m_pathJob.start(
        [path, knowledge = m_session.knowledge()](const Worker &) { return recogniseInput(knowledge.get(), path); },
        [this](const UserInput &input) { route(input); });
}

void MainWindow::take(const QMimeData &data)
{
    const QUrl url = data.urls().value(0);
    if (url.isLocalFile())
        openPath(url.toLocalFile());
    else
        openPath(url.isValid() ? url.toString() : data.text());
}

void MainWindow::takePython(const QString &path)
{
    const QWidget *page = m_pages->currentWidget();
    m_session.choosePython(path);
    // The user must see what came of it.
    if (!(page == m_wizard ? m_wizard->turnToPython() : showsPythonBar(page)))
        turnTo<CheckPage>();
}

void MainWindow::route(const UserInput &input)
{
    using Kind = UserInput::Kind;
    const QWidget *page = m_pages->currentWidget();
    const bool isProject = input.kind == Kind::Project;
    const QString source = QDir::isAbsolutePath(input.text) ? nativePath(input.text) : input.text;
    // A page that asks for a package or a Python takes a folder as that.
    const bool asksForPackage = page == m_wizard && m_wizard->step() == Wizard::Package;
    const bool asksForProject = page == m_setup && !showsPythonBar(page);
    const bool asksForPython = page != m_setup && (page == m_wizard || showsPythonBar(page));
    if (asksForPackage && (input.isFolder || isRepositoryAddress(input.text)))
        m_wizard->enterSource(source);
    else if ((input.kind == Kind::Python && !(asksForProject && input.isFolder)) || (input.isFolder && asksForPython))
        takePython(input.text);
    else if (isProject || (input.isFolder && page == m_setup))
        emit m_session.setupRequested({.target = input.text});
    else if (input.kind == Kind::Package)
        emit m_session.wizardRequested({}, source);
    else if (input.kind == Kind::LogFile)
        turnTo<ExplainPage>()->openFile(input.text);
    else
        turnTo<ExplainPage>()->explainText(input.text);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (isBuilding() && !m_mayStopBuild) {
        event->ignore();
        confirm(
            this, Tr::tr("Stop the build?"),
            busyPage() == m_setup ? Tr::tr("What is done stays, and you can go on later.")
                                  : Tr::tr("Your installed packages stay as they are."),
            Tr::tr("Stop and close"),
            [this] {
                m_mayStopBuild = true;
                close();
            },
            Tr::tr("Keep building"));
        return;
    }
    m_session.changeSettings([this](Settings &settings) {
        settings.window[u"geometry"_s] = QString::fromLatin1(saveGeometry().toBase64());
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Copy only: accepting a move would let the source delete what was dragged.
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusByLayout(this, next);
}

} // namespace tw::gui
