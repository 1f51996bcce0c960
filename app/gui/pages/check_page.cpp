#include "app/gui/pages/check_page.h"

#include "app/gui/advice/diagnosis_card.h"
#include "app/gui/advice/python_picker.h"
#include "app/gui/advice/rebuild_buttons.h"
#include "app/gui/advice/report_dialog.h"

#include <QScrollArea>

namespace tw::gui {
namespace {

Tone toneOfHealth(Health health)
{
    if (health == Health::Good)
        return Tone::Good;
    return health == Health::Warning ? Tone::Warning : Tone::Bad;
}

QString healthLabel(Health health)
{
    if (health == Health::Good)
        return Tr::tr("Good");
    return health == Health::Warning ? Tr::tr("Worth a look") : Tr::tr("Has a problem");
}

} // namespace

CheckPage::CheckPage(Session &session) : m_session(session)
{
    setObjectName("checkPage");
    const auto share = [this] { openReportDialog(window(), m_session.knowledge(), {.machine = m_session.machine()}); };
    QPushButton *trial =
        button("trial", Tr::tr("Try a test compile"), [this] { check({.trial = true, .extensions = true}); });
    QPushButton *report = button("report", Tr::tr("Share a report…"), share, ButtonLook::Normal, Glyph::Document);
    QPushButton *again = button(
        "checkAgain", Tr::tr("Check again"), [&session] { session.detect(); }, ButtonLook::Normal, Glyph::Refresh);
    QLayout *content = column({pageHeading(Tr::tr("Check my setup")), pythonBar(session), m_status, m_lines});
    setLayout(column({grow(scrolled(content)), footer({again, trial, grow(), report})}, 0));

    const auto followMachine = [this, trial, report] {
        trial->setEnabled(!m_session.isDetecting());
        report->setEnabled(!m_session.isDetecting());
        m_job.drop();
        m_lines->set({});
        m_outdated = true;
        if (isVisible())
            check({});
    };
    connect(&session, &Session::machineChanged, this, followMachine);
    followMachine();
}

void CheckPage::showEvent(QShowEvent *)
{
    if (m_outdated)
        check({});
}

void CheckPage::check(const CheckRequest &request)
{
    auto *waiting = new Waiting(Tr::tr("Checking…"));
    m_status->set({frame(column({waiting}), "accent", {14, 12, 14, 12})});
    const std::optional<Machine> machine = m_session.machine();
    if (!machine)
        return;
    m_outdated = false;
    connect(&m_job, &Job::progressed, waiting, &Waiting::showProgress);
    m_job.start([machine = *machine, request, knowledge = m_session.knowledge()](
                    const Task &task) { return checkSetup(machine, request, knowledge.get(), task); },
                [this, request](const Result<Checkup> &checkup) {
                    if (checkup)
                        display(*checkup);
                    if (checkup && !request.extensions)
                        check({.extensions = true});
                    else
                        m_status->set({checkup ? verdict(*checkup) : errorNotice(checkup.error())});
                });
}

QWidget *CheckPage::verdict(const Checkup &checkup)
{
    const QMap<Health, QString> texts{{Health::Good, Tr::tr("Everything fits together.")},
                                      {Health::Warning, Tr::tr("Mostly fine. Some things are worth a look.")},
                                      {Health::Bad, Tr::tr("Some things need fixing.")}};
    QPushButton *all = rebuildAllButton(m_session, checkup.rebuild);
    QWidget *back = checkup.wayBack ? repairFold("wayBack", Tr::tr("Or go back to the torch that worked"),
                                                 {.causes = {*checkup.wayBack}})
                                    : nullptr;
    return named(
        frame(column({notice(toneOfHealth(checkup.health()), texts.value(checkup.health()), {}, all), back}, 6)),
        "verdict");
}

void CheckPage::display(const Checkup &checkup)
{
    // What is wrong must be seen without scrolling.
    QList<CheckLine> sorted = checkup.lines;
    std::ranges::stable_sort(sorted, std::greater(), &CheckLine::health);
    QList<Item> lines;
    for (const CheckLine &line : std::as_const(sorted))
        lines << (lines.isEmpty() ? nullptr : rule()) << lineView(line);
    m_lines->set({frame(column(lines, 0), "card", {16, 2, 16, 2})});
}

QWidget *CheckPage::lineView(const CheckLine &line)
{
    const Tone tone = toneOfHealth(line.health);
    QWidget *mark = glyphView(glyphOf(tone), tone);
    mark->setAccessibleName(healthLabel(line.health));
    auto *name = new Label(line.label, Look::Strong);
    name->setFixedWidth(170);
    QPushButton *again = nullptr;
    if (!line.build.isEmpty() && line.health != Health::Good)
        again = rebuildButton(m_session, line.build);
    else if (!line.source.isEmpty())
        again = button("replace", Tr::tr("Get one that fits…"),
                       [this, source = line.source] { emit m_session.wizardRequested({}, source); });
    QLayout *words =
        column({label(line.text), label(line.reason, Look::Muted), label(line.changed.join(u'\n'), Look::Small)}, 2);
    QLayout *summary = row({mark, name, grow(words), again, badge(healthLabel(line.health), tone)}, 12);
    QWidget *fixes =
        line.diagnosis.causes.isEmpty() ? nullptr : repairFold("showFix", Tr::tr("How to fix it"), line.diagnosis);
    return named(frame(column({summary, fixes}, 2), "", {0, 10, 0, 10}), u"part:"_s + line.part);
}

QWidget *CheckPage::repairFold(const char *name, const QString &title, const Diagnosis &diagnosis)
{
    return fold(name, title, [this, diagnosis] {
        DiagnosisCard *card = repairCard(m_session);
        card->present(diagnosis, repairContext(m_session));
        return column({card});
    });
}

} // namespace tw::gui
