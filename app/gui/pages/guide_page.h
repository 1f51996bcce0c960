#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/project/guide.h"

namespace tw::gui {

/// Goes from a symptom to a fix or a report: it probes what it can, and asks the rest one question at a time.
class GuidePage : public QWidget
{
public:
    explicit GuidePage(Session &session);

    void begin(const QString &symptom);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void walk();
    void display(const GuideStep &step);
    QWidget *questionCard(const GuideQuestion &question);
    QList<Item> ending(const GuideStep &step);
    void goBack();

    Session &m_session;
    QString m_symptom;
    QList<std::pair<QString, QString>> m_answers; ///< In the order given.
    std::optional<Checkup> m_checkup;
    Diagnosis m_diagnosis;
    Group *m_heading = new Group;
    Group *m_content = new Group;
    Job m_headingJob;
    Job m_job;
};

} // namespace tw::gui
