#pragma once

#include "app/gui/advice/case_view.h"
#include "core/report/report.h"

class QTemporaryDir;

namespace tw::gui {

/// Diagnoses a log or someone's report that is pasted, opened or dropped.
class ExplainPage : public QWidget
{
public:
    explicit ExplainPage(Session &session);

    void startOver();
    void openFile(const QString &path);
    void explainText(const QString &text);

private:
    /// A file, or pasted text.
    struct Input
    {
        QString path;
        std::optional<QString> text;
        QString encoding; ///< The name that the user chose for the file; empty for none.
    };

    struct Opened
    {
        Input input;
        std::shared_ptr<QTemporaryDir> folder;
        Report report;
        QString shownLog; ///< In UTF-8.
        QStringList past; ///< A line for each error of an earlier attempt.
    };

    static Result<Opened> read(const Input &input, const Knowledge &knowledge, const Task &task);
    QWidget *makeInput();
    QWidget *makeResult();
    void start(const Input &input);
    QWidget *encodingNotice(const Opened &opened);
    void display(const Result<Opened> &opened);
    void followLogsPython();
    void presentCauses();

    Session &m_session;
    QStackedLayout *m_pages;
    QPlainTextEdit *m_editor = nullptr;
    Group *m_status = new Group;
    Group *m_summary = new Group;
    Group *m_origin = new Group;
    Group *m_past = new Group;
    Group *m_target = new Group(6);
    DiagnosisCard *m_card;
    CaseView *m_view = nullptr;
    Opened m_opened;
    bool m_seeksPython = false;   ///< The log's own Python has not been looked for yet.
    QString m_pythonWhileSeeking; ///< If another is chosen meanwhile, the user has made up their mind.
    Job m_job;
};

} // namespace tw::gui
