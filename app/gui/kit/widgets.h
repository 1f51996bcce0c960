#pragma once

#include "app/gui/kit/icons.h"
#include "app/gui/kit/layout.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/base/text.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace tw::gui {

enum class Look { Body, Strong, Muted, Small, Caption, Lead, Heading, Title, Code };

/// Wrapped text that is never read as markup. Every text in the window is one of these.
class Label : public QLabel
{
public:
    explicit Label(const QString &text = {}, Look look = Look::Body);

    /// Also lets long paths wrap, which QLabel would cut off.
    void setPlainText(const QString &text);
    QSize minimumSizeHint() const override;
};

/// A label, or null for an empty text, which rows and columns leave out.
Label *label(const QString &text, Look look = Look::Body);
Label *singleLine(const QString &text, Look look = Look::Body);
/// For text that the user may want to copy, such as a command.
Label *selectable(const QString &text, Look look = Look::Body);

/// The non-empty parts, with a dot between them.
QString joinedFacts(QStringList parts);
QString formatDuration(qint64 seconds);
QString formatTime(const QDateTime &time);

enum class ButtonLook { Normal, Primary, Quiet };

/// `text` must be ours: a button reads "&" as a shortcut. The action ends with the button.
QPushButton *button(const char *name, const QString &text, const std::function<void()> &action,
                    ButtonLook look = ButtonLook::Normal, Glyph glyph = Glyph::None);
/// For a button that is the thing to press at some times only.
void setPrimary(QPushButton *control, bool primary);
/// A button that shows only its glyph; `text` is its tool tip and accessible name.
QPushButton *glyphButton(const char *name, const QString &text, Glyph glyph, const std::function<void()> &action);
QCheckBox *checkBox(const char *name, const QString &text, bool checked, const std::function<void(bool)> &action);
QLineEdit *lineEdit(const char *name, const QString &accessibleName, const QString &placeholder);
/// Buttons side by side, of which one is on: the first, to begin with.
QWidget *tabs(const char *name, const QStringList &texts, const std::function<void(int)> &action);

QWidget *glyphView(Glyph glyph, Tone tone, int size = 20);
/// A glyph on a tinted tile.
QWidget *glyphTile(Glyph glyph, Tone tone, int size = 44);
enum class StepState { Ahead, Current, Passed, Failed };
/// A step's number in a circle; once it is over, a tick or a cross.
QWidget *stepMark(int number, StepState state);
QWidget *badge(const QString &text, Tone tone);

QLayout *pageHeading(const QString &title, const QString &lead = {});
/// One line for each text, after a small glyph; null for none.
QLayout *bulletList(const QStringList &texts, Glyph glyph, Tone tone);
QLayout *numberedList(const QStringList &texts);
/// Names and values side by side. Rows without a value are left out.
QLayout *factTable(const QList<std::pair<QString, QString>> &facts);

/// A tinted box with a glyph; null for an empty text.
QWidget *notice(Tone tone, const QString &text, const QString &detail = {}, QWidget *action = nullptr);
QWidget *errorNotice(const Error &error);
QWidget *emptyState(Glyph glyph, const QString &title, const QString &text);

/// Read-only text in the code font, at most `maximumLines` high.
QPlainTextEdit *codeBox(const QString &text, const QString &accessibleName, int maximumLines = 14);

/// A title that opens and closes. The content is made when it first opens.
QWidget *fold(const char *name, const QString &title, const std::function<QLayout *()> &content);

/// A spinner with a line of text, and a bar once the amount of work is known.
class Waiting : public QWidget
{
public:
    explicit Waiting(const QString &text);

    void showProgress(const Progress &progress);

private:
    Label *m_text;
    QProgressBar *m_bar;
};

QWidget *spinner();
QProgressBar *progressBar();
/// Any amounts, bytes included. A total of 0 leaves the bar empty.
void setProgress(QProgressBar *bar, qint64 done, qint64 total);

} // namespace tw::gui
