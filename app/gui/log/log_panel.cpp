#include "app/gui/log/log_panel.h"

#include "app/gui/kit/progress_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QShortcut>

namespace tw::gui {

LogPanel::LogPanel()
    : m_view(new LogView(m_model)), m_search(lineEdit("logSearch", Tr::tr("Search"), Tr::tr("Search"))),
      m_matchCount(named(singleLine({}, Look::Small), "matchCount"))
{
    setObjectName("logPanel");
    m_search->addAction(glyphIcon(Glyph::Search), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(260);
    m_search->setMinimumWidth(110);
    QLayout *content = column({frame(makeTools(), "", {8, 8, 8, 8}), rule(), gap(4), grow(m_view)}, 0);
    setLayout(column({frame(content, "card", {0, 0, 0, 6})}));
    setMinimumHeight(170);
    addShortcuts();

    connect(m_view, &LogView::copyRequested, this, &LogPanel::copy);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { search(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_view->setMarkedText(text);
        m_linesSearched = -1;
        search(0);
    });
}

QLayout *LogPanel::makeTools()
{
    const auto toggle = [this](const char *name, const QString &text, auto set, auto changed) {
        QPushButton *control = button(name, text, {}, ButtonLook::Quiet);
        control->setCheckable(true);
        connect(control, &QPushButton::toggled, m_view, set);
        connect(m_view, changed, control, &QPushButton::setChecked);
        return control;
    };
    const auto toError = [this](int direction) { return [=, this] { stepThrough(m_model.errorLines(), direction); }; };
    m_follow = toggle("follow", Tr::tr("Follow"), &LogView::setFollowing, &LogView::followingChanged);
    return row({grow(m_search), gap(6), m_matchCount, grow(),
                toggle("errorsOnly", Tr::tr("Errors only"), &LogView::setErrorsOnly, &LogView::errorsOnlyChanged),
                glyphButton("previousError", Tr::tr("Previous error"), Glyph::Up, toError(-1)),
                glyphButton("nextError", Tr::tr("Next error"), Glyph::Down, toError(1)), m_follow,
                glyphButton("copyLog", Tr::tr("Copy"), Glyph::Copy, [this] { copy(); }),
                glyphButton("saveLog", Tr::tr("Save…"), Glyph::Save, [this] { save(); })},
               2);
}

void LogPanel::addShortcuts()
{
    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(Qt::Key_F3, this, [this] { search(1); });
    new QShortcut(Qt::SHIFT | Qt::Key_F3, this, [this] { search(-1); });
    new QShortcut(Qt::Key_F8, this, [this] { stepThrough(m_model.errorLines(), 1); });
    new QShortcut(Qt::SHIFT | Qt::Key_F8, this, [this] { stepThrough(m_model.errorLines(), -1); });
}

void LogPanel::open(const QString &path, bool growing)
{
    m_search->clear();
    m_model.open(path, growing);
    m_view->setFollowing(growing);
    m_follow->setVisible(growing);
}

void LogPanel::showLine(qint64 number)
{
    m_view->goToLine(int(number - 1));
    m_view->setFocus();
}

void LogPanel::search(int direction)
{
    if (m_search->text().isEmpty()) {
        m_searchJob.drop();
        m_matchCount->clear();
    } else if (m_linesSearched == m_model.lineCount()) {
        stepThroughMatches(direction);
    } else {
        m_searchJob.start([path = m_model.path(),
                           text = m_search->text()](const Worker &task) { return searchLog(path, text, task); },
                          [this, direction, lines = m_model.lineCount()](const QList<int> &matches) {
                              m_matches = matches;
                              m_linesSearched = lines;
                              stepThroughMatches(direction);
                          });
    }
}

void LogPanel::stepThroughMatches(int direction)
{
    stepThrough(m_matches, direction);
    const auto current = std::lower_bound(m_matches.cbegin(), m_matches.cend(), m_view->currentLine());
    m_matchCount->setPlainText(m_matches.isEmpty()
                                   ? Tr::tr("Not found")
                                   : u"%1 / %2"_s.arg(current - m_matches.cbegin() + 1).arg(m_matches.size()));
}

/// Goes to the next of `lines` in that direction, round the ends. Direction 0 may stay on the current line.
void LogPanel::stepThrough(const QList<int> &lines, int direction)
{
    if (lines.isEmpty())
        return;
    const int from = m_view->currentLine() + (direction > 0 ? 1 : 0);
    const qsizetype next = std::lower_bound(lines.begin(), lines.end(), from) - lines.begin();
    m_view->goToLine(lines.at((next + lines.size() - (direction < 0 ? 1 : 0)) % lines.size()));
}

void LogPanel::copy()
{
    m_copyJob.start([path = m_model.path(),
                     ranges = m_view->selectedRanges()](const Worker &) { return readLogRanges(path, ranges); },
                    [this](const Result<QString> &text) {
                        if (text)
                            QApplication::clipboard()->setText(*text);
                        else
                            showError(this, text.error());
                    });
}

void LogPanel::save()
{
    saveAs(this, u"build.log"_s, std::bind_front(copyLog, m_model.path()));
}

} // namespace tw::gui
