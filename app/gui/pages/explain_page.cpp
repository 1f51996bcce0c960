#include "app/gui/pages/explain_page.h"

#include "app/gui/advice/python_picker.h"
#include "app/gui/advice/report_dialog.h"
#include "app/gui/kit/dialog.h"
#include "app/gui/log/log_file.h"
#include "core/diagnosis/reading_notes.h"
#include "core/fix/log_origin.h"
#include "core/platform/files.h"
#include "core/report/report_reader.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QStackedLayout>
#include <QTemporaryDir>

#include <utility>

namespace tw::gui {
namespace {

/// Hands pasted text straight on, since laying out a whole log would freeze the window.
class PasteBox : public QPlainTextEdit
{
public:
    explicit PasteBox(ExplainPage &page) : m_page(page) {}

protected:
    bool canInsertFromMimeData(const QMimeData *source) const override { return source->hasText(); }

    void insertFromMimeData(const QMimeData *source) override
    {
        if (const QUrl url = source->urls().value(0); url.isLocalFile())
            m_page.openFile(url.toLocalFile());
        else
            m_page.explainText(source->text());
    }

private:
    ExplainPage &m_page;
};

QString versionsInLog(const Facts &facts)
{
    const QList<std::pair<QString, QString>> names{
        {u"python"_s, u"Python "_s}, {u"torch"_s, u"torch "_s}, {u"cuda"_s, u"CUDA "_s}, {u"msvc"_s, u"MSVC "_s}};
    QStringList versions;
    for (const auto &name : names) {
        if (facts.contains(name.first))
            versions << name.second + facts.value(name.first);
    }
    return versions.isEmpty() ? QString() : Tr::tr("Versions in this log: %1").arg(joinedFacts(versions));
}

} // namespace

ExplainPage::ExplainPage(Session &session)
    : m_session(session), m_pages(new QStackedLayout(this)), m_card(repairCard(session))
{
    setObjectName("explainPage");
    m_pages->addWidget(makeInput());
    m_pages->addWidget(makeResult());
    connect(&session, &Session::machineChanged, this, &ExplainPage::presentCauses);
    connect(&session, &Session::pythonsChanged, this, &ExplainPage::presentCauses);
}

QWidget *ExplainPage::makeInput()
{
    const QString title = Tr::tr("Explain an error");
    m_editor = named(new PasteBox(*this), "pasteBox");
    m_editor->setAccessibleName(Tr::tr("Log"));
    m_editor->setPlaceholderText(Tr::tr("Paste the text here, or drop a file. The more of it, the better."));
    m_editor->setTabChangesFocus(true);
    m_editor->setAcceptDrops(false);
    QPushButton *explain = button("explainText", Tr::tr("Explain"), [this] { explainText(m_editor->toPlainText()); });
    explain->setEnabled(false);
    connect(m_editor, &QPlainTextEdit::textChanged, explain,
            [this, explain] { explain->setEnabled(!m_editor->document()->isEmpty()); });
    const auto open = [this, title] { askForFile(this, title, [this](const QString &path) { openFile(path); }); };
    const auto paste = [this] {
        if (m_editor->canPaste())
            m_editor->paste();
        else
            m_status->set({notice(Tone::Accent, Tr::tr("Copy the error's text first, and then paste it."))});
    };
    QLayout *actions =
        row({button("paste", Tr::tr("Paste"), paste, ButtonLook::Primary, Glyph::Copy),
             button("openLog", Tr::tr("Choose a file…"), open, ButtonLook::Normal, Glyph::Folder), grow(), explain});
    QLayout *heading =
        pageHeading(title, Tr::tr("Give Torchwright a log, or a report that someone sent you. It stays on this PC."));
    return frame(centred(frame(column({heading, grow(m_editor), m_status, actions}, 16), "", {32, 28, 32, 28})));
}

QWidget *ExplainPage::makeResult()
{
    m_view = new CaseView(column({m_summary, m_origin, m_card, m_past, m_target}), m_card);
    QWidget *buttons = footer({button("another", Tr::tr("Explain another error"), [this] { startOver(); }), grow(),
                               button(
                                   "report", Tr::tr("Share a report…"),
                                   [this] { openReportDialog(window(), m_session.knowledge(), m_opened.report); },
                                   ButtonLook::Normal, Glyph::Document)});
    return frame(column({grow(m_view), buttons}, 0));
}

void ExplainPage::startOver()
{
    m_job.drop();
    m_seeksPython = false;
    m_status->set({});
    m_editor->clear();
    m_pages->setCurrentIndex(0);
    m_editor->setFocus();
}

void ExplainPage::openFile(const QString &path)
{
    start({.path = path});
}

void ExplainPage::explainText(const QString &text)
{
    start({.text = text});
}

Result<ExplainPage::Opened> ExplainPage::read(const Input &input, const Knowledge &knowledge, const Task &task)
{
    const std::optional<QString> &text = input.text;
    const Result<LogEncoding> encoding = input.encoding.isEmpty() ? LogEncoding() : logEncodingNamed(input.encoding);
    if (!encoding)
        return encoding.error();
    const auto folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid())
        return failure(folder->errorString());
    if (text && QStringView(*text).trimmed().isEmpty())
        return badInput(Tr::tr("Copy the error's text first, and then paste it."));
    const QString file = text ? folder->filePath(u"pasted.txt"_s) : input.path;
    if (const Status written = text ? writeFileAtomically(file, text->toUtf8()) : Done{}; !written)
        return written.error();
    // The log may come from another PC, so nothing is assumed from this one.
    Result<Report> report = openLogOrReport(file, *encoding, folder->path(), knowledge, {}, task);
    if (!report)
        return report.error();
    if (report->log.isEmpty())
        return Opened{.input = input, .folder = folder, .report = *report};
    const QString shown = folder->filePath(u"shown.txt"_s);
    if (const Status copied = transcodeLog(report->log, report->diagnosis.encoding, shown, task); !copied)
        return copied.error();
    // Whatever is shared or saved from here on comes from the decoded copy.
    report->log = shown;
    report->diagnosis.encoding.builtIntoQt = QStringConverter::Utf8;
    QStringList past;
    for (const Finding &finding : std::as_const(report->diagnosis.past))
        past << joinedFacts(
            {Tr::tr("Line %1").arg(finding.decidingLine), subjectLabel(finding), knowledge.describe(finding).title});
    return Opened{.input = input, .folder = folder, .report = *report, .shownLog = shown, .past = past};
}

