#include "app/gui/wizard/draft.h"

#include "core/packages/wheel_finder.h"

namespace tw::gui {
namespace {

Result<Planned> planFor(const FixContext &context)
{
    const Result<Plan> plan =
        makePlan(context.machine, context.recipe, withCallersArchitectures(context.choices, context.machine));
    if (!plan)
        return plan.error();
    return Planned{*plan, context, diagnoseBlockers(*plan, context.machine), wheelPublishers(*plan),
                   offerRunTimeNeeds(*plan, context, sharedKnowledge())};
}

} // namespace

Draft::Draft(Session &session) : m_session(session)
{
    connect(&session, &Session::machineChanged, this, &Draft::replan);
}

void Draft::setPackage(const QString &source, const std::optional<Recipe> &recipe)
{
    m_source = source;
    m_recipe = recipe;
    m_planned.reset();
    replan();
}

void Draft::changeChoices(const std::function<void(Choices &)> &change)
{
    change(m_choices);
    replan();
}

void Draft::setChoices(const Choices &choices)
{
    m_choices = choices;
    emit choicesReplaced();
    replan();
}

void Draft::setAsksPublishers(bool on)
{
    m_session.changeSettings([on](Settings &settings) { settings.askPublishers = on; });
    emit consentChanged();
}

BuildRequest Draft::request() const
{
    BuildRequest request;
    request.source = m_source;
    request.python = m_planned ? m_planned->plan.python.executable : QString();
    request.choices = m_choices;
    request.install = m_install;
    request.askPublishers = asksPublishers();
    return request;
}

void Draft::replan()
{
    m_problem.reset();
    const std::optional<Machine> machine = m_session.machine();
    if (!machine || !m_recipe || machine->pythons.isEmpty()) {
        m_job.drop();
        m_planned.reset();
    } else {
        m_job.start(
            [context = FixContext{*machine, *m_recipe, m_choices, {}}](const Worker &) { return planFor(context); },
            [this](const Result<Planned> &planned) {
                m_planned = planned ? std::optional(*planned) : std::nullopt;
                m_problem = planned ? std::nullopt : std::optional(planned.error());
                emit changed();
            });
    }
    emit changed();
}

} // namespace tw::gui
