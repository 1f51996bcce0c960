#pragma once

#include "app/gui/kit/job.h"
#include "app/gui/log/log_file.h"

#include <deque>

namespace tw::gui {

/// The lines of a UTF-8 log on disk. It holds only where each one ends. Lines count from 0.
class LogModel : public QObject
{
    Q_OBJECT

public:
    /// A growing file is followed until stopGrowing(). An empty path gives an empty log.
    void open(const QString &path, bool growing);
    void stopGrowing() { m_complete.cancel(); }

    QString path() const { return m_path; }
    bool isLoading() const { return m_job.isRunning(); }
    /// Why the file could not be read, or nothing.
    QString problem() const { return m_problem; }

    int lineCount() const { return int(m_lines.size()); }
    LineKind kind(int line) const { return m_lines[size_t(line)].kind(); }
    ByteRange range(int line) const;
    const QList<int> &errorLines() const { return m_errorLines; }
    qint64 longestLine() const { return m_longestLine; }
    /// One small read, for a line that is about to be shown.
    QString text(int line) const;

signals:
    void wasReset();
    /// Lines were added, or the reading ended.
    void grew();

private:
    void append(const QList<LineEnd> &lines);

    QString m_path;
    QString m_problem;
    std::deque<LineEnd> m_lines; ///< Unlike a vector, it never pauses to move its content.
    QList<int> m_errorLines;
    qint64 m_longestLine = 0;
    Cancellation m_complete;
    Job m_job;
};

} // namespace tw::gui
