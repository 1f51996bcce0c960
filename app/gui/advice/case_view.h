#pragma once

#include "app/gui/advice/diagnosis_card.h"

class QScrollArea;
class QStackedLayout;

namespace tw::gui {

class LogPanel;

/// An explanation and its log, on two tabs under a title. A click on evidence shows its line.
class CaseView : public QWidget
{
public:
    /// `explanation` holds `card`.
    CaseView(QLayout *explanation, DiagnosisCard *card);

    /// Turns to the explanation. `log` is a UTF-8 file, or empty.
    void open(const QString &title, const QString &log);
    void setTitle(const QString &title);

private:
    void turnTo(int tab);

    Label *m_title;
    QStackedLayout *m_pages;
    QWidget *m_tabs;
    QScrollArea *m_explanation;
    LogPanel *m_log;
};

} // namespace tw::gui
