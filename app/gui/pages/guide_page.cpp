#include "app/gui/pages/guide_page.h"

#include "app/gui/advice/diagnosis_card.h"
#include "app/gui/advice/python_picker.h"
#include "app/gui/advice/rebuild_buttons.h"
#include "app/gui/advice/report_dialog.h"
#include "app/gui/kit/tile.h"

#include <QScrollArea>

namespace tw::gui {

GuidePage::GuidePage(Session &session) : m_session(session)
{
    setObjectName("guidePage");
    const auto share = [this] {
        openReportDialog(window(), m_session.knowledge(),
                         {.machine = m_session.machine(), .diagnosis = m_diagnosis, .symptom = m_symptom});
    };
    QWidget *buttons =
        footer({button("back", Tr::tr("Back"), [this] { goBack(); }), grow(),
                button("report", Tr::tr("Share a report…"), share, ButtonLook::Normal, Glyph::Document)});
    setLayout(column({grow(scrolled(column({m_heading, pythonBar(session), m_content}, 14))), buttons}, 0));
    connect(&session, &Session::machineChanged, this, [this] {
        m_checkup.reset();
        m_job.drop();
        if (isVisible())
            walk();
    });
}

void GuidePage::begin(const QString &symptom)
{
    m_symptom = symptom;
    m_answers.clear();
    m_heading->set({});
    m_content->set({});
    m_headingJob.start([knowledge = m_session.knowledge()](const Worker &) { return listSymptoms(knowledge.get()); },
                       [this](const QList<Symptom> &symptoms) {
                           for (const Symptom &one : symptoms) {
                               if (one.id == m_symptom)
                                   m_heading->set({pageHeading(one.title, one.description)});
                           }
                       });
    walk();
}

void GuidePage::showEvent(QShowEvent *)
{
    if (!m_checkup && !m_job.isRunning() && !m_symptom.isEmpty())
        walk();
}

void GuidePage::walk()
{
    m_diagnosis = {};
    const std::optional<Machine> machine = m_session.machine();
    if (machine && m_checkup) {
        const std::map<QString, QString> answers(m_answers.cbegin(), m_answers.cend());
        m_job.start([knowledge = m_session.knowledge(), symptom = m_symptom, machine = *machine, checkup = *m_checkup,
                     answers = QMap(answers)](
                        const Worker &) { return walkGuide(knowledge.get(), symptom, machine, checkup, answers); },
                    [this](const Result<GuideStep> &step) {
                        if (step)
                            display(*step);
                        else
                            m_content->set({errorNotice(step.error())});
                    });
        return;
    }
    auto *waiting = new Waiting(Tr::tr("Checking…"));
    m_content->set({card(column({waiting}))});
    if (!machine)
        return;
    connect(&m_job, &Job::progressed, waiting, &Waiting::showProgress);
    m_job.start([machine = *machine, knowledge = m_session.knowledge()](
                    const Task &task) { return checkSetup(machine, {.extensions = true}, knowledge.get(), task); },
                [this](const Result<Checkup> &checkup) {
                    m_checkup = checkup.valueOr({});
                    walk();
                });
}

void GuidePage::display(const GuideStep &step)
{
    m_diagnosis = step.diagnosis;
    QList<Item> items;
    if (!step.checked.isEmpty()) {
        items << label(Tr::tr("What Torchwright found out by itself"), Look::Caption)
              << bulletList(step.checked, Glyph::Search, Tone::Muted);
    }
    m_content->set(items + (step.question ? QList<Item>{questionCard(*step.question)} : ending(step)));
}

QWidget *GuidePage::questionCard(const GuideQuestion &question)
{
    QList<Item> items{label(question.text, Look::Heading), gap(2)};
    for (const GuideQuestion::Answer &answer : question.answers) {
        QLayout *content = row({grow(new Label(answer.text)), glyphView(Glyph::Right, Tone::Muted, 16)});
        items << named(new Tile(Tile::Kind::Card, answer.text, content), "answer")
                     ->onClick([this, given = std::pair(question.id, answer.id)] {
                         // A double click is one answer.
                         if (!m_answers.contains(given))
                             m_answers << given;
                         walk();
                     });
    }
    return named(card(column(items, 8)), u"question:"_s + question.id);
}

QList<Item> GuidePage::ending(const GuideStep &step)
{
    QPushButton *next = nullptr;
    if (step.wantsLog) {
        next = button(
            "explainLog", Tr::tr("Explain an error"), [this] { emit m_session.explainRequested(); },
            ButtonLook::Primary);
    } else if (m_checkup) {
        next = rebuildAllButton(m_session, m_checkup->rebuild);
    }
    DiagnosisCard *causes = repairCard(m_session);
    causes->present(step.diagnosis, repairContext(m_session));
    return {named(frame(column({notice(Tone::Accent, step.conclusion, {}, next), causes})), "conclusion")};
}

void GuidePage::goBack()
{
    if (m_answers.isEmpty()) {
        emit m_session.homeRequested();
        return;
    }
    m_answers.removeLast();
    walk();
}

} // namespace tw::gui