void ExplainPage::start(const Input &input)
{
    auto *waiting = new Waiting(Tr::tr("Reading the log…"));
    connect(&m_job, &Job::progressed, waiting, &Waiting::showProgress);
    m_status->set({waiting});
    m_pages->setCurrentIndex(0);
    m_job.start(
        [input, knowledge = m_session.knowledge()](const Task &task) { return read(input, knowledge.get(), task); },
        [this](const Result<Opened> &opened) { display(opened); });
}

/// Stays once an encoding is chosen, since a wrong code page seldom loses letters: it shows other ones.
QWidget *ExplainPage::encodingNotice(const Opened &opened)
{
    const Diagnosis &diagnosis = opened.report.diagnosis;
    if (opened.input.text || (!diagnosis.lostLetters && opened.input.encoding.isEmpty()))
        return nullptr;
    QPushButton *choose = button("encoding", Tr::tr("Encoding"), {});
    auto *menu = new QMenu(choose);
    for (const QString &name : usualEncodingNames()) {
        QAction *action =
            menu->addAction(name, this, [this, name] { start({.path = m_opened.input.path, .encoding = name}); });
        action->setObjectName(u"choose:"_s + name);
    }
    choose->setMenu(menu);
    const QString text = diagnosis.lostLetters ? lostLettersNote(diagnosis)
                                               : Tr::tr("This log is read as %1.").arg(opened.input.encoding);
    return notice(diagnosis.lostLetters ? Tone::Warning : Tone::Accent, text,
                  Tr::tr("If letters look wrong, choose the encoding in which the log was saved."), choose);
}

void ExplainPage::display(const Result<Opened> &opened)
{
    m_status->set({opened ? nullptr : errorNotice(opened.error())});
    if (!opened)
        return;
    const Diagnosis &diagnosis = opened->report.diagnosis;
    const bool good = diagnosis.causes.isEmpty();
    m_view->open(good ? Tr::tr("No error was found") : Tr::tr("Here is what went wrong"), opened->shownLog);
    m_opened = *opened;
    m_summary->set({good ? notice(Tone::Good,
                                  opened->past.isEmpty() ? Tr::tr("This log shows no failure.")
                                                         : Tr::tr("The last attempt went well."),
                                  Tr::tr("If something still does not work, start from what you see on the Home page."))
                         : nullptr,
                    encodingNotice(*opened), notice(Tone::Warning, skimmingNote(diagnosis))});
    QList<Item> target{label(versionsInLog(diagnosis.facts), Look::Small)};
    if (!good)
        target << gap(4) << label(Tr::tr("Fixes apply to this Python"), Look::Caption) << pythonBar(m_session);
    m_target->set(target);
    const auto listPast = [past = opened->past] { return bulletList(past, Glyph::Info, Tone::Muted); };
    m_past->set({opened->past.isEmpty()
                     ? nullptr
                     : fold("past", Tr::tr("Errors of earlier attempts (%1)").arg(opened->past.size()), listPast)});
    m_card->present({}, {});
    m_seeksPython = !good;
    m_pythonWhileSeeking.clear();
    presentCauses();
    m_pages->setCurrentIndex(1);
}

/// Once for each log, so that the user can still choose another.
void ExplainPage::followLogsPython()
{
    const std::optional<Machine> machine = m_session.machine();
    const Diagnosis &diagnosis = m_opened.report.diagnosis;
    if (!machine || !std::exchange(m_seeksPython, false) || !isVisible()
        || !concernsOtherPythons(diagnosis, machine->pythons.value(0)))
        return;
    if (!m_pythonWhileSeeking.isEmpty() && m_pythonWhileSeeking != m_session.pythonPath())
        return;
    m_pythonWhileSeeking = m_session.pythonPath();
    m_session.listPythons();
    const std::optional<Python> own =
        pythonOfLog(diagnosis, withRememberedPythons(m_session.pythons(), m_session.settings().pythons));
    m_seeksPython = !own && m_session.isListingPythons();
    if (own && own->executable != m_session.pythonPath())
        m_session.choosePython(own->executable);
}

void ExplainPage::presentCauses()
{
    followLogsPython();
    const Diagnosis &diagnosis = m_opened.report.diagnosis;
    // A fix that is offered while the log's Python is still sought might act on the wrong one.
    const bool awaitsPython = m_seeksPython && !(diagnosis.pythonFolder + diagnosis.applicationFolder).isEmpty();
    const std::optional<FixContext> context = awaitsPython ? std::nullopt : repairContext(m_session);
    const Machine machine = m_session.machine().value_or(Machine());
    QWidget *warning = context ? notice(Tone::Warning, otherOriginNote(diagnosis, machine)) : nullptr;
    m_origin->set({warning ? named(warning, "otherOrigin") : nullptr});
    m_card->present(withPackagesElsewhere(diagnosis, machine.pythons.value(0), m_session.pythons()), context);
}

} // namespace tw::gui
