#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/log/log_view.h"

namespace tw::gui {

/// A log with its tools: search, the errors, follow mode, copy and save.
class LogPanel : public QWidget
{
public:
    LogPanel();

    /// Shows a UTF-8 file. A growing one is followed until stopGrowing().
    void open(const QString &path, bool growing = false);
    void stopGrowing() { m_model.stopGrowing(); }
    /// `number` counts from 1, as evidence does.
    void showLine(qint64 number);

    const LogModel &model() const { return m_model; }

private:
    QLayout *makeTools();
    void addShortcuts();
    void search(int direction);
    void stepThrough(const QList<int> &lines, int direction);
    void stepThroughMatches(int direction);
    void copy();
    void save();

    LogModel m_model;
    LogView *m_view;
    QLineEdit *m_search;
    Label *m_matchCount;
    QPushButton *m_follow = nullptr;
    QList<int> m_matches;
    int m_linesSearched = -1; ///< How long the log was when m_matches was made; -1 when it is out of date.
    Job m_searchJob;
    Job m_copyJob;
};

} // namespace tw::gui
