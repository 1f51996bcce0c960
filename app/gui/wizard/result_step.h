#pragma once

#include "app/gui/advice/case_view.h"

namespace tw::gui {

/// How a build ended: what was installed, or what went wrong and how to fix it.
class ResultStep : public QWidget
{
    Q_OBJECT

public:
    explicit ResultStep(Session &session);

    /// Lists the results if there are several, and opens the first that did not succeed.
    void present(const QList<QueueResult> &results);
    /// Opens a build from the history.
    void presentEarlier(const BuildRecord &record);
    /// Puts a retry's result in the place of the open one. If the retry never began, the failure stays on show, with
    /// its fixes weighed anew.
    void presentRetry(const Result<BuildRecord> &retry);
    /// The open result's.
    const std::optional<BuildRecord> &record() const { return m_record; }

signals:
    void opened();
    void retryRequested(const tw::BuildRequest &request);

private:
    /// Whether the machine may have changed since the build looked at it.
    enum class Age { JustEnded, Earlier };

    void open(qsizetype index, Age age);
    QWidget *resultList();
    void offerFixes(const BuildRecord &record, Age age);
    void offerNextSteps();

    LazyKnowledge m_knowledge;
    QList<QueueResult> m_results;
    qsizetype m_open = 0;
    Group *m_list = new Group;
    Group *m_summary = new Group;
    DiagnosisCard *m_card;
    DiagnosisCard *m_nextSteps;
    Group *m_details = new Group;
    CaseView *m_view;
    std::optional<BuildRecord> m_record;
    Job m_job;
};

/// How an outcome is coloured.
Tone toneOf(BuildRecord::Outcome outcome);

} // namespace tw::gui
