#include "app/gui/wizard/wizard.h"

#include "app/gui/advice/report_dialog.h"
#include "app/gui/kit/dialog.h"
#include "app/gui/kit/tile.h"
#include "app/gui/wizard/build_step.h"
#include "app/gui/wizard/choice_steps.h"
#include "app/gui/wizard/package_step.h"
#include "app/gui/wizard/result_step.h"
#include "core/source/wheel_source.h"

#include <QStackedLayout>

#include <algorithm>
#include <utility>

namespace tw::gui {
namespace {

/// The changes of a single build form no group.
BuildQueue queueOfOne(const BuildRequest &request)
{
    return {.builds = {{.name = request.source, .request = request}}, .changeGroup = {}};
}

} // namespace

Wizard::Wizard(Session &session)
    : m_draft(session), m_side(new Group(2)), m_steps(new QStackedLayout), m_package(new PackageStep(m_draft)),
      m_build(new BuildStep(session.knowledge())), m_result(new ResultStep(session))
{
    setObjectName("wizard");
    QFrame *side = frame(column({m_side, grow()}), "side", {12, 20, 12, 12});
    side->setFixedWidth(236);
    setLayout(row({side, grow(column({grow(m_steps), makeFooter()}, 0))}, 0));
    for (QWidget *page :
         QWidgetList{m_package, pythonStep(m_draft), toolsStep(m_draft), reviewStep(m_draft), m_build, m_result})
        m_steps->addWidget(page);

    connect(&m_draft, &Draft::changed, this, &Wizard::updateControls);
    connect(&m_draft, &Draft::consentChanged, this, &Wizard::updateControls);
    connect(&m_draft, &Draft::toolsArrived, this, [this] { goTo(Review); });
    connect(m_build, &BuildStep::finished, this, &Wizard::finish);
    connect(m_result, &ResultStep::opened, this, &Wizard::updateControls);
    connect(m_result, &ResultStep::retryRequested, this, &Wizard::retry);
    updateControls();
}

QWidget *Wizard::makeFooter()
{
    const auto record = [this] { return m_result->record().value_or(BuildRecord()); };
    m_back = button("back", Tr::tr("Back"), [this] { goTo(m_step == Outcome ? Review : Step(m_step - 1)); });
    m_next = button(
        "next", {}, [this] { advance(); }, ButtonLook::Primary);
    m_next->setMinimumWidth(120);
    m_cancel = button("cancelBuild", Tr::tr("Stop the build"), [this] {
        confirm(
            this, Tr::tr("Stop the build?"), Tr::tr("Your installed packages stay as they are."),
            Tr::tr("Stop the build"), [this] { m_build->cancel(); }, Tr::tr("Keep building"));
    });
    m_report = button(
        "report", Tr::tr("Share a report…"),
        [=, this] { openReportDialog(window(), m_draft.session().knowledge(), reportOfBuild(record())); },
        ButtonLook::Normal, Glyph::Document);
    m_retry = button("retry", Tr::tr("Try again"), [=, this] { retry(retryRequest(record(), {})); });
    m_done = button("done", Tr::tr("Done"), [this] { emit m_draft.session().homeRequested(); });
    return footer({m_back, grow(), m_cancel, m_report, m_retry, m_done, m_next});
}

bool Wizard::isBuilding() const
{
    return m_build->isRunning();
}

void Wizard::begin(const Choices &choices, const QString &source)
{
    if (isBuilding())
        return;
    m_fromDraft = true;
    m_draft.setChoices(choices);
    m_package->setHasFix(choices != Choices() && source.isEmpty());
    m_draft.setPackage({}, {});
    m_package->enter(source);
    goTo(Package);
}

void Wizard::run(const BuildQueue &queue)
{
    if (isBuilding() || queue.builds.isEmpty())
        return;
    m_fromDraft = false;
    start(queue);
}

void Wizard::showRecord(const BuildRecord &record)
{
    if (isBuilding())
        return;
    m_fromDraft = false;
    m_result->presentEarlier(record);
    goTo(Outcome);
}

void Wizard::enterSource(const QString &source)
{
    m_package->enter(source);
}

bool Wizard::turnToPython()
{
    if (m_step >= Build || !canReach(PythonAndTorch))
        return false;
    goTo(PythonAndTorch);
    return true;
}

void Wizard::goTo(Step step)
{
    // The list of all Pythons brings the tools of each along, and the build sees only those of its own.
    if (step == Tools || step == Review)
        m_draft.session().settleOnPython();
    m_step = step;
    m_steps->setCurrentIndex(step);
    updateControls();
    const bool choosing = step == PythonAndTorch || step == Tools || step == Review;
    // Enter then goes on to the next step, for someone who came here by the keyboard.
    if (!choosing || !m_next->hasFocus())
        m_steps->currentWidget()->setFocus();
}

void Wizard::advance()
{
    if (m_step == Review)
        start(queueOfOne(m_draft.request()));
    else
        goTo(Step(m_step + 1));
}

void Wizard::start(const BuildQueue &queue)
{
    m_build->start(queue);
    goTo(Build);
    emit buildingChanged();
}

void Wizard::retry(const BuildRequest &request)
{
    m_retrying = true;
    start(queueOfOne(withStandingConsents(request, m_draft.session().settings())));
}

void Wizard::finish(qint64 seconds)
{
    const QList<QueueResult> &results = m_build->results();
    if (std::exchange(m_retrying, false)) {
        const Result<BuildRecord> &retried = results.first().record;
        m_result->presentRetry(retried);
        if (!retried && retried.error().kind != Error::Kind::Cancelled)
            showError(this, retried.error());
    } else {
        m_result->present(results);
    }
    goTo(Outcome);
    // The build or its fixes may have changed the packages.
    m_draft.session().detect();
    emit buildingChanged();
    const auto failed = std::ranges::find_if_not(results, &QueueResult::succeeded);
    emit buildEnded(outcomeLabel(failed == results.end() ? BuildRecord::Outcome::Succeeded : failed->outcome()),
                    seconds);
}

bool Wizard::canReach(Step step) const
{
    if (isBuilding() || !m_fromDraft || step > Build)
        return false;
    if (step <= PythonAndTorch)
        return step == Package || m_draft.recipe();
    const std::optional<BuildReview> &planned = m_draft.planned();
    if (step < Build)
        return planned || m_draft.problem();
    return m_step == Review && planned && !m_draft.isPlanning() && planned->prospect != Prospect::Blocked;
}

StepState Wizard::stateOf(Step step) const
{
    if (step >= m_step)
        return step == m_step ? StepState::Current : StepState::Ahead;
    const std::optional<BuildRecord> &record = m_result->record();
    return step == Build && !(record && record->succeeded()) ? StepState::Failed : StepState::Passed;
}

QWidget *Wizard::stepTile(Step step, const QString &title)
{
    const bool current = step == m_step;
    Look look = step < m_step ? Look::Body : Look::Muted;
    if (current)
        look = Look::Strong;
    QLayout *content = row({stepMark(step + 1, stateOf(step)), grow(new Label(title, look))});
    if (current)
        return frame(content, "accent", {10, 9, 8, 9});
    if (step == Build || !canReach(step))
        return frame(content, "", {10, 9, 8, 9});
    auto *tile = named(new Tile(Tile::Kind::Flat, title, content, {10, 9, 8, 9}), u"step%1"_s.arg(int(step)));
    return tile->onClick([this, step] { goTo(step); });
}

void Wizard::updateControls()
{
    const QStringList titles{Tr::tr("Package"), Tr::tr("Python and torch"),
                             toolsStepTitle(),  Tr::tr("Review"),
                             Tr::tr("Build"),   Tr::tr("Result")};
    QList<Item> tiles;
    for (int step = Package; step <= Outcome; ++step)
        tiles << stepTile(Step(step), titles.at(step));
    m_side->set(tiles);

    const std::optional<BuildReview> &planned = m_draft.planned();
    const std::optional<BuildRecord> &record = m_result->record();
    const bool hasRecord = m_step == Outcome && record;
    const bool onlyAWheelHelps =
        m_step == Review && canReach(Build) && planned && planned->prospect == Prospect::NeedsWheel;
    const bool asksOnline = planned && !planned->publishers.isEmpty() && m_draft.asksPublishers();
    if (onlyAWheelHelps)
        m_next->setText(asksOnline ? Tr::tr("Look for a ready-made wheel") : Tr::tr("Look in my earlier builds"));
    else if (m_step == Review && planned && isWheel(planned->plan.source))
        m_next->setText(Tr::tr("Install"));
    else
        m_next->setText(m_step == Review ? Tr::tr("Start the build") : Tr::tr("Next"));
    setPrimary(m_next, !onlyAWheelHelps || asksOnline);
    setPrimary(m_done, hasRecord && record->succeeded());
    m_next->setEnabled(m_step < Build && canReach(Step(m_step + 1)));
    m_next->setVisible(m_step < Build);
    m_back->setVisible(m_step != Package && m_step != Build && m_fromDraft);
    m_cancel->setVisible(m_step == Build);
    m_report->setVisible(hasRecord);
    m_retry->setVisible(hasRecord && !record->succeeded() && record->outcome != BuildRecord::Outcome::Running);
    m_done->setVisible(m_step == Outcome);
}

} // namespace tw::gui
