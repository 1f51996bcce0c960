#pragma once

#include "app/gui/log/highlighter.h"
#include "app/gui/log/log_model.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace tw::gui {

/// Paints the visible lines of a log, and selects whole lines. A row is a line that the filter lets through.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LogView(const LogModel &model);

    int rowCount() const;
    /// -1 while there is none.
    int currentLine() const { return m_current; }
    bool isLineVisible(int line) const;
    /// Selects a line and scrolls to it, as soon as it has been read.
    void goToLine(int line);

    void setErrorsOnly(bool on);
    void setFollowing(bool on);
    void setMarkedText(const QString &text);

    /// The selected rows, or all when none is.
    QList<ByteRange> selectedRanges() const;

signals:
    void followingChanged(bool on);
    void errorsOnlyChanged(bool on);
    void copyRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    struct ShownLine
    {
        QString text;
        QList<ColouredSpan> spans;
    };

    int lineAt(int row) const;
    int rowOf(int line) const;
    int rowHeight() const;
    int rowsPerPage() const;
    int gutterWidth() const;
    double characterWidth() const;
    void reset();
    void updateRanges();
    void moveToRow(int row, bool extend);
    const ShownLine &shownLine(int line);
    void paintRow(QPainter &painter, int line, const QRect &area);
    void paintText(QPainter &painter, const ShownLine &line, const QRect &area) const;

    const LogModel &m_model;
    Highlighter m_highlighter;
    QCache<int, ShownLine> m_shown{400};
    QString m_marked;
    int m_current = -1;
    int m_anchor = -1;
    int m_wanted = -1;
    bool m_errorsOnly = false;
    bool m_following = false;
    Job m_highlighterJob;
};

} // namespace tw::gui
