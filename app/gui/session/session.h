#pragma once

#include "app/gui/kit/job.h"
#include "app/gui/session/lazy_knowledge.h"
#include "core/build/queue.h"
#include "core/store/settings.h"

#include "core/project/setup.h"
#include <QThreadPool>

namespace tw::gui {

/// What all pages share: the settings, what was found on the machine, and the way to other pages.
class Session : public QObject
{
    Q_OBJECT

public:
    Session();

    const LazyKnowledge &knowledge() const { return m_knowledge; }
    const Settings &settings() const { return m_settings; }
    void changeSettings(const std::function<void(Settings &)> &change);

    /// Finishes what a kill interrupted, and then looks at the machine.
    void start();
    /// Looks at the machine again. A detection that is running may have missed the reason for this, and is dropped.
    void detect();
    /// Searches for the other Pythons, which only a picker needs.
    void listPythons();
    /// Takes an executable or a folder. When it holds no Python, the choice stays as it was.
    void choosePython(const QString &path);

    /// Chooses the first of the listed Pythons, if that only stood in for a choice so far.
    void settleOnPython();

    bool isDetecting() const;
    /// Its first Python is the chosen one. Empty while detecting.
    std::optional<Machine> machine() const;
    /// The chosen Python's path, or while detecting, the one that was asked for.
    QString pythonPath() const;
    /// Every Python that was found or chosen.
    const QList<Python> &pythons() const { return m_pythons; }
    bool isListingPythons() const { return m_listJob.isRunning() || m_startJob.isRunning(); }
    /// Why the last Python that was asked for cannot be used.
    const std::optional<Error> &pythonProblem() const { return m_pythonProblem; }
    /// What the user should hear once, such as a change that was rolled back.
    const QStringList &notices() const { return m_notices; }

signals:
    /// Detection began or ended.
    void machineChanged();
    void pythonsChanged();
    void noticesChanged();

    void homeRequested();
    /// An empty target asks the user for one.
    void setupRequested(const tw::SetupRequest &request);
    void explainRequested();
    void checkRequested();
    void guideRequested(const QString &symptom);
    /// `source` is the package to open with; it may be empty.
    void wizardRequested(const tw::Choices &choices, const QString &source = {});
    void buildsRequested(const tw::BuildQueue &queue);
    void recordRequested(const tw::BuildRecord &record);

private:
    void adopt(const Result<Machine> &machine);
    void remember(const Python &python);
    void addNotices(const QStringList &notices);

    LazyKnowledge m_knowledge;
    Settings m_settings;
    QString m_askedFor;
    std::optional<Machine> m_chosen;
    std::optional<Machine> m_listed; ///< Stands in while no Python is chosen.
    QList<Python> m_pythons;
    std::optional<Error> m_pythonProblem;
    QStringList m_notices;
    Job m_startJob;
    Job m_listJob;
    Job m_chosenJob;
    QThreadPool m_saver; ///< One thread, so that saves keep their order; its end waits for them.
};

} // namespace tw::gui
