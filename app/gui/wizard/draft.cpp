#include "app/gui/wizard/draft.h"

namespace tw::gui {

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
    BuildRequest request = m_planned.value().request;
    request.install = m_install;
    return withStandingConsents(request, m_session.settings());
}

void Draft::replan()
{
    m_problem.reset();
    const std::optional<Machine> machine = m_session.machine();
    if (!machine || !m_recipe || machine->pythons.isEmpty()) {
        m_job.drop();
        m_planned.reset();
    } else {
        const FixContext context{
            .machine = *machine, .recipe = *m_recipe, .choices = m_choices, .knowledge = m_session.knowledge().get()};
        m_job.start([source = m_source, context](const Worker &) { return reviewBuild(source, context); },
                    [this](const Result<BuildReview> &planned) {
                        m_planned = planned ? std::optional(*planned) : std::nullopt;
                        m_problem = planned ? std::nullopt : std::optional(planned.error());
                        emit changed();
                    });
    }
    emit changed();
}

} // namespace tw::gui
