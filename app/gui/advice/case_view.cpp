#include "app/gui/advice/case_view.h"

#include "app/gui/log/log_panel.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QStackedLayout>

namespace tw::gui {

CaseView::CaseView(QLayout *explanation, DiagnosisCard *card)
    : m_title(named(new Label({}, Look::Title), "caseTitle")), m_pages(new QStackedLayout),
      m_tabs(tabs("tab", {Tr::tr("Summary"), Tr::tr("Log")}, [this](int tab) { m_pages->setCurrentIndex(tab); })),
      m_explanation(scrolled(explanation, {32, 0, 32, 20})), m_log(new LogPanel)
{
    QFrame *heading = frame(row({grow(m_title), aligned(m_tabs, Qt::AlignVCenter)}), "", {32, 16, 32, 12});
    setLayout(column({centred(heading), grow(m_pages)}, 0));
    m_pages->addWidget(m_explanation);
    m_pages->addWidget(frame(column({m_log}), "", {32, 0, 32, 16}));
    connect(card, &DiagnosisCard::evidenceChosen, this, [this](qint64 line) {
        turnTo(1);
        m_log->showLine(line);
    });
}

void CaseView::open(const QString &title, const QString &log)
{
    setTitle(title);
    m_log->open(log);
    m_tabs->setVisible(!log.isEmpty());
    m_explanation->verticalScrollBar()->setValue(0);
    turnTo(0);
}

void CaseView::setTitle(const QString &title)
{
    m_title->setPlainText(title);
}

void CaseView::turnTo(int tab)
{
    m_tabs->findChildren<QPushButton *>().at(tab)->setChecked(true);
}

} // namespace tw::gui
