#pragma once

#include "app/gui/session/session.h"
#include "core/build/review.h"

namespace tw::gui {

/// The build that the user is putting together, and its plan, which follows every change.
class Draft : public QObject
{
    Q_OBJECT

public:
    explicit Draft(Session &session);

    Session &session() const { return m_session; }

    const QString &source() const { return m_source; }
    const std::optional<Recipe> &recipe() const { return m_recipe; }
    void setPackage(const QString &source, const std::optional<Recipe> &recipe);

    const Choices &choices() const { return m_choices; }
    void changeChoices(const std::function<void(Choices &)> &change);
    /// Replaces the choices from outside the controls that show them.
    void setChoices(const Choices &choices);

    bool installs() const { return m_install; }
    void setInstalls(bool on) { m_install = on; }
    bool asksPublishers() const { return m_session.settings().askPublishers; }
    void setAsksPublishers(bool on);

    /// The latest plan, which is out of date while isPlanning().
    const std::optional<BuildReview> &planned() const { return m_planned; }
    const std::optional<Error> &problem() const { return m_problem; }
    bool isPlanning() const { return m_job.isRunning() || m_session.isDetecting(); }
    /// The request for the plan on show, which there must be.
    BuildRequest request() const;

signals:
    /// The package or the plan changed, or planning began.
    void changed();
    void choicesReplaced();
    void consentChanged();
    void toolsArrived();

private:
    void replan();

    Session &m_session;
    QString m_source;
    std::optional<Recipe> m_recipe;
    Choices m_choices;
    bool m_install = true;
    std::optional<BuildReview> m_planned;
    std::optional<Error> m_problem;
    Job m_job;
};

} // namespace tw::gui
