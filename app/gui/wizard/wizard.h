#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/wizard/draft.h"

class QStackedLayout;

namespace tw::gui {

class BuildStep;
class PackageStep;
class ResultStep;

/// The six steps from choosing a package to the result of its build.
class Wizard : public QWidget
{
    Q_OBJECT

public:
    enum Step { Package, PythonAndTorch, Tools, Review, Build, Outcome };

    explicit Wizard(Session &session);

    Step step() const { return m_step; }
    bool isBuilding() const;

    /// These three do nothing while a build runs.
    void begin(const Choices &choices, const QString &source = {});
    void run(const BuildQueue &queue);
    void showRecord(const BuildRecord &record);

    /// Takes a path, a URL or a command as the package.
    void enterSource(const QString &source);
    /// Shows the choice of Python, unless the choices are over.
    bool turnToPython();

signals:
    void buildingChanged();
    void buildEnded(const QString &outcome, qint64 seconds);

private:
    QWidget *makeFooter();
    QWidget *stepTile(Step step, const QString &title);
    void goTo(Step step);
    void advance();
    void start(const BuildQueue &queue);
    void retry(const BuildRequest &request);
    void finish(qint64 seconds);
    bool canReach(Step step) const;
    StepState stateOf(Step step) const;
    void updateControls();

    Draft m_draft;
    Step m_step = Package;
    bool m_fromDraft = true; ///< Whether the build or result on show is the draft's, so that Back leads to it.
    bool m_retrying = false; ///< Whether the running build adds to the result on show.
    Group *m_side;
    QStackedLayout *m_steps;
    PackageStep *m_package;
    BuildStep *m_build;
    ResultStep *m_result;
    QPushButton *m_back = nullptr;
    QPushButton *m_next = nullptr;
    QPushButton *m_cancel = nullptr;
    QPushButton *m_report = nullptr;
    QPushButton *m_retry = nullptr;
    QPushButton *m_done = nullptr;
};

} // namespace tw::gui
