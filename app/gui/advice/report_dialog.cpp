#include "app/gui/advice/report_dialog.h"

#include "app/gui/kit/progress_dialog.h"
#include "app/gui/log/log_panel.h"
#include "core/platform/files.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStackedLayout>
#include <QTemporaryDir>

namespace tw::gui {
namespace {

struct RenderedReport
{
    QString text;
    QUrl issueUrl;
    /// A text too long for an editor to lay out without a pause is shown from a file in this folder.
    std::shared_ptr<QTemporaryDir> folder;

    QString file() const { return folder->filePath(u"report"_s); }
};

Result<RenderedReport> renderForPreview(const Report &report, const ReportOptions &options, const Knowledge &knowledge,
                                        const Task &task)
{
    const Result<QString> text = renderReport(report, options, knowledge, task);
    if (!text)
        return text.error();
    RenderedReport rendered{.text = *text, .issueUrl = newIssueUrl(report, knowledge)};
    if (text->size() > 100'000) {
        rendered.folder = std::make_shared<QTemporaryDir>();
        if (!rendered.folder->isValid())
            return failure(rendered.folder->errorString());
        if (const Status written = writeFileAtomically(rendered.file(), text->toUtf8()); !written)
            return written.error();
    }
    return rendered;
}

class ReportDialog : public Dialog
{
public:
    ReportDialog(QWidget *window, LazyKnowledge knowledge, Report report)
        : Dialog(window, "reportDialog", Tr::tr("Share a report")), m_knowledge(std::move(knowledge)),
          m_report(std::move(report))
    {
        const QString promise =
            Tr::tr("This is exactly what you share. The names and passwords that Torchwright recognises are removed, "
                   "but others may remain: read it first. Nothing is sent by itself.");
        QLayout *body = column({label(windowTitle(), Look::Heading), label(promise, Look::Muted), makeOptions(),
                                makeHiddenWords(), m_status, grow(m_previews)},
                               10);
        QFrame *content = frame(body, "", {24, 18, 24, 14});
        m_previews->addWidget(m_shortPreview);
        m_previews->addWidget(m_longPreview);
        present(content, makeButtons(), {940, 660});
        m_issue->hide();
        renderAnew();
    }

private:
    QLayout *makeOptions()
    {
        const auto setter = [this](bool ReportOptions::*option) {
            return [this, option](bool on) {
                m_options.*option = on;
                renderAnew();
            };
        };
        QWidget *formats = tabs("format", {u"Markdown"_s, u"HTML"_s, u"JSON"_s}, [this](int index) {
            m_options.format = ReportFormat(index);
            renderAnew();
        });
        QCheckBox *fullLog = m_report.log.isEmpty() ? nullptr
                                                    : checkBox("fullLog", Tr::tr("Include the whole log"),
                                                               m_options.fullLog, setter(&ReportOptions::fullLog));
        return row({formats, grow(), fullLog,
                    checkBox("english", Tr::tr("In English"), m_options.english, setter(&ReportOptions::english))},
                   18);
    }

    QWidget *makeHiddenWords()
    {
        QLineEdit *field =
            lineEdit("hiddenWords", Tr::tr("Words to hide"), Tr::tr("More words to hide, with commas between them"));
        connect(field, &QLineEdit::textChanged, this, [this](const QString &text) {
            static const QRegularExpression comma(u"[,，、]"_s);
            m_report.hiddenWords = text.split(comma, Qt::SkipEmptyParts);
            renderAnew();
        });
        return field;
    }

    QList<Item> makeButtons()
    {
        m_copy = button(
            "copy", Tr::tr("Copy"), [this] { copyWithFeedback(m_rendered.text, m_copy); }, ButtonLook::Primary,
            Glyph::Copy);
        m_save = button("save", Tr::tr("Save…"), [this] { save(); });
        m_issue = button("newIssue", Tr::tr("Copy and open a new issue"), [this] {
            copyWithFeedback(m_rendered.text, m_copy);
            openWebPage(m_rendered.issueUrl);
        });
        QPushButton *log = m_report.log.isEmpty()
                               ? nullptr
                               : button(
                                   "saveCleanLog", Tr::tr("Save the log…"), [this] { saveLog(); }, ButtonLook::Quiet);
        return {button(
                    "close", Tr::tr("Close"), [this] { reject(); }, ButtonLook::Quiet),
                grow(),
                log,
                m_issue,
                m_save,
                m_copy};
    }

    void renderAnew()
    {
        setReady(false);
        m_job.start([report = m_report, options = m_options, knowledge = m_knowledge](
                        const Worker &task) { return renderForPreview(report, options, knowledge.get(), task); },
                    [this](const Result<RenderedReport> &rendered) { preview(rendered); });
    }

    void setReady(bool ready)
    {
        for (QPushButton *control : {m_copy, m_save, m_issue})
            control->setEnabled(ready);
        if (!ready) {
            m_shortPreview->setPlainText(Tr::tr("Working…"));
            m_previews->setCurrentWidget(m_shortPreview);
        }
    }

    void preview(const Result<RenderedReport> &rendered)
    {
        m_longPreview->open(rendered && rendered->folder ? rendered->file() : QString());
        m_rendered = rendered.valueOrQuietly({});
        m_status->set({rendered ? nullptr : errorNotice(rendered.error())});
        m_shortPreview->setPlainText(m_rendered.folder ? QString() : m_rendered.text);
        m_previews->setCurrentIndex(m_rendered.folder ? 1 : 0);
        m_issue->setVisible(m_rendered.issueUrl.isValid() && m_options.format == ReportFormat::Markdown);
        setReady(rendered.ok());
    }

    void save()
    {
        const QString suffix = reportFormats().key(m_options.format);
        saveAs(this, u"torchwright-report."_s + suffix, [text = m_rendered.text](const QString &target, const Task &) {
            return writeFileAtomically(target, text.toUtf8());
        });
    }

    void saveLog()
    {
        saveAs(this, u"torchwright-log.txt"_s,
               [report = m_report, knowledge = m_knowledge](const QString &target, const Task &task) {
                   return saveLogOfReport(report, target, knowledge.get(), task);
               });
    }

    LazyKnowledge m_knowledge;
    Report m_report;
    ReportOptions m_options;
    RenderedReport m_rendered;
    Group *m_status = new Group;
    QStackedLayout *m_previews = new QStackedLayout;
    QPlainTextEdit *m_shortPreview = named(codeBox({}, windowTitle(), 0), "preview");
    LogPanel *m_longPreview = new LogPanel;
    QPushButton *m_copy = nullptr;
    QPushButton *m_save = nullptr;
    QPushButton *m_issue = nullptr;
    Job m_job;
};

} // namespace

void openReportDialog(QWidget *window, const LazyKnowledge &knowledge, const Report &report)
{
    new ReportDialog(window, knowledge, report);
}

} // namespace tw::gui
